//! Where a graph's nodes stand, so that distances on the page are close to those in the graph.

use problem::Rng;

/// A place for each node, in units of one edge, wider than high, with its least coordinates 0.
/// Only arithmetic and square roots are used, so that every machine draws the same picture.
pub(super) fn places(neighbours: &[Vec<i32>]) -> Vec<[f64; 2]> {
    let (n, apart, rng) = (neighbours.len(), distances(neighbours), &mut Rng::with_seed(1));
    let mut places: Vec<[f64; 2]> = (0..n).map(|node| [apart[0][node], rng.f64()]).collect();
    // Stress majorisation: each node moves to the weighted mean of where the others would have it.
    for node in (0..200).flat_map(|_| 0..n) {
        let (mut sum, mut weights) = ([0.0; 2], 0.0);
        for other in (0..n).filter(|&other| other != node) {
            let [dx, dy] = [0, 1].map(|axis| places[node][axis] - places[other][axis]);
            let (wanted, actual) = (apart[node][other], (dx * dx + dy * dy).sqrt().max(1e-9));
            let weight = 1.0 / (wanted * wanted);
            sum[0] += weight * (places[other][0] + wanted * dx / actual);
            sum[1] += weight * (places[other][1] + wanted * dy / actual);
            weights += weight;
        }
        places[node] = sum.map(|it| it / weights);
    }
    levelled(&places)
}

/// The steps between each two nodes. Parts that no path joins stand 2 steps further than any.
fn distances(neighbours: &[Vec<i32>]) -> Vec<Vec<f64>> {
    let from = |start: usize| {
        let (mut steps, mut queue) = (vec![f64::NAN; neighbours.len()], vec![start]);
        steps[start] = 0.0;
        for next in 0..neighbours.len() {
            let Some(&node) = queue.get(next) else { break };
            for to in neighbours[node].iter().map(|&to| to as usize) {
                if steps[to].is_nan() {
                    steps[to] = steps[node] + 1.0;
                    queue.push(to);
                }
            }
        }
        steps
    };
    let all: Vec<_> = (0..neighbours.len()).map(from).collect();
    let far = all.iter().flatten().fold(0.0, |far: f64, &it| far.max(it)) + 2.0;
    all.into_iter().map(|row| row.into_iter().map(|it| it.min(far)).collect()).collect()
}

/// Turned so that the node farthest from node 0 is to its right, and spread so that none touch.
fn levelled(places: &[[f64; 2]]) -> Vec<[f64; 2]> {
    let gap = |a: &[f64; 2], b: &[f64; 2]| {
        let (dx, dy) = (a[0] - b[0], a[1] - b[1]);
        (dx * dx + dy * dy).sqrt()
    };
    let first = &places[0];
    let last =
        places.iter().max_by(|a, b| gap(a, first).total_cmp(&gap(b, first))).unwrap_or(first);
    let pairs =
        places.iter().enumerate().flat_map(|(at, a)| places[..at].iter().map(|b| gap(a, b)));
    let scale = (0.6 / pairs.fold(0.6, f64::min)).min(8.0) / gap(last, first);
    let (cos, sin) = ((last[0] - first[0]) * scale, (last[1] - first[1]) * scale);
    let turned: Vec<_> =
        places.iter().map(|[x, y]| [x * cos + y * sin, y * cos - x * sin]).collect();
    let least = [0, 1].map(|axis| turned.iter().map(|it| it[axis]).fold(f64::MAX, f64::min));
    turned.into_iter().map(|[x, y]| [x - least[0], y - least[1]]).collect()
}
