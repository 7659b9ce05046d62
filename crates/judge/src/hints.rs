//! Plain words for the mistakes that come from how the judge works.

use itertools::Itertools;
use problem::erased::Entry;

use crate::crates::OFFERED;
use crate::run::Stop;
use crate::wrap::{MAIN, SUBMISSION};
use crate::{Options, Report, Verdict};

/// A message with the learner's own name for the file.
pub(crate) fn renamed(message: &str, options: &Options) -> String {
    message.trim_end().replace(SUBMISSION, &options.file_name)
}

pub(crate) fn compile_error<Input>(
    entry: &Entry,
    message: &str,
    options: &Options,
) -> Report<Input> {
    let says = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    let twice = |name: &str| says(&[&format!("`{name}` is defined multiple times")]);
    let declared = ["Solution", "Master", "main"].into_iter().filter(|name| twice(name));
    let mut hints: Vec<String> =
        declared.map(|name| format!("The judge declares `{name}` itself: delete yours.")).collect();

    if says(&["unlinked crate", "undeclared crate", "missing crate", "can't find crate"])
        || imports_a_crate(message)
    {
        let offered = OFFERED.iter().map(|(name, version)| format!("{name} {version}")).join(", ");
        hints.push(format!("Beside `std`, the judge has only {offered}."));
    }
    if says(&["E0753", "inner attribute is not permitted"]) {
        let hint = "The judge puts lines before yours, so `//!` and `#![...]` cannot be used.";
        hints.push(hint.into());
    }
    // An error's own place is on its next line. Any other is only where rustc would put a fix.
    let is_ours = |line: &str| line.trim_start().starts_with(&format!("--> {MAIN}"));
    let pairs = || [""].into_iter().chain(message.lines()).tuple_windows();
    let mut places =
        pairs().filter(|(error, next)| error.starts_with("error") && next.contains("-->"));
    if hints.is_empty() && says(&["--> "]) && places.all(|(_, place)| is_ours(place)) {
        hints.push(format!("The judge calls `pub {}` in `impl Solution`.", entry.signature));
    }
    let shown = pairs().filter(|(before, line)| !is_ours(line) || before.starts_with("error"));
    let message = renamed(&shown.map(|(_, line)| line).join("\n"), options);
    Report { message, hints, ..Report::new(Verdict::CompileError, 0) }
}

pub(crate) fn stdin(source: &str) -> Option<String> {
    let hint = "The input comes as the function's arguments. There is nothing to read on stdin.";
    let mut code = source.lines().filter_map(|line| line.split("//").next());
    code.any(|line| line.contains("stdin(")).then(|| hint.to_owned())
}

pub(crate) fn overflow(panic: &Stop, options: &Options) -> String {
    let advice = "It was let wrap, as on LeetCode. If that is meant, use a `wrapping_` method.";
    format!("{}\n{advice}", renamed(&panic.message, options))
}

/// Whether an import's very first name is unknown.
fn imports_a_crate(message: &str) -> bool {
    let names =
        message.split("unresolved import `").skip(1).filter_map(|rest| rest.split('`').next());
    names.into_iter().any(|name| !name.contains("::"))
}
