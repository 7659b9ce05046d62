pub const INFINITY: i32 = i32::MAX; // So that -INFINITY can be negated, which i32::MIN cannot.

pub fn minimax(cards: &[i32], max_moves: bool) -> i32 {
    if cards.len() == 1 {
        return cards[0];
    }
    let mut best = if max_moves { -INFINITY } else { INFINITY };
    for half in cards.chunks(cards.len() / 2) {
        let value = minimax(half, !max_moves);
        best = if max_moves { best.max(value) } else { best.min(value) };
    }
    best
}
