//! Time limits, on a clock that the tests control.

#[path = "../../src/bin/gomoku/brain/settings.rs"]
#[expect(dead_code, reason = "the brain's own tests cover the rest")]
mod settings;

use std::cell::Cell;
use std::time::{Duration, Instant};

use gomoku::{Analysis, Board, Candidates, Gomoku, Limits, Score};
use pretty_assertions::assert_eq;

use crate::common::{board, points};
use settings::Settings;

thread_local! {
    static START: Instant = Instant::now();
    static TICKS: Cell<u64> = const { Cell::new(0) };
}

/// A clock that gains a millisecond each time that it is read, and at no other time.
fn clock() -> Instant {
    TICKS.set(TICKS.get() + 1);
    START.with(|&start| start + Duration::from_millis(TICKS.get()))
}

/// An analysis, the ticks that it took, and the rounds that its first look completed.
fn think(game: Gomoku, board: &Board, millis: u64, depth: u32) -> (Analysis, u64, Vec<Analysis>) {
    let limits = Limits { time: Some(Duration::from_millis(millis)), ..Limits::depth(depth) };
    let (before, mut rounds) = (TICKS.get(), Vec::new());
    let analysis = game.analyze_with(board, limits, clock, &mut |candidates, round| {
        rounds.extend((candidates == game.candidates).then(|| round.clone()));
    });
    (analysis.unwrap(), TICKS.get() - before, rounds)
}

#[test]
fn both_looks_together_use_their_time_and_no_more() {
    let board = board(&points("h8 i9 i7"));
    for millis in [0, 10, 40] {
        let (analysis, ticks, rounds) = think(Gomoku::default(), &board, millis, 12);
        // Setting the deadlines and seeing them pass are readings too.
        assert!((millis..=millis + 6).contains(&ticks), "{ticks} ticks of {millis}");
        assert_eq!(analysis.depth as usize, rounds.len(), "only whole rounds count");
    }
}

/// In this puzzle only `h8` holds. It is not among the best two, so for a while a round has seen
/// only moves that lose.
#[test]
fn an_unfinished_round_counts_only_if_it_has_a_move_that_holds() {
    let board = board(&points("i10 h9 k5 f9 g10 f10 g9 f8 f7 g8 f11 g11"));
    let (game, mut used) = (Gomoku { candidates: Candidates::Tapered(2) }, 0);
    for millis in 0..20 {
        let (analysis, _, rounds) = think(game, &board, millis, 12);
        assert!(matches!(analysis.score, Score::Guess(_)), "{millis}: {analysis:?}");
        used += u32::from(analysis.line != rounds[rounds.len() - 1].line);
    }
    assert!(used > 0, "no unfinished round was used");
}

fn millis(settings: &mut Settings) -> u128 {
    settings.limits().unwrap().time.unwrap().as_millis()
}

#[test]
fn a_move_takes_most_of_its_turn_and_never_all() {
    for turn in [10, 100, 1000, 30_000] {
        let mut settings = Settings::default();
        settings.set("timeout_turn", &turn.to_string());
        settings.set("timeout_match", "0");
        settings.set("time_left", "2147483647");
        assert!((turn / 2..turn).contains(&millis(&mut settings)), "{turn}");
    }
}

#[test]
fn the_longest_game_fits_either_clock() {
    for clock in ["time_left", "timeout_match"] {
        let (mut settings, mut total) = (Settings::default(), 0);
        settings.set(clock, "5000");
        for _ in 0..200 {
            total += millis(&mut settings);
            let time = settings.limits().unwrap().time.unwrap();
            settings.spend(time);
        }
        assert!((2500..5000).contains(&total), "{clock}: {total}");
    }
}
