/// Too slow: the recurrence is right, but each cell looks at all the later ones again.
impl Solution {
    pub fn stone_game_viii(stones: Vec<i32>) -> i32 {
        let mut sum: i32 = stones.iter().sum();
        let mut options = vec![sum];
        for stone in stones[2..].iter().rev() {
            sum -= stone;
            options.push(sum - options.iter().copied().fold(i32::MIN, i32::max));
        }
        options.into_iter().fold(i32::MIN, i32::max)
    }
}
