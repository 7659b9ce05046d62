//! The engine with ideas left out, to measure what they buy.

use game_search::{Game, Keyed, Status, Value};
use gomoku::{Board, Gomoku, Point};

/// The game with only some of its advice to the search. Its tapering is up to its candidates.
#[derive(Clone, Copy)]
pub struct Variant {
    pub game: Gomoku,
    /// Whether the block of a four is free, and a loser has last resorts.
    pub extends: bool,
    /// Whether a leaf is searched for a win by fours.
    pub fours: bool,
}

impl Game for Variant {
    type State = Board;
    type Move = Point;

    fn start(&self) -> Board {
        self.game.start()
    }

    fn status(&self, board: &Board) -> Status {
        self.game.status(board)
    }

    fn moves(&self, board: &Board) -> Vec<Point> {
        self.game.moves(board)
    }

    fn play(&self, board: &Board, point: Point) -> Board {
        self.game.play(board, point)
    }

    fn estimate(&self, board: &Board) -> Value {
        self.game.estimate(board)
    }
}

impl Keyed for Variant {
    fn key(&self, board: &Board) -> u64 {
        self.game.key(board)
    }

    fn is_forced(&self, board: &Board) -> bool {
        self.extends && self.game.is_forced(board)
    }

    fn last_resorts(&self, board: &Board, value: Value) -> Vec<Point> {
        if self.extends { self.game.last_resorts(board, value) } else { Vec::new() }
    }

    fn reduction(&self, earlier: usize) -> u32 {
        self.game.reduction(earlier)
    }

    fn quick_win(&self, board: &Board) -> Option<Value> {
        self.fours.then(|| self.game.quick_win(board))?
    }
}
