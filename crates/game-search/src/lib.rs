// The listings are files that the tests compile, and do not stand alone as doc tests.
#![cfg_attr(not(doctest), doc = pages::page!("README.md"))]

mod alpha_beta;
mod deepening;
mod game;
mod memo;
mod minimax;
mod retrograde;
mod search;
mod table;
mod window;

#[doc = pages::page!("FURTHER.md")]
pub mod further {}

pub use alpha_beta::alpha_beta;
pub use deepening::{Deepening, Iteration, Keyed};
pub use game::{Game, Player, Status, Value};
pub use memo::Memo;
pub use minimax::minimax;
pub use retrograde::{Color, Retrograde};
pub use search::{Depth, Search};
