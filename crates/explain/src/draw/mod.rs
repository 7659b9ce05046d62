//! A tree, its search or a game's graph, in each format. Users' text stays text in all of them.

mod graph;
mod html;
mod mermaid;
mod places;
mod svg;
mod text;

pub use html::html;
pub use mermaid::{mermaid, mermaid_graph};
pub use svg::{svg, svg_graph};
pub use text::{text, trace};

/// Text for SVG or HTML, in an element or an attribute.
fn escaped(text: &str) -> String {
    let escape =
        |c: char| if "<>&\"'".contains(c) { format!("&#{};", c as u32) } else { c.to_string() };
    text.chars().map(escape).collect()
}
