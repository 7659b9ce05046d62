//! Gomoku as a [`Game`].

use game_search::{Game, Keyed, Status, Value};

use crate::candidates::{best, forced};
use crate::fours::win_by_fours;
use crate::score::{Score, win};
use crate::tally::Threat;
use crate::{Board, Candidates, Point};

/// Freestyle Gomoku: five or more in a row wins, and a full board is a draw.
///
/// It starts from an empty 15×15 board, and searches a [`Board`] of any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gomoku {
    /// Which moves the search is offered.
    pub candidates: Candidates,
}

impl Default for Gomoku {
    /// The best 16 moves, tapered. In self-play, 11 and 28 did no better.
    fn default() -> Self {
        Self { candidates: Candidates::Tapered(16) }
    }
}

impl Game for Gomoku {
    type State = Board;
    type Move = Point;

    fn start(&self) -> Board {
        Board::new(15).expect("15 is a legal size")
    }

    fn status(&self, board: &Board) -> Status {
        match board.winner() {
            Some(winner) => Status::Over(win(winner, board.stones)),
            None if board.is_over() => Status::Over(0),
            None => Status::Turn(board.turn()),
        }
    }

    fn moves(&self, board: &Board) -> Vec<Point> {
        self.candidates.list(board)
    }

    fn play(&self, board: &Board, point: Point) -> Board {
        let mut next = board.clone();
        next.put(point);
        next
    }

    fn estimate(&self, board: &Board) -> Value {
        let (mover, waiter) = board.tallies();
        match mover.sure_win(waiter) {
            Some((_, plies)) => win(board.turn(), board.stones + plies),
            None => board.turn().sign() * mover.lead(waiter),
        }
    }
}

impl Keyed for Gomoku {
    fn key(&self, board: &Board) -> u64 {
        board.key
    }

    /// A four must be blocked, and no score means much until it is.
    fn is_forced(&self, board: &Board) -> bool {
        let (_, waiter) = board.tallies();
        waiter.can_make(Threat::Five)
    }

    /// Before giving up, try every other empty point. So a win that the search reports is a
    /// proof: the loser was denied no move.
    fn last_resorts(&self, board: &Board, value: Value) -> Vec<Point> {
        if !Score::of(value, board).is_loss_for(board.turn()) || forced(board).is_some() {
            return Vec::new();
        }
        let tried = self.moves(board);
        let others = board.empty_points().filter(|point| !tried.contains(point));
        best(usize::MAX, others, board)
    }

    fn reduction(&self, earlier: usize) -> u32 {
        if let Candidates::Tapered(_) = self.candidates { earlier.max(1).ilog2() } else { 0 }
    }

    fn quick_win(&self, board: &Board) -> Option<Value> {
        win_by_fours(board).map(|(_, stones)| win(board.turn(), stones))
    }
}
