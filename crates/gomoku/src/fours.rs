//! A win by consecutive fours. Each must be blocked, so only the attacker ever has a choice.

use crate::candidates::forced;
use crate::tally::Threat;
use crate::{Board, Pattern, Point};

/// The most fours to try. On a crowded board, their orders would be endless.
const BUDGET: u32 = 40;

/// Fours and blocks that bring the side to move to a sure win, and the stones there will be
/// at its five. It may miss a win, but never invents one.
pub(crate) fn win_by_fours(board: &Board) -> Option<(Vec<Point>, u32)> {
    attack(board, None, &mut { BUDGET })
}

fn attack(board: &Board, last: Option<Point>, budget: &mut u32) -> Option<(Vec<Point>, u32)> {
    let (me, you) = board.tallies();
    if let Some((_, plies)) = me.sure_win(you) {
        return Some((Vec::new(), board.stones + plies));
    } else if !me.can_make(Threat::Four) {
        return None;
    }
    let is_worth_trying = |&point: &Point| match board.worth(point) {
        (mine, _) if mine.threat < Threat::Four => false,
        // If the last block made a four, the attack goes on only by blocking that with a four.
        (_, yours) if you.can_make(Threat::Five) => yours.threat == Threat::Five,
        // A four leads on only if it builds another line too, and follows from the last.
        (mine, _) => mine.second >= Pattern::OpenTwo && last.is_none_or(|it| it.reaches(point)),
    };
    board.near_points().filter(is_worth_trying).find_map(|four| {
        *budget = budget.checked_sub(1)?;
        let mut next = board.clone();
        next.put(four);
        let block = forced(&next)?[0];
        next.put(block);
        let (rest, stones) = (!next.is_over()).then(|| attack(&next, Some(four), budget))??;
        Some(([&[four, block], &rest[..]].concat(), stones))
    })
}
