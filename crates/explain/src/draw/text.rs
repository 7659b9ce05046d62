//! A tree and its search for a terminal.

use std::collections::HashSet;

use crate::layout::{BAD, DIM, columns, paint, section};
use crate::steps;
use crate::tree::{Node, Shape, Tree};

pub fn text(tree: &Tree) -> String {
    let mut lines = vec![format!("  {}", line(tree, &tree.nodes[0]))];
    branches(tree, 0, "  ", &mut HashSet::from([0]), &mut lines);
    lines.extend(tree.shortened().map(|note| format!("  {note}")));
    let heading = match tree.shape {
        Shape::Whole => "Game tree",
        Shape::Strategy => "Best strategy",
        Shape::Merged => "Positions",
    };
    let heading =
        format!("{heading}: who moves, the value of the rest of the game, and the position");
    section(&heading, &lines.join("\n"))
}

fn line(tree: &Tree, node: &Node) -> String {
    let score = tree.score(node).map_or(String::new(), |score| format!("  {score}"));
    format!("{}  {}{score}", node.summary(), node.position)
}

fn branches(
    tree: &Tree,
    parent: usize,
    indent: &str,
    drawn: &mut HashSet<usize>,
    lines: &mut Vec<String>,
) {
    let parent = &tree.nodes[parent];
    for (index, edge) in parent.moves.iter().enumerate() {
        let (twig, trunk) =
            if index + 1 == parent.moves.len() { ("└─", "   ") } else { ("├─", "│  ") };
        let (child, is_new) = (&tree.nodes[edge.to], drawn.insert(edge.to));
        let line = format!("{}: {}", edge.text(), line(tree, child));
        let line = match tree.cut_off(parent, edge) {
            Some(rule) => format!("{}  {}", paint(DIM, &line), paint(BAD, &format!("✂ {rule}"))),
            None if child.is_cut => paint(DIM, &format!("{line}  (cut)")),
            None if is_new => line,
            None => format!("{line}  (as above)"),
        };
        lines.push(format!("{indent}{twig} {line}"));
        if is_new {
            branches(tree, edge.to, &format!("{indent}{trunk}"), drawn, lines);
        }
    }
}

/// The search, a step to a line.
pub fn trace(tree: &Tree) -> String {
    let has_bounds = tree.shape == Shape::Whole;
    let mut rows =
        Vec::from_iter(has_bounds.then(|| ["alpha", "beta", ""].map(String::from).to_vec()));
    for step in &tree.steps {
        let is_round = tree.shape == Shape::Merged && tree.is_colored;
        let indent = "│ ".repeat(if is_round { 0 } else { tree.nodes[step.at].depth });
        let bounds = step.window.clone().unwrap_or_default().into_iter().filter(|_| has_bounds);
        rows.push(bounds.chain([indent + &step.text]).collect());
    }
    let note = tree.shortened().map_or(String::new(), |note| format!("\n  {note}"));
    section(steps::title(tree), &(columns(&rows, false) + &note))
}
