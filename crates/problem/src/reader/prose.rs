//! Skipping what is no input, and never a case along with it.

use super::ReadError;
use super::cases::find;
use super::labels::{Label, Spelling, label};
use super::terms::{COMMAS, Cursor, QUOTES, is_space, split_comment};

const HIDDEN: &str = "this looks like a case in text that is skipped: put `Input:` before it";

/// Skips an answer, which is on the label's line or on the next.
pub(super) fn skip_output(cursor: &mut Cursor, parameters: &[&str]) -> Result<(), ReadError> {
    cursor.take_while(is_space);
    if label(cursor.rest, Spelling::Loose).is_some() {
        return Ok(());
    }
    let (start, line) = (cursor.offset(), up_to_label(cursor, Spelling::Colon));
    // An answer is one value or one sentence, and never a list.
    let after_first = line.split_once(is_space).map_or("", |halves| halves.1);
    let is_list = line.starts_with('[') || line.starts_with("vec!");
    if is_list || is_named(line, parameters) || is_case(after_first, parameters) {
        return Err(cursor.error(start, HIDDEN));
    }
    Ok(())
}

/// Skips to the next label. In a pane, whose messages may say anything, that must start a line.
pub(super) fn skip_prose(
    cursor: &mut Cursor,
    parameters: &[&str],
    in_pane: bool,
) -> Result<(), ReadError> {
    loop {
        if in_pane {
            cursor.skip_line();
        } else {
            up_to_label(cursor, Spelling::ExactColon);
        }
        cursor.take_while(is_space);
        if cursor.rest.is_empty() || label(cursor.rest, Spelling::Loose).is_some() {
            return Ok(());
        }
        // Only this much is looked at, so that one long line of labels takes linear time.
        if is_case(up_to_label(&mut cursor.clone(), Spelling::ExactColon), parameters) {
            return Err(cursor.error(cursor.offset(), HIDDEN));
        }
    }
}

/// Skips a solution's prints. Unless an answer follows them, nothing marks their end, so what
/// looks like a case after a blank line may be one.
pub(super) fn skip_printed(cursor: &mut Cursor, parameters: &[&str]) -> Result<(), ReadError> {
    let (mut after_blank, mut doubtful) = (false, None);
    loop {
        let gap = cursor.take_while(is_space);
        after_blank |= gap.matches('\n').count() > 1;
        match label(cursor.rest, Spelling::Exact) {
            Some((Label::Output, _)) => return Ok(()),
            Some((Label::Heading | Label::Verdict, _)) => break,
            _ if cursor.rest.is_empty() => break,
            _ if matches!(label(cursor.rest, Spelling::Loose), Some((Label::Input, _))) => {
                let cause = "this may be printed text or another case: delete the printed text";
                return Err(cursor.error(cursor.offset(), cause));
            }
            _ if after_blank && is_case(cursor.line(), parameters) => {
                doubtful = doubtful.or(Some(cursor.offset()));
            }
            _ => {}
        }
        cursor.skip_line();
    }
    doubtful.map_or(Ok(()), |offset| Err(cursor.error(offset, HIDDEN)))
}

/// Takes the rest of the line, or of it what comes before a label.
fn up_to_label<'a>(cursor: &mut Cursor<'a>, spelling: Spelling) -> &'a str {
    let (rest, mut in_word) = (cursor.rest, false);
    let end = rest.char_indices().find(|&(at, c)| {
        let starts_word = !std::mem::replace(&mut in_word, c.is_ascii_alphabetic());
        c == '\n'
            || c == '\r'
            || (starts_word || !in_word) && label(&rest[at..], spelling).is_some()
    });
    let end = end.map_or(rest.len(), |(at, _)| at);
    cursor.rest = &rest[end..];
    rest[..end].trim_end_matches(['*', '_'])
}

fn is_named(line: &str, parameters: &[&str]) -> bool {
    let name = line.split_once('=').map(|(name, _)| name.trim_matches(is_space));
    name.is_some_and(|name| find(parameters, name).is_some())
}

/// Whether a line names an argument, or has values and no words, its answer and comment aside.
fn is_case(line: &str, parameters: &[&str]) -> bool {
    let line = split_comment(line).0;
    let values = line.split("=>").flat_map(|it| it.split("//")).next().unwrap_or_default();
    let outside_strings = values.split(QUOTES).step_by(2).collect::<String>().replace("vec!", "");
    let is_plain =
        |c: char| c.is_ascii_digit() || is_space(c) || COMMAS.contains(&c) || "[]+-−".contains(c);
    let has_value = values.contains(|c| !is_space(c));
    is_named(line, parameters) || has_value && outside_strings.chars().all(is_plain)
}
