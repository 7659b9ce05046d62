use super::minimax::INFINITY;

/// The value to the player to move, whose `sign` is 1 for Max and -1 for Min.
pub fn negamax(cards: &[i32], sign: i32) -> i32 {
    if cards.len() == 1 {
        return sign * cards[0];
    }
    let mut best = -INFINITY;
    for half in cards.chunks(cards.len() / 2) {
        best = best.max(-negamax(half, -sign));
    }
    best
}
