//! What stands around the code: a web page's spaces, a Markdown fence, an editor's markers.

use std::ops::Range;

use proc_macro2::TokenStream;

use super::Tidied;
use super::outline::lexed;

/// Rust takes no other spaces than its own, except in a comment or a string.
pub(super) fn with_plain_spaces(source: &str) -> String {
    let mut plain = String::new();
    for line in source.split_inclusive('\n') {
        let (code, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
        let mut in_string = false;
        plain.extend(code.chars().filter_map(|c| {
            in_string ^= c == '"';
            match c {
                _ if in_string => Some(c),
                '\u{200b}' | '\u{feff}' => None,
                _ => Some(if c.is_whitespace() && !c.is_ascii() { ' ' } else { c }),
            }
        }));
        plain += comment;
    }
    plain
}

/// The place of each line that `is_mark`.
fn marks(text: &str, is_mark: &dyn Fn(&str) -> bool) -> Vec<Range<usize>> {
    let (mut start, mut found) = (0, Vec::new());
    for line in text.split_inclusive('\n') {
        found.extend(is_mark(line.trim()).then_some(start..start + line.len()));
        start += line.len();
    }
    found
}

/// Of a Markdown page, keeps the first block that has the function. A fence in a comment is none.
pub(super) fn unfence(file: &mut Tidied, function: &str) {
    let (text, end) = (&file.text, file.text.len());
    let fences = marks(text, &|line| line.starts_with("```") || line.starts_with("~~~"));
    let starts_fenced = fences.first().is_some_and(|first| text[..first.start].trim().is_empty());
    if fences.is_empty() || !starts_fenced && lexed(text, |_| ()).is_some() {
        return;
    }
    let mut blocks =
        fences.chunks(2).map(|it| it[0].end..it.get(1).map_or(end, |close| close.start));
    let has_function =
        |block: &Range<usize>| text[block.clone()].contains(&format!("fn {function}"));
    let has_rivals = blocks.clone().filter(has_function).count() > 1;
    if let Some(block) = blocks.clone().find(has_function).or(blocks.next()) {
        keep_only(file, block);
        file.left_out.push("the Markdown around the code".to_owned());
        file.left_out.extend(has_rivals.then(|| "every solution but the first".to_owned()));
    }
}

/// The comments by which editors' tools mark the part to submit.
pub(super) fn keep_marked_part(file: &mut Tidied) {
    let marked = |words: &[&str]| {
        let is_one = |line: &str| words.contains(&line.trim_matches(['/', '-', ' ', '\t']));
        marks(&file.text, &|line| line.starts_with("//") && is_one(line))
    };
    let starts =
        ["@lc code=start", "@lc code=begin", "@leet start", "submission codes start here", "snip"];
    let ends = marked(&["@lc code=end", "@leet end", "submission codes end", "snip"]);
    let Some(start) = marked(&starts).first().map(|line| line.end) else { return };
    let Some(end) = ends.iter().map(|line| line.start).find(|&end| end >= start) else { return };

    let outside = [&file.text[..start], &file.text[end..]].concat();
    if lexed(&outside, |tokens: TokenStream| tokens.is_empty()) != Some(true) {
        file.left_out.push("what is outside the marked part".to_owned());
    }
    keep_only(file, start..end);
}

fn keep_only(file: &mut Tidied, part: Range<usize>) {
    file.blank(part.end..file.text.len());
    file.blank(0..part.start);
}
