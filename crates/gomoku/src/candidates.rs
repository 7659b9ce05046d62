//! Which moves are worth searching, and in what order.

use crate::tally::Threat;
use crate::{Board, Point};

/// Which moves [`Gomoku`](crate::Gomoku) offers to the search. On an empty board, it is the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Candidates {
    /// Every point within two steps of a stone along a line, row by row.
    Near,
    /// The same points, the most promising first.
    Ranked,
    /// This many of the most promising, and at least one. But where a threat forces the
    /// play, the forced moves, however many they are and however they rank.
    Best(usize),
    /// The same moves, but [`Deepening`](game_search::Deepening) looks less far down the later
    /// ones: one ply less at the third, two at the fifth, three at the ninth.
    Tapered(usize),
}

impl Candidates {
    pub(crate) fn list(self, board: &Board) -> Vec<Point> {
        match self {
            _ if board.stones == 0 => vec![Point { x: board.size() / 2, y: board.size() / 2 }],
            Self::Near => board.near_points().collect(),
            Self::Ranked => best(usize::MAX, board.near_points(), board),
            Self::Best(few) | Self::Tapered(few) => match forced(board) {
                Some(moves) => best(usize::MAX, moves, board),
                None => best(few.max(1), board.near_points(), board),
            },
        }
    }
}

/// If the threats on the board leave no free choice, the only moves that need searching.
pub(crate) fn forced(board: &Board) -> Option<Vec<Point>> {
    let (me, you) = board.tallies();
    let mut near = board.near_points().map(|point| {
        let (mine, yours) = board.worth(point);
        (point, mine.threat, yours.threat)
    });
    if let Some((win, _)) = me.sure_win(you) {
        near.find(|&(_, mine, _)| mine == win).map(|(point, ..)| vec![point])
    } else if you.can_make(Threat::Five) {
        near.find(|&(_, _, yours)| yours == Threat::Five).map(|(point, ..)| vec![point])
    } else if you.can_make(Threat::FourFour) {
        // Gain time with a four of my own, or take a point of the fives that you have in mind.
        // Those fives lack two stones, so each such point would give you a four.
        let answers = near.filter(|&(_, mine, yours)| mine.max(yours) >= Threat::Four);
        Some(answers.map(|(point, ..)| point).collect())
    } else {
        None
    }
}

/// The `few` most promising of `points`, best first: what a move makes, plus what it spoils.
pub(crate) fn best(
    few: usize,
    points: impl IntoIterator<Item = Point>,
    board: &Board,
) -> Vec<Point> {
    // Plain integers sort fastest, so each point rides in the low bytes of its own rank.
    let rank = |point: Point| {
        let (mine, yours) = board.worth(point);
        let [low, high] = (-mine.attack - yours.defence).to_le_bytes();
        i32::from_le_bytes([point.x, point.y, low, high])
    };
    let mut ranks = Vec::with_capacity(128);
    ranks.extend(points.into_iter().map(rank));
    if ranks.len() > few {
        ranks.select_nth_unstable(few);
        ranks.truncate(few);
    }
    ranks.sort_unstable();
    ranks.into_iter().map(i32::to_le_bytes).map(|[x, y, ..]| Point { x, y }).collect()
}
