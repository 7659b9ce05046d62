//! What the judge has to say.

use std::fmt;

use crate::Survey;

/// The verdicts, named as LeetCode names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    CompileError,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Accepted => "Accepted",
            Self::WrongAnswer => "Wrong Answer",
            Self::CompileError => "Compile Error",
            Self::RuntimeError => "Runtime Error",
            Self::TimeLimitExceeded => "Time Limit Exceeded",
            Self::MemoryLimitExceeded => "Memory Limit Exceeded",
        })
    }
}

/// A verdict and its grounds.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report<Input> {
    pub verdict: Verdict,
    /// How many cases were answered correctly before the first failure.
    pub passed: usize,
    /// What the compiler or the panic said, or which limit was broken.
    pub message: String,
    /// Advice in plain words.
    pub hints: Vec<String>,
    /// Where an integer overflowed, and was then let wrap as on LeetCode.
    pub warning: Option<String>,
    /// The reason of the known pitfall that has the same answers, and where to read more.
    pub pitfall: Option<String>,
    /// What else was measured, in plain words.
    pub remarks: Vec<String>,
    /// The smallest failing input found.
    pub counterexample: Option<Counterexample<Input>>,
    /// For an interactive problem, how many guesses the submission takes.
    pub survey: Option<Survey>,
}

impl<Input> Report<Input> {
    pub(crate) fn new(verdict: Verdict, passed: usize) -> Self {
        let (message, hints, remarks) = Default::default();
        let (warning, pitfall, counterexample, survey) = (None, None, None, None);
        Self { verdict, passed, message, hints, warning, pitfall, remarks, counterexample, survey }
    }

    /// The same report, with its input in another type.
    pub(crate) fn map<Other>(self, convert: impl FnOnce(Input) -> Other) -> Report<Other> {
        let Self { verdict, passed, message, hints, warning, pitfall, remarks, survey, .. } = self;
        let counterexample = self.counterexample.map(|case| {
            let Counterexample { input, expected, actual, printed } = case;
            Counterexample { input: convert(input), expected, actual, printed }
        });
        Report {
            verdict,
            passed,
            message,
            hints,
            warning,
            pitfall,
            remarks,
            counterexample,
            survey,
        }
    }
}

/// A legal input on which a submission fails.
#[derive(Debug)]
#[non_exhaustive]
pub struct Counterexample<Input> {
    pub input: Input,
    pub expected: String,
    /// The submission's answer, if it gave one.
    pub actual: Option<String>,
    /// The start of what the submission printed during this case.
    pub printed: String,
}
