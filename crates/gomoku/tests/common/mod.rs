//! Positions and games, for the tests, the benchmark and the examples.

#![allow(dead_code, reason = "each user needs some of it")]

#[path = "../../examples/one_page.rs"]
pub mod one_page;
pub mod prover;
pub mod puzzle;
pub mod runner;
pub mod variant;

use std::iter::repeat_with;

use fastrand::Rng;
use game_search::{Depth, Player, Value, alpha_beta};
use gomoku::{Board, Candidates, Gomoku, Pattern, Point};
use itertools::Itertools;

/// The points named in `names`, such as `"h8 i9"`.
pub fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

/// The 15×15 board after `moves`.
pub fn board(moves: &[Point]) -> Board {
    let mut board = Board::new(15).unwrap();
    moves.iter().for_each(|&point| board.play(point).unwrap());
    board
}

/// Draws `picture` from the left edge of a row. What would an `X` make at the `*`?
pub fn pattern(picture: &str) -> Pattern {
    let mut board = Board::new(15).unwrap();
    for (x, mark) in (0..).zip(picture.chars()).filter(|(_, mark)| "XO".contains(*mark)) {
        if (mark == 'X') != (board.turn() == Player::Max) {
            board.pass();
        }
        board.play(Point { x, y: 7 }).unwrap();
    }
    board.patterns(Point { x: picture.find('*').unwrap() as u8, y: 7 }, Player::Max)[0]
}

/// Three to six random stones in a random 7×7 square.
pub fn opening(rng: &mut Rng) -> Vec<Point> {
    let (left, top, stones) = (rng.u8(0..=8), rng.u8(0..=8), rng.usize(3..=6));
    let random = repeat_with(|| Point { x: left + rng.u8(0..7), y: top + rng.u8(0..7) });
    random.unique().take(stones).collect()
}

/// Endless openings that look level four plies on. Most random ones are won for whoever moves.
pub fn level_openings(seed: u64) -> impl Iterator<Item = Vec<Point>> {
    openings_within(40, seed)
}

/// Endless openings in which neither side's lead, four plies on, comes to `lead`.
pub fn openings_within(lead: Value, seed: u64) -> impl Iterator<Item = Vec<Point>> {
    let (mut rng, game) = (Rng::with_seed(seed), Gomoku { candidates: Candidates::Best(8) });
    let value = move |board: &Board| alpha_beta(&game, board, Depth::Plies(4)).value;
    repeat_with(move || opening(&mut rng)).filter(move |moves| value(&board(moves)).abs() < lead)
}

/// Plays on from `opening`. `choose` gets the board and the moves so far, and returns the next.
pub fn play_out(
    opening: &[Point],
    mut choose: impl FnMut(&Board, &[Point]) -> Point,
) -> (Board, Vec<Point>) {
    let (mut board, mut moves) = (board(opening), opening.to_vec());
    while !board.is_over() {
        let point = choose(&board, &moves);
        board.play(point).unwrap();
        moves.push(point);
    }
    (board, moves)
}

/// The one-page engine's copy of a board, in which the side to move is `O`.
pub fn on_one_page(board: &Board) -> one_page::Board {
    std::array::from_fn(|point| match board.stone(point_at(point)) {
        None => '.',
        Some(owner) if owner == board.turn() => 'O',
        Some(_) => 'X',
    })
}

/// The one-page engine's move.
pub fn one_page_move(board: &Board) -> Point {
    point_at(one_page::reply(&mut on_one_page(board)).expect("the game goes on"))
}

/// The point with this number, counting row by row.
pub fn point_at(number: usize) -> Point {
    Point { x: (number % 15) as u8, y: (number / 15) as u8 }
}
