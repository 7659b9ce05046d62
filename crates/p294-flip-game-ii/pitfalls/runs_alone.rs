/// Wrong: counting the runs that win alone is too coarse, since two of them may win or lose.
impl Solution {
    pub fn can_win(current_state: String) -> bool {
        current_state.split('-').filter(|run| Self::wins(run)).count() % 2 == 1
    }

    fn wins(strip: &str) -> bool {
        let mut pairs = (0..strip.len()).filter(|&at| strip[at..].starts_with("++"));
        pairs.any(|at| !Self::wins(&[&strip[..at], "--", &strip[at + 2..]].concat()))
    }
}
