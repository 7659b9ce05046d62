//! The oracles: generic search of any game.

use std::collections::HashMap;

use game_search::{Player, Retrograde, Status, Value};

use super::{Position, Rules};

/// Retrograde analysis, for a game with cycles.
pub fn coloring(rules: &Rules) -> Retrograde<'_, Rules> {
    Retrograde::new(rules)
}

/// Memoised minimax for any other. Unlike [`Memo`](game_search::Memo), it keeps its own stack,
/// so a game may be any number of moves long.
#[derive(Default)]
pub struct Solver {
    /// `None` while a position is on the stack.
    values: HashMap<Position, Option<Value>>,
}

/// A position whose moves are being tried.
struct Frame {
    position: Position,
    player: Player,
    tried: usize,
    best: Value,
}

impl Solver {
    pub fn value(&mut self, position: &Position) -> Value {
        let mut stack = Vec::new();
        let mut result = self.enter(position.clone(), &mut stack);
        while let Some(top) = stack.last_mut() {
            if let Some(rest) = result {
                let value = top.position.gain(top.tried) + rest;
                if top.tried == 0 || top.player.prefers(value, top.best) {
                    top.best = value;
                }
                top.tried += 1;
            }
            if top.tried < top.position.moves() {
                result = self.enter(top.position.play(top.tried), &mut stack);
            } else {
                assert!(top.tried > 0, "an unfinished game needs a move");
                result = Some(top.best);
                self.values.insert(top.position.clone(), result);
                stack.pop();
            }
        }
        result.expect("the first position is the last to be finished")
    }

    /// The position's value if it is known. If not, the position goes on the stack.
    fn enter(&mut self, position: Position, stack: &mut Vec<Frame>) -> Option<Value> {
        if let Some(known) = self.values.get(&position) {
            return Some(known.expect("a game whose positions repeat must say `has_cycles`"));
        }
        match position.status() {
            Status::Over(value) => Some(value),
            Status::Turn(player) => {
                self.values.insert(position.clone(), None);
                stack.push(Frame { position, player, tried: 0, best: 0 });
                None
            }
        }
    }
}
