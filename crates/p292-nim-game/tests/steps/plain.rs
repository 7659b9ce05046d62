/// Does the player to move win? Yes, if some move leaves a pile on which the opponent does not.
pub fn wins(stones: i32) -> bool {
    (1..=stones.min(3)).any(|taken| !wins(stones - taken))
}
