#![doc = pages::page!("README.md")]

// The lesson.
pub mod bitmask_dp;
pub mod rules;

// Further.
pub mod bit_parallel;
#[doc = pages::page!("FURTHER.md")]
pub mod further {}

mod wiring;
pub use wiring::CanIWin;
