/// Wrong: halving the floors is best only with eggs to spare; with few, drop from lower down.
impl Solution {
    pub fn super_egg_drop(k: i32, n: i32) -> i32 {
        if k == 1 || n == 0 {
            return n;
        }
        let floor = (n + 1) / 2;
        1 + Self::super_egg_drop(k - 1, floor - 1).max(Self::super_egg_drop(k, n - floor))
    }
}
