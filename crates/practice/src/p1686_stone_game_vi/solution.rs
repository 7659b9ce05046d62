#[cfg(feature = "local")]
pub struct Solution;

use std::cmp::Reverse;

/// A stone is worth what I get from it plus what I deny you, and that is the same for us both.
///
/// Pretend that Bob starts with every stone. Each that Alice takes then adds `alice + bob` to her
/// lead, and each that Bob takes only keeps that much from her. Passing over a larger sum for a
/// smaller one lets the opponent make the opposite exchange, so the stones go in falling order.
///
/// Time O(n log n), space O(n).
impl Solution {
    pub fn stone_game_vi(alice_values: Vec<i32>, bob_values: Vec<i32>) -> i32 {
        let mut sums: Vec<i32> = alice_values.iter().zip(&bob_values).map(|(a, b)| a + b).collect();
        sums.sort_unstable_by_key(|&sum| Reverse(sum));
        let lead = sums.iter().step_by(2).sum::<i32>() - bob_values.iter().sum::<i32>();
        lead.signum()
    }
}
