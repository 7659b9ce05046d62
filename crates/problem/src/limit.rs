//! Limits that can say which of them an input breaks.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::Flaw;

/// Nothing, or the broken limit in words.
pub type Limit = Result<(), String>;

/// Checks that the quantity `name` lies in `range`.
pub fn within<T: PartialOrd + Display>(name: &str, value: T, range: RangeInclusive<T>) -> Limit {
    if value < *range.start() {
        Err(format!("{name} is {value}, below the limit of {}", range.start()))
    } else if value > *range.end() {
        Err(format!("{name} is {value}, above the limit of {}", range.end()))
    } else {
        Ok(())
    }
}

/// Checks that argument number `argument` is large enough to define a game.
pub fn at_least(argument: usize, value: i32, least: i32) -> Result<(), Flaw> {
    let flaw = || Flaw::at(&[argument], format!("must be at least {least}"));
    if value >= least { Ok(()) } else { Err(flaw()) }
}

/// Checks any other condition.
pub fn require(holds: bool, otherwise: &str) -> Limit {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}
