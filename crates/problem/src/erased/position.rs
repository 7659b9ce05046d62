//! A position that knows its own game.

use std::any::Any;
use std::cell::OnceCell;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use game_search::{Status, Value};

use crate::Story;

/// A position of any game. A move is named by its place in the position's list of moves.
pub struct Position(Box<dyn AnyState>);

pub trait AnyState: Any {
    fn status(&self) -> Status;
    /// How many moves an unfinished game has.
    fn moves(&self) -> usize;
    fn play(&self, choice: usize) -> Position;
    fn gain(&self, choice: usize) -> Value;
    /// The position on one line, with about `room` items of any list.
    fn text(&self, room: usize) -> String;
    fn label(&self, choice: usize) -> String;
    fn action(&self, choice: usize) -> String;

    fn duplicate(&self) -> Position;
    fn is_same(&self, other: &Position) -> bool;
    fn hash_into(&self, hasher: &mut dyn Hasher);
}

pub(super) struct Typed<G: Story> {
    game: Rc<G>,
    pub(super) state: G::State,
    /// Listed on first use. A copy leaves them behind, so the keys of a memo stay small.
    moves: OnceCell<Vec<G::Move>>,
}

impl<G: Story> Typed<G> {
    pub(super) fn listed(&self) -> &[G::Move] {
        self.moves.get_or_init(|| self.game.moves(&self.state))
    }
}

impl Position {
    pub(super) fn new<G: Story + 'static>(game: &Rc<G>, state: G::State) -> Self {
        Self(Box::new(Typed { game: game.clone(), state, moves: OnceCell::new() }))
    }

    pub(super) fn typed<G: Story + 'static>(&self) -> &Typed<G> {
        (&*self.0 as &dyn Any).downcast_ref().expect("a position stays with its own game")
    }
}

impl<G: Story + 'static> AnyState for Typed<G> {
    fn status(&self) -> Status {
        self.game.status(&self.state)
    }

    fn moves(&self) -> usize {
        self.listed().len()
    }

    fn play(&self, choice: usize) -> Position {
        Position::new(&self.game, self.game.play(&self.state, self.listed()[choice]))
    }

    fn gain(&self, choice: usize) -> Value {
        self.game.gain(&self.state, self.listed()[choice])
    }

    fn text(&self, room: usize) -> String {
        self.game.position(&self.state, room)
    }

    fn label(&self, choice: usize) -> String {
        self.game.label(&self.state, self.listed()[choice])
    }

    fn action(&self, choice: usize) -> String {
        self.game.action(&self.state, self.listed()[choice])
    }

    fn duplicate(&self) -> Position {
        Position::new(&self.game, self.state.clone())
    }

    fn is_same(&self, other: &Position) -> bool {
        self.state == other.typed::<G>().state
    }

    fn hash_into(&self, mut hasher: &mut dyn Hasher) {
        self.state.hash(&mut hasher);
    }
}

impl Deref for Position {
    type Target = dyn AnyState;

    fn deref(&self) -> &dyn AnyState {
        &*self.0
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        self.0.duplicate()
    }
}

impl Eq for Position {}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_same(other)
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash_into(hasher);
    }
}
