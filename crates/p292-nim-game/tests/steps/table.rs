/// `wins` for every pile up to `n`, where a move takes any of `moves`.
pub fn table(n: usize, moves: &[usize]) -> Vec<bool> {
    let mut wins = vec![false; n + 1];
    for stones in 1..=n {
        wins[stones] = moves.iter().any(|&taken| taken <= stones && !wins[stones - taken]);
    }
    wins
}
