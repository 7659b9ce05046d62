/// How far the player to move gets ahead on `piles[left..=right]`.
pub fn lead(piles: &[i32], left: usize, right: usize) -> i32 {
    if left == right {
        return piles[left];
    }
    let take_left = piles[left] - lead(piles, left + 1, right);
    let take_right = piles[right] - lead(piles, left, right - 1);
    take_left.max(take_right)
}
