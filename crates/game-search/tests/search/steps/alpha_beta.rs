use super::minimax::INFINITY;

/// Start with `alpha = -INFINITY` and `beta = INFINITY`.
pub fn alpha_beta(cards: &[i32], max_moves: bool, mut alpha: i32, mut beta: i32) -> i32 {
    if cards.len() == 1 {
        return cards[0];
    }
    let mut best = if max_moves { -INFINITY } else { INFINITY };
    for half in cards.chunks(cards.len() / 2) {
        let value = alpha_beta(half, !max_moves, alpha, beta);
        best = if max_moves { best.max(value) } else { best.min(value) };
        match max_moves {
            true if best >= beta => break, // Beta cut-off: Min will not come here.
            false if best <= alpha => break, // Alpha cut-off: Max will not.
            true => alpha = alpha.max(best),
            false => beta = beta.min(best),
        }
    }
    best
}
