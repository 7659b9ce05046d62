//! Text for a terminal. Whoever prints it drops the colours where they are not wanted.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

/// The columns of a screen.
pub const WIDTH: usize = 100;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub fn section(heading: &str, body: &str) -> String {
    format!("{}\n{body}", paint(BOLD, heading))
}

/// Indented columns, each aligned to the left or each to the right.
pub fn columns(rows: &[Vec<String>], to_the_right: bool) -> String {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).fold(0, usize::max);
    let widths = (0..rows.first().map_or(0, Vec::len)).map(width).collect_vec();
    let pad = |(cell, &width): (&String, &usize)| {
        if to_the_right { format!("  {cell:>width$}") } else { format!("  {cell:width$}") }
    };
    let line = |row: &Vec<String>| row.iter().zip(&widths).map(pad).join("").trim_end().to_owned();
    rows.iter().map(line).join("\n")
}

/// Indented words, as many to a line as fit.
pub fn wrapped(words: impl IntoIterator<Item = String>) -> String {
    let lines = words.into_iter().map(|word| format!("  {word}")).coalesce(|line, word| {
        if line.len() + word.len() <= WIDTH { Ok(line + &word) } else { Err((line, word)) }
    });
    lines.collect_vec().join("\n")
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
