//! How many nodes each generic solver visits, counted up to a budget.

use std::cell::Cell;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use game_search::{Depth, Game, Memo, Status, Value, alpha_beta, minimax};
use problem::erased::{Position, Rules, coloring};

use crate::layout::{columns, grouped, section};

const MOST_NODES: u64 = 500_000;
const MOST_PLIES: usize = 1_000;

pub fn compare(game: &Rules) -> String {
    let count = |name: &str, search: &dyn Fn(&Metered) -> String| {
        // Looking for a repeat makes every node dearer.
        let budget = if game.has_cycles() { MOST_NODES / 5 } else { MOST_NODES };
        let metered = Metered { game, budget, nodes: Cell::new(0), stop: Cell::new(None) };
        let whole = search(&metered);
        let count = metered.stop.get().map_or(whole, |stop| match stop {
            Stop::Nodes => format!("more than {}: stopped counting", grouped(budget)),
            Stop::Plies => format!("stopped counting, {} moves deep", grouped(MOST_PLIES as u64)),
        });
        vec![name.to_owned(), count]
    };
    let rows = [
        count("minimax", &|game| grouped(minimax(game, &game.start(), Depth::ToEnd).nodes)),
        count("alpha-beta", &|game| grouped(alpha_beta(game, &game.start(), Depth::ToEnd).nodes)),
        if game.has_cycles() {
            let positions = grouped(coloring(game).search(&game.start()).nodes);
            vec![
                "retrograde".to_owned(),
                format!("{positions} positions (a memo is unsound on cycles)"),
            ]
        } else {
            count("memo", &|game| {
                let mut memo = Memo::new(game);
                let nodes = grouped(memo.search(&game.start()).nodes);
                format!("{nodes}, for {} positions", grouped(memo.positions() as u64))
            })
        },
    ];
    section("Nodes visited", &columns(&rows, false))
}

#[derive(Clone, Copy)]
enum Stop {
    Nodes,
    Plies,
}

/// A game that ends everywhere once a search has spent its budget, and in which a repeat is a
/// draw. The solvers need to know nothing of either.
struct Metered<'a> {
    game: &'a Rules,
    budget: u64,
    nodes: Cell<u64>,
    stop: Cell<Option<Stop>>,
}

/// A position and the way to it. Only the position counts as its identity.
#[derive(Clone)]
struct Visit {
    state: Position,
    plies: usize,
    /// Kept only where positions can repeat.
    parent: Option<Rc<Self>>,
}

impl Eq for Visit {}

impl PartialEq for Visit {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl Hash for Visit {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state.hash(hasher);
    }
}

impl Game for Metered<'_> {
    type State = Visit;
    type Move = usize;

    fn start(&self) -> Visit {
        Visit { state: self.game.start(), plies: 0, parent: None }
    }

    fn status(&self, visit: &Visit) -> Status {
        let mut earlier = std::iter::successors(visit.parent.as_deref(), |it| it.parent.as_deref());
        if self.stop.get().is_some() || earlier.any(|it| it == visit) {
            return Status::Over(0);
        }
        self.game.status(&visit.state)
    }

    fn moves(&self, visit: &Visit) -> Vec<usize> {
        self.game.moves(&visit.state)
    }

    fn play(&self, visit: &Visit, choice: usize) -> Visit {
        self.nodes.set(self.nodes.get() + 1);
        if self.nodes.get() >= self.budget {
            self.stop.set(Some(Stop::Nodes));
        } else if visit.plies == MOST_PLIES {
            self.stop.set(Some(Stop::Plies));
        }
        let parent = self.game.has_cycles().then(|| Rc::new(visit.clone()));
        Visit { state: self.game.play(&visit.state, choice), plies: visit.plies + 1, parent }
    }

    fn gain(&self, visit: &Visit, choice: usize) -> Value {
        self.game.gain(&visit.state, choice)
    }
}
