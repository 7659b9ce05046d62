//! Alpha and beta, as one thing.

use crate::game::INFINITY;
use crate::{Player, Value};

/// The values that still matter. Higher up the tree, Max can already secure `alpha` and Min
/// `beta`. A result strictly between them is exact, and any other is only a bound.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub alpha: Value,
    pub beta: Value,
}

impl Window {
    pub const ALL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    pub fn contains(self, value: Value) -> bool {
        self.alpha < value && value < self.beta
    }

    /// Whether one side will steer away from here, so that no further move matters.
    pub fn is_shut(self) -> bool {
        self.alpha >= self.beta
    }

    /// Whether `value` beats what `player` can already secure.
    pub fn is_improved(self, player: Player, value: Value) -> bool {
        player.prefers(value, if player == Player::Max { self.alpha } else { self.beta })
    }

    /// What is left once `player` can secure `value`.
    pub fn secured(self, player: Player, value: Value) -> Self {
        match player {
            Player::Max => Self { alpha: self.alpha.max(value), ..self },
            Player::Min => Self { beta: self.beta.min(value), ..self },
        }
    }

    /// A window with nothing inside. It asks only "can `player` do better?", and cuts far more.
    pub fn null(self, player: Player) -> Self {
        match player {
            Player::Max => Self { beta: self.alpha + 1, ..self },
            Player::Min => Self { alpha: self.beta - 1, ..self },
        }
    }

    /// What a move pays at once, the rest of the game need not.
    pub fn less(self, gain: Value) -> Self {
        Self { alpha: self.alpha - gain, beta: self.beta - gain }
    }
}
