/// Wrong: the parity of the sum is only the lowest bit of what matters.
impl Solution {
    pub fn nim_game(piles: Vec<i32>) -> bool {
        piles.iter().sum::<i32>() % 2 == 1
    }
}
