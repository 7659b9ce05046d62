#[cfg(feature = "local")]
pub struct Solution;

/// The moves allowed depend on M, so M joins the suffix in the state.
///
/// `own[from][m]` is what the player to move collects. They get all that the opponent does not:
///
/// ```text
/// own[from][m] = the sum of piles[from..] - min over x in 1..=2m of own[from + x][max(m, x)]
/// ```
///
/// Time O(n³), space O(n²).
impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        let n = piles.len();
        let (mut own, mut rest) = (vec![vec![0; n + 1]; n + 1], 0);
        for from in (0..n).rev() {
            rest += piles[from];
            for m in 1..=n {
                let replies = (1..=(2 * m).min(n - from)).map(|x| own[from + x][m.max(x)]);
                own[from][m] = rest - replies.fold(i32::MAX, i32::min);
            }
        }
        own[0][1]
    }
}
