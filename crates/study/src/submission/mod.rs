//! From a solution as people keep it to the part that LeetCode takes.

mod items;
mod outline;
mod wrappers;

use std::ops::Range;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use problem::erased::Entry;

use crate::input;

const LARGEST_FILE: usize = 1 << 20;

pub fn read(problem: &Entry, path: &Path) -> Result<String> {
    let advice =
        format!("Check the path, or start with `study new {} --dir mine`.", problem.number);
    let source = input::file(path).map_err(|error| anyhow!("{error:#}\n{advice}"))?;
    ensure!(source.len() <= LARGEST_FILE, "{path:?} is larger than the limit of 1 MiB");
    Ok(source)
}

pub fn tidy(problem: &Entry, source: &str) -> Tidied {
    let text = wrappers::with_plain_spaces(source);
    let left_out = Vec::from_iter((text != source).then(|| "no-break spaces".to_owned()));
    let mut file = Tidied { original: text.clone(), text, left_out, added: String::new() };
    wrappers::unfence(&mut file, problem.function().0);
    wrappers::keep_marked_part(&mut file);
    items::sort_out(&mut file, problem);
    file
}

/// A file in which all that is left out has become spaces, so that the rest keeps its place.
pub struct Tidied {
    original: String,
    text: String,
    /// In words. What LeetCode would pass over anyway is not listed.
    left_out: Vec<String>,
    /// An `impl Solution` around a free function.
    added: String,
}

impl Tidied {
    fn blank(&mut self, range: Range<usize>) {
        let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
        let spaces: String = self.text[range.clone()].bytes().map(blank).collect();
        self.text.replace_range(range, &spaces);
    }

    /// For the compiler: every line has its old number.
    pub fn in_place(self) -> String {
        if self.added.is_empty() { self.text } else { format!("{}\n{}", self.text, self.added) }
    }

    /// For the judge's editor: without the gaps.
    pub fn compact(&self) -> String {
        let (mut kept, mut in_gap) = (String::new(), false);
        for (line, before) in
            self.text.split_inclusive('\n').zip(self.original.split_inclusive('\n'))
        {
            let is_blank = line.trim().is_empty();
            in_gap = is_blank && (in_gap || line != before);
            if !in_gap {
                kept += &if line == before {
                    line.to_owned()
                } else {
                    format!("{}\n", line.trim_end())
                };
            }
        }
        let parts = [kept.trim_start_matches(['\r', '\n']).trim_end(), self.added.trim_end()];
        parts.iter().filter(|part| !part.is_empty()).join("\n\n") + "\n"
    }

    /// What was done, in one line, if LeetCode would not take the file as it is.
    pub fn summary(&self) -> Option<String> {
        let left_out = format!("Left out: {}.", self.left_out.iter().unique().join(", "));
        let parts = [
            (!self.left_out.is_empty()).then_some(left_out.as_str()),
            (!self.added.is_empty())
                .then_some("Added: an `impl Solution` that calls your function."),
        ];
        Some(parts.into_iter().flatten().join(" ")).filter(|line| !line.is_empty())
    }
}
