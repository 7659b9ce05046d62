//! One test program, so that the problems are compiled into it once.

#[path = "../../src/catalog.rs"]
mod catalog;
mod chapter;
mod common;
mod drawings;
mod judge;
mod layouts;
mod learner;
mod lessons;
mod reader;
mod solve;
mod workspace;
