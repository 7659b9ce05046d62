//! Whether lists of neighbours make a graph on which both animals can move.

use itertools::Itertools;
use problem::Flaw;

use crate::Graph;

pub(crate) fn validate(graph: &Graph) -> Result<(), Flaw> {
    if graph.len() < 3 {
        return Err(Flaw::at(&[0], "needs 3 nodes: the hole, the mouse's and the cat's"));
    }
    let sorted: Graph = graph.iter().map(|row| row.iter().copied().sorted().collect()).collect();
    let times_listed = |from: i32, to: i32| {
        let row = &sorted[from as usize];
        row.partition_point(|&node| node <= to) - row.partition_point(|&node| node < to)
    };
    // A wrong number also leaves an edge one-sided, so look for it first.
    check_each(graph, |from, to| match to {
        _ if !(0..graph.len() as i32).contains(&to) => Some(format!("node {to} does not exist")),
        _ if to == from => Some(format!("node {from} lists itself")),
        _ => (times_listed(from, to) > 1).then(|| format!("node {from} lists {to} twice")),
    })?;
    check_each(graph, |from, to| {
        let one_way = || format!("the edge goes one way only: node {to} does not list {from}");
        (times_listed(to, from) == 0).then(one_way)
    })?;
    match (&graph[1][..], &graph[2][..]) {
        ([], _) => Err(Flaw::at(&[0, 1], "the mouse cannot move")),
        (_, [] | [0]) => Err(Flaw::at(&[0, 2], "the cat cannot move")),
        _ => Ok(()),
    }
}

fn check_each(graph: &Graph, fault: impl Fn(i32, i32) -> Option<String>) -> Result<(), Flaw> {
    for (from, row) in graph.iter().enumerate() {
        for (index, &to) in row.iter().enumerate() {
            if let Some(cause) = fault(from as i32, to) {
                return Err(Flaw::at(&[0, from, index], cause));
            }
        }
    }
    Ok(())
}
