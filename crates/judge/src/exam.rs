//! The cases on which a submission is judged.

use std::collections::HashSet;
use std::io;

use problem::erased::{Case, Entry};

/// An input, and its right answer if one is known. Without one, any answer in time will do.
#[derive(Clone)]
pub struct Question {
    pub input: Case,
    /// As the test-case box takes it.
    pub text: String,
    pub expected: Option<String>,
}

impl Question {
    pub fn new(input: Case, expected: Option<String>) -> Self {
        Self { text: input.lines().join("\n"), input, expected }
    }

    /// With the default approach's answer. The problem's tests hold that approach to the oracle.
    pub(crate) fn solved(entry: &Entry, input: Case) -> Self {
        let answer = input.solve(entry.default).text;
        Self::new(input, Some(answer))
    }
}

/// The small inputs, the named cases and the random inputs, each once.
/// The named ones come early because they include the inputs that expose a slow solution at once.
pub fn exam(entry: &Entry, seed: u64) -> io::Result<Vec<Question>> {
    let named = entry.named_cases().map_err(io::Error::other)?.into_iter();
    let named = named.filter(|case| case.input.legal().is_ok());
    let mut named: Vec<_> = named.map(|it| Question::new(it.input, Some(it.expected))).collect();
    named.sort_by_key(|question| question.text.len());
    if entry.needs_luck() {
        return Ok(named);
    }
    let solved = |inputs: Vec<Case>| inputs.into_iter().map(|it| Question::solved(entry, it));
    let (small, random) = ((entry.small)(), (entry.sample)(seed, entry.sizes.clone()));
    let (all, mut seen) = (solved(small).chain(named).chain(solved(random)), HashSet::new());
    Ok(all.filter(|it| seen.insert((it.text.clone(), it.expected.clone()))).collect())
}
