//! Which of a file's items LeetCode declares itself, or cannot see.

use std::ops::Range;

use itertools::Itertools;
use problem::erased::Entry;
use syn::{Ident, Item, ItemImpl, Path, Type};

use super::Tidied;
use super::outline::{Part, lexed, parts};

/// What to blank, and what to call it if it is to be mentioned.
type Cut = (Range<usize>, Option<String>);

/// Leaves out those items. A file that does not parse stays as it is, for the compiler to explain.
pub(super) fn sort_out(file: &mut Tidied, problem: &Entry) {
    let text = &file.text;
    let plan = lexed(text, |tokens| {
        let (off, on): (Vec<_>, Vec<_>) =
            parts(text, tokens)?.into_iter().partition(|it| it.is_switched_off);
        let survey = Survey::of(problem, &on);
        let cuts = off
            .into_iter()
            .map(|it| (it.range, None))
            .chain(on.iter().filter_map(|it| survey.cut(it)));
        Some((cuts.collect_vec(), survey.has_free_function && !survey.has_method))
    });
    let Some((cuts, needs_impl)) = plan.flatten() else { return };
    for (range, what) in cuts {
        file.blank(range);
        file.left_out.extend(what);
    }
    if needs_impl {
        let (name, parameters, _) = problem.function();
        let call = format!("{name}({})", parameters.iter().map(|it| it.0).join(", "));
        file.added = format!(
            "impl Solution {{\n    pub {} {{\n        {call}\n    }}\n}}\n",
            problem.signature
        );
    }
}

/// What it takes to judge one item, from a look at them all.
struct Survey<'a> {
    problem: &'a Entry,
    /// Where the function is to be found.
    has_method: bool,
    has_free_function: bool,
    /// The names that come from the author's own crate.
    lost_names: Vec<&'a str>,
}

impl<'a> Survey<'a> {
    fn of(problem: &'a Entry, parts: &[Part<'a>]) -> Self {
        let mut survey =
            Self { problem, has_method: false, has_free_function: false, lost_names: vec![] };
        for part in parts {
            match &part.item {
                Some(Item::Impl(it))
                    if it.trait_.is_none() && own_name(it).is_some_and(|it| it == "Solution") =>
                {
                    survey.has_method |= survey.holds_function(part);
                }
                Some(Item::Fn(it)) => {
                    survey.has_free_function |= it.sig.ident == problem.function().0
                }
                Some(Item::Use(_)) if survey.is_lost_import(part) => {
                    survey.lost_names.extend(part.words())
                }
                _ => {}
            }
        }
        survey
    }

    fn cut(&self, part: &Part) -> Option<Cut> {
        let what = match &part.item {
            None => "inner docs and attributes".to_owned(),
            Some(Item::Struct(it)) if self.is_declared(&it.ident.to_string()) => {
                format!("`struct {}`", it.ident)
            }
            Some(Item::Enum(it)) if self.is_declared(&it.ident.to_string()) => {
                format!("`enum {}`", it.ident)
            }
            Some(Item::Fn(it)) if it.sig.ident == "main" => "`fn main`".to_owned(),
            Some(Item::Use(_)) if self.is_lost_import(part) => {
                "imports from your own crate".to_owned()
            }
            Some(Item::Macro(it)) if is_outside(&it.mac.path) => {
                format!("`{}!`", last_name(&it.mac.path)?)
            }
            Some(Item::Mod(it))
                if it.content.is_none() || it.ident == "test" || it.ident == "tests" =>
            {
                format!("`mod {}`", it.ident)
            }
            Some(Item::Impl(it)) => return self.cut_impl(part, it),
            _ => return None,
        };
        Some((part.range.clone(), Some(what)))
    }

    fn cut_impl(&self, part: &Part, block: &ItemImpl) -> Option<Cut> {
        let Type::Path(own) = &*block.self_ty else { return None };
        let name = last_name(&own.path)?;
        let is_lost = |path: &&Path| {
            is_outside(path)
                || last_name(path).is_some_and(|it| self.lost_names.contains(&&*it.to_string()))
        };
        let lost_trait = block.trait_.as_ref().map(|it| &it.0).filter(is_lost);

        // `impl super::Solution` loses only its path. So does a trait's, if the function is there.
        let is_needed = !self.has_method && !self.has_free_function && self.holds_function(part);
        if name == "Solution" && lost_trait.map_or(is_outside(&own.path), |_| is_needed) {
            let start = if lost_trait.is_some() {
                block.impl_token.span.byte_range().end
            } else {
                own.path.segments[0].ident.span().byte_range().start
            };
            let path = start..name.span().byte_range().start;
            return Some((path, Some("your own crate's names after `impl`".to_owned())));
        }
        let what = match lost_trait {
            Some(path) => format!("`impl {} for {name}`", last_name(path)?),
            None if name == "Solution" => return None,
            None if self.is_declared(&name.to_string()) || is_outside(&own.path) => {
                format!("`impl {name}`")
            }
            None => return None,
        };
        Some((part.range.clone(), Some(what)))
    }

    /// Whether the judge declares this type: `Solution`, or one that it lends to the function.
    fn is_declared(&self, name: &str) -> bool {
        name == "Solution"
            || self.problem.function().1.iter().any(|it| it.1.strip_prefix('&') == Some(name))
    }

    fn is_lost_import(&self, part: &Part) -> bool {
        let path = part.words().into_iter().skip_while(|&word| word != "use").skip(1).collect_vec();
        matches!(path[..], ["crate" | "super", ..])
            || path.last().is_some_and(|it| self.is_declared(it))
    }

    fn holds_function(&self, part: &Part) -> bool {
        part.words().windows(2).any(|pair| pair == ["fn", self.problem.function().0])
    }
}

fn is_outside(path: &Path) -> bool {
    path.segments.first().is_some_and(|first| first.ident == "crate" || first.ident == "super")
}

fn last_name(path: &Path) -> Option<&Ident> {
    path.segments.last().map(|last| &last.ident)
}

fn own_name(block: &ItemImpl) -> Option<&Ident> {
    if let Type::Path(own) = &*block.self_ty { last_name(&own.path) } else { None }
}
