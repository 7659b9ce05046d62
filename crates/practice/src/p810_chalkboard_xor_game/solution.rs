#[cfg(feature = "local")]
pub struct Solution;

/// With an even count, the player to move always has a safe move.
///
/// Let the XOR be `x != 0`. Erasing a number loses only if that number is `x`. If all were `x`,
/// an even count of them would XOR to 0, so one is safe. The count is even again on that player's
/// next turn, and so on down to the empty board, which wins.
///
/// Time O(n), space O(1).
impl Solution {
    pub fn xor_game(nums: Vec<i32>) -> bool {
        nums.len().is_multiple_of(2) || nums.iter().fold(0, |all, num| all ^ num) == 0
    }
}
