#[cfg(feature = "local")]
pub struct Solution;

use std::collections::VecDeque;

const HOPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// Bitmask DP over the pawns taken, with the last of them, since that is where the knight stands.
///
/// Both players add to one total, so there is no "my lead" to subtract. Max and Min both stay:
///
/// ```text
/// total[taken][at] = the max for Alice, or the min for Bob, over the pawns left of
///                    hops[at][pawn] + total[taken + pawn][pawn]
/// ```
///
/// Time O(n²·2ⁿ), space O(n·2ⁿ), for n pawns.
impl Solution {
    pub fn max_moves(kx: i32, ky: i32, positions: Vec<Vec<i32>>) -> i32 {
        let n = positions.len();
        let squares = positions.iter().map(|pawn| (pawn[0], pawn[1])).chain([(kx, ky)]);
        let hops: Vec<Vec<i32>> = squares.map(|from| Self::hops(from, &positions)).collect();

        let mut total = vec![[0; 16]; 1 << n];
        for taken in (0_usize..(1 << n) - 1).rev() {
            let better = if taken.count_ones() % 2 == 0 { i32::max } else { i32::min };
            for at in 0..=n {
                let left = (0..n).filter(|pawn| taken >> pawn & 1 == 0);
                let options = left.map(|pawn| hops[at][pawn] + total[taken | 1 << pawn][pawn]);
                total[taken][at] = options.reduce(better).unwrap();
            }
        }
        total[0][n]
    }

    /// The fewest hops to each pawn, by breadth-first search.
    fn hops(from: (i32, i32), pawns: &[Vec<i32>]) -> Vec<i32> {
        let (mut hops, mut queue) = ([[-1; 50]; 50], VecDeque::from([from]));
        hops[from.0 as usize][from.1 as usize] = 0;
        while let Some((x, y)) = queue.pop_front() {
            for (i, j) in HOPS.map(|(dx, dy)| (x + dx, y + dy)) {
                if i.min(j) >= 0 && i.max(j) < 50 && hops[i as usize][j as usize] < 0 {
                    hops[i as usize][j as usize] = hops[x as usize][y as usize] + 1;
                    queue.push_back((i, j));
                }
            }
        }
        pawns.iter().map(|pawn| hops[pawn[0] as usize][pawn[1] as usize]).collect()
    }
}
