#![doc = pages::page!("README.md")]

// The lesson.
pub mod interval_dp;
pub mod rules;

// Further.
pub mod complete_tree;
pub mod monotonic_queue;
#[doc = pages::page!("FURTHER.md")]
pub mod further {}

mod wiring;
pub use wiring::GuessNumberII;
