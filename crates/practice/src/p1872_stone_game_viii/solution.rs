#[cfg(feature = "local")]
pub struct Solution;

/// A merge up to stone `last` scores `sum[last]`, the sum of all the stones up to it, whatever
/// was merged before. So the state is the first stone at which the next merge may end:
///
/// ```text
/// lead[first] = max over last >= first of sum[last] - lead[last + 1]
///             = max(sum[first] - lead[first + 1], lead[first + 1])
/// ```
///
/// All the terms but one are those of the next cell, so a running maximum is the whole table.
///
/// Time O(n), space O(1).
impl Solution {
    pub fn stone_game_viii(stones: Vec<i32>) -> i32 {
        let mut sum: i32 = stones.iter().sum();
        let mut lead = sum;
        for first in (1..stones.len() - 1).rev() {
            sum -= stones[first + 1];
            lead = lead.max(sum - lead);
        }
        lead
    }
}
