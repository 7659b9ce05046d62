/// Wrong: the lost piles 0, 2, 5, 7, 10, ... look periodic, but a table is no proof.
impl Solution {
    pub fn winner_square_game(n: i32) -> bool {
        n % 5 != 0 && n % 5 != 2
    }
}
