//! Erase a number in turn. Whoever is to move while the rest XOR to 0 wins.

mod solution;

use std::ops::RangeInclusive;

use game_search::{Game, Player, Status};
use itertools::Itertools;
use problem::{Files, Limit, Puzzle, Rng, puzzle, rows};

pub struct Chalkboard(Vec<i32>);

fn xor(nums: &[i32]) -> i32 {
    nums.iter().fold(0, |all, num| all ^ num)
}

impl Game for Chalkboard {
    /// The numbers left, sorted, and who is to move.
    type State = (Vec<i32>, Player);
    /// The number to erase.
    type Move = i32;

    fn start(&self) -> Self::State {
        (self.0.iter().copied().sorted().collect(), Player::Max)
    }

    fn status(&self, (nums, player): &Self::State) -> Status {
        if xor(nums) == 0 { Status::Over(player.sign()) } else { Status::Turn(*player) }
    }

    fn moves(&self, (nums, _): &Self::State) -> Vec<i32> {
        nums.iter().copied().dedup().collect()
    }

    fn play(&self, (nums, player): &Self::State, erased: i32) -> Self::State {
        let at = nums.partition_point(|&num| num < erased);
        ([&nums[..at], &nums[at + 1..]].concat(), player.opponent())
    }
}

impl Puzzle for Chalkboard {
    type Input = Vec<i32>;

    const FILES: Files<Vec<i32>> = puzzle! {
        810 "chalkboard-xor-game", fn xor_game(nums: Vec<i32>) -> bool, pitfalls: count_alone
    };
    const SIZES: RangeInclusive<usize> = 1..=1_000;
    const ORACLE_SIZE: usize = 9;

    fn new(nums: Vec<i32>) -> Self {
        Self(nums)
    }

    fn legal(nums: &Vec<i32>) -> Limit {
        rows::bounded(nums, Self::SIZES, 0..=65_535)
    }

    fn playable(nums: &Vec<i32>) -> Limit {
        rows::at_most(nums, 14)
    }

    fn small() -> Vec<Vec<i32>> {
        rows::every(1..=4, 0..=3)
    }

    /// A third of the rows XOR to 0.
    fn random(rng: &mut Rng, length: usize) -> Vec<i32> {
        let mut nums = rows::random(rng, length, 0..=65_535);
        nums[0] ^= if rng.usize(..3) == 0 { xor(&nums) } else { 0 };
        nums
    }
}
