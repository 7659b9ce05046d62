//! Where a tree's nodes stand, from left to right.

use crate::tree::{Shape, Tree};

/// The middle of each node, given the width that it needs.
pub(super) fn centres(tree: &Tree, widths: &[usize]) -> Vec<usize> {
    if tree.shape == Shape::Merged { in_rows(tree, widths) } else { over_children(tree, widths) }
}

/// Each subtree has a strip of its own, and a parent stands midway over its children.
fn over_children(tree: &Tree, widths: &[usize]) -> Vec<usize> {
    let children = |node: usize| tree.nodes[node].moves.iter().map(|edge| edge.to);
    let mut strips = widths.to_vec();
    for node in (0..widths.len()).rev() {
        strips[node] = strips[node].max(children(node).map(|child| strips[child]).sum());
    }
    let mut lefts = vec![0; widths.len()];
    for node in 0..widths.len() {
        let spare = strips[node] - children(node).map(|child| strips[child]).sum::<usize>();
        let mut left = lefts[node] + spare / 2;
        for child in children(node) {
            (lefts[child], left) = (left, left + strips[child]);
        }
    }
    let mut centres = vec![0; widths.len()];
    for node in (0..widths.len()).rev() {
        let (left, right, half) = (lefts[node], lefts[node] + strips[node], widths[node] / 2);
        let ends = children(node).next().zip(children(node).next_back());
        let middle = ends.map_or((left + right) / 2, |(a, b)| (centres[a] + centres[b]) / 2);
        centres[node] = middle.clamp(left + half, right - half);
    }
    centres
}

/// Each depth is spread evenly over the width of the widest.
fn in_rows(tree: &Tree, widths: &[usize]) -> Vec<usize> {
    let slot = widths.iter().max().map_or(0, |widest| widest + 16);
    let rows = || tree.nodes.chunk_by(|a, b| a.depth == b.depth).map(<[_]>::len);
    let width = slot * rows().max().unwrap_or(0);
    rows().flat_map(|count| (0..count).map(move |at| width * (2 * at + 1) / (2 * count))).collect()
}
