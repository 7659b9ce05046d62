//! `study judge`.

use std::process::ExitCode;

use anyhow::Result;
use explain::layout::grouped;
use judge::erased::examine;
use judge::{Counterexample, Report, Verdict};
use problem::erased::{Case, Entry};

use crate::args::Judge;
use crate::verdict::{Trial, painted, printable, watched};

pub fn run(problem: &Entry, args: &Judge) -> Result<ExitCode> {
    let mut trial = Trial::open(problem, &args.submission)?;
    trial.options.seed = args.seed;
    let report = watched(|show| examine(problem, &trial.source, &trial.options, None, show))?;
    describe(problem, trial, report)
}

pub fn describe(problem: &Entry, mut trial: Trial, report: Report<Case>) -> Result<ExitCode> {
    let (verdict, passed) = (painted(report.verdict), grouped(report.passed as u64));
    let cases = if report.passed == 1 { "case was" } else { "cases were" };
    trial.parts.push(match report.verdict {
        Verdict::Accepted => format!("{verdict}: {passed} cases"),
        Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded => {
            format!("{verdict}: {passed} {cases} right before it")
        }
        _ => verdict,
    });
    trial.parts.push(printable(&report.message));
    if let Some(Counterexample { input, expected, actual, printed, .. }) = &report.counterexample {
        trial.show_case(input, expected, actual.as_deref(), printed);
    }
    trial.note("Warning", report.warning);
    trial.note("Pitfall", report.pitfall);
    trial.note("Hint", report.hints);
    trial.parts.extend(report.remarks.iter().map(|remark| printable(remark)));
    trial.parts.extend(report.survey.iter().map(ToString::to_string));

    let failing = report.counterexample.as_ref().map(|case| &case.input);
    let is_wrong = report.verdict == Verdict::WrongAnswer;
    if let Some(input) = failing.filter(|input| is_wrong && input.playable().is_ok()) {
        trial.note(
            "See why",
            [format!("study explain {} {}", problem.number, trial.arguments(input)?)],
        );
    }
    trial.close(report.verdict, failing)
}
