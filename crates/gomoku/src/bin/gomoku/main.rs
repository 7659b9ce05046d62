//! The `gomoku` command.

mod analyze;
mod brain;
mod input;
mod play;
mod show;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Parser, ValueEnum, value_parser};
use game_search::Player;
use gomoku::{Board, Limits, Point};

/// Five in a row, played by alpha-beta
#[derive(Parser)]
#[command(
    name = "gomoku",
    version,
    after_help = "Examples:
  gomoku play --side white --level 4
  gomoku analyze h8 i9 h9
  gomoku brain"
)]
enum Command {
    /// Play against the engine. Type a move like h8, or hint, undo or quit
    #[command(after_help = "Example:\n  gomoku play --side white --level 4")]
    Play {
        /// Your side. Black moves first
        #[arg(long, value_enum, ignore_case = true, default_value = "black")]
        side: Side,
        #[command(flatten)]
        options: Options,
    },
    /// Show the best move, the score and the expected line
    #[command(after_help = "Example:\n  gomoku analyze h8 i9 h9 --time 2")]
    Analyze {
        /// The game so far, Black first
        moves: Vec<Point>,
        /// Show each round of the search as it ends [default: only on a terminal]
        #[arg(long)]
        rounds: bool,
        #[command(flatten)]
        options: Options,
    },
    /// Speak the Gomocup protocol. A copy named pbrain-* does so with no arguments
    #[command(after_help = "Example:\n  echo \"START 15\" | gomoku brain")]
    Brain,
}

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    Black,
    White,
}

#[derive(Args)]
struct Options {
    /// How many plies the engine looks ahead, from 1 to 16
    #[arg(long, visible_alias = "level", value_parser = value_parser!(u32).range(1..=16))]
    depth: Option<u32>,
    /// How many seconds it may think, up to 3600 [default: 1, or no limit with --depth]
    #[arg(long, value_parser = seconds)]
    time: Option<Duration>,
    /// The board's width, from 5 to 20
    #[arg(long, default_value_t = 15)]
    size: u8,
}

impl Options {
    fn limits(&self) -> Limits {
        match self.depth {
            Some(depth) => Limits { time: self.time, ..Limits::depth(depth) },
            None => Limits::time(self.time.unwrap_or(Duration::from_secs(1))),
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| 0.0 < seconds && seconds <= 3600.0);
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, above 0 and up to 3600")
}

/// Piskvork starts a program named `pbrain-*`, and cannot give it arguments.
fn is_run_as_brain() -> bool {
    let arguments: Vec<_> = std::env::args_os().collect();
    let [program] = &arguments[..] else { return false };
    let name = Path::new(program).file_name().unwrap_or_default();
    name.to_string_lossy().to_lowercase().starts_with("pbrain-")
}

fn run(command: Command, out: &mut impl Write) -> anyhow::Result<()> {
    match command {
        Command::Play { side, options } => {
            let human = match side {
                Side::Black => Player::Max,
                Side::White => Player::Min,
            };
            play::run(Board::new(options.size)?, human, options.limits(), out)
        }
        Command::Analyze { moves, rounds, options } => {
            let rounds = rounds || io::stdout().is_terminal();
            analyze::run(Board::new(options.size)?, &moves, options.limits(), rounds, out)
        }
        Command::Brain => Ok(brain::run(out)?),
    }
}

fn main() -> ExitCode {
    let command = if is_run_as_brain() { Command::Brain } else { Command::parse() };
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match run(command, &mut anstream::stdout()) {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            _ = writeln!(io::stderr(), "error: {error:#}"); // If that fails, the code still tells.
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}
