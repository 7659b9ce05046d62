//! Depth-first minimax, which solves a position the first time that it meets it.

use super::{Look, Step};
use crate::tree::Tree;

pub(super) fn steps(tree: &Tree) -> Vec<Step> {
    let mut steps = vec![];
    visit(tree, 0, "", &mut vec![false; tree.nodes.len()], &mut steps);
    steps
}

fn visit(tree: &Tree, at: usize, way_in: &str, met: &mut [bool], steps: &mut Vec<Step>) {
    let node = &tree.nodes[at];
    let (position, value) = (&node.position, node.value);
    if std::mem::replace(&mut met[at], true) {
        let text = format!("{way_in}{position} is met again. The memo has its value, {value}");
        return steps.push(Step::new(at, text, vec![Look::Again.of(at, node.summary())]));
    }
    let mut text = match node.kind() {
        "End" => format!("{way_in}the game ends at {position}, with the value {value}"),
        _ => format!("{way_in}{position} is worth {value}, by moves that are not drawn"),
    };
    if !node.moves.is_empty() {
        let entering = format!("{way_in}{} moves at {position}", node.kind());
        steps.push(Step::new(at, entering, vec![Look::Open.of(at, node.kind())]));
        for edge in &node.moves {
            visit(tree, edge.to, &format!("{}: ", edge.text()), met, steps);
        }
        text = format!("{position} is worth {value}, the best of its moves for {}", node.kind());
    }
    steps.push(Step::new(at, text, vec![Look::Done.of(at, node.summary())]));
}
