//! Which of a file's items LeetCode declares itself, or cannot see.

use std::ops::Range;
use std::thread;

use itertools::Itertools;
use problem::erased::Entry;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Attribute, Item, ItemImpl, Type};

use super::Tidied;

/// The parser recurses, and a file may nest as deeply as it likes.
const STACK: usize = 512 << 20;
const MOST_PUNCTUATION: usize = 10_000;

/// What `read` makes of the text's tokens, if it is made of Rust's.
pub(super) fn lexed<T: Send>(text: &str, read: impl FnOnce(TokenStream) -> T + Send) -> Option<T> {
    thread::scope(|scope| {
        let reader = thread::Builder::new().stack_size(STACK);
        reader.spawn_scoped(scope, || text.parse().ok().map(read)).ok()?.join().ok()?
    })
}

/// Leaves out those items. A file that does not parse stays as it is, for the compiler to explain.
pub(super) fn sort_out(file: &mut Tidied, problem: &Entry) {
    let text = &file.text;
    let plan = lexed(text, |tokens| {
        let (outline, mut punctuation) = (tokens, 0);
        let outline = hollowed(outline, &mut punctuation)?;
        Some(plan(problem, text, &(|input: ParseStream| parts(input)).parse2(outline).ok()?))
    });
    let Some(Plan { cuts, needs_impl }) = plan.flatten() else { return };
    for (range, what) in cuts {
        file.blank(range);
        file.left_out.extend(what);
    }
    if needs_impl {
        let (name, parameters, _) = problem.function();
        let (signature, names) = (problem.signature, parameters.iter().map(|it| it.0).join(", "));
        file.added = format!(
            "impl Solution {{\n    pub {signature} {{\n        {name}({names})\n    }}\n}}\n"
        );
    }
}

/// The tokens with nothing between braces, so that a mistake in a body cannot hide the items.
fn hollowed(tokens: TokenStream, punctuation: &mut usize) -> Option<TokenStream> {
    let hollow = |token| {
        *punctuation +=
            usize::from(!matches!(&token, TokenTree::Literal(_)) && !is_mark(&token, ','));
        match token {
            _ if *punctuation > MOST_PUNCTUATION => None,
            TokenTree::Group(group) => {
                let is_body = group.delimiter() == Delimiter::Brace;
                let inside = if is_body {
                    TokenStream::new()
                } else {
                    hollowed(group.stream(), punctuation)?
                };
                let mut hollow = Group::new(group.delimiter(), inside);
                hollow.set_span(group.span());
                Some(hollow.into())
            }
            token => Some(token),
        }
    };
    tokens.into_iter().map(hollow).collect()
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

/// A top-level item, or with `None` the file's inner attributes, and its tokens.
struct Part(Option<Item>, Vec<TokenTree>);

fn parts(input: ParseStream) -> syn::Result<Vec<Part>> {
    let mut parts = Vec::new();
    while !input.is_empty() {
        let mut cursor = input.cursor();
        let item = if Attribute::parse_inner(input)?.is_empty() {
            Some(Item::parse(input)?)
        } else {
            None
        };
        let mut tokens = Vec::new();
        while let Some((token, next)) = cursor.token_tree().filter(|_| cursor != input.cursor()) {
            tokens.push(token);
            cursor = next;
        }
        parts.push(Part(item, tokens));
    }
    Ok(parts)
}

impl Part {
    fn range(&self) -> Range<usize> {
        let ranges = || self.1.iter().map(|token| token.span().byte_range());
        ranges().next().map_or(0, |it| it.start)..ranges().next_back().map_or(0, |it| it.end)
    }

    /// Whether an attribute hides it from every build but its author's.
    fn is_switched_off(&self) -> bool {
        let attributes = self.1.windows(2).filter(|pair| is_mark(&pair[0], '#'));
        attributes.map(|pair| pair[1].to_string().replace(' ', "")).any(|attribute| {
            attribute == "[test]"
                || attribute == "[cfg(test)]"
                || attribute.starts_with("[cfg(feature=")
        })
    }

    /// The names and keywords in its text, in order.
    fn words<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let lines = text[self.range()].lines().filter_map(|line| line.split("//").next());
        lines
            .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'))
            .filter(|it| !it.is_empty())
            .collect()
    }
}

struct Plan {
    /// What to blank, and what to call it if it is to be mentioned.
    cuts: Vec<(Range<usize>, Option<String>)>,
    needs_impl: bool,
}

fn is_outside(path: &syn::Path) -> bool {
    path.segments.first().is_some_and(|first| first.ident == "crate" || first.ident == "super")
}

fn last_name(path: &syn::Path) -> String {
    path.segments.last().map_or(String::new(), |last| last.ident.to_string())
}

fn plan(problem: &Entry, text: &str, parts: &[Part]) -> Plan {
    let function = problem.function().0;
    let is_declared =
        |name: &str| name == "Solution" || problem.signature.contains(&format!("&{name})"));
    let (off, parts): (Vec<&Part>, Vec<&Part>) =
        parts.iter().partition(|part| part.is_switched_off());
    let mut cuts = off.iter().map(|part| (part.range(), None)).collect_vec();

    let is_lost_import = |part: &Part| {
        let words = part.words(text);
        let path = words.iter().skip_while(|&&word| word != "use").skip(1).collect_vec();
        let is_outside = matches!(path.first(), Some(&&("crate" | "super")));
        matches!(part.0, Some(Item::Use(_)))
            && (is_outside || path.last().is_some_and(|it| is_declared(it)))
    };
    let lost_names =
        parts.iter().filter(|it| is_lost_import(it)).flat_map(|it| it.words(text)).collect_vec();
    let holds_function = |part: &Part| part.words(text).windows(2).any(|it| it == ["fn", function]);
    let is_inherent = |part: &Part| matches!(&part.0, Some(Item::Impl(it)) if it.trait_.is_none());
    let is_free = |part: &&Part| matches!(&part.0, Some(Item::Fn(it)) if it.sig.ident == function);
    let has_free_function = parts.iter().any(is_free);
    let mut has_method = parts.iter().any(|part| is_inherent(part) && holds_function(part));

    for part in &parts {
        let what = match &part.0 {
            None => "inner docs and attributes".to_owned(),
            Some(Item::Struct(it)) if is_declared(&it.ident.to_string()) => {
                format!("`struct {}`", it.ident)
            }
            Some(Item::Enum(it)) if is_declared(&it.ident.to_string()) => {
                format!("`enum {}`", it.ident)
            }
            Some(Item::Fn(it)) if it.sig.ident == "main" => "`fn main`".to_owned(),
            Some(Item::Use(_)) if is_lost_import(part) => "imports from your own crate".to_owned(),
            Some(Item::Macro(it)) if is_outside(&it.mac.path) => {
                format!("`{}!`", last_name(&it.mac.path))
            }
            Some(Item::Mod(it))
                if it.content.is_none()
                    || text[part.range()].contains("#[test]")
                        && it.ident.to_string().contains("test") =>
            {
                format!("`mod {}`", it.ident)
            }
            Some(Item::Impl(ItemImpl { trait_, self_ty, impl_token, .. })) => {
                let Type::Path(own) = &**self_ty else { continue };
                let (name, trait_) = (last_name(&own.path), trait_.as_ref().map(|it| &it.0));
                let lost_trait =
                    trait_.filter(|it| is_outside(it) || lost_names.contains(&&*last_name(it)));
                let is_only_holder = !has_method && !has_free_function && holds_function(part);
                // What stands between `impl` and the name `Solution`.
                let name_start =
                    own.path.segments.last().map_or(0, |it| it.ident.span().byte_range().start);
                let between = impl_token.span.byte_range().end..name_start;
                if name == "Solution"
                    && (lost_trait.is_some() && is_only_holder
                        || trait_.is_none() && is_outside(&own.path))
                {
                    has_method |= is_only_holder;
                    cuts.push((between, Some("your own crate's names after `impl`".to_owned())));
                    continue;
                }
                match lost_trait {
                    Some(path) => format!("`impl {} for {name}`", last_name(path)),
                    None if name != "Solution" && is_declared(&name) || is_outside(&own.path) => {
                        format!("`impl {name}`")
                    }
                    None => continue,
                }
            }
            _ => continue,
        };
        cuts.push((part.range(), Some(what)));
    }
    Plan { cuts, needs_impl: has_free_function && !has_method }
}
