#![doc = pages::page!("README.md")]

// The lesson.
pub mod bfs_coloring;
pub mod memo;
pub mod rules;

// Further.
pub mod bitset;
#[doc = pages::page!("FURTHER.md")]
pub mod further {}

mod wiring;
pub use wiring::{CatAndMouse, Graph};
