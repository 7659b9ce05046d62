//! The file from which a learner starts.

use itertools::Itertools;
use problem::erased::{Case, Entry};
use problem::{NamedCase, Problem};

/// An empty submission with the problem's signature.
pub fn starter<P: Problem>() -> String {
    empty(P::SIGNATURE)
}

fn empty(signature: &str) -> String {
    format!("impl Solution {{\n    pub {signature} {{\n        todo!()\n    }}\n}}\n")
}

/// The task, an empty submission, and the official examples as a test. It pastes whole.
pub fn starter_for(entry: &Entry, examples: &[NamedCase<Case>]) -> String {
    let heading = format!("{}\n{}", entry.title(), entry.link());
    let task = [heading.as_str()].into_iter().chain(entry.task()).join("\n\n");
    let task = task.lines().map(|line| format!("// {line}").trim_end().to_owned()).join("\n");

    let assertion = |case: &NamedCase<Case>| {
        let arguments = case.input.lines().iter().map(|value| literal(value)).join(", ");
        let (function, expected) = match entry.stand_in {
            "" => (format!("Solution::{}", entry.function().0), case.expected.clone()),
            _ => ("judge".to_owned(), format!("{:?}", case.expected)),
        };
        format!("        assert_eq!({function}({arguments}), {expected});")
    };
    let parts = [
        &format!("{task}\n"),
        "// The judge declares this itself. It ignores all that is under `#[cfg(test)]`.\n\
         #[cfg(test)]\nstruct Solution;\n",
        &empty(entry.signature),
        entry.stand_in,
        &format!(
            "#[cfg(test)]\nmod tests {{\n    use super::*;\n\n    \
             // The official examples. A case of your own is one more line.\n    \
             #[test]\n    fn p{}() {{\n{}\n    }}\n}}\n",
            entry.number,
            examples.iter().map(assertion).join("\n")
        ),
    ];
    parts.iter().filter(|part| !part.is_empty()).join("\n")
}

/// A value of the judge's notation, in Rust.
fn literal(value: &str) -> String {
    let value = value.replace(',', ", ");
    match value.as_bytes() {
        [b'"', ..] => format!("{value}.to_string()"),
        [b'[', b'"', ..] => format!("{value}.map(String::from).to_vec()"),
        _ => value.replace('[', "vec!["),
    }
}
