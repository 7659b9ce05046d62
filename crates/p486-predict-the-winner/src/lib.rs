#![doc = pages::page!("README.md")]

// The lesson.
pub mod alpha_beta;
pub mod interval_dp;
pub mod rules;

// Further.
pub mod fusion;
#[doc = pages::page!("FURTHER.md")]
pub mod further {}

mod wiring;
pub use wiring::PredictTheWinner;
