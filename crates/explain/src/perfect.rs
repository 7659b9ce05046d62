//! Perfect play in any problem's game.

use game_search::{Color, Game, Player, Retrograde, Status, Value};
use itertools::Itertools;
use problem::erased::{Position, Rules, Solver, coloring};

/// What a position or a move leads to.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// What Max gets from here on.
    pub value: Value,
    /// In a game with cycles, how many moves a forced win takes.
    pub plies: Option<u32>,
}

/// A move, and what it leads to with its gain counted in.
pub type Choice = (usize, Outlook);

pub struct Perfect<'a> {
    has_cycles: bool,
    judge: Box<dyn FnMut(&Position) -> Outlook + 'a>,
}

impl<'a> Perfect<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        if rules.has_cycles() {
            let analysis = coloring(rules);
            return Self::by_color(move |position| analysis.color(position));
        }
        let mut solver = Solver::default();
        let mut value = rules.words.shortcut().unwrap_or(Box::new(move |it| solver.value(it)));
        let judge = move |position: &Position| Outlook { value: value(position), plies: None };
        Self { has_cycles: false, judge: Box::new(judge) }
    }

    pub fn resumed(rest: &'a Resumed) -> Self {
        let analysis = Retrograde::new(rest);
        Self::by_color(move |position| analysis.color(position))
    }

    fn by_color(color: impl Fn(&Position) -> Option<Color> + 'a) -> Self {
        let judge = move |position: &Position| {
            let color = color(position);
            Outlook {
                value: color.map_or(0, |it| it.winner.sign()),
                plies: color.map(|it| it.plies),
            }
        };
        Self { has_cycles: true, judge: Box::new(judge) }
    }

    pub fn outlook(&mut self, position: &Position) -> Outlook {
        match position.status() {
            Status::Over(value) => {
                Outlook { value, plies: (self.has_cycles && value != 0).then_some(0) }
            }
            Status::Turn(_) => (self.judge)(position),
        }
    }

    /// Each legal move. None, if the game is over.
    pub fn options(&mut self, position: &Position) -> Vec<Choice> {
        let Status::Turn(_) = position.status() else { return vec![] };
        let rate = |choice| {
            let Outlook { value, plies } = self.outlook(&position.play(choice));
            (
                choice,
                Outlook { value: position.gain(choice) + value, plies: plies.map(|it| it + 1) },
            )
        };
        (0..position.moves()).map(rate).collect()
    }

    /// The options that are as good as any, in the game's order.
    pub fn best(&mut self, position: &Position) -> Vec<Choice> {
        best_of(position, &self.options(position))
    }
}

/// The same, from options that are rated already.
pub fn best_of(position: &Position, options: &[Choice]) -> Vec<Choice> {
    let Status::Turn(player) = position.status() else { return vec![] };
    options.iter().copied().min_set_by_key(|it| regret(player, it.1))
}

/// Lower is better: first the value, then a quick win or a slow loss.
fn regret(player: Player, Outlook { value, plies }: Outlook) -> (Value, Value) {
    let own = player.sign() * value;
    (-own, own.signum() * Value::from(plies.unwrap_or(0)))
}

/// The rest of a game with cycles, in which a return to an earlier position is a draw.
pub struct Resumed {
    pub earlier: Vec<Position>,
    pub now: Position,
}

impl Game for Resumed {
    type State = Position;
    type Move = usize;

    fn start(&self) -> Position {
        self.now.clone()
    }

    fn status(&self, position: &Position) -> Status {
        if self.earlier.contains(position) { Status::Over(0) } else { position.status() }
    }

    fn moves(&self, position: &Position) -> Vec<usize> {
        (0..position.moves()).collect()
    }

    fn play(&self, position: &Position, choice: usize) -> Position {
        position.play(choice)
    }
}
