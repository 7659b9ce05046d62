#[cfg(feature = "local")]
pub struct Solution;

/// The table alternates: even numbers win.
///
/// An odd number has only odd divisors, so **every** move from it leaves an even number. From an
/// even number, **some** move leaves an odd one: subtract 1. The game ends on 1, which is odd.
///
/// Time O(1), space O(1).
impl Solution {
    pub fn divisor_game(n: i32) -> bool {
        n % 2 == 0
    }
}
