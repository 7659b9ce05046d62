//! `study new`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use judge::erased::starter_for;
use problem::erased::Entry;

use crate::output::{emit, say};
use crate::shell;

/// Each attempt is a test target, so cargo finds it unlisted, and one that does not compile
/// leaves the others alone.
const MANIFEST: &str = r#"# Each file in `tests` is an attempt. `cargo test --test p486` runs one.
[package]
name = "mine"
version = "0.1.0"
edition = "2024"
publish = false

# This package stands alone, even inside another's folder.
[workspace]
"#;

pub fn run(problem: &Entry, folder: Option<&Path>) -> Result<()> {
    let starter = starter_for(problem, &problem.examples()?);
    let Some(folder) = folder else { return Ok(emit(&starter)?) };

    let manifest = folder.join("Cargo.toml");
    if create(&manifest, MANIFEST)? {
        create(&folder.join(".gitignore"), "/target\n")?;
    } else {
        let is_package = crate::input::file(&manifest)?.contains("[package]");
        ensure!(is_package, "{manifest:?} is not a package's manifest: choose another folder");
    }
    let number = problem.number;
    let file = folder.join("tests").join(format!("p{number}.rs"));
    let state =
        if create(&file, &starter)? { "Write your solution in" } else { "Kept your attempt," };
    Ok(say(&format!(
        "{state} {}\n\nRun the official examples, and then all the judge's cases:\n\
         cargo test --manifest-path {} --test p{number}\nstudy judge {number} {}",
        file.display(),
        shell::path(&manifest),
        shell::path(&file)
    ))?)
}

/// Writes a file that does not exist yet. Returns false if it does.
fn create(path: &Path, text: &str) -> Result<bool> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {folder:?}"))?;
    match File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        result => result.map(|()| true).with_context(|| format!("cannot write {path:?}")),
    }
}
