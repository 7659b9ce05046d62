/// Too slow: the recurrence is right, but trying every floor in every cell is k·n² steps.
impl Solution {
    pub fn super_egg_drop(k: i32, n: i32) -> i32 {
        let mut drops: Vec<i32> = (0..=n).collect();
        for _ in 1..k {
            let fewer_eggs = drops.clone();
            for floors in 1..=n as usize {
                let sides = fewer_eggs.iter().zip(drops[..floors].iter().rev());
                drops[floors] = 1 + sides.map(|(&a, &b)| a.max(b)).fold(i32::MAX, i32::min);
            }
        }
        drops[n as usize]
    }
}
