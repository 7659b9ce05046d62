use std::ops::RangeInclusive;

use itertools::Itertools;
use problem::{Inputs, Problem, Rng, Workload};

use crate::{CatAndMouse, Graph};

type Edge = (usize, usize);

fn with_edges(n: usize, edges: impl IntoIterator<Item = Edge>) -> Graph {
    let mut graph = vec![vec![]; n];
    for (a, b) in edges {
        graph[a].push(b as i32);
        graph[b].push(a as i32);
    }
    graph.into_iter().map(|row| row.into_iter().sorted().dedup().collect()).collect()
}

/// A path or a random tree through all the nodes, and each other edge by `chance`.
/// If the hole is `remote`, it has one neighbour, which makes for long games.
fn connected(rng: &mut Rng, n: usize, path: bool, chance: f64, remote: bool) -> Graph {
    let mut order = (0..n).collect_vec();
    rng.shuffle(&mut order[usize::from(remote)..]);
    order.reverse();
    let parent = |i| if path { i - 1 } else { rng.usize(..i) };
    let tree = (1..n).map(parent).zip(1..).map(|(a, b)| (order[a], order[b])).collect_vec();
    let others = (usize::from(remote)..n).tuple_combinations().filter(|_| rng.f64() < chance);
    let graph = with_edges(n, others.chain(tree));
    if graph[2] == [0] { connected(rng, n, path, chance, remote) } else { graph }
}

/// The size of a graph is its number of nodes.
impl Inputs for CatAndMouse {
    const SIZES: RangeInclusive<usize> = 3..=50;
    const ORACLE_SIZE: usize = 30;

    fn small() -> Vec<Graph> {
        let graphs = |n| (0..n).tuple_combinations().powerset().map(move |it| with_edges(n, it));
        (3..=5).flat_map(graphs).filter(Self::may_be_asked).collect()
    }

    fn random(rng: &mut Rng, n: usize) -> Graph {
        let extra_degree = [0.0, 0.5, 1.0, 2.0, 3.0, n as f64 * rng.f64()][rng.usize(..6)];
        let (path, remote) = (rng.bool(), rng.bool());
        let mut graph = connected(rng, n, path, extra_degree / n as f64, remote);
        // The judge does not promise sorted rows.
        graph.iter_mut().for_each(|row| rng.shuffle(row));
        graph
    }

    fn samples(n: usize) -> usize {
        match n {
            ..=12 => 400,
            13..=20 => 15,
            _ => 1,
        }
    }

    /// Without a node, or without an edge.
    fn simpler(graph: &Graph) -> Vec<Graph> {
        let n = graph.len();
        let edges = (0..n).tuple_combinations().filter(|&(a, b)| graph[a].contains(&(b as i32)));
        let without_node = (3..n).map(|gone| {
            let renumber = |node| node - usize::from(node > gone);
            let kept = edges.clone().filter(|&(a, b)| a != gone && b != gone);
            with_edges(n - 1, kept.map(|(a, b)| (renumber(a), renumber(b))))
        });
        let without_edge =
            edges.clone().map(|gone| with_edges(n, edges.clone().filter(|&it| it != gone)));
        without_node.chain(without_edge).collect()
    }

    fn workloads(rng: &mut Rng) -> Vec<Workload<Graph>> {
        let mut batch = |count, n, path, chance| {
            (0..count).map(|_| connected(rng, n, path, chance, false)).collect()
        };
        vec![
            ("paths", batch(100, 50, true, 0.0)),
            ("sparse", batch(100, 50, false, 0.02)),
            ("dense", batch(100, 50, false, 0.5)),
            ("500 dense", batch(1, 500, false, 0.5)),
        ]
    }
}
