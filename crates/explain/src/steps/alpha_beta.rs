//! Alpha-beta, telling what it does.

use game_search::{Player, Status, Value};

use super::{Change, Look, Step};
use crate::tree::{Edge, Tree};

const INFINITY: Value = Value::MAX;

pub(super) fn steps(tree: &Tree) -> Vec<Step> {
    let mut search = Search { tree, steps: vec![], skipped: 0 };
    let (value, _) = search.visit(0, String::new(), [-INFINITY, INFINITY]);
    let (all, skipped) = (tree.nodes.len(), search.skipped);
    let text = format!("The value is {value}. That took {} of these {all} nodes", all - skipped);
    search.steps.push(Step::new(0, text, vec![Look::Done.of(0, tree.nodes[0].summary())]));
    search.steps
}

struct Search<'a> {
    tree: &'a Tree,
    steps: Vec<Step>,
    skipped: usize,
}

fn shown(bound: Value) -> String {
    match bound {
        INFINITY => "+∞".to_owned(),
        _ if bound == -INFINITY => "-∞".to_owned(),
        _ => bound.to_string(),
    }
}

impl Search<'_> {
    /// The node's total, and whether the truth is `=`, `≥` or `≤` that.
    fn visit(&mut self, at: usize, way_in: String, window: [Value; 2]) -> (Value, char) {
        let (tree, node, skipped) = (self.tree, &self.tree.nodes[at], self.skipped);
        let (Status::Turn(player), false) = (node.status, node.moves.is_empty()) else {
            return (node.so_far + node.value, '=');
        };
        let score = tree.score(node).map_or(String::new(), |score| format!(", {score}"));
        self.tell(
            at,
            window,
            format!("{way_in}{} moves at {}{score}", node.kind(), node.position),
            vec![],
        );

        let ([mut alpha, mut beta], mut best) = (window, -player.sign() * INFINITY);
        for (index, edge) in node.moves.iter().enumerate() {
            let (total, sign) = self.visit(edge.to, format!("{}: ", edge.label), [alpha, beta]);
            best = if player.prefers(total, best) { total } else { best };
            let is_cut_off = if player == Player::Max { best >= beta } else { best <= alpha };
            let effect = match player {
                Player::Max if is_cut_off => "that reaches beta",
                Player::Min if is_cut_off => "that reaches alpha",
                Player::Max if total > alpha => {
                    alpha = total;
                    "alpha rises"
                }
                Player::Min if total < beta => {
                    beta = total;
                    "beta falls"
                }
                Player::Max => "alpha stays",
                Player::Min => "beta stays",
            };
            let (text, change) = self.result(edge, total, sign);
            self.tell(at, [alpha, beta], format!("{text}: {effect}"), vec![change]);
            if is_cut_off {
                self.cut(at, best, [alpha, beta], &node.moves[index + 1..]);
                break;
            }
        }
        match window {
            _ if self.skipped == skipped => (best, '='),
            [alpha, _] if best <= alpha => (best, '≤'),
            [_, beta] if best >= beta => (best, '≥'),
            _ => (best, '='),
        }
    }

    fn result(&self, edge: &Edge, total: Value, sign: char) -> (String, Change) {
        let child = &self.tree.nodes[edge.to];
        let value = format!("{} {sign} {}{}", child.kind(), total - child.so_far, child.dots());
        let bound = if sign == '=' {
            ""
        } else if sign == '≥' {
            "at least "
        } else {
            "at most "
        };
        let verb = if child.kind() == "End" { "ends the game with" } else { "gives" };
        let note =
            if self.tree.has_score { format!("{value}\ntotal {sign} {total}") } else { value };
        (
            format!("{}{} {verb} {bound}{total}", edge.label, child.dots()),
            Look::Done.of(edge.to, note),
        )
    }

    fn cut(&mut self, at: usize, best: Value, [alpha, beta]: [Value; 2], rest: &[Edge]) {
        let (mut changes, mut below) = (vec![], Vec::from_iter(rest));
        while let Some(edge) = below.pop() {
            changes.push(Look::Cut.of(edge.to, "not searched"));
            below.extend(&self.tree.nodes[edge.to].moves);
        }
        let skipped = match rest {
            [] => return,
            [only] => only.label.clone(),
            _ => format!("{} moves", rest.len()),
        };
        let reason = match self.tree.nodes[at].kind() {
            "Max" => {
                format!("beta cut-off: Max gets {best} or more, but Min has {beta} elsewhere")
            }
            _ => format!(
                "alpha cut-off: Min holds it to {best} or less, but Max has {alpha} elsewhere"
            ),
        };
        self.skipped += changes.len();
        self.tell(at, [alpha, beta], format!("{reason}. Skip {skipped}"), changes);
    }

    fn tell(&mut self, at: usize, window: [Value; 2], text: String, mut changes: Vec<Change>) {
        let ([alpha, beta], kind) = (window.map(shown), self.tree.nodes[at].kind());
        changes.push(Look::Open.of(at, format!("{kind} α {alpha}\nβ {beta}")));
        self.steps.push(Step { at, window: Some([alpha, beta]), text, changes });
    }
}
