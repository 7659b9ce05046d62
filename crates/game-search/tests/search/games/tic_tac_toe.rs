use game_search::{Game, Player, Status};

/// Cells are numbered in row-major order. A win is +1 or -1, however late.
pub struct TicTacToe;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

impl Game for TicTacToe {
    type State = ([Option<Player>; 9], Player);
    type Move = usize;

    fn start(&self) -> Self::State {
        ([None; 9], Player::Max)
    }

    fn status(&self, &(cells, player): &Self::State) -> Status {
        let last = player.opponent();
        if LINES.iter().any(|line| line.iter().all(|&cell| cells[cell] == Some(last))) {
            Status::Over(last.sign())
        } else if cells.contains(&None) {
            Status::Turn(player)
        } else {
            Status::Over(0)
        }
    }

    fn moves(&self, (cells, _): &Self::State) -> Vec<usize> {
        (0..9).filter(|&cell| cells[cell].is_none()).collect()
    }

    fn play(&self, &(mut cells, player): &Self::State, cell: usize) -> Self::State {
        cells[cell] = Some(player);
        (cells, player.opponent())
    }
}
