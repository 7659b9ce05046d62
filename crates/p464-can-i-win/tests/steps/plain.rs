/// Does the player to move win, with these numbers unused and this much still to reach?
pub fn wins(unused: &[i32], remaining: i32) -> bool {
    unused.iter().any(|&x| {
        let rest: Vec<i32> = unused.iter().copied().filter(|&other| other != x).collect();
        x >= remaining || !wins(&rest, remaining - x)
    })
}
