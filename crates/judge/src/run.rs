//! One run of a program over a batch of cases.

use std::hash::{BuildHasher, RandomState};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{fs, io};

use itertools::Itertools;
use problem::Answer;

use crate::Verdict;
use crate::compile::Program;
use crate::exam::Question;
use crate::watch::{Event, IDLE_LIMIT, Watched};

const MEMORY_LIMIT: u64 = 256 << 20;
const STACK_SIZE: usize = 64 << 20;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// The CPU time for all the cases.
    pub(crate) time: Duration,
    /// How much of each case's output to keep.
    pub(crate) prints: usize,
    pub(crate) bytes: usize,
}

impl Limits {
    /// A failure is run again alone, and that is where its debugging output is wanted.
    pub(crate) const BATCH: Self =
        Self { time: Duration::from_secs(20), prints: 10, bytes: 8 << 10 };
    pub(crate) const ALONE: Self = Self { prints: 200, ..Self::BATCH };

    pub(crate) fn quiet(time: Duration) -> Self {
        Self { time, prints: 0, bytes: 0 }
    }
}

/// What came of one case.
pub struct Outcome {
    pub result: Result<Answer, Stop>,
    pub printed: String,
}

/// Why there is no answer.
#[derive(Clone, PartialEq)]
pub struct Stop {
    pub verdict: Verdict,
    pub message: String,
}

impl Outcome {
    pub fn verdict(&self, question: &Question) -> Verdict {
        match (&self.result, &question.expected) {
            (Err(stop), _) => stop.verdict,
            (Ok(answer), Some(expected)) if answer.text != *expected => Verdict::WrongAnswer,
            (Ok(_), _) => Verdict::Accepted,
        }
    }

    /// The panic, if it was one that LeetCode might not have had.
    pub(crate) fn overflow(&self) -> Option<&Stop> {
        self.result.as_ref().err().filter(|stop| stop.message.ends_with("with overflow"))
    }
}

/// The first case that is not answered rightly, by its place in the batch.
pub(crate) fn first_failure(
    program: &Program,
    questions: &[Question],
    limits: Limits,
    progress: &mut dyn FnMut(&str),
) -> io::Result<Option<(usize, Outcome)>> {
    let mut failure = None;
    run(program, questions, limits, &mut |index, outcome| {
        progress(&format!("case {} of {}", index + 1, questions.len()));
        if outcome.verdict(&questions[index]) != Verdict::Accepted {
            failure = Some((index, outcome));
        }
        failure.is_none()
    })?;
    Ok(failure)
}

/// Runs the cases in one process, as LeetCode does, until it stops or `go_on` says no.
pub(crate) fn run(
    program: &Program,
    questions: &[Question],
    limits: Limits,
    go_on: &mut dyn FnMut(usize, Outcome) -> bool,
) -> io::Result<()> {
    fs::write(program.folder.join("cases.txt"), questions.iter().map(|it| &it.text).join("\n"))?;
    let mark = format!("judge-{:x}", RandomState::new().hash_one(0));
    let mut command = Command::new(&program.executable);
    command.current_dir(program.folder).env("RUST_BACKTRACE", "0");
    command.args([&mark, &limits.prints.to_string(), &STACK_SIZE.to_string()]);
    let mut process = Watched::spawn(command, MEMORY_LIMIT)?;

    let (end, case_time) = (process.deadline(limits.time), program.entry.time_limit);
    let (mut index, mut deadline, mut heard) = (0, end, Heard::default());
    while index < questions.len() {
        let stop = |verdict, message| Some(Err(Stop { verdict, message }));
        let too_long = |time: Duration, what| {
            let message = format!("more than {} s of CPU time for {what}", time.as_secs_f32());
            stop(Verdict::TimeLimitExceeded, message)
        };
        let result = match process.next(deadline)? {
            Event::Line(line) => match heard.take(&line, &mark, limits) {
                Some(("ready", _)) => {
                    deadline = end.earlier(process.deadline(case_time));
                    None
                }
                // A driver that prints a `Master` gives its guess count that way.
                Some(("answer", text)) if heard.guesses.is_none() => Some(Ok(Answer::new(text))),
                Some(("answer", text)) => Some(Ok(Answer::counted(text, heard.guesses))),
                _ => None,
            },
            Event::Exit(status) => Some(Err(heard.cause_of_death(status))),
            Event::OutOfTime if process.is_past(end) => too_long(limits.time, "all cases"),
            Event::OutOfTime => too_long(case_time, "one case"),
            Event::Idle => stop(
                Verdict::TimeLimitExceeded,
                format!("it waited for {} s without computing", IDLE_LIMIT.as_secs()),
            ),
            Event::OutOfMemory => {
                stop(Verdict::MemoryLimitExceeded, format!("more than {} MiB", MEMORY_LIMIT >> 20))
            }
        };
        let Some(result) = result else { continue };
        let has_stopped = result.is_err();
        if has_stopped {
            for line in process.stop().split_inclusive('\n').take_while(|it| !it.starts_with(&mark))
            {
                heard.take(line, &mark, limits);
            }
        }
        let printed = std::mem::take(&mut heard).printed.trim_end_matches('\n').to_owned();
        if !go_on(index, Outcome { result, printed }) || has_stopped {
            break;
        }
        process.made_progress();
        (index, deadline) = (index + 1, end.earlier(process.deadline(case_time)));
    }
    Ok(())
}

/// What the program has said during one case.
#[derive(Default)]
struct Heard {
    printed: String,
    is_cut: bool,
    guesses: Option<u32>,
    panic: Option<String>,
    last_words: Option<Stop>,
}

impl Heard {
    /// Takes in a line. If it is one of the driver's reports, returns its kind and its text.
    fn take<'a>(
        &mut self,
        line: &'a str,
        mark: &str,
        limits: Limits,
    ) -> Option<(&'a str, &'a str)> {
        let Some(report) = line.strip_prefix(mark) else {
            self.last_words = last_words(line).or(self.last_words.take());
            if self.printed.len() < limits.bytes && limits.prints > 0 {
                self.printed += line;
            } else if !std::mem::replace(&mut self.is_cut, true) && line != "\n" {
                self.printed += "\n(more output is not shown)\n";
            }
            return None;
        };
        // The driver starts a new line before each report.
        if !self.is_cut {
            self.printed.pop();
        }
        let (kind, text) = report.trim_end_matches('\n').trim_start().split_once(' ')?;
        match kind {
            "guesses" => self.guesses = text.parse().ok(),
            "panic" => _ = self.panic.get_or_insert_with(|| text.to_owned()),
            _ => {}
        }
        Some((kind, text))
    }

    /// The runtime's words count only if it then aborted, so a submission's own never do.
    fn cause_of_death(&mut self, status: ExitStatus) -> Stop {
        // A signal has no code, and Windows gives an abort a negative one.
        let has_aborted = status.code().is_none_or(|code| code < 0);
        let error = |message| Stop { verdict: Verdict::RuntimeError, message };
        let cause = self.panic.take().map(error).or(self.last_words.take().filter(|_| has_aborted));
        cause.unwrap_or_else(|| error(format!("the program ended without an answer ({status})")))
    }
}

/// What Rust's runtime prints before it aborts.
fn last_words(line: &str) -> Option<Stop> {
    if line.contains("has overflowed its stack") {
        let message =
            format!("stack overflow: the recursion needs more than {} MiB", STACK_SIZE >> 20);
        return Some(Stop { verdict: Verdict::RuntimeError, message });
    }
    let words = line[line.find("memory allocation of ")?..].trim_end();
    let verdict = Verdict::MemoryLimitExceeded;
    words.ends_with(" bytes failed").then(|| Stop { verdict, message: words.to_owned() })
}
