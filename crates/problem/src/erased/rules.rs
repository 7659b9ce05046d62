//! Any game, with its words.

use std::rc::Rc;

use game_search::{Game, Player, Status, Value};

use super::{Position, Solver, coloring};
use crate::{Graph, Shortcut, Story, Table};

pub struct Rules {
    pub words: Rc<dyn AnyStory>,
    pub is_guessing: bool,
    pub repeat_ends_play: bool,
    names: [&'static str; 2],
    has_cycles: bool,
    start: Position,
}

/// What [`Story`] says of the game as a whole.
pub trait AnyStory {
    fn winner(&self, value: Value) -> Option<Player>;
    fn outcome(&self, value: Value) -> String;
    fn board(&self) -> Option<String>;
    fn graph(&self) -> Option<Graph>;
    fn table(&self) -> Option<Table>;
    fn shortcut(&self) -> Option<Shortcut<'_, Position>>;
    fn caveat(&self) -> Option<&'static str>;
    fn script(&self, start: Position) -> Option<(String, Vec<usize>)>;
}

impl Rules {
    pub fn new<G: Story + 'static>(game: G) -> Self {
        let game = Rc::new(game);
        Self {
            start: Position::new(&game, game.start()),
            has_cycles: game.has_cycles() || G::CYCLES,
            names: G::NAMES,
            is_guessing: G::GUESSING,
            repeat_ends_play: G::REPEAT_ENDS_PLAY,
            words: game,
        }
    }

    pub fn name(&self, player: Player) -> &'static str {
        self.names[usize::from(player == Player::Min)]
    }

    /// The game's value, by generic search.
    pub fn value(&self) -> Value {
        if self.has_cycles {
            coloring(self).color(&self.start).map_or(0, |color| color.winner.sign())
        } else {
            Solver::default().value(&self.start)
        }
    }
}

impl Game for Rules {
    type State = Position;
    type Move = usize;

    fn start(&self) -> Position {
        self.start.clone()
    }

    fn status(&self, position: &Position) -> Status {
        position.status()
    }

    fn moves(&self, position: &Position) -> Vec<usize> {
        (0..position.moves()).collect()
    }

    fn play(&self, position: &Position, choice: usize) -> Position {
        position.play(choice)
    }

    fn gain(&self, position: &Position, choice: usize) -> Value {
        position.gain(choice)
    }

    fn has_cycles(&self) -> bool {
        self.has_cycles
    }
}

impl<G: Story + 'static> AnyStory for G {
    fn winner(&self, value: Value) -> Option<Player> {
        Story::winner(self, value)
    }

    fn outcome(&self, value: Value) -> String {
        Story::outcome(self, value)
    }

    fn board(&self) -> Option<String> {
        Story::board(self)
    }

    fn graph(&self) -> Option<Graph> {
        Story::graph(self)
    }

    fn table(&self) -> Option<Table> {
        Story::table(self)
    }

    fn shortcut(&self) -> Option<Shortcut<'_, Position>> {
        let mut value = Story::shortcut(self)?;
        Some(Box::new(move |position| value(&position.typed::<G>().state)))
    }

    fn caveat(&self) -> Option<&'static str> {
        Story::caveat(self)
    }

    fn script(&self, mut position: Position) -> Option<(String, Vec<usize>)> {
        let (heading, moves) = Story::script(self)?;
        let mut choices = Vec::new();
        for made in moves {
            let choice = position.typed::<G>().listed().iter().position(|&it| it == made)?;
            position = position.play(choice);
            choices.push(choice);
        }
        Some((heading, choices))
    }
}
