//! Merge two or more of the leftmost stones into one in turn, and score their sum.

mod solution;

use std::ops::RangeInclusive;
use std::time::Duration;

use game_search::{Game, Player, Status, Value};
use problem::{Answer, Files, Limit, Puzzle, Rng, puzzle, rows, wins_by};

/// The value is Alice's score minus Bob's.
pub struct StoneGameVIII(Vec<i32>);

impl Game for StoneGameVIII {
    /// How many of the first stones are now one, and who is to move.
    type State = (usize, Player);
    /// How many stones to merge, that one included.
    type Move = usize;

    fn start(&self) -> Self::State {
        (1, Player::Max)
    }

    fn status(&self, &(merged, player): &Self::State) -> Status {
        if merged == self.0.len() { Status::Over(0) } else { Status::Turn(player) }
    }

    fn moves(&self, &(merged, _): &Self::State) -> Vec<usize> {
        (2..=self.0.len() - merged + 1).collect()
    }

    fn play(&self, &(merged, player): &Self::State, count: usize) -> Self::State {
        (merged + count - 1, player.opponent())
    }

    fn gain(&self, &(merged, player): &Self::State, count: usize) -> Value {
        player.sign() * rows::sum(&self.0[..merged + count - 1])
    }
}

impl Puzzle for StoneGameVIII {
    type Input = Vec<i32>;

    const FILES: Files<Vec<i32>> = puzzle! {
        1872 "stone-game-viii", fn stone_game_viii(stones: Vec<i32>) -> i32,
        pitfalls: one_stone, quadratic
    };
    const SIZES: RangeInclusive<usize> = 2..=100_000;
    const ORACLE_SIZE: usize = 20;
    /// With vector instructions, a quadratic solution can finish in under a second.
    const TIME_LIMIT: Duration = Duration::from_millis(200);

    fn new(stones: Vec<i32>) -> Self {
        Self(stones)
    }

    fn legal(stones: &Vec<i32>) -> Limit {
        rows::bounded(stones, Self::SIZES, -10_000..=10_000)
    }

    fn playable(stones: &Vec<i32>) -> Limit {
        rows::at_most(stones, 200)
    }

    fn small() -> Vec<Vec<i32>> {
        rows::every(2..=5, -2..=1)
    }

    fn random(rng: &mut Rng, length: usize) -> Vec<i32> {
        rows::random(rng, length, -10_000..=10_000)
    }

    fn answer(_: &Vec<i32>, lead: Value) -> Answer {
        Answer::new(lead)
    }

    fn position(&self, &(merged, _): &Self::State, room: usize) -> String {
        rows::shown(&[&[self.0[..merged].iter().sum()], &self.0[merged..]].concat(), room)
    }

    fn outcome(lead: Value) -> Option<String> {
        wins_by(Self::NAMES, lead)
    }
}
