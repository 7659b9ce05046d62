/// Wrong: an odd count wins too, if the numbers XOR to 0 before the first move.
impl Solution {
    pub fn xor_game(nums: Vec<i32>) -> bool {
        nums.len() % 2 == 0
    }
}
