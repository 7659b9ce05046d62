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

/// Text for SVG or HTML, in an element or an attribute. It is ASCII, since Windows PowerShell
/// garbles anything else on its way to a file.
fn escaped(text: &str) -> String {
    let is_plain = |c: char| c.is_ascii() && !"<>&\"'".contains(c);
    text.chars()
        .map(|c| if is_plain(c) { c.to_string() } else { format!("&#{};", c as u32) })
        .collect()
}
