//! Keeps the README's examples, tables and picture equal to what the code produces.

use game_search::{Deepening, Depth, Search, Value, alpha_beta, minimax};
use gomoku::{Candidates, Gomoku, Point, Weights};
use itertools::Itertools;
use notes::Note;

use crate::common;
use crate::common::variant::Variant;

const ONE_PAGE: &str = include_str!("../../examples/one_page.rs");

/// For each pattern, strongest first: a plain shape, and a broken or hemmed-in one.
const SHAPES: [[&str; 2]; 7] = [
    ["..XXXX*..", ".XXX*XX.."],
    ["..XXX*...", ".X.X*X.X."],
    [".OXXX*...", "..XX.X*.."],
    ["..XX*....", "..X.X*..."],
    [".OXX*....", ".O.XX*.O."],
    ["..X*.....", "..X..*..."],
    [".OX*.....", "..X...*.."],
];

#[test]
fn the_readme_is_fresh() {
    Note::open("README.md")
        .commands("gomoku", env!("CARGO_BIN_EXE_gomoku"))
        .section("one page", &format!("```rust,no_run\n{ONE_PAGE}```"))
        .section("weights", &weights())
        .section("ideas", &ideas())
        .assert_fresh();
}

#[test]
fn the_picture_is_fresh() {
    let rows = SHAPES.iter().zip(0..).map(|(shapes, row)| {
        let (y, pattern) = (24 + 40 * row, common::pattern(shapes[0]));
        assert_eq!(common::pattern(shapes[1]), pattern);
        let label = format!(r#"<text x="8" y="{}">{pattern:?}</text>"#, y + 5);
        [label, strip(shapes[0], 100, y), strip(shapes[1], 390, y)].join("\n")
    });
    Note::open("patterns.svg").section("shapes", &rows.format("\n").to_string()).assert_fresh();
}

/// One row of a board, in SVG.
fn strip(shape: &str, x: u32, y: u32) -> String {
    let stones = shape.chars().zip(0..).filter_map(|(mark, place)| {
        let name = ["black", "white", "new"]["XO*".find(mark)?];
        Some(format!(r##"<use href="#{name}" x="{}" y="{y}"/>"##, x + 15 + 30 * place))
    });
    format!(r##"<use href="#row" x="{x}" y="{y}"/>{}"##, stones.format(""))
}

fn weights() -> String {
    let rows = SHAPES.map(|[shape, _]| {
        let pattern = common::pattern(shape);
        let Weights { mover, waiter, attack, defence, .. } = pattern.weights();
        format!("| {pattern:?} | `{shape}` | {mover} | {waiter} | {attack} | {defence} |")
    });
    let head = "| Pattern | Shape | Mover | Waiter | Attack | Defence |\n|---|---|--:|--:|--:|--:|";
    format!("{head}\n{}", rows.join("\n"))
}

/// The nodes that each search visits, from one opening.
fn ideas() -> String {
    let board = common::board(&common::points("h8 h9 i9"));
    let [near, ranked, few] = [Candidates::Near, Candidates::Ranked, Candidates::Best(8)]
        .map(|candidates| Gomoku { candidates });
    let result = |search: Search<Point>| (search.nodes, search.value);
    let plain = |depth| result(minimax(&near, &board, Depth::Plies(depth)));
    let textbook = |game, depth| result(alpha_beta(&game, &board, Depth::Plies(depth)));
    // With no extensions, a depth means the same in every row.
    let fixed = Variant { game: few, extends: false, fours: false };
    let deepening = |bytes, depth| {
        let round = Deepening::new(&fixed, &board, bytes).nth(depth as usize - 1).unwrap();
        (round.nodes, round.value)
    };
    let row = |name: &str, deepest: u32, search: &dyn Fn(u32) -> (u64, Value)| {
        let cells = [4, 10].map(|depth| match (depth <= deepest).then(|| search(depth)) {
            Some((nodes, value)) => format!("{} | {value}", thousands(nodes)),
            None => "too many | ".to_owned(),
        });
        format!("| {name} | {} |", cells.join(" | "))
    };
    [
        "| Search | Nodes, depth 4 | Value | Nodes, depth 10 | Value |".to_owned(),
        "|---|--:|--:|--:|--:|".to_owned(),
        row("Plain minimax", 4, &plain),
        row("Alpha-beta", 4, &|depth| textbook(near, depth)),
        row("+ move ordering", 4, &|depth| textbook(ranked, depth)),
        row("+ the best eight, and forced moves", 10, &|depth| textbook(few, depth)),
        row("+ deepening and PVS, with no table", 10, &|depth| deepening(0, depth)),
        row("+ the table", 10, &|depth| deepening(4 << 20, depth)),
    ]
    .join("\n")
}

fn thousands(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}
