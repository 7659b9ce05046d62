#![doc = include_str!("../README.md")]
// Markdown leaves the inside of a `pre` alone, blank lines and all.
#![doc = concat!("<pre hidden><template id='patterns.svg'>", include_str!("../patterns.svg"), "</template></pre>")]

mod board;
mod candidates;
mod crossing;
mod engine;
mod error;
mod pattern;
mod point;
mod rules;
mod score;
mod tally;
mod weights;

pub use board::Board;
pub use candidates::Candidates;
pub use engine::{Analysis, Limits};
pub use error::Error;
pub use pattern::Pattern;
pub use point::Point;
pub use rules::Gomoku;
pub use score::Score;
pub use weights::Weights;
