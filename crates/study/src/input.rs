//! Fetching a problem's input from the command line, a file or stdin.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use problem::erased::{Case, Entry};
use problem::{MAX_BYTES, decode};

use crate::args::Source;
use crate::output::tell;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

impl Source {
    pub fn is_given(&self) -> bool {
        !self.input.is_empty() || self.file.is_some()
    }
}

/// Every case of the input. If one is bad, there are none.
pub fn cases(problem: &Entry, source: &Source) -> Result<Vec<Case>> {
    if let Some(path) = source.file.as_deref().filter(|&path| !is_stdin(path)) {
        return (problem.read)(&file(path)?).with_context(|| format!("in {path:?}"));
    }
    if !source.input.is_empty() {
        // An argument with several words is a line of its own, so no prose in it hides the next.
        let end = |word: &str| if word.contains(char::is_whitespace) { "\n" } else { " " };
        let text: String = source.input.iter().flat_map(|word| [word, end(word)]).collect();
        return Ok((problem.read)(&text)?);
    }
    if io::stdin().is_terminal() {
        let example = problem.opening()?.iter().map(|case| format!("{case:?}")).join(" ");
        let names = problem.parameters.join(", ");
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell(&format!("Type or paste {names}, such as {example}\nEnd with {end} on a new line."));
    }
    Ok((problem.read)(&file(Path::new("-"))?)?)
}

/// Refuses an input whose game is too large to explain or play.
pub fn check_playable(input: &Case) -> Result<()> {
    input.playable().map_err(|limit| anyhow!("too large to explain or play: {limit}"))?;
    if let Err(limit) = input.legal() {
        tell(&format!("note: the input is outside the judge's limits: {limit}"));
    }
    Ok(())
}

pub fn only_case(mut cases: Vec<Case>) -> Result<Case> {
    if cases.len() != 1 {
        bail!("this takes one case, but the input has {}", cases.len());
    }
    Ok(cases.remove(0))
}

/// The text of a file, or of stdin for `-`.
pub fn file(path: &Path) -> Result<String> {
    if is_stdin(path) {
        return text(&mut io::stdin()).context("cannot read stdin");
    }
    let text = File::open(path).map_err(Into::into).and_then(|mut file| text(&mut file));
    text.with_context(|| format!("cannot read {path:?}"))
}

/// Reads just enough past the size limit to know that it is broken.
fn text(reader: &mut dyn Read) -> Result<String> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(decode(&bytes)?)
}
