/// Wrong: M becomes the larger of M and X, so a small take does not bring it down again.
impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        let n = piles.len();
        let mut own = vec![vec![0; n + 1]; n + 1];
        for from in (0..n).rev() {
            for m in 1..=n {
                let reply = (1..=(2 * m).min(n - from)).map(|x| own[from + x][x]).min().unwrap();
                own[from][m] = piles[from..].iter().sum::<i32>() - reply;
            }
        }
        own[0][1]
    }
}
