//! From a failure to a smaller one.

use std::io;
use std::time::{Duration, Instant};

use itertools::Itertools;

use crate::compile::Program;
use crate::exam::Question;
use crate::run::{Limits, Outcome, first_failure};

const TIME: Duration = Duration::from_secs(3);

pub(crate) type Failure = (Question, Outcome);

/// The same failure with this case run by itself, if it still fails that way.
pub(crate) fn alone(
    program: &Program,
    (question, outcome): &Failure,
) -> io::Result<Option<Failure>> {
    let again = first_failure(program, std::slice::from_ref(question), Limits::ALONE, &mut |_| {})?;
    let again = again.filter(|it| it.1.verdict(question) == outcome.verdict(question));
    Ok(again.map(|(_, outcome)| (question.clone(), outcome)))
}

/// Moves to a simpler input that fails in the same way, for as long as there is one.
/// The first to be tried are the shorter among the exam's `untried` cases.
pub(crate) fn shrink(
    program: &Program,
    mut smallest: Failure,
    untried: &[Question],
) -> io::Result<Failure> {
    let (verdict, deadline) = (smallest.1.verdict(&smallest.0), Instant::now() + TIME);
    let shorter = untried.iter().filter(|it| it.text.len() < smallest.0.text.len());
    let mut candidates = shorter.cloned().sorted_by_key(|it| it.text.len()).collect_vec();
    while let Some(time_left) = deadline.checked_duration_since(Instant::now()) {
        let simpler =
            smallest.0.input.simpler().into_iter().take_while(|_| Instant::now() < deadline);
        candidates.extend(simpler.map(|input| Question::solved(program.entry, input)));
        let failure = first_failure(program, &candidates, Limits::quiet(time_left), &mut |_| {})?;
        let failure = failure.map(|(index, outcome)| (candidates.swap_remove(index), outcome));
        let Some(failure) = failure.filter(|it| it.1.verdict(&it.0) == verdict) else { break };
        let Some(smaller) = alone(program, &failure)? else { break };
        (smallest, candidates) = (smaller, Vec::new());
    }
    Ok(smallest)
}
