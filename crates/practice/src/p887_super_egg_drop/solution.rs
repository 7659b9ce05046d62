#[cfg(feature = "local")]
pub struct Solution;

/// Turn the question round: how many floors can so many drops settle?
///
/// Drop from just above as many floors as can be settled if the egg breaks. If it does not, as
/// many again can be settled above as the same eggs can with one drop fewer:
///
/// ```text
/// floors(drops, eggs) = floors(drops - 1, eggs - 1) + 1 + floors(drops - 1, eggs)
/// ```
///
/// Time O(k·d), space O(k), for an answer of d drops.
impl Solution {
    pub fn super_egg_drop(k: i32, n: i32) -> i32 {
        let (mut floors, mut drops) = (vec![0; k as usize + 1], 0);
        while floors[k as usize] < n {
            drops += 1;
            for eggs in (1..=k as usize).rev() {
                floors[eggs] += floors[eggs - 1] + 1;
            }
        }
        drops
    }
}
