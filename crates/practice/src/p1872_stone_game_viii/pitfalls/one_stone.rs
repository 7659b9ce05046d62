/// Wrong: a move takes two stones or more, so the first merge cannot end at the first stone.
impl Solution {
    pub fn stone_game_viii(stones: Vec<i32>) -> i32 {
        let mut sum: i32 = stones.iter().sum();
        let mut lead = sum;
        for stone in stones[1..].iter().rev() {
            sum -= stone;
            lead = lead.max(sum - lead);
        }
        lead
    }
}
