//! The Run button: a submission on a few chosen cases, with all that it prints.

use std::io;

use problem::erased::{Case, Entry};

use crate::compile::{Overflow, Program, Workshop};
use crate::exam::Question;
use crate::run::{Limits, Outcome, run};
use crate::{Options, Report, hints};

const LIMITS: Limits = Limits { prints: 1 << 20, bytes: 1 << 20, ..Limits::BATCH };

pub struct Attempt {
    /// One for each question.
    pub outcomes: Vec<Outcome>,
    pub warning: Option<String>,
    pub hint: Option<String>,
}

/// What came of each question, or else the report of a compile error.
pub fn attempt(
    entry: &Entry,
    source: &str,
    options: &Options,
    questions: &[Question],
    progress: &mut dyn FnMut(&str),
) -> io::Result<Result<Attempt, Report<Case>>> {
    let workshop = Workshop::open(entry, options)?;
    let mut outcomes = match workshop.compile(source, Overflow::Panics, progress)? {
        Ok(program) => run_all(&program, questions)?,
        Err(message) => return Ok(Err(hints::compile_error(entry, &message, options))),
    };
    let mut warning = None;
    if let Some(panic) = outcomes.iter().find_map(Outcome::overflow).cloned() {
        let program = workshop.compile(source, Overflow::Wraps, progress)?;
        outcomes = run_all(&program.map_err(io::Error::other)?, questions)?;
        let wrapped = outcomes.iter().all(|outcome| outcome.overflow() != Some(&panic));
        warning = wrapped.then(|| hints::overflow(&panic, options));
    }
    for stop in outcomes.iter_mut().filter_map(|outcome| outcome.result.as_mut().err()) {
        stop.message = hints::renamed(&stop.message, options);
    }
    Ok(Ok(Attempt { outcomes, warning, hint: hints::stdin(source) }))
}

/// After a case that ends the process, the rest get a new one.
fn run_all(program: &Program, questions: &[Question]) -> io::Result<Vec<Outcome>> {
    let mut outcomes = Vec::new();
    while outcomes.len() < questions.len() {
        run(program, &questions[outcomes.len()..], LIMITS, &mut |_, outcome| {
            outcomes.push(outcome);
            true
        })?;
    }
    Ok(outcomes)
}
