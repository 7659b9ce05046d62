#![doc = pages::page!("README.md")]

// The lesson.
pub mod memo;
pub mod rules;

// Further.
pub mod sprague_grundy;
#[doc = pages::page!("FURTHER.md")]
pub mod further {}

mod wiring;
pub use wiring::FlipGameII;
