//! Plays two Gomocup engines against each other, from level openings with both colours.
//!
//! ```text
//! cargo run --release -p gomoku --example duel -- --games 100 ./pbrain-new ./pbrain-old
//! ```

#[path = "../tests/common/mod.rs"]
mod common;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::Parser;
use common::runner::Engine;
use game_search::Player;
use itertools::Itertools;

#[derive(Parser)]
struct Arguments {
    /// The engine whose results are counted, and its opponent
    #[arg(num_args = 2, value_names = ["FIRST", "SECOND"], required_unless_present = "save")]
    engines: Vec<PathBuf>,
    /// Play nothing, but write the openings to this file, for c-gomoku-cli
    #[arg(long, conflicts_with = "engines")]
    save: Option<PathBuf>,
    /// How many games to play
    #[arg(long, default_value_t = 40)]
    games: usize,
    /// The milliseconds for each move
    #[arg(long, default_value_t = 100)]
    millis: u64,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> anyhow::Result<()> {
    let Arguments { engines, save, games, millis, seed } = Arguments::parse();
    if let Some(path) = save {
        let openings = common::level_openings(seed).take(games.div_ceil(2));
        let lines: String = openings.map(|moves| moves.iter().join("") + "\n").collect();
        return fs::write(&path, lines).with_context(|| path.display().to_string());
    }
    let mut engines = [0, 1].map(|i| Engine::start(&mut Command::new(&engines[i])));
    let (mut wins, mut slowest) = ([0, 0], [Duration::ZERO; 2]);
    let sides = |opening: Vec<_>| [(opening.clone(), Player::Max), (opening, Player::Min)];
    for (opening, first_plays) in common::level_openings(seed).flat_map(sides).take(games) {
        for engine in &mut engines {
            assert_eq!(engine.ask("START 15"), "OK");
            engine.tell(&format!("INFO timeout_turn {millis}\nINFO time_left {}", i32::MAX));
        }
        let (end, _) = common::play_out(&opening, |board, moves| {
            let (mover, start) = (usize::from(board.turn() != first_plays), Instant::now());
            let point = if moves.len() < opening.len() + 2 {
                engines[mover].board(moves)
            } else {
                engines[mover].turn(moves[moves.len() - 1])
            };
            slowest[mover] = slowest[mover].max(start.elapsed());
            point
        });
        if let Some(winner) = end.winner() {
            wins[usize::from(winner != first_plays)] += 1;
        }
    }
    let ([won, lost], [first, second]) = (wins, slowest);
    println!("won {won}, lost {lost}, drew {}", games - won - lost);
    println!("slowest moves: {first:.0?} and {second:.0?}");
    Ok(())
}
