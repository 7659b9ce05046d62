//! A mouse runs for the hole at node 0, and a cat, barred from the hole, tries to catch it.

use game_search::{Game, Player, Status};

/// The mouse moves first and is Max. Its escape is worth +1, its capture -1, and endless play 0.
pub struct Chase {
    pub graph: Vec<Vec<i32>>,
}

/// Where the two are, and who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub mouse: usize,
    pub cat: usize,
    pub player: Player,
}

impl Game for Chase {
    type State = Position;
    /// The node to go to.
    type Move = usize;

    fn start(&self) -> Position {
        Position { mouse: 1, cat: 2, player: Player::Max }
    }

    fn status(&self, &Position { mouse, cat, player }: &Position) -> Status {
        match mouse {
            0 => Status::Over(1),
            _ if mouse == cat => Status::Over(-1),
            _ => Status::Turn(player),
        }
    }

    fn moves(&self, &Position { mouse, cat, player }: &Position) -> Vec<usize> {
        let neighbours = |node: usize| self.graph[node].iter().map(|&next| next as usize);
        match player {
            Player::Max => neighbours(mouse).collect(),
            Player::Min => neighbours(cat).filter(|&next| next != 0).collect(),
        }
    }

    fn play(&self, &Position { mouse, cat, player }: &Position, next: usize) -> Position {
        match player {
            Player::Max => Position { mouse: next, cat, player: Player::Min },
            Player::Min => Position { mouse, cat: next, player: Player::Max },
        }
    }

    fn has_cycles(&self) -> bool {
        true
    }
}
