//! Retrograde analysis, a round at a time.

use itertools::Itertools;

use super::{Look, Step};
use crate::tree::Tree;

pub(super) fn steps(tree: &Tree) -> Vec<Step> {
    let round = |&node: &usize| tree.nodes[node].round.unwrap_or(u32::MAX);
    let nodes = (0..tree.nodes.len()).sorted_by_key(round).collect_vec();
    let start = Step::new(0, "No position has a color yet".to_owned(), vec![]);
    let rounds = nodes.chunk_by(|a, b| round(a) == round(b)).map(|nodes| {
        let changes = nodes.iter().map(|&it| Look::Done.of(it, tree.nodes[it].summary())).collect();
        Step::new(nodes[0], describe(tree, nodes), changes)
    });
    [start].into_iter().chain(rounds).collect()
}

fn describe(tree: &Tree, nodes: &[usize]) -> String {
    let count = |count: usize| format!("{count} position{}", if count == 1 { "" } else { "s" });
    let won =
        nodes.iter().map(|&it| &tree.nodes[it]).filter(|it| it.kind() == tree.color(it)).count();
    match tree.nodes[nodes[0]].round {
        None => {
            format!("Nothing changes any more. What has no color is a draw: {}", count(nodes.len()))
        }
        Some(0) => {
            format!("Round 0: each finished game gets its winner's color: {}", count(nodes.len()))
        }
        Some(round) => {
            let reasons = [
                (won, format!("the mover wins by a move to round {}", round - 1)),
                (nodes.len() - won, "the mover's last hope is gone".to_owned()),
            ];
            let reasons = reasons.iter().filter(|(many, _)| *many > 0);
            format!(
                "Round {round}: {}",
                reasons.map(|(many, why)| format!("in {}, {why}", count(*many))).join("; ")
            )
        }
    }
}
