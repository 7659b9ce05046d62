//! A tree or a graph as one SVG file, which brings its own background, light or dark.

use itertools::Itertools;
use problem::Graph;

use super::{escaped, graph, places};
use crate::tree::{Edge, Node, Shape, Tree};

const STYLE: &str = include_str!("picture.css");
/// In pixels: a line of text, the margin, the room for a move, and a graph's edge.
const LINE: usize = 15;
const MARGIN: usize = 12;
const GAP: usize = 48;
const EDGE: f64 = 76.0;
/// A position's lines are broken at about this many characters.
const LONGEST_LINE: usize = 17;

/// Markup, and the width and height that it covers.
pub(super) struct Drawing(String, usize, usize);

/// The tree, under the graph on which its game is played if there is one.
pub fn svg(tree: &Tree, graph: Option<&Graph>) -> String {
    let note = tree.shortened().map(|note| {
        let width = text_width(&note);
        Drawing(text("dim", width / 2, LINE, &note), width, LINE + 4)
    });
    file([graph.map(network), Some(branches(tree, false)), note].into_iter().flatten().collect())
}

pub fn svg_graph(graph: &Graph) -> String {
    file(vec![network(graph)])
}

/// The drawings, one under another.
pub(super) fn file(drawings: Vec<Drawing>) -> String {
    let width = 2 * MARGIN + drawings.iter().map(|it| it.1).max().unwrap_or(0);
    let (mut body, mut height) = (String::new(), MARGIN);
    for Drawing(markup, own_width, own_height) in drawings {
        body += &format!(
            "<g transform=\"translate({} {height})\">\n{markup}</g>\n",
            (width - own_width) / 2
        );
        height += own_height + MARGIN;
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\">\n<style>\n{STYLE}</style>\n\
         <rect class=\"paper\" width=\"{width}\" height=\"{height}\" rx=\"6\"/>\n{body}</svg>"
    )
}

fn text_width(text: &str) -> usize {
    text.chars().count() * 73 / 10
}

fn text(class: &str, x: usize, y: usize, text: &str) -> String {
    format!("<text class=\"{class}\" x=\"{x}\" y=\"{y}\">{}</text>", escaped(text))
}

/// A node's lines, each with its class. A page needs a second line for what a step knows.
fn lines(tree: &Tree, node: &Node, for_page: bool) -> Vec<(&'static str, String)> {
    let words = node.position.split(' ').map(str::to_owned).coalesce(|line, word| {
        if line.len() + word.len() < LONGEST_LINE {
            Ok(line + " " + &word)
        } else {
            Err((line, word))
        }
    });
    let summary = node.summary();
    let (value, round) = summary.split_once(", ").unwrap_or((&summary, ""));
    let has_second = !round.is_empty() || for_page && tree.shape == Shape::Whole;
    let mut lines = words.map(|line| ("position", line)).collect_vec();
    lines.extend(tree.score(node).map(|score| ("dim", score)));
    lines.push(("value", value.to_owned()));
    lines.extend(has_second.then(|| ("value", round.to_owned())));
    lines
}

/// The box around a node.
#[derive(Clone, Copy)]
struct Frame {
    x: usize,
    top: usize,
    width: usize,
    height: usize,
}

pub(super) fn branches(tree: &Tree, for_page: bool) -> Drawing {
    let contents = tree.nodes.iter().map(|node| lines(tree, node, for_page)).collect_vec();
    let widest =
        |lines: &Vec<(_, String)>| lines.iter().map(|it| text_width(&it.1)).max().unwrap_or(0);
    let mut widths = contents.iter().map(|lines| widest(lines) + 14).collect_vec();
    for change in tree.steps.iter().flat_map(|step| &step.changes).filter(|_| for_page) {
        let needed =
            change.note.lines().flat_map(|it| it.split(", ")).map(|it| text_width(it) + 14);
        widths[change.node] = needed.fold(widths[change.node], usize::max);
    }
    let mut room = widths.iter().map(|width| width + 8).collect_vec();
    for (node, edge) in edges(tree) {
        let label = tree
            .cut_off(&tree.nodes[node], edge)
            .map_or(0, text_width)
            .max(text_width(&edge.text()));
        room[edge.to] = room[edge.to].max(label + 8);
    }

    let (centres, mut frames, mut top) = (places::centres(tree, &room), Vec::new(), 0);
    for level in tree.nodes.chunk_by(|a, b| a.depth == b.depth) {
        let nodes = frames.len()..frames.len() + level.len();
        let height = |node: usize| contents[node].len() * LINE + 10;
        frames.extend(nodes.clone().map(|it| Frame {
            x: centres[it],
            top,
            width: widths[it],
            height: height(it),
        }));
        top += GAP + nodes.map(height).max().unwrap_or(0);
    }

    let mut markup = String::from(ARROW_HEAD);
    markup.extend(edges(tree).map(|(node, edge)| arrow(tree, node, edge, &frames)));
    markup.extend((0..frames.len()).map(|node| boxed(tree, node, frames[node], &contents[node])));
    let width = centres.iter().zip(&room).map(|(x, room)| x + room / 2).max().unwrap_or(0);
    let leads_back = edges(tree).any(|(node, edge)| frames[edge.to].top <= frames[node].top);
    let lanes = if leads_back { GAP } else { 0 };
    Drawing(markup, width + lanes, top - GAP + lanes / 4)
}

fn edges(tree: &Tree) -> impl Iterator<Item = (usize, &Edge)> {
    tree.nodes.iter().enumerate().flat_map(|(at, node)| node.moves.iter().map(move |it| (at, it)))
}

const ARROW_HEAD: &str = "<marker id=\"head\" refX=\"8\" refY=\"4\" markerWidth=\"9\" markerHeight=\"9\" \
                          orient=\"auto\"><path class=\"head\" d=\"M1 1L8 4L1 7z\"/></marker>\n";

fn arrow(tree: &Tree, node: usize, edge: &Edge, frames: &[Frame]) -> String {
    let (from, to) = (frames[node], frames[edge.to]);
    let (x, y) = (from.x, from.top + from.height);
    let drawn = match tree.shape {
        // Merged arrows cross, and their labels would land on each other.
        Shape::Merged if to.top > from.top => {
            format!("<path d=\"M{x} {y}L{} {}\" marker-end=\"url(#head)\"/>", to.x, to.top)
        }
        // One that leads back goes round all the boxes, in a lane that belongs to its target.
        Shape::Merged => {
            let lane = frames.iter().map(|it| it.x + it.width / 2).max().unwrap_or(0)
                + 12
                + edge.to % 8 * 4;
            let under = y + 6 + edge.to % 4 * 3;
            let way = if edge.to == 0 {
                format!("V{}H{}", to.height / 2, to.x + to.width / 2)
            } else {
                format!("V{}H{}V{}", to.top - 16, to.x + to.width / 3, to.top)
            };
            format!(
                "<path d=\"M{} {y}V{under}H{lane}{way}\" marker-end=\"url(#head)\"/>",
                x + from.width / 3
            )
        }
        _ => {
            let rule = tree.cut_off(&tree.nodes[node], edge);
            let gap = to.top - 20 - if rule.is_some() { LINE } else { 0 };
            let rule = rule.map_or(String::new(), |it| text("rule", to.x, to.top - 9 - LINE, it));
            let (label, fork) = (text("move", to.x, to.top - 9, &edge.text()), to.top - GAP + 8);
            format!(
                "<path d=\"M{x} {y}V{fork}H{}V{gap}M{0} {}v5\"/>{label}{rule}",
                to.x,
                to.top - 5
            )
        }
    };
    let class = if tree.nodes[edge.to].is_cut { "Cut" } else { "" };
    format!("<g class=\"{class}\" data-to=\"{}\">{drawn}</g>\n", edge.to)
}

fn boxed(tree: &Tree, number: usize, frame: Frame, lines: &[(&str, String)]) -> String {
    let (node, Frame { x, top, width, height }) = (&tree.nodes[number], frame);
    let (cut, corner) =
        (if node.is_cut { " Cut" } else { "" }, if node.kind() == "Min" { 14 } else { 2 });
    let lines = lines
        .iter()
        .zip(1..)
        .map(|((class, line), row)| text(class, x, top + row * LINE + 1, line));
    format!(
        "<g id=\"n{number}\" class=\"{}{cut}\"><rect x=\"{}\" y=\"{top}\" width=\"{width}\" \
         height=\"{height}\" rx=\"{corner}\"/>{}</g>\n",
        tree.color(node),
        x - width / 2,
        lines.format("")
    )
}

fn network(Graph { neighbours, names }: &Graph) -> Drawing {
    let places = graph::places(neighbours).into_iter();
    let places =
        places.map(|place| place.map(|it| (it * EDGE).round() as usize + 22)).collect_vec();
    let (mut edges, mut nodes) = (String::new(), String::new());
    for (node, &[x, y]) in places.iter().enumerate() {
        let later = neighbours[node].iter().map(|&to| to as usize).filter(|&to| to > node);
        edges.extend(later.map(|to| format!("M{x} {y}L{} {}", places[to][0], places[to][1])));
        let name = names.get(node).map_or(String::new(), |name| text("move", x, y + 29, name));
        let number = text("value", x, y + 4, &node.to_string());
        nodes += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"14\"/>{number}{name}\n");
    }
    let [width, height] = [0, 1].map(|axis| places.iter().map(|it| it[axis]).max().unwrap_or(0));
    Drawing(format!("<path d=\"{edges}\"/>\n{nodes}"), width + 22, height + 36)
}
