//! One line of perfect play, in the game's own words.

use game_search::{Game, Status};
use itertools::Itertools;
use problem::erased::Rules;

use crate::layout::{columns, grouped, section};
use crate::perfect::Perfect;

/// How many moves are followed, and how many are shown at each end of a long line.
const LONGEST: usize = 5_000;
const ENDS: usize = 12;

pub fn describe(game: &Rules, perfect: &mut Perfect) -> String {
    let (heading, script) =
        game.words.script(game.start()).unwrap_or(("Perfect play".to_owned(), vec![]));
    let mut state = game.start();
    let mut rows = vec![vec![String::new(), "start".to_owned(), state.text(8)]];
    let (mut seen, mut score, mut tail) = (vec![], 0, ENDS);

    let ending = loop {
        let player = match (game.status(&state), seen.iter().position(|it| *it == state)) {
            (Status::Over(value), _) => break format!("So {}.", game.words.outcome(score + value)),
            (_, Some(first)) => {
                tail = tail.max(seen.len() - first + 1);
                break format!(
                    "Moves {} to {} are a cycle, so {}.",
                    first + 1,
                    seen.len(),
                    game.words.outcome(0)
                );
            }
            _ if seen.len() == LONGEST => {
                break format!(
                    "The game goes on; it was followed for {} moves.",
                    grouped(LONGEST as u64)
                );
            }
            (Status::Turn(player), None) => player,
        };
        let choice = script.get(seen.len()).copied().unwrap_or_else(|| {
            // Among equal moves, one that closes a cycle keeps the line short.
            let closes =
                |choice: &usize| game.has_cycles() && seen.contains(&game.play(&state, *choice));
            let best = perfect.best(&state).into_iter().map(|it| it.0).find_or_first(closes);
            best.expect("an unfinished game has a move")
        });
        let (action, next) = (state.action(choice), game.play(&state, choice));
        score += game.gain(&state, choice);
        seen.push(std::mem::replace(&mut state, next));
        let turn = format!("{} {action}", game.name(player));
        rows.push(vec![format!("{}.", seen.len()), turn, state.text(8)]);
    };

    // A guesser's line is never long, and each of its guesses is wanted.
    if rows.len() > 2 * ENDS + tail && !game.is_guessing {
        let hidden = ENDS + 1..rows.len() - tail;
        let gap = format!("({} moves not shown)", grouped(hidden.len() as u64));
        rows.splice(hidden, [vec![String::new(), gap, String::new()]]);
    }
    section(&heading, &format!("{}\n  {ending}", columns(&rows, false)))
}
