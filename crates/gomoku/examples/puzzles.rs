//! Makes tactical positions for `tests/tactics.txt`, from careless games.
//!
//! ```text
//! cargo run --release -p gomoku --example puzzles -- 100
//! ```
//!
//! The engine only supplies the games. The answers come from the [`Prover`].

#[path = "../tests/common/mod.rs"]
mod common;

use clap::Parser;
use common::prover::{Prover, SIZE};
use fastrand::Rng;
use game_search::Game;
use gomoku::{Gomoku, Point};
use itertools::Itertools;

/// The longest win to look for, in moves of the winner: 13 plies.
const LONGEST: usize = 7;

#[derive(Parser)]
struct Arguments {
    /// How many games to look through
    games: u64,
    /// The first game's seed
    #[arg(default_value_t = 0)]
    seed: u64,
}

fn main() {
    let Arguments { games, seed } = Arguments::parse();
    let game = Gomoku::default();
    for mut rng in (seed..seed + games).map(Rng::with_seed) {
        let (mut board, mut prover, mut played) = (game.start(), Prover::new(), Vec::new());
        while !board.is_over() && played.len() < 60 {
            let side = played.len() % 2;
            if let Some((task, best)) = puzzle(&mut prover, side) {
                let best = best.into_iter().map(common::point_at).join(" ");
                println!("{task} | {best} | {}", played.iter().join(" "));
            }
            let point = if played.len() < 6 {
                Point { x: rng.u8(3..10), y: rng.u8(3..10) }
            } else {
                rng.choice(game.moves(&board).into_iter().take(3)).expect("the game goes on")
            };
            if board.play(point).is_ok() {
                prover.toggle(side, usize::from(point.y) * SIZE + usize::from(point.x));
                played.push(point);
            }
        }
    }
}

/// The task of the side to move, if it is a hard one, and its answers. The attacker is allowed
/// few quiet moves, so a listed win is proved, and so is the failure of an unlisted defence.
fn puzzle(prover: &mut Prover, side: usize) -> Option<(String, Vec<usize>)> {
    prover.start_afresh();
    let fastest =
        |it: &mut Prover, side| (1..=LONGEST).find(|&n| it.wins(side, n, usize::from(n <= 5)));
    let (task, best) = match fastest(prover, side) {
        Some(..4) => return None,
        Some(n) => {
            let wins = |it: &mut Prover| it.has_won(side, n - 1, usize::from(n <= 5));
            (format!("win {}", 2 * n - 1), prover.moves_that(side, wins))
        }
        None => {
            (2..=5).find(|&n| prover.wins(1 - side, n, 0))?;
            let holds = |it: &mut Prover| !(1..=6).any(|n| it.wins(1 - side, n, 0));
            ("defend 12".to_owned(), prover.moves_that(side, holds))
        }
    };
    (!prover.gave_up() && (1..=2).contains(&best.len())).then_some((task, best))
}
