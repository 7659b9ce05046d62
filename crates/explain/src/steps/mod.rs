//! The search of a drawn tree, step by step.

mod alpha_beta;
mod coloring;
mod memo;

use crate::tree::{Shape, Tree};

pub(crate) struct Step {
    /// The node at which it happens.
    pub at: usize,
    /// Alpha and beta there, once it is done.
    pub window: Option<[String; 2]>,
    pub text: String,
    pub changes: Vec<Change>,
}

/// How a node looks from this step on.
pub(crate) struct Change {
    pub node: usize,
    pub look: Look,
    /// What is known of it.
    pub note: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Look {
    Open,
    Done,
    /// Done, and met once more.
    Again,
    Cut,
}

impl Step {
    fn new(at: usize, text: String, changes: Vec<Change>) -> Self {
        Self { at, window: None, text, changes }
    }
}

impl Look {
    fn of(self, node: usize, note: impl Into<String>) -> Change {
        Change { node, look: self, note: note.into() }
    }
}

/// The steps of the search that belongs to the tree's shape.
pub(crate) fn search(tree: &Tree) -> Vec<Step> {
    match tree.shape {
        Shape::Whole => alpha_beta::steps(tree),
        Shape::Merged if tree.is_colored => coloring::steps(tree),
        Shape::Merged | Shape::Strategy => memo::steps(tree),
    }
}

pub(crate) fn title(tree: &Tree) -> &'static str {
    match tree.shape {
        Shape::Whole if tree.has_score => {
            "Alpha-beta, step by step. It compares totals: the score so far plus the value"
        }
        Shape::Whole => "Alpha-beta, step by step",
        Shape::Merged if tree.is_colored => "Coloring, round by round",
        Shape::Merged => "Minimax with a memo, step by step",
        Shape::Strategy => "The best strategy, move by move",
    }
}
