#![doc = pages::page!("README.md")]

// The lesson.
pub mod linear_dp;
pub mod parity;
pub mod rules;

// Further.
pub mod fusion;
#[doc = pages::page!("FURTHER.md")]
pub mod further {}

mod wiring;
pub use wiring::StoneGame;
