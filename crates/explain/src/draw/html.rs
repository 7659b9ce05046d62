//! One page that steps through a search. All that it shows is worked out here.

use itertools::Itertools;
use problem::erased::Rules;

use super::{escaped, svg};
use crate::steps::{self, Step};
use crate::summary::sides;
use crate::tree::Tree;

/// `problem` and `input` say whose search it is.
pub fn html(tree: &Tree, game: &Rules, problem: &str, input: &str) -> String {
    let board = game.words.board().map(|board| format!("<pre>{}</pre>", escaped(&board)));
    let board = game.words.graph().map(|graph| svg::svg_graph(&graph)).or(board);
    let about = [format!("{}.", steps::title(tree)), sides(game)].into_iter();
    let about =
        about.chain(game.words.caveat().map(str::to_owned)).chain(tree.shortened()).join(" ");
    format!(
        include_str!("page.html"),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
        problem = escaped(problem),
        input = escaped(input),
        about = escaped(&about),
        board = board.unwrap_or_default(),
        picture = svg::file(vec![svg::branches(tree, true)]),
        steps = tree.steps.iter().map(step).join("\n"),
    )
}

/// A step is markup too, so no text of a user's ever stands inside a script.
fn step(Step { at, window, text, changes }: &Step) -> String {
    let window = window.as_ref().map(|[alpha, beta]| format!("alpha {alpha}, beta {beta}"));
    let changes = changes.iter().map(|it| {
        let note = escaped(&it.note.replace(", ", "\n"));
        format!("<i data-node=\"{}\" data-look=\"{:?}\">{note}</i>", it.node, it.look)
    });
    format!(
        "<li data-at=\"{at}\" data-window=\"{}\" data-text=\"{}.\">{}</li>",
        escaped(&window.unwrap_or_default()),
        escaped(text),
        changes.format("")
    )
}
