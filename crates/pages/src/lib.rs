#![doc = include_str!("../README.md")]

use std::path::Path;
use std::{env, fs};

use proc_macro::{Literal, TokenStream, TokenTree};

/// The text of a page in the calling crate's folder, as rustdoc needs it.
#[doc(hidden)]
#[proc_macro]
pub fn page(file: TokenStream) -> TokenStream {
    let folder = env::var("CARGO_MANIFEST_DIR").expect("cargo names the crate's folder");
    let library = env::var("CARGO_CRATE_NAME").expect("cargo names the crate");
    let read = |file: &str| fs::read_to_string(Path::new(&folder).join(file));
    let file = file.to_string();
    let file = file.trim_matches('"');
    let root = if file == "README.md" { "../" } else { "../../" };
    let page = read(file).unwrap_or_else(|error| panic!("{file}: {error}"));
    let page = relinked(&page, &|target| match target {
        _ if target.starts_with('#') || target.contains("://") => Some(target.to_owned()),
        // A new picture is missing until the program that is being built has drawn it.
        _ if target.ends_with(".svg") => {
            Some(read(target).map_or(String::new(), |it| data_address(&it)))
        }
        _ => Some(format!("{root}{}", rustdoc_path(&library, target)?)),
    });
    TokenTree::from(Literal::string(&page)).into()
}

/// The page with each link outside a code block led to its new address, or else unlinked.
fn relinked(page: &str, address: &dyn Fn(&str) -> Option<String>) -> String {
    let mut done = String::new();
    for (index, mut rest) in page.split_inclusive("\n```").enumerate() {
        while let Some((before, after)) = rest.split_once("](").filter(|_| index % 2 == 0) {
            let (Some((before, text)), Some((target, after))) =
                (before.rsplit_once('['), after.split_once(')'))
            else {
                break;
            };
            done += before;
            done += &address(target).map_or(text.to_owned(), |it| format!("[{text}]({it})"));
            rest = after;
        }
        done += rest;
    }
    done
}

/// Where rustdoc puts what a link in the folder of the crate `here` leads to.
fn rustdoc_path(here: &str, link: &str) -> Option<String> {
    let (path, anchor) = link.split_at(link.find('#').unwrap_or(link.len()));
    let (folder, file) = match path.strip_prefix("../") {
        Some(beside) => beside.split_once('/').filter(|(folder, _)| *folder != "..")?,
        None => (here, path),
    };
    let library = folder.replace('-', "_");
    match (file.strip_suffix(".md"), file.strip_prefix("src/")) {
        (Some("README"), _) => Some(format!("{library}/index.html{anchor}")),
        (Some(page), _) => Some(format!("{library}/{}/index.html{anchor}", page.to_lowercase())),
        (_, Some(code)) if in_library(code) => Some(format!("src/{library}/{code}.html")),
        _ => None,
    }
}

/// Whether a file in `src` is part of the library, and so has a source view.
fn in_library(file: &str) -> bool {
    file.ends_with(".rs") && !file.split('/').any(|folder| ["bin", "pitfalls"].contains(&folder))
}

fn data_address(svg: &str) -> String {
    let encoded = svg.bytes().map(|byte| match byte {
        b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'-' | b'.' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    });
    format!("data:image/svg+xml,{}", encoded.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_lead_to_rustdocs_pages_and_code_is_left_alone() {
        let page = "[a](../x-y/README.md#z) [b](FURTHER.md)\n```\n[c](d)\n```\n\
                    [e](src/f.rs) [g](cases.txt) [h](../../README.md) [i](src/j/pitfalls/k.rs)";
        let mended = "[a](x_y/index.html#z) [b](here/further/index.html)\n```\n[c](d)\n```\n\
                      [e](src/here/f.rs.html) g h i";
        assert_eq!(relinked(page, &|link| rustdoc_path("here", link)), mended);
    }

    #[test]
    fn a_picture_cannot_end_its_own_address() {
        assert_eq!(
            data_address("<a b=\"#)\"/>"),
            "data:image/svg+xml,%3Ca%20b%3D%22%23%29%22%2F%3E"
        );
    }
}
