//! The top of a game, written out node by node for drawing.

use std::collections::HashMap;

use game_search::{Game, Player, Status, Value};
use problem::erased::{Position, Rules};

use crate::perfect::Perfect;
use crate::steps::{self, Step};

/// The nodes that fit a screen, the most that are drawn on request, and the deepest drawing.
const SCREENFUL: usize = 60;
const MOST_NODES: usize = 500;
const DEEPEST: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// Every move, with the cut-offs marked.
    Whole,
    /// The opening player's best move only, and every reply.
    Strategy,
    /// Every move, with one node for each position.
    Merged,
}

/// The root is node 0, and the nodes are in order of depth.
pub struct Tree {
    pub(crate) shape: Shape,
    /// Whether the values come from retrograde analysis, so that a picture colors by winner.
    pub(crate) is_colored: bool,
    /// Whether any move pays a gain.
    pub(crate) has_score: bool,
    pub(crate) nodes: Vec<Node>,
    /// The depth at which the drawing stops, if the game goes on there.
    stops_at: Option<usize>,
    /// Whether some branch stops because it has come round to an earlier position.
    has_repeat: bool,
    /// Its search.
    pub(crate) steps: Vec<Step>,
}

pub(crate) struct Node {
    pub position: String,
    pub status: Status,
    pub depth: usize,
    /// What Max gets from here on, under perfect play.
    pub value: Value,
    /// The gains on the way here. A merged position has many ways, so it has none.
    pub so_far: Value,
    /// The round in which retrograde analysis colors it.
    pub round: Option<u32>,
    pub moves: Vec<Edge>,
    /// Whether alpha-beta never comes here.
    pub is_cut: bool,
}

pub(crate) struct Edge {
    pub label: String,
    pub gain: Value,
    pub to: usize,
}

impl Tree {
    /// Adds whole levels for as long as they fit. The leaves get their true values.
    pub fn grow(game: &Rules, perfect: &mut Perfect, shape: Shape, depth: Option<usize>) -> Self {
        let (nodes, steps, is_colored) = (vec![], vec![], game.has_cycles());
        let (has_score, stops_at, has_repeat) = (false, None, false);
        let mut tree = Self { shape, is_colored, has_score, nodes, stops_at, has_repeat, steps };
        let (opener, is_merged) = (game.start().status(), shape == Shape::Merged);
        let mut numbers = HashMap::from([(game.start(), 0)]);
        let mut level = vec![(tree.add(perfect, &game.start(), 0, 0), game.start(), vec![])];

        for plies in 0.. {
            let mut edges = vec![];
            for (parent, position, earlier) in &level {
                let moves = match position.status() {
                    Status::Over(_) => continue,
                    _ if earlier.contains(position) => {
                        tree.has_repeat = true;
                        continue;
                    }
                    turn if turn == opener && shape == Shape::Strategy => {
                        vec![perfect.best(position)[0].0]
                    }
                    Status::Turn(_) => game.moves(position),
                };
                edges.extend(moves.into_iter().map(|choice| (*parent, position, earlier, choice)));
            }
            let room = if depth.is_some() || plies == 0 { MOST_NODES } else { SCREENFUL };
            if edges.is_empty() {
                break;
            } else if depth == Some(plies) || plies == DEEPEST || tree.size() + edges.len() > room {
                tree.stops_at = Some(plies);
                break;
            }

            let mut below = vec![];
            for (parent, position, earlier, choice) in edges {
                let (next, gain) = (position.play(choice), position.gain(choice));
                let to = numbers.get(&next).copied().filter(|_| is_merged).unwrap_or_else(|| {
                    let so_far = if is_merged { 0 } else { tree.nodes[parent].so_far + gain };
                    let child = tree.add(perfect, &next, plies + 1, so_far);
                    numbers.insert(next.clone(), child);
                    below.push((child, next, [earlier, std::slice::from_ref(position)].concat()));
                    child
                });
                tree.has_score |= gain != 0;
                tree.nodes[parent].moves.push(Edge { label: position.label(choice), gain, to });
            }
            level = below;
        }
        tree.steps = steps::search(&tree);
        for change in tree.steps.iter().flat_map(|step| &step.changes) {
            tree.nodes[change.node].is_cut = change.look == steps::Look::Cut;
        }
        tree
    }

    fn add(&mut self, perfect: &mut Perfect, at: &Position, depth: usize, so_far: Value) -> usize {
        let (outlook, position, status) = (perfect.outlook(at), at.text(6), at.status());
        let (value, round, moves) = (outlook.value, outlook.plies, vec![]);
        self.nodes.push(Node {
            position,
            status,
            depth,
            value,
            so_far,
            round,
            moves,
            is_cut: false,
        });
        self.nodes.len() - 1
    }

    /// The lines of its drawing.
    fn size(&self) -> usize {
        1 + self.nodes.iter().map(|node| node.moves.len()).sum::<usize>()
    }

    pub(crate) fn shortened(&self) -> Option<String> {
        let depth = self.stops_at.map(|depth| format!("to depth {depth}"));
        let how = depth.or(self.has_repeat.then(|| "at each repeat".to_owned()))?;
        Some(format!("Shortened {how}. A node marked ... has its true value, and more below it."))
    }

    /// `so far +3`, in a drawing where that means something.
    pub(crate) fn score(&self, node: &Node) -> Option<String> {
        let is_shown = self.has_score && self.shape != Shape::Merged && node.depth > 0;
        is_shown.then(|| format!("so far {}", signed(node.so_far)))
    }

    /// The rule that cuts this move, if the cut is made here.
    pub(crate) fn cut_off(&self, parent: &Node, edge: &Edge) -> Option<&'static str> {
        let rule = if parent.kind() == "Max" { "beta cut-off" } else { "alpha cut-off" };
        (self.nodes[edge.to].is_cut && !parent.is_cut).then_some(rule)
    }

    /// Whose color a node takes: the winner's in a colored drawing, and else the mover's.
    pub(crate) fn color(&self, node: &Node) -> &'static str {
        match node.value {
            _ if !self.is_colored => node.kind(),
            1.. => "Max",
            0 => "End",
            _ => "Min",
        }
    }
}

impl Node {
    pub fn kind(&self) -> &'static str {
        match self.status {
            Status::Turn(Player::Max) => "Max",
            Status::Turn(Player::Min) => "Min",
            Status::Over(_) => "End",
        }
    }

    /// ` ...` where the game goes on undrawn.
    pub fn dots(&self) -> &'static str {
        if self.moves.is_empty() && self.kind() != "End" { " ..." } else { "" }
    }

    /// `Max = 3`, with the round where there is one.
    pub fn summary(&self) -> String {
        let round = self.round.map_or(String::new(), |round| format!(", round {round}"));
        format!("{} = {}{round}{}", self.kind(), self.value, self.dots())
    }
}

impl Edge {
    /// The move, with its gain if it has one: `left (+3)`.
    pub fn text(&self) -> String {
        if self.gain == 0 {
            self.label.clone()
        } else {
            format!("{} ({:+})", self.label, self.gain)
        }
    }
}

fn signed(score: Value) -> String {
    if score == 0 { "0".to_owned() } else { format!("{score:+}") }
}
