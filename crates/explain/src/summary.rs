//! The parts of an explanation in words.

use game_search::{Game, Player};
use itertools::Itertools;
use problem::Graph;
use problem::erased::{Case, Rules};

pub use crate::counts::compare as nodes;
use crate::layout::{WIDTH, columns, section, wrapped};
pub use crate::line::describe as line;
use crate::perfect::{Outlook, Perfect, best_of};

/// The rows of a screen.
const HEIGHT: usize = 40;

fn verdict(game: &Rules, Outlook { value, plies }: Outlook) -> String {
    let moves = |plies| format!(" in {plies} {}", if plies == 1 { "move" } else { "moves" });
    game.words.outcome(value) + &plies.map_or(String::new(), moves)
}

pub fn value(input: &Case, game: &Rules, perfect: &mut Perfect) -> String {
    let best = perfect.best(&game.start()).first().map(|it| it.1);
    let outlook = best.unwrap_or_else(|| perfect.outlook(&game.start()));
    let value = format!(
        "Value {}: with perfect play, {}.\n{}{}",
        outlook.value,
        verdict(game, outlook),
        sides(game),
        game.words.caveat().map_or(String::new(), |caveat| format!("\n{caveat}")),
    );
    section(&format!("Answer: {}", input.explained(outlook.value)), &value)
}

pub(crate) fn sides(game: &Rules) -> String {
    format!("Max is {}, and Min is {}.", game.name(Player::Max), game.name(Player::Min))
}

/// What stays the same all game, if a player needs to see it.
pub fn board(game: &Rules) -> Option<String> {
    let edges = |Graph { neighbours, names }| {
        let row = |(node, row): (usize, &Vec<i32>)| format!("{node}: {};", row.iter().join(" "));
        let names = names.iter().zip(0..).map(|(name, node)| format!("{name} {node}")).join(", ");
        let heading = format!("The graph: each node and its neighbours ({names})");
        section(&heading, wrapped(neighbours.iter().enumerate().map(row)).trim_end_matches(';'))
    };
    let drawn = |text: String| section("The game", &format!("  {}", text.replace('\n', "\n  ")));
    game.words.graph().map(edges).or_else(|| game.words.board().map(drawn))
}

/// The same, unless it would crowd out the rest of an explanation.
pub fn short_board(game: &Rules) -> Option<String> {
    let too_long = section("The board", "  not shown: it is long. `--only board` shows it");
    board(game).map(|text| if text.lines().count() <= HEIGHT / 2 { text } else { too_long })
}

pub fn first_moves(game: &Rules, perfect: &mut Perfect) -> String {
    let start = game.start();
    let options = perfect.options(&start);
    let best = best_of(&start, &options);
    let mark = |choice| if best.iter().any(|it| it.0 == choice) { "*" } else { "" };
    let rows = options.into_iter().map(|(choice, outlook)| {
        let value = format!("{}{}", outlook.value, mark(choice));
        vec![start.label(choice), value, verdict(game, outlook)]
    });
    let body = match rows.collect_vec() {
        rows if rows.is_empty() => "  none: the game is over before it starts".to_owned(),
        rows if rows.len() <= HEIGHT / 2 => columns(&rows, false),
        rows => wrapped(rows.iter().map(|row| format!("{}:{}", row[0], row[1]))),
    };
    section("First moves and their values (* is best)", &body)
}

pub fn table(game: &Rules) -> Option<String> {
    let table = game.words.table().filter(|table| table.rows.len() <= HEIGHT)?;
    let text = columns(&table.rows, true);
    let fits = text.lines().all(|line| line.len() <= WIDTH);
    fits.then(|| section(&format!("Table: {}", table.caption), &text))
}
