#![doc = pages::page!("README.md")]

// The lesson.
pub mod minimax;
pub mod rules;

// Further.
pub mod lookahead;
#[doc = pages::page!("FURTHER.md")]
pub mod further {}

mod wiring;
pub use wiring::{GuessTheWord, Input};
