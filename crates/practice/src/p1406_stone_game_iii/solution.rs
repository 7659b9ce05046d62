#[cfg(feature = "local")]
pub struct Solution;

use std::cmp::Ordering;

/// What is left is always a suffix, and `lead[from]` is how far the mover gets ahead on it.
///
/// ```text
/// lead[from] = max over count in 1..=3 of the next `count` values - lead[from + count]
/// ```
///
/// Time O(n), space O(n).
impl Solution {
    pub fn stone_game_iii(stone_value: Vec<i32>) -> String {
        let n = stone_value.len();
        let mut lead = vec![0; n + 1];
        for from in (0..n).rev() {
            let take = |to: usize| stone_value[from..to].iter().sum::<i32>() - lead[to];
            lead[from] = (from + 1..=n.min(from + 3)).map(take).fold(i32::MIN, i32::max);
        }
        match lead[0].cmp(&0) {
            Ordering::Greater => "Alice".to_owned(),
            Ordering::Less => "Bob".to_owned(),
            Ordering::Equal => "Tie".to_owned(),
        }
    }
}
