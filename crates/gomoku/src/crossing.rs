//! What a stone would make along all four of its lines together.

use crate::Pattern;
use crate::tally::{Tally, Threat};

/// The four patterns that cross at a point, three bits each: small enough to index a table.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Crossing(u16);

/// All that the engine ever asks about a crossing.
#[derive(Clone, Copy)]
pub(crate) struct Worth {
    pub threat: Threat,
    /// The second strongest of the four patterns.
    pub second: Pattern,
    pub attack: i16,
    pub defence: i16,
    pub tally: Tally,
}

const CROSSINGS: usize = 1 << 12;

/// Filled by the compiler, where `while` is the only loop.
static WORTH: [Worth; CROSSINGS] = {
    let (mut table, mut bits) = ([Worth::of(Crossing(0)); CROSSINGS], 0);
    while bits < CROSSINGS {
        table[bits] = Worth::of(Crossing(bits as u16));
        bits += 1;
    }
    table
};

impl Crossing {
    pub const fn get(self, line: usize) -> Pattern {
        Pattern::ALL[(self.0 >> (3 * line) & 0b111) as usize]
    }

    pub fn set(&mut self, line: usize, pattern: Pattern) {
        self.0 = self.0 & !(0b111 << (3 * line)) | (pattern as u16) << (3 * line);
    }

    #[inline]
    pub fn worth(self) -> &'static Worth {
        &WORTH[usize::from(self.0) % CROSSINGS]
    }
}

impl Worth {
    const fn of(crossing: Crossing) -> Self {
        let (mut counts, mut sum, mut line) = ([0; 8], Pattern::Nothing.weights(), 0);
        let (mut first, mut second) = (Pattern::Nothing, Pattern::Nothing);
        while line < 4 {
            let pattern = crossing.get(line);
            counts[pattern as usize] += 1;
            sum = sum.plus(pattern.weights());
            if pattern as u8 > first as u8 {
                (first, second) = (pattern, first);
            } else if pattern as u8 > second as u8 {
                second = pattern;
            }
            line += 1;
        }
        sum = sum.plus(first.crossed_with(second));
        let [.., open_threes, fours, open_fours, fives] = counts;
        let threat = match (fives, 2 * open_fours + fours, open_threes) {
            (1.., _, _) => Threat::Five,
            (_, 2.., _) => Threat::FourFour,
            (_, 1, 1..) => Threat::FourThree,
            (_, 1, _) => Threat::Four,
            (_, _, 2..) => Threat::ThreeThree,
            _ => Threat::Harmless,
        };
        let tally = Tally::one(threat, sum.mover, sum.waiter);
        Self { threat, second, attack: sum.attack, defence: sum.defence, tally }
    }
}
