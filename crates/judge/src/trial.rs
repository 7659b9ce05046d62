//! The judge's procedure: compile, run every case, and explain the first failure.

use std::time::Duration;
use std::{io, panic, thread};

use itertools::Itertools;
use problem::erased::{Case, Entry};
use problem::{Inputs, Rng};

use crate::compile::{Overflow, Program, Workshop};
use crate::exam::{Question, exam};
use crate::recognise::{slow_pitfall, wrong_pitfall};
use crate::run::{Limits, first_failure};
use crate::shrink::{Failure, alone, shrink};
use crate::survey::survey;
use crate::{Counterexample, Options, Report, Verdict, chance, hints};

/// Judges the text of a submission as it is, and tells `progress` what it is doing.
///
/// The submission runs with the caller's rights. An error means that there is no verdict:
/// no working `rustc`, no temporary folder, a crate that cannot be fetched, or
/// [`interrupt`](crate::interrupt).
pub fn judge<P: Inputs>(
    source: &str,
    options: &Options,
    mut progress: impl FnMut(&str),
) -> io::Result<Report<P::Input>> {
    let report = examine(&Entry::of::<P>(), source, options, None, &mut progress)?;
    Ok(report.map(|case| case.typed().downcast_ref::<P::Input>().expect("P's input").clone()))
}

/// The same for any problem, on the given questions or else on the usual ones.
pub fn examine(
    entry: &Entry,
    source: &str,
    options: &Options,
    questions: Option<&[Question]>,
    progress: &mut dyn FnMut(&str),
) -> io::Result<Report<Case>> {
    let workshop = Workshop::open(entry, options)?;
    let (compiled, exam) = thread::scope(|scope| {
        let exam =
            scope.spawn(|| questions.map_or_else(|| exam(entry, options.seed), |it| Ok(it.into())));
        let compiled = workshop.compile(source, Overflow::Panics, progress);
        (compiled, exam.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    });
    let (mut program, exam) = match compiled? {
        Ok(program) => (program, exam?),
        Err(message) => return Ok(hints::compile_error(entry, &message, options)),
    };

    let mut report = Report::new(Verdict::Accepted, exam.len());
    let mut failure = first_failure(&program, &exam, Limits::BATCH, progress)?;
    if let Some(panic) = failure.as_ref().and_then(|it| it.1.overflow().cloned()) {
        program = workshop.compile(source, Overflow::Wraps, progress)?.map_err(io::Error::other)?;
        failure = first_failure(&program, &exam, Limits::BATCH, progress)?;
        let wrapped = failure.as_ref().is_none_or(|it| it.1.overflow() != Some(&panic));
        report.warning = wrapped.then(|| hints::overflow(&panic, options));
    }

    let verdict = failure.as_ref().map_or(Verdict::Accepted, |it| it.1.verdict(&exam[it.0]));
    let is_over_a_limit =
        matches!(verdict, Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded);
    let needs_luck = entry.needs_luck();
    let chance =
        if needs_luck && !is_over_a_limit { chance::measure(&program, &exam)? } else { None };
    let uses_chance = chance.is_some();
    if let Some(chance) = chance {
        report.remarks.push(chance.remark);
        failure = chance.failure.or(failure);
    }

    if let Some((index, outcome)) = failure {
        let mut failure = (exam[index].clone(), outcome);
        if is_over_a_limit {
            report.pitfall = slow_pitfall(entry);
        } else if !uses_chance {
            progress("looking for a smaller failing input");
            match alone(&program, &failure)? {
                Some(again) if needs_luck => failure = again,
                Some(again) => failure = shrink(&program, again, &exam[index + 1..])?,
                None => report.hints.push(NOT_ALONE.to_owned()),
            }
            if verdict == Verdict::WrongAnswer && report.hints.is_empty() {
                progress("comparing with the known pitfalls");
                report.pitfall = wrong_pitfall(&workshop, &program, &failure.0, &exam)?;
            }
        }
        record(&mut report, index, failure, options);
    }
    report.hints.extend(hints::stdin(source));
    if options.survey {
        measure(&program, &mut report, options, progress)?;
    }
    Ok(report)
}

const NOT_ALONE: &str = "Run alone, this case does not fail that way. \
                         Is a `static` kept between cases, or is chance involved?";

fn record(report: &mut Report<Case>, passed: usize, failure: Failure, options: &Options) {
    let (question, outcome) = failure;
    (report.verdict, report.passed) = (outcome.verdict(&question), passed);
    if let Err(stop) = &outcome.result {
        report.message = hints::renamed(&stop.message, options);
    }
    report.counterexample = Some(Counterexample {
        input: question.input,
        expected: question.expected.unwrap_or_default(),
        actual: outcome.result.ok().map(|answer| answer.text),
        printed: outcome.printed,
    });
}

/// Adds what no verdict rests on.
fn measure(
    program: &Program,
    report: &mut Report<Case>,
    options: &Options,
    progress: &mut dyn FnMut(&str),
) -> io::Result<()> {
    let rng = &mut Rng::with_seed(options.seed);
    let answers = matches!(report.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    if let Some(games) = (program.entry.survey)(rng).filter(|_| answers) {
        progress("counting guesses on random lists");
        report.survey = Some(survey(program, games)?);
    }
    let is_accepted = report.verdict == Verdict::Accepted;
    if let Some((conditions, inputs)) = (program.entry.unconditional)(rng).filter(|_| is_accepted) {
        report
            .remarks
            .push(format!("Without {conditions}, {}.", without_conditions(program, inputs)?));
    }
    Ok(())
}

fn without_conditions(program: &Program, inputs: Vec<Case>) -> io::Result<String> {
    let ask = |input: Case| Question::new(input.clone(), Some(input.oracle().text));
    let questions = inputs.into_iter().map(ask).collect_vec();
    let limits = Limits::quiet(Duration::from_secs(5));
    let Some((index, outcome)) = first_failure(program, &questions, limits, &mut |_| {})? else {
        return Ok(format!("it holds too: {} more cases", questions.len()));
    };
    let Question { input, expected, .. } = &questions[index];
    let actual = outcome.result.map_or_else(|stop| format!("a {}", stop.verdict), |it| it.text);
    let expected = expected.as_deref().unwrap_or_default();
    Ok(format!(
        "it does not hold.\nThe smallest miss is {input:?}: it gives {actual}, not {expected}"
    ))
}
