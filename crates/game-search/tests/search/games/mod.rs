//! Small games with known answers, for the tests.

pub mod graph;
pub mod tic_tac_toe;
