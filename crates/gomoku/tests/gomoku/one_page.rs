//! The one-page engine, against the rules and against plain minimax.

use fastrand::Rng;
use gomoku::Point;
use pretty_assertions::assert_eq;

use crate::common::one_page::{Best, Board, best_few, max_search, min_search, play, verdict};
use crate::common::{self, board, on_one_page, one_page_move, points};

#[test]
fn it_takes_a_win_and_blocks_a_four_or_an_open_three() {
    for (case, moves, good) in [
        ("a five before a block", "h8 a1 i8 a2 j8 a3 o1 a4 k8", "a5"),
        ("a five at once, though it could wait", "a1 h8 o1 i8 a15 j8 o15 k8 c12", "g8 l8"),
        ("an open four", "a1 h8 o1 i8 a15 j8 o15", "g8 k8"),
        ("a four", "h8 g8 i8 a1 j8 a3 k8", "l8"),
        ("a split four", "e5 a1 f6 o1 h8 a15 i9", "g7"),
        ("an open three", "h8 a1 g9 a15 f10", "e11 i7"),
        ("a split three", "h8 a1 h9 a15 h11", "h7 h10 h12"),
    ] {
        let reply = one_page_move(&board(&points(moves)));
        assert!(points(good).contains(&reply), "{case}: {reply}");
    }
}

#[test]
fn a_lone_stone_scores_one_for_each_line_through_it() {
    for (name, lines) in [("h8", 20), ("a1", 3), ("o1", 3), ("a15", 3), ("o15", 3), ("a8", 8)] {
        assert_eq!(verdict(&on_one_page(&board(&points(name))), 0), Some(lines), "{name}");
    }
}

/// The first of the best moves, with no pruning.
fn minimax(board: &Board, side: char, depth: u32) -> Best {
    if let Some(value) = verdict(board, depth) {
        return (value, None);
    }
    let results = best_few(board).into_iter().map(|point| {
        let mut next = *board;
        next[point] = side;
        (minimax(&next, if side == 'X' { 'O' } else { 'X' }, depth - 1).0, Some(point))
    });
    results.min_by_key(|&(value, _)| if side == 'X' { -value } else { value }).unwrap()
}

#[test]
fn it_agrees_with_plain_minimax_on_the_same_candidates() {
    let mut rng = Rng::with_seed(1);
    for stones in 1..=12 {
        let mut board = ['.'; 225];
        for side in "XO".repeat(stones).chars() {
            board[15 * rng.usize(4..11) + rng.usize(4..11)] = side;
        }
        let (depth, low, high) = (1 + stones as u32 % 3, i64::MIN, i64::MAX);
        assert_eq!(max_search(&mut board, depth, low, high), minimax(&board, 'X', depth));
        assert_eq!(min_search(&mut board, depth, low, high), minimax(&board, 'O', depth));
    }
}

#[test]
fn a_careless_player_is_corrected_and_beaten() {
    let mut output = Vec::new();
    play("H8\nh8\np1\na1\no1\na15\no15\na8\no8\nh1\nh15\n".as_bytes(), &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    for refused in ["h8", "p1"] {
        assert!(output.contains(&format!("{refused:?} is not an empty point")), "{output}");
    }
    assert!(output.ends_with("O wins.\n"), "{output}");

    // By the full engine's rules too, the replies are legal and make a five.
    let replies = output.lines().filter_map(|line| line.strip_prefix("O plays "));
    let replies = replies.map(|name| name.trim_end_matches('.').parse::<Point>().unwrap());
    let typed = points("h8 a1 o1 a15 o15 a8 o8 h1 h15");
    let moves: Vec<_> = typed.into_iter().zip(replies).flat_map(<[Point; 2]>::from).collect();
    assert_eq!(common::board(&moves).winner(), Some(game_search::Player::Min));
}
