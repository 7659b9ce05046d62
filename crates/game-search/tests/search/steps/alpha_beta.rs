/// Start with `alpha = -INFINITY` and `beta = INFINITY`.
pub fn alpha_beta(cards: &[i32], max_moves: bool, mut alpha: i32, mut beta: i32) -> i32 {
    if cards.len() == 1 {
        return cards[0];
    }
    for half in cards.chunks(cards.len() / 2) {
        let value = alpha_beta(half, !max_moves, alpha, beta);
        match max_moves {
            true if value >= beta => return beta, // Beta cut-off: Min will not come here.
            false if value <= alpha => return alpha, // Alpha cut-off: Max will not.
            true => alpha = alpha.max(value),
            false => beta = beta.min(value),
        }
    }
    if max_moves { alpha } else { beta }
}
