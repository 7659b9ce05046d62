/// All of a strip that the rest of the game depends on.
pub fn key(strip: &str) -> Vec<usize> {
    let mut runs: Vec<usize> = strip.split('-').map(str::len).collect();
    runs.retain(|&run| run >= 2);
    runs.sort();
    runs
}
