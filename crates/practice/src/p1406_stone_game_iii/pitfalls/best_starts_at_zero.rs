/// Wrong: a best that starts at 0 lets a player pass, but values can be negative and nobody may.
impl Solution {
    pub fn stone_game_iii(stone_value: Vec<i32>) -> String {
        let n = stone_value.len();
        let mut lead = vec![0; n + 1];
        for from in (0..n).rev() {
            for to in from + 1..=n.min(from + 3) {
                lead[from] = lead[from].max(stone_value[from..to].iter().sum::<i32>() - lead[to]);
            }
        }
        ["Bob", "Tie", "Alice"][(lead[0].signum() + 1) as usize].to_owned()
    }
}
