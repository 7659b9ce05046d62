//! The pass rate of a solution that does not play the same way every time.

use std::io;
use std::time::{Duration, Instant};

use crate::Verdict;
use crate::compile::Program;
use crate::exam::Question;
use crate::run::{Limits, Outcome, run};

/// A solution that plays this many runs alike is taken to use no chance.
const RUNS_TO_NOTICE: usize = 5;
const MOST_RUNS: usize = 100;
const TIME: Duration = Duration::from_secs(5);

pub(crate) struct Chance {
    pub(crate) remark: String,
    pub(crate) failure: Option<(usize, Outcome)>,
}

/// Runs the whole exam again and again, each time in a new process. Chance shows in the guess
/// counts, whether it comes from `rand`, the clock or the order of a `HashMap`.
pub(crate) fn measure(program: &Program, exam: &[Question]) -> io::Result<Option<Chance>> {
    let (start, mut first, mut varies) = (Instant::now(), None, false);
    let (mut runs, mut passed, mut failure) = (0, 0, None);
    while runs < 2
        || start.elapsed() < TIME && runs < if varies { MOST_RUNS } else { RUNS_TO_NOTICE }
    {
        let (mut counts, mut is_clean) = (Vec::new(), true);
        run(program, exam, Limits::ALONE, &mut |index, outcome| {
            counts.push(outcome.result.as_ref().ok().map(|answer| answer.guesses));
            if outcome.verdict(&exam[index]) != Verdict::Accepted {
                is_clean = false;
                failure.get_or_insert((index, outcome));
            }
            true
        })?;
        varies |= *first.get_or_insert_with(|| counts.clone()) != counts;
        (runs, passed) = (runs + 1, passed + usize::from(is_clean));
    }
    let remark = format!(
        "This solution uses chance. Its pass rate is {}%: {passed} of {runs} runs passed all {} \
         cases.\nIt is accepted only if every run passes.",
        100 * passed / runs,
        exam.len()
    );
    Ok(varies.then_some(Chance { remark, failure }))
}
