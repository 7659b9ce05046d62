//! What each pattern is worth: to a position, and to a move.

use game_search::Value;

use crate::Pattern;

/// The scores of a pattern that a stone could make at some empty point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Weights {
    /// Its worth to a player who has the move.
    pub mover: i16,
    /// Its worth to a player who must wait.
    pub waiter: i16,
    /// How promising it is to make it.
    pub attack: i16,
    /// How promising it is to take the point before the opponent makes it.
    pub defence: i16,
}

impl Weights {
    pub(crate) const fn plus(self, other: Self) -> Self {
        Self {
            mover: self.mover + other.mover,
            waiter: self.waiter + other.waiter,
            attack: self.attack + other.attack,
            defence: self.defence + other.defence,
        }
    }
}

/// The worth of having the move.
pub(crate) const TEMPO: Value = 114;

impl Pattern {
    /// This pattern's scores, which the `tune` example fitted to self-play. Those of fives and
    /// open fours are mostly zero: where one can be made, the move is forced and needs no score.
    pub const fn weights(self) -> Weights {
        let [mover, waiter, attack, defence] = match self {
            Self::Nothing => [0, 0, 0, 0],
            Self::Two => [2, 1, 36, 12],
            Self::OpenTwo => [1, 1, 123, 55],
            Self::Three => [16, 12, 131, 80],
            Self::OpenThree => [41, 29, 344, 218],
            Self::Four => [77, 74, 338, 207],
            Self::OpenFour => [0, 204, 0, 557],
            Self::Five => [0, 0, 0, 0],
        };
        Weights { mover, waiter, attack, defence }
    }

    /// What a point scores beyond its lines' own [`weights`](Self::weights), if this is its
    /// strongest pattern and `second` the next. One stone there builds both.
    pub const fn crossed_with(self, second: Self) -> Weights {
        use Pattern::*;
        let [mover, waiter, attack, defence] = match (self, second) {
            (Two, Two) => [-6, -1, 9, -38],
            (OpenTwo, Two) => [6, 2, -4, -23],
            (OpenTwo, OpenTwo) => [13, 6, 52, -43],
            (Three, Two) => [-2, 6, 14, -25],
            (Three, OpenTwo) => [16, 13, 60, -10],
            (Three, Three) => [10, 21, 89, 2],
            (OpenThree, Two) => [2, 9, 9, 0],
            (OpenThree, OpenTwo) => [28, 23, 65, 1],
            (OpenThree, Three) => [16, 22, 36, 25],
            (OpenThree, OpenThree) => [-29, -7, -10, -23],
            (Four, Two) => [13, 24, 11, 35],
            (Four, OpenTwo) => [72, 65, 65, 83],
            (Four, Three) => [75, 71, 93, 85],
            (Four, OpenThree) => [61, 186, -107, 164],
            (Four, Four) => [0, 54, 0, 156],
            _ => [0, 0, 0, 0],
        };
        Weights { mover, waiter, attack, defence }
    }
}
