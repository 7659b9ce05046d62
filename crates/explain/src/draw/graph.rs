//! Where a graph's nodes stand, so that distances on the page are close to those in the graph.

use itertools::Itertools;
use problem::Rng;

/// In units of one edge.
type Place = [f64; 2];

/// Nodes that are nearer than this would touch.
const NEAREST: f64 = 0.62;
const ROUNDS: usize = 200;

/// A place for each node, with the least coordinates 0.
/// Only arithmetic and square roots are used, so that every machine draws the same picture.
pub(super) fn places(neighbours: &[Vec<i32>]) -> Vec<Place> {
    let (n, apart, rng) = (neighbours.len(), distances(neighbours), &mut Rng::with_seed(1));
    let mut places: Vec<Place> = (0..n).map(|node| [apart[0][node], rng.f64()]).collect();
    // Stress majorisation: each node moves to the weighted mean of where the others would have it.
    for node in (0..ROUNDS).flat_map(|_| 0..n) {
        let (mut sum, mut weights) = ([0.0; 2], 0.0);
        for other in (0..n).filter(|&other| other != node) {
            let (steps, weight) =
                (apart[node][other], 1.0 / apart[node][other] / apart[node][other]);
            let [x, y] = towards(places[other], places[node], steps);
            (sum, weights) = ([sum[0] + weight * x, sum[1] + weight * y], weights + weight);
        }
        places[node] = sum.map(|it| it / weights);
    }
    for (a, b) in (0..ROUNDS).flat_map(|_| (0..n).tuple_combinations()) {
        let wanted = (gap(places[a], places[b]) + NEAREST) / 2.0;
        if wanted < NEAREST {
            (places[a], places[b]) =
                (towards(places[b], places[a], wanted), towards(places[a], places[b], wanted));
        }
    }
    levelled(&places)
}

fn gap(a: Place, b: Place) -> f64 {
    let (dx, dy) = (a[0] - b[0], a[1] - b[1]);
    (dx * dx + dy * dy).sqrt().max(1e-9)
}

/// The place at this distance from `from`, on the line to `to`.
fn towards(from: Place, to: Place, distance: f64) -> Place {
    [0, 1].map(|axis| from[axis] + distance * (to[axis] - from[axis]) / gap(from, to))
}

/// The steps between each two nodes, by Floyd and Warshall. Parts that no path joins stand apart
/// by about half of the longest path.
fn distances(neighbours: &[Vec<i32>]) -> Vec<Vec<f64>> {
    let n = neighbours.len();
    let mut steps = vec![vec![f64::INFINITY; n]; n];
    for (node, row) in neighbours.iter().enumerate() {
        row.iter().for_each(|&to| steps[node][to as usize] = 1.0);
        steps[node][node] = 0.0;
    }
    for (via, from, to) in itertools::iproduct!(0..n, 0..n, 0..n) {
        steps[from][to] = steps[from][to].min(steps[from][via] + steps[via][to]);
    }
    let longest = steps.iter().flatten().copied().filter(|it| it.is_finite()).fold(0.0, f64::max);
    steps
        .iter_mut()
        .flatten()
        .filter(|it| it.is_infinite())
        .for_each(|it| *it = longest / 2.0 + 1.0);
    steps
}

/// Turned so that the node farthest from node 0 is to its right.
fn levelled(places: &[Place]) -> Vec<Place> {
    let first = places[0];
    let last =
        places.iter().max_by(|a, b| gap(**a, first).total_cmp(&gap(**b, first))).unwrap_or(&first);
    let [cos, sin] = [0, 1].map(|axis| (last[axis] - first[axis]) / gap(*last, first));
    let turned = places.iter().map(|[x, y]| [x * cos + y * sin, y * cos - x * sin]).collect_vec();
    let least = [0, 1].map(|axis| turned.iter().map(|it| it[axis]).fold(f64::MAX, f64::min));
    turned.into_iter().map(|[x, y]| [x - least[0], y - least[1]]).collect()
}
