//! A tree or a graph as a Mermaid flowchart.

use problem::Graph;

use crate::tree::{Shape, Tree};

pub fn mermaid(tree: &Tree) -> String {
    let mut lines = vec!["flowchart TD".to_owned()];
    lines.extend(tree.shortened().map(|note| format!("%% {note}")));
    for (number, node) in tree.nodes.iter().enumerate() {
        let (open, close) = if node.kind() == "Min" { ("([", "])") } else { ("[", "]") };
        let class = if node.is_cut { "Cut" } else { tree.color(node) };
        let score = tree.score(node).map_or(String::new(), |score| format!("<br>{score}"));
        let label = format!("{}<br>{}{score}", node.summary(), escaped(&node.position));
        lines.push(format!("n{number}{open}\"{label}\"{close}:::is{class}"));
        for edge in &node.moves {
            let rule = tree.cut_off(node, edge).map_or(String::new(), |it| format!("<br>{it}"));
            let arrow = if tree.nodes[edge.to].is_cut { "-.->" } else { "-->" };
            // Merged arrows cross, and their labels would land on each other.
            let label = format!("|\"{}{rule}\"|", escaped(&edge.text()));
            let label = if tree.shape == Shape::Merged { "" } else { &label };
            lines.push(format!("n{number} {arrow}{label} n{}", edge.to));
        }
    }
    let styles = [
        ("isMax", "fill:#dbeafe,stroke:#2563eb,color:#000"),
        ("isMin", "fill:#ffedd5,stroke:#ea580c,color:#000"),
        ("isEnd", "fill:#f3f4f6,stroke:#4b5563,color:#000"),
        ("isCut", "fill:#fff,stroke:#9ca3af,color:#6b7280,stroke-dasharray:4"),
    ];
    let used = styles.map(|(class, style)| {
        lines.iter().any(|line| line.ends_with(class)).then(|| format!("classDef {class} {style}"))
    });
    lines.extend(used.into_iter().flatten());
    lines.join("\n  ")
}

pub fn mermaid_graph(graph: &Graph) -> String {
    let mut lines = vec!["flowchart LR".to_owned()];
    for (node, row) in graph.neighbours.iter().enumerate() {
        let name = graph.names.get(node).map_or(String::new(), |name| format!(" {name}"));
        lines.push(format!("n{node}((\"{node}{name}\"))"));
        lines.extend(
            row.iter().filter(|&&to| to as usize > node).map(|to| format!("n{node} --- n{to}")),
        );
    }
    lines.join("\n  ")
}

/// Text that Mermaid shows as it is, and reads neither as markup nor as the label's end.
fn escaped(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || " ,.:?=+-()[]{}".contains(c);
    text.chars()
        .map(|c| if is_plain(c) { c.to_string() } else { format!("#{};", c as u32) })
        .collect()
}
