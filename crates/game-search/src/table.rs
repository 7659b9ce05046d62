//! The transposition table: a memo of fixed size, which may forget.

use crate::Value;
use crate::window::Window;

/// What one search of one position showed.
#[derive(Clone, Copy)]
pub(crate) struct Entry<Move> {
    pub key: u64,
    pub depth: u32,
    pub value: Value,
    pub bound: Bound,
    pub best: Move,
}

/// How a result relates to the true value. Outside its window, alpha-beta learns only a bound.
#[derive(Clone, Copy)]
pub(crate) enum Bound {
    AtMost,
    Exactly,
    AtLeast,
}

impl Bound {
    /// What `value` means, coming from a search within `window`.
    pub fn of(value: Value, window: Window) -> Self {
        match value {
            _ if value <= window.alpha => Self::AtMost,
            _ if value >= window.beta => Self::AtLeast,
            _ => Self::Exactly,
        }
    }
}

impl<Move> Entry<Move> {
    /// Whether this entry already puts the value outside the window. Only the same depth
    /// counts, so that a round keeps minimax's value.
    pub fn cuts_off(&self, depth: u32, window: Window) -> bool {
        self.depth == depth
            && match self.bound {
                Bound::AtMost => self.value <= window.alpha,
                Bound::Exactly => !window.contains(self.value),
                Bound::AtLeast => self.value >= window.beta,
            }
    }
}

/// Each key has a pair of slots: one for the deepest entry, and one for the newest. With only
/// the newest, the flood of entries from near the leaves washes out the few that cost the most.
pub(crate) struct Table<Move>(Vec<[Option<Entry<Move>>; 2]>);

impl<Move: Copy> Table<Move> {
    /// As many pairs as fit in `bytes`, and at least one.
    pub fn new(bytes: usize) -> Self {
        Self(vec![[None; 2]; (bytes / size_of::<[Option<Entry<Move>>; 2]>()).max(1)])
    }

    pub fn get(&self, key: u64) -> Option<Entry<Move>> {
        self.0[self.pair(key)].iter().flatten().find(|entry| entry.key == key).copied()
    }

    pub fn insert(&mut self, entry: Entry<Move>) {
        let pair = self.pair(entry.key);
        let [deepest, newest] = &mut self.0[pair];
        match deepest {
            Some(old) if old.key == entry.key => *old = entry,
            Some(old) if old.depth > entry.depth => *newest = Some(entry),
            _ => *newest = deepest.replace(entry),
        }
    }

    fn pair(&self, key: u64) -> usize {
        (key % self.0.len() as u64) as usize
    }
}
