//! The engine's speed and strength: `cargo bench -p gomoku [speed | tactics | match | ideas]`.

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::{Duration, Instant};

use common::puzzle::Puzzle;
use common::variant::Variant;
use game_search::{Deepening, Player};
use gomoku::{Board, Candidates, Gomoku, Limits, Point, Score};
use itertools::Itertools;

const SECOND: Limits = Limits::time(Duration::from_secs(1));

fn main() {
    let filter = std::env::args().skip(1).find(|it| !it.starts_with('-')).unwrap_or_default();
    // `cargo test --benches` passes no `--bench`, and should not have to wait.
    let is_bench = std::env::args().any(|it| it == "--bench");
    let runs: [fn() -> String; 4] = [speed, tactics, games, ideas];
    for (name, run) in ["speed", "tactics", "match", "ideas"].into_iter().zip(runs) {
        if is_bench && format!("gomoku/{name}").contains(&filter) {
            println!("gomoku/{name}: {}", run());
        }
    }
}

/// One second on each of ten undecided positions of 20 stones, from self-play.
fn speed() -> String {
    let engine = Gomoku::default();
    let games = common::level_openings(1).map(|opening| {
        common::play_out(&opening, |board, _| engine.choose(board, Limits::depth(6)).unwrap()).1
    });
    let searches = games.filter(|moves| moves.len() > 40).filter_map(|moves| {
        let start = Instant::now();
        let analysis = engine.analyze(&common::board(&moves[..20]), SECOND).unwrap();
        let rate = analysis.nodes as f64 / start.elapsed().as_secs_f64() / 1e6;
        matches!(analysis.score, Score::Guess(_)).then_some((analysis.depth, rate))
    });
    let (depths, rates): (Vec<_>, Vec<_>) = searches.take(10).unzip();
    let rates = rates.into_iter().sorted_by(f64::total_cmp).map(|rate| format!("{rate:.2}"));
    let depths = depths.into_iter().sorted().join(" ");
    format!("in 1 s, depths {depths}; million nodes a second {}", rates.format(" "))
}

/// Every puzzle in every symmetry. A defence always uses all its time, so those get 0.1 s.
fn tactics() -> String {
    let (mut solved, mut total, mut slowest) = (0, 0, Duration::ZERO);
    for puzzle in Puzzle::all().flat_map(Puzzle::symmetries) {
        let limits = if puzzle.is_win { SECOND } else { Limits::time(Duration::from_millis(100)) };
        let start = Instant::now();
        let best = Gomoku::default().choose(&common::board(&puzzle.moves), limits).unwrap();
        slowest = slowest.max(start.elapsed());
        solved += u32::from(puzzle.best.contains(&best));
        total += 1;
    }
    format!("solved {solved} of {total}, the slowest in {slowest:.0?}")
}

/// At 0.1 s a move against the one-page engine.
fn games() -> String {
    let limits = Limits::time(Duration::from_millis(100));
    let engine = |board: &Board| Gomoku::default().choose(board, limits).unwrap();
    format!("against the one-page engine, {}", duel(40, engine, common::one_page_move))
}

/// The first look against itself with one idea left out, at 10 ms a move.
fn ideas() -> String {
    let all = Variant { game: Gomoku::default(), extends: true, fours: true };
    let untapered = Variant { game: Gomoku { candidates: Candidates::Best(8) }, ..all };
    let player = |variant: Variant| {
        move |board: &Board| {
            let deadline = Instant::now() + Duration::from_millis(10);
            let rounds = Deepening::new(&variant, board, 1 << 16).until(deadline).take(30);
            rounds.filter(|round| round.complete).last().unwrap().line[0]
        }
    };
    [("fours at the leaves", Variant { fours: false, ..all }), ("tapering", untapered)]
        .map(|(idea, without)| format!("{idea}, {}", duel(400, player(all), player(without))))
        .join("; ")
}

/// How `first` fares, from level openings with each colour.
fn duel(games: usize, first: impl Fn(&Board) -> Point, second: impl Fn(&Board) -> Point) -> String {
    let games = common::level_openings(1).cartesian_product([Player::Max, Player::Min]).take(games);
    let results = games.counts_by(|(opening, side)| {
        let choose = |board: &Board, _: &[Point]| match board.turn() == side {
            true => first(board),
            false => second(board),
        };
        common::play_out(&opening, choose).0.winner().map(|winner| winner == side)
    });
    let [won, lost, drew] =
        [Some(true), Some(false), None].map(|it| results.get(&it).unwrap_or(&0));
    format!("won {won}, lost {lost}, drew {drew}")
}
