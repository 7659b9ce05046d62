//! The rules, and the moves that the search is offered.

use game_search::{Game, Keyed, Player, Status};
use gomoku::{Board, Candidates, Error, Gomoku, Limits, Point, Score};
use itertools::{Itertools, iproduct};
use pretty_assertions::assert_eq;

use crate::common;
use crate::common::{board, points};

fn after(names: &str) -> Board {
    board(&points(names))
}

#[test]
fn points_are_named_by_letter_and_number_in_either_case() {
    assert_eq!(points("a1 H8 t20"), [(0, 0), (7, 7), (19, 19)].map(|(x, y)| Point { x, y }));
    assert_eq!(Point { x: 8, y: 14 }.to_string(), "i15");
    for name in ["", "h", "8", "8h", "h0", "h08", "h+8", "h-1", "h8x", "h 8", "h256", "é8", "h8é"]
    {
        assert_eq!(name.parse::<Point>(), Err(Error::NotAPoint(name.to_owned())));
    }
}

#[test]
fn five_or_more_win_in_every_direction_and_at_the_edges() {
    for black in [
        "k15 l15 m15 n15 o15",
        "a1 a2 a3 a4 a5",
        "k11 l12 m13 n14 o15",
        "k5 l4 m3 n2 o1",
        "a8 b8 c8 e8 f8 d8",
    ] {
        let black = points(black);
        let white = points("c11 e11 g11 i11 c13").into_iter().take(black.len() - 1);
        let moves = black.into_iter().interleave(white).collect_vec();
        assert_eq!(board(&moves[..moves.len() - 1]).winner(), None);
        assert_eq!(board(&moves).winner(), Some(Player::Max));
    }
}

#[test]
fn a_row_does_not_wrap_around_the_edge() {
    assert_eq!(after("m1 a9 n1 c9 o1 e9 a2 g9 b2").winner(), None);
}

#[test]
fn a_full_board_is_a_draw() {
    // Pairs along each row, shifted from row to row: no line has even three alike.
    let (black, white): (Vec<_>, Vec<_>) = iproduct!(0..8, 0..8)
        .map(|(x, y)| Point { x, y })
        .partition(|it| (it.x / 2 + it.y) % 2 == 0);
    let mut board = Board::new(8).unwrap();
    black.into_iter().interleave(white).for_each(|point| board.play(point).unwrap());
    assert_eq!(Gomoku::default().status(&board), Status::Over(0));
    assert_eq!(Gomoku::default().analyze(&board, Limits::depth(1)), Err(Error::GameOver));
}

#[test]
fn illegal_boards_and_moves_are_refused() {
    assert_eq!([4, 21].map(|size| Board::new(size).err()), [4, 21].map(|it| Some(Error::Size(it))));
    let [h8, p1] = points("h8 p1")[..] else { unreachable!() };
    assert_eq!(after("h8").play(h8), Err(Error::Taken(h8)));
    assert_eq!(after("h8").play(p1), Err(Error::OffBoard(p1)));
    assert_eq!(after("a1 a2 b1 b2 c1 c2 d1 d2 e1").play(h8), Err(Error::GameOver));
}

#[test]
fn the_key_depends_on_the_stones_and_not_on_their_order() {
    let key = |names| Gomoku::default().key(&after(names));
    assert_eq!(key("h8 i9 g7 j10"), key("g7 j10 h8 i9"));
    assert_ne!(key("h8 i9 g7 j10"), key("i9 h8 j10 g7"));
}

#[test]
fn candidates_lie_within_two_steps_of_a_stone() {
    let near = Gomoku { candidates: Candidates::Near };
    assert_eq!(near.moves(&after("a1")), points("b1 c1 a2 b2 a3 c3"));
    assert_eq!(near.moves(&after("")), points("h8"));
}

#[test]
fn forced_moves_survive_the_narrowest_cut() {
    let narrowest = Gomoku { candidates: Candidates::Best(1) };
    for (case, moves, expected) in [
        ("block the four", "h8 g8 i8 a1 j8 a3 k8", "l8"),
        ("a five before a block", "h8 a1 i8 a2 j8 a3 o1 a4 k8", "a5"),
        ("stop a split three", "h8 a1 i8 a15 k8", "g8 j8 l8"),
        ("or answer it with a four", "h8 a1 i8 a2 o1 a3 k8", "a4 a5 g8 j8 l8"),
    ] {
        assert_eq!(narrowest.moves(&after(moves)).iter().sorted().join(" "), expected, "{case}");
    }
}

#[test]
fn a_faster_win_scores_higher() {
    let value = |names| match Gomoku::default().status(&after(names)) {
        Status::Over(value) => value,
        Status::Turn(_) => panic!("the game is over"),
    };
    assert!(value("a1 a2 b1 b2 c1 c2 d1 d2 e1") > value("o9 o7 a1 a2 b1 b2 c1 c2 d1 d2 e1"));
    assert!(value("o9 a1 a2 b1 b2 c1 c2 d1 d2 e1") < value("o9 o7 m9 a1 a2 b1 b2 c1 c2 d1 d2 e1"));
}

#[test]
fn the_loser_holds_out_as_long_as_it_can() {
    // Black has two open threes. White can put off the end only with its four.
    let board = after("h8 a1 i8 a2 j8 a3 d11 o1 d12 o15 d13");
    let analysis = Gomoku::default().analyze(&board, Limits::depth(6)).unwrap();
    assert!(points("a4 a5").contains(&analysis.best), "{analysis:?}");
    assert_eq!(analysis.score, Score::Win { winner: Player::Max, plies: 6 });
}

#[test]
fn a_search_limited_by_depth_is_deterministic() {
    for opening in common::level_openings(1).take(5) {
        let analyze = || Gomoku::default().analyze(&board(&opening), Limits::depth(6)).unwrap();
        assert_eq!(analyze(), analyze());
    }
}

#[test]
fn only_tapered_candidates_lose_depth() {
    let cuts = |candidates| [1, 2, 3, 4, 7, 8].map(|it| Gomoku { candidates }.reduction(it));
    assert_eq!(cuts(Candidates::Tapered(16)), [0, 1, 1, 2, 2, 3]);
    assert_eq!(cuts(Candidates::Best(16)), [0; 6]);
}
