//! The opening chapter's game of eight cards, for its picture and its trace.

use explain::draw;
use explain::perfect::Perfect;
use explain::tree::{Shape, Tree};
use game_search::{Game, Player, Status};
use notes::Note;
use problem::erased::Rules;
use problem::{Story, rows};

struct Cards;

impl Game for Cards {
    type State = (&'static [i32], Player);
    /// Which half to keep.
    type Move = usize;

    fn start(&self) -> Self::State {
        (&[3, 5, 6, 9, 1, 2, 8, 7], Player::Max)
    }

    fn status(&self, &(cards, player): &Self::State) -> Status {
        if let [last] = *cards { Status::Over(last.into()) } else { Status::Turn(player) }
    }

    fn moves(&self, _: &Self::State) -> Vec<usize> {
        vec![0, 1]
    }

    fn play(&self, &(cards, player): &Self::State, half: usize) -> Self::State {
        (cards.chunks(cards.len() / 2).nth(half).unwrap(), player.opponent())
    }
}

impl Story for Cards {
    fn position(&self, (cards, _): &Self::State, _: usize) -> String {
        rows::shown(cards, 8)
    }

    fn label(&self, _: &Self::State, half: usize) -> String {
        ["left", "right"][half].to_owned()
    }
}

pub fn with_its_tree(note: Note) -> Note {
    let game = &Rules::new(Cards);
    let tree = &Tree::grow(game, &mut Perfect::new(game), Shape::Whole, None);
    let trace = draw::trace(tree);
    let (_heading, steps) = trace.split_once('\n').unwrap();
    note.file("cards.svg", &(draw::svg(tree, None) + "\n"))
        .section("trace", &format!("```text\n{steps}\n```"))
}
