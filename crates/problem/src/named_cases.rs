//! A problem's `cases.txt`.

use crate::reader::{Reader, split_comment};
use crate::{Problem, ReadError, decode, read};

/// One line of `cases.txt`: `INPUT => ANSWER  # NAME`.
#[non_exhaustive]
pub struct NamedCase<Input> {
    /// Its line number, and the name if it has one.
    pub name: String,
    /// The input.
    pub input: Input,
    /// The answer, as the judge prints it.
    pub expected: String,
}

/// Reads the text of a case file, skipping blank lines and comments.
pub fn named_cases<P: Problem>(file: &[u8]) -> Result<Vec<NamedCase<P::Input>>, ReadError> {
    parse(file, read::<P>)
}

pub(crate) fn parse<Input>(
    file: &[u8],
    read: Reader<Input>,
) -> Result<Vec<NamedCase<Input>>, ReadError> {
    let mut cases = Vec::new();
    for (line, number) in decode(file)?.lines().zip(1..) {
        let (case, name) = split_comment(line);
        if case.trim().is_empty() {
            continue;
        }
        let on_this_line = |ReadError { cause, place }| ReadError {
            cause,
            place: Some((number, place.map_or(1, |(_, column)| column))),
        };
        let malformed = || {
            let cause = "expected one case: INPUT => ANSWER  # NAME".to_owned();
            on_this_line(ReadError { cause, place: None })
        };
        let halves = case.split_once("=>").filter(|(_, answer)| !answer.trim().is_empty());
        let (input, expected) = halves.ok_or_else(malformed)?;
        let inputs = read(input).map_err(on_this_line)?;
        let [input] = inputs.try_into().map_err(|_| malformed())?;
        let name = format!("cases.txt:{number} {}", name.trim()).trim_end().to_owned();
        cases.push(NamedCase { name, input, expected: expected.trim().to_owned() });
    }
    Ok(cases)
}
