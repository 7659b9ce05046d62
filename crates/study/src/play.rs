//! `study play`.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Result, ensure};
use explain::layout::{BOLD, capitalised, paint, wrapped};
use explain::perfect::{Choice, Perfect, Resumed, best_of};
use explain::summary;
use game_search::{Game, Player, Status, Value};
use itertools::Itertools;
use problem::erased::{Entry, Position, Rules};

use crate::args::{Play, Side};
use crate::input;
use crate::output::say;

pub fn run(problem: &Entry, args: &Play) -> Result<()> {
    let is_given = args.source.is_given();
    let cases = if is_given { input::cases(problem, &args.source)? } else { problem.opening()? };
    let input = input::only_case(cases)?;
    input::check_playable(&input)?;
    let game = input.rules();
    let is_first = args.side == Side::First;
    ensure!(is_first || !game.is_guessing, "in {} you guess, so you move first", problem.number);

    let first = if game.is_guessing { Player::Min } else { Player::Max };
    let reader = if is_first { first } else { first.opponent() };
    let (state, perfect) = (game.start(), Perfect::new(&game));
    Ok(Match { game: &game, perfect, reader, state, score: 0, past: vec![] }.play()?)
}

struct Match<'a> {
    game: &'a Rules,
    perfect: Perfect<'a>,
    reader: Player,
    state: Position,
    /// The sum of the gains so far.
    score: Value,
    past: Vec<Turn>,
}

/// A move that was made, with what it takes to undo and to review it.
struct Turn {
    state: Position,
    score: Value,
    player: Player,
    mistake: Option<String>,
}

impl Match<'_> {
    fn play(mut self) -> io::Result<()> {
        say(&format!(
            "You are {}. Type a move, or hint, undo or quit.",
            self.game.name(self.reader)
        ))?;
        if self.game.is_guessing {
            say("The host has fixed no secret: it gives the worst reply that fits so far.")?;
        }
        self.game.words.caveat().map_or(Ok(()), say)?;
        summary::board(self.game).map_or(Ok(()), |board| say(&format!("\n{board}")))?;
        let ending = loop {
            let outcome = |value| self.game.words.outcome(self.score + value);
            match self.game.status(&self.state) {
                _ if self.game.repeat_ends_play
                    && self.past.iter().any(|it| it.state == self.state) =>
                {
                    break format!("The position repeats: {}.", outcome(0));
                }
                Status::Over(value) => {
                    break format!("Game over ({}): {}.", self.position(), outcome(value));
                }
                Status::Turn(player) if player != self.reader => {
                    let options = self.options();
                    self.make(player, best_of(&self.state, &options)[0].0, None)?;
                }
                Status::Turn(_) if self.readers_turn()? => {}
                Status::Turn(_) => break "Stopped.".to_owned(),
            }
        };
        say(&format!("\n{}", paint(BOLD, &ending)))?;
        self.review()
    }

    /// Asks until the position changes. Returns false if the reader leaves.
    fn readers_turn(&mut self) -> io::Result<bool> {
        let options = self.options();
        let best = best_of(&self.state, &options)[0];
        let labels = options.iter().map(|it| self.state.label(it.0)).collect_vec();
        let score = if self.score == 0 {
            String::new()
        } else {
            format!(" (score so far: {})", self.score)
        };
        say(&format!(
            "\n{}{score}\nYour moves:\n{}",
            paint(BOLD, &self.position()),
            wrapped(labels.clone())
        ))?;
        loop {
            let Some(word) = prompt()? else { return Ok(false) };
            match word.as_str() {
                "quit" => return Ok(false),
                "hint" => say(&format!("Best is {}.", self.verdict(best)))?,
                "undo" if self.undo() => return Ok(true),
                "undo" => say("There is nothing to undo.")?,
                _ => match pick(&labels, &word) {
                    None => say(&format!("{word:?} is not one of your moves. Try again."))?,
                    Some(index) => {
                        let mistake = self.mistake(options[index], best);
                        return self.make(self.reader, options[index].0, mistake).map(|()| true);
                    }
                },
            }
        }
    }

    /// Where a repeat is a draw, the moves so far change what is won, so analyse afresh.
    fn options(&mut self) -> Vec<Choice> {
        if !(self.game.has_cycles() && self.game.repeat_ends_play) {
            return self.perfect.options(&self.state);
        }
        let earlier = self.past.iter().map(|turn| turn.state.clone()).collect();
        Perfect::resumed(&Resumed { earlier, now: self.state.clone() }).options(&self.state)
    }

    fn make(&mut self, player: Player, choice: usize, mistake: Option<String>) -> io::Result<()> {
        let (state, score) = (self.state.clone(), self.score);
        let action = state.action(choice);
        self.score += self.game.gain(&state, choice);
        self.state = self.game.play(&state, choice);
        self.past.push(Turn { state, score, player, mistake });
        say(&format!("{}. {} {action}.", self.past.len(), capitalised(self.game.name(player))))
    }

    /// Takes back the reader's last move and the replies to it, if there is such a move.
    fn undo(&mut self) -> bool {
        let Some(last) = self.past.iter().rposition(|turn| turn.player == self.reader) else {
            return false;
        };
        (self.state, self.score) = (self.past[last].state.clone(), self.past[last].score);
        self.past.truncate(last);
        true
    }

    /// What was lost by this move, if it changes the winner or raises a guesser's cost.
    fn mistake(&self, made: Choice, best: Choice) -> Option<String> {
        let [now, before] = [made, best].map(|it| self.game.words.winner(self.score + it.1.value));
        let harm = match before {
            _ if self.game.is_guessing => {
                (made.1.value != best.1.value).then_some("raised the cost")?
            }
            _ if now == before => return None,
            Some(_) => "threw away a win",
            None => "threw away a draw",
        };
        let (number, label) = (self.past.len() + 1, self.state.label(made.0));
        Some(format!("Move {number} ({label}) {harm}. Best was {}.", self.verdict(best)))
    }

    fn review(&self) -> io::Result<()> {
        let mistakes = self.past.iter().filter_map(|turn| turn.mistake.as_deref()).collect_vec();
        if mistakes.is_empty() && self.past.iter().any(|turn| turn.player == self.reader) {
            say("None of your moves made the outcome worse.")?;
        }
        mistakes.into_iter().try_for_each(say)
    }

    fn verdict(&self, (choice, outlook): Choice) -> String {
        let outcome = self.game.words.outcome(self.score + outlook.value);
        format!("{}: then {outcome}", self.state.label(choice))
    }

    fn position(&self) -> String {
        self.state.text(100)
    }
}

/// The label that was typed, or the only word that starts so: `l` for `left`.
/// A pair such as `2,5` may have brackets and spaces.
fn pick(labels: &[String], typed: &str) -> Option<usize> {
    let typed = &typed.split([' ', ',', '(', ')']).filter(|part| !part.is_empty()).join(",");
    let starts =
        |label: &String| typed.starts_with(char::is_alphabetic) && label.starts_with(typed);
    let exact = labels.iter().position(|label| label == typed);
    exact.or(labels.iter().positions(starts).exactly_one().ok())
}

/// The start of the next line in lower case, or `None` at the end of input.
fn prompt() -> io::Result<Option<String>> {
    let (mut stdin, mut line) = (io::stdin().lock(), Vec::new());
    let on_terminal = stdin.is_terminal();
    if on_terminal {
        io::stdout().write_all(b"> ").and_then(|()| io::stdout().flush())?;
    }
    if stdin.by_ref().take(80).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() == 80 && !line.ends_with(b"\n") {
        line.extend(b"...");
        stdin.skip_until(b'\n')?;
    }
    let word = String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_lowercase();
    if !on_terminal {
        say(&format!("> {}", word.escape_debug()))?; // So that a transcript reads as it would look.
    }
    Ok(Some(word))
}
