//! The one list of problems. The benchmark and the tests include this file too.

use anyhow::{Result, anyhow};
use itertools::Itertools;
use problem::erased::Entry;

/// The eight of the course, and then the practice ladder.
pub fn all() -> Vec<Entry> {
    let mut problems = vec![
        Entry::of::<p292_nim_game::NimGame>(),
        Entry::of::<p294_flip_game_ii::FlipGameII>(),
        Entry::of::<p375_guess_number_higher_or_lower_ii::GuessNumberII>(),
        Entry::of::<p464_can_i_win::CanIWin>(),
        Entry::of::<p486_predict_the_winner::PredictTheWinner>(),
        Entry::of::<p843_guess_the_word::GuessTheWord>(),
        Entry::of::<p877_stone_game::StoneGame>(),
        Entry::of::<p913_cat_and_mouse::CatAndMouse>(),
    ];
    problems.extend(practice::ladder());
    problems
}

/// The problem with this number, slug or crate name.
pub fn find(name: &str) -> Result<Entry> {
    let is_named = |Entry { number, slug, .. }: &Entry| {
        let folder = format!("p{number}-{slug}");
        name == number.to_string() || name == *slug || name.trim_end_matches('/') == folder
    };
    all().into_iter().find(is_named).ok_or_else(|| {
        let known = all().iter().map(|it| format!("  {} {}", it.number, it.slug)).join("\n");
        anyhow!("unknown problem {name:?}; use one of these numbers or slugs:\n{known}")
    })
}
