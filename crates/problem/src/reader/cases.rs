//! Terms to cases: which value is which argument.

use super::labels::{Label, Spelling, label};
use super::prose::{skip_output, skip_printed, skip_prose};
use super::terms::{COMMAS, Cursor, LINE_ENDS, Term, is_space};
use super::{ReadError, quoted};

/// Calls `case` with the terms of each case in turn, in the order of `parameters`.
pub(super) fn each(
    text: &str,
    parameters: &[&str],
    mut case: impl FnMut(&[Term]) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut cursor = Cursor::new(text);
    // The case so far: for each argument, its number and its term.
    let mut given: Vec<(usize, Term)> = Vec::new();
    let (mut named, mut comma, mut announced, mut in_pane) = (false, false, false, false);
    // Whether the last thing read was a word or a string, which the next must be set off from.
    let mut after_word = false;
    loop {
        let gap = cursor.take_while(is_space);
        let (start, same_line) = (cursor.offset(), !gap.contains(LINE_ENDS));
        let answer = cursor.rest.strip_prefix("=>").map(|rest| (Label::Output, rest));
        let label = answer.or_else(|| label(cursor.rest, Spelling::Loose));
        let is_aside = cursor.rest.starts_with('#') || gap.ends_with("```") && is_language(&cursor);
        if label.map_or(is_aside, |(label, _)| label == Label::Button) {
            cursor.skip_line();
            continue;
        }
        if label.is_some() || cursor.rest.is_empty() {
            if announced || !given.is_empty() {
                let end = text[..start].trim_end_matches(is_space).len();
                return Err(cursor.error(end, missing(parameters, &given)));
            }
            let Some((label, rest)) = label else { return Ok(()) };
            (cursor.rest, announced) = (rest, label == Label::Input);
            (named, comma, after_word) = (false, false, false);
            in_pane |= matches!(label, Label::Verdict | Label::Printed);
            skip_after(label, &mut cursor, parameters, in_pane)?;
            continue;
        }

        let (name, term) = match cursor.term(0)? {
            Term::Bare(_, name) if !is_answer_next(&cursor) && cursor.eat(&['=']) => {
                (Some(name), cursor.term(0)?)
            }
            term => (None, term),
        };
        let is_word = !matches!(term, Term::List(..));
        let is_glued = after_word && is_word && !gap.contains([' ', '\t', '\n', '\r']);
        let number = match name {
            Some(_) if !named && !given.is_empty() => Err(MIXED.to_owned()),
            Some(name) => by_name(parameters, name, &given),
            None if named && (same_line || !given.is_empty()) => Err(MIXED.to_owned()),
            None if comma && same_line && given.is_empty() => Err(COMMA.to_owned()),
            None if is_glued && given.is_empty() => Err(GLUED.to_owned()),
            None => Ok(given.len()),
        };
        given.push((number.map_err(|cause| cursor.error(start, cause))?, term));
        (named, comma, announced) = (name.is_some(), cursor.eat(&COMMAS), false);
        after_word = is_word && !comma;

        if given.len() == parameters.len() {
            given.sort_by_key(|&(number, _)| number);
            case(&given.drain(..).map(|(_, term)| term).collect::<Vec<_>>())?;
        }
    }
}

/// Skips the text that a label introduces, unless that is a case.
fn skip_after(
    label: Label,
    cursor: &mut Cursor,
    parameters: &[&str],
    in_pane: bool,
) -> Result<(), ReadError> {
    match label {
        Label::Heading | Label::Button | Label::Input => Ok(()),
        Label::Output if !in_pane => skip_output(cursor, parameters),
        Label::Output => {
            skip_output(cursor, parameters)?;
            if super::labels::label(cursor.rest, Spelling::Loose).is_some() {
                return Ok(());
            }
            skip_prose(cursor, parameters, true)
        }
        Label::Printed => skip_printed(cursor, parameters),
        Label::Prose | Label::Verdict => skip_prose(cursor, parameters, label == Label::Verdict),
    }
}

/// Whether what follows a Markdown fence is the name of a language.
fn is_language(cursor: &Cursor) -> bool {
    cursor.line().chars().all(|c| c.is_ascii_alphabetic()) && !cursor.line().is_empty()
}

fn is_answer_next(cursor: &Cursor) -> bool {
    cursor.rest.trim_start_matches(is_space).starts_with("=>")
}

const GLUED: &str = "this may belong to the value before it: write numbers without separators \
                     and strings with one pair of quotes, and put a plain space between cases";
const MIXED: &str = "named and unnamed values are mixed: name all of a case's values, or none";
const COMMA: &str = "one value too many: write numbers without separators, and a case per line";

/// The parameter that `name` spells, in camelCase or snake_case.
pub(super) fn find(parameters: &[&str], name: &str) -> Option<usize> {
    let name = name.replace('_', "");
    parameters.iter().position(|it| it.replace('_', "").eq_ignore_ascii_case(&name))
}

fn by_name(parameters: &[&str], name: &str, given: &[(usize, Term)]) -> Result<usize, String> {
    let Some(number) = find(parameters, name) else {
        return Err(format!(
            "unknown argument {}: expected {}",
            quoted(name),
            parameters.join(", ")
        ));
    };
    if given.iter().any(|&(other, _)| other == number) {
        return Err(format!("{} comes again while {}", quoted(name), missing(parameters, given)));
    }
    Ok(number)
}

fn missing(parameters: &[&str], given: &[(usize, Term)]) -> String {
    let absent = (0..parameters.len()).find(|&number| given.iter().all(|it| it.0 != number));
    format!("`{}` is missing", parameters[absent.expect("a full case is handed on at once")])
}
