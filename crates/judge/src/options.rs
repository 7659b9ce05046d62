//! What a caller may choose.

use std::path::PathBuf;

/// How to judge.
#[non_exhaustive]
pub struct Options {
    /// What messages call the submission.
    pub file_name: String,
    /// The Rust edition, 2024 by default.
    pub edition: u32,
    /// The seed of the random inputs.
    pub seed: u64,
    /// Whether to measure what no verdict rests on: an interactive solution's guess counts, and
    /// how a solution fares without its problem's special conditions.
    pub survey: bool,
    /// Where to keep what is compiled once. By default `STUDY_CACHE`, or else `minimax-study` in
    /// the user's cache folder.
    pub cache: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        let named = std::env::var_os("STUDY_CACHE").filter(|it| !it.is_empty()).map(PathBuf::from);
        let cache = named.or_else(|| Some(dirs::cache_dir()?.join("minimax-study")));
        Self { file_name: "solution.rs".to_owned(), edition: 2024, seed: 0, survey: true, cache }
    }
}
