//! A file's top-level items, by Rust's grammar.

use std::ops::Range;
use std::thread;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::{Attribute, Item};

/// The parser recurses, and a file may nest as deeply as it likes. So it gets a large stack, and
/// no more than this many tokens outside braces, the values of tables aside.
const STACK: usize = 512 << 20;
const MOST_TOKENS: usize = 10_000;

/// What `read` makes of the text's tokens, if it is made of Rust's.
pub(super) fn lexed<T: Send>(text: &str, read: impl FnOnce(TokenStream) -> T + Send) -> Option<T> {
    thread::scope(|scope| {
        let reader = thread::Builder::new().stack_size(STACK);
        reader.spawn_scoped(scope, || text.parse().ok().map(read)).ok()?.join().ok()?
    })
}

pub(super) struct Part<'a> {
    /// With nothing between its braces. `None` is the file's inner docs and attributes.
    pub item: Option<Item>,
    pub range: Range<usize>,
    pub text: &'a str,
    /// Whether an attribute hides it from every build but its author's.
    pub is_switched_off: bool,
}

/// The parts of `text`, given its tokens, if they parse.
pub(super) fn parts(text: &str, tokens: TokenStream) -> Option<Vec<Part<'_>>> {
    let file = |input: ParseStream| {
        let mut inner = TokenStream::new();
        Attribute::parse_inner(input)?.iter().for_each(|attribute| attribute.to_tokens(&mut inner));
        let mut parts = Vec::from_iter(Part::new(text, None, inner));
        while !input.is_empty() {
            let item: Item = input.parse()?;
            let tokens = item.to_token_stream();
            parts.extend(Part::new(text, Some(item), tokens));
        }
        Ok(parts)
    };
    file.parse2(hollowed(tokens, &mut 0)?).ok()
}

impl<'a> Part<'a> {
    fn new(text: &'a str, item: Option<Item>, tokens: TokenStream) -> Option<Self> {
        let tokens = Vec::from_iter(tokens);
        let range =
            tokens.first()?.span().byte_range().start..tokens.last()?.span().byte_range().end;
        let attributes = tokens.windows(2).filter(|pair| is_mark(&pair[0], '#'));
        let is_switched_off = attributes
            .map(|pair| pair[1].to_string().replace(' ', ""))
            .any(|it| it == "[test]" || it == "[cfg(test)]" || it.starts_with("[cfg(feature="));
        Some(Self { item, text: text.get(range.clone())?, range, is_switched_off })
    }

    /// The names and keywords in its text, in order, those in its braces too.
    pub fn words(&self) -> Vec<&'a str> {
        let code = self.text.lines().filter_map(|line| line.split("//").next());
        let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        words.filter(|word| !word.is_empty()).collect()
    }
}

/// The tokens with nothing between braces, so that a mistake in a body cannot hide the items.
fn hollowed(tokens: TokenStream, count: &mut usize) -> Option<TokenStream> {
    let hollow = |token| {
        *count += usize::from(!matches!(&token, TokenTree::Literal(_)) && !is_mark(&token, ','));
        match token {
            _ if *count > MOST_TOKENS => None,
            TokenTree::Group(group) => {
                let inside = match group.delimiter() {
                    Delimiter::Brace => TokenStream::new(),
                    _ => hollowed(group.stream(), count)?,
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
