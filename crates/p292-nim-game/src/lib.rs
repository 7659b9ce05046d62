#![doc = pages::page!("README.md")]

// The lesson.
pub mod math;
pub mod rules;

// Further.
#[doc = pages::page!("FURTHER.md")]
pub mod further {}

mod wiring;
pub use wiring::NimGame;
