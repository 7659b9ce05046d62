//! The one reader of problem inputs: bytes to text, text to terms, terms to cases.

mod cases;
mod encoding;
mod labels;
mod prose;
mod terms;

use std::fmt;

pub use encoding::{MAX_BYTES, decode};
pub use terms::Term;
pub(crate) use terms::split_comment;

use crate::{Arguments, Flaw, Problem};

/// Reads one or more valid cases of a problem, in any of the forms that the crate's page lists.
pub fn read<P: Problem>(text: &str) -> Result<Vec<P::Input>, ReadError> {
    let mut inputs = Vec::new();
    each_case(text, P::PARAMETERS, &mut |terms| {
        let input = P::Input::from_terms(terms)?;
        P::validate(&input).map(|()| inputs.push(input))
    })?;
    Ok(inputs)
}

pub(crate) type Reader<Input> = fn(&str) -> Result<Vec<Input>, ReadError>;

/// All that is the same for every problem, and so is compiled once.
fn each_case(
    text: &str,
    parameters: &[&str],
    take: &mut dyn FnMut(&[Term]) -> Result<(), Flaw>,
) -> Result<(), ReadError> {
    encoding::check_size(text.len())?;
    // A written-out line end becomes one that keeps its width, and starts no new line in messages.
    let text = &text.replace("\\r\\n", "\r\r\r\r").replace("\\n", "\r\r");
    let mut is_empty = true;
    cases::each(text, parameters, |terms| {
        is_empty = false;
        take(terms).map_err(|flaw| locate(flaw, text, parameters, terms))
    })?;
    if is_empty {
        let cause = format!("the input is empty: expected {}", parameters.join(", "));
        return Err(ReadError { cause, place: None });
    }
    Ok(())
}

/// Follows a flaw's path to the term that it means: `graph[2][0]`, at its line and column.
fn locate(flaw: Flaw, text: &str, parameters: &[&str], terms: &[Term]) -> ReadError {
    let (&argument, indices) = flaw.path.split_first().unwrap_or((&0, &[]));
    let (mut name, mut term) = (parameters[argument].to_owned(), &terms[argument]);
    for &index in indices {
        if let Term::List(_, items) = term {
            (name, term) = (format!("{name}[{index}]"), &items[index]);
        }
    }
    ReadError::at(text, term.offset(), format!("{name}: {}", flaw.cause))
}

/// Why an input was refused, and where.
#[derive(Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) cause: String,
    /// The line and the column, counted from 1.
    pub(crate) place: Option<(usize, usize)>,
}

impl ReadError {
    pub(crate) fn at(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        let before = &text[..offset];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Self { cause: cause.into(), place: Some((line, column)) }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some((line, column)) => write!(f, "line {line}, column {column}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for ReadError {}

/// A user's text for a message: short, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(30).collect();
    let more = if shown.len() < text.len() { "..." } else { "" };
    format!("`{}{more}`", shown.escape_debug())
}
