/// How far the player to move gets ahead on this row: my gain, minus your lead on the rest.
pub fn lead(row: &[i32]) -> i32 {
    if row.is_empty() {
        return 0;
    }
    let last = row.len() - 1;
    let take_left = row[0] - lead(&row[1..]);
    let take_right = row[last] - lead(&row[..last]);
    take_left.max(take_right)
}
