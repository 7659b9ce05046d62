//! The patterns, against their names and against a plain scan of the whole board.

use fastrand::Rng;
use game_search::{Game, Player};
use gomoku::Pattern::{self, *};
use gomoku::{Board, Gomoku, Point};
use itertools::{Itertools, iproduct};
use pretty_assertions::assert_eq;

use crate::common;

#[test]
fn shapes_have_their_usual_names() {
    let names = [
        (Five, "XXXX* OXX*XXO XXX*XX"),
        (OpenFour, ".XXX*. .X*XX. X.X*X.X XX.*X.XX"),
        (Four, "OXXX*. XXX*. .XX.X*. .XXX.* .XXX*O"),
        (OpenThree, "..XX*.. .X.X*. O.XX*..O X.X.*.X.X"),
        (Three, "OXX*.. XX*.. O.XX*.O .X.X.*. .XX..*"),
        (OpenTwo, "..X*.. .X.*.. .X..*."),
        (Two, "OX*... X*... .X...*."),
        (Nothing, "....*.... OXXX*O XXX*O OX.*.O X....*"),
    ];
    for (name, pictures) in names {
        for picture in pictures.split(' ') {
            assert_eq!(common::pattern(picture), name, "{picture}");
        }
    }
}

/// Names the shape by counting stones in windows, where the engine asks what it can become.
/// `line` is the nine points around the new stone: 1 for its own, 0 for empty, 9 for blocked.
fn scan(line: [u8; 9]) -> Pattern {
    let windows = |stones| line.windows(5).positions(move |it| it.iter().sum::<u8>() == stones);
    // It is open if adding stones can leave two different points that each complete a five.
    let is_open = |stones| {
        windows(stones).tuple_combinations().any(|(a, b)| {
            let gaps = |start: usize| (start..start + 5).filter(|&at| line[at] == 0);
            let shared = gaps(a).filter(|at| gaps(b).contains(at)).count();
            let needed = gaps(a).chain(gaps(b)).unique().count();
            needed == usize::from(6 - stones) && shared + 2 == needed
        })
    };
    match (2..=5).rev().find(|&stones| windows(stones).next().is_some()) {
        Some(5) => Five,
        Some(stones) => [[Two, OpenTwo], [Three, OpenThree], [Four, OpenFour]]
            [usize::from(stones - 2)][usize::from(is_open(stones))],
        None => Nothing,
    }
}

fn scan_point(board: &Board, point: Point, player: Player) -> [Pattern; 4] {
    [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(dx, dy)| {
        scan([-4, -3, -2, -1, 0, 1, 2, 3, 4].map(|step| {
            let x = point.x.wrapping_add_signed(dx * step);
            let y = point.y.wrapping_add_signed(dy * step);
            match board.stone(Point { x, y }) {
                _ if x.max(y) >= board.size() => 9,
                None => u8::from(step == 0),
                Some(owner) if owner == player => 1,
                Some(_) => 9,
            }
        }))
    })
}

#[test]
fn updating_along_the_lines_equals_scanning_the_board() {
    let (game, mut scored) = (Gomoku::default(), 0);
    for (size, seed) in iproduct!([5, 9, 15, 20], 0..3) {
        let (mut rng, mut board) = (Rng::with_seed(seed), Board::new(size).unwrap());
        let tempo = game.estimate(&board);
        while !board.is_over() {
            let (mover, mut lead) = (board.turn(), tempo);
            for (point, player) in iproduct!(board.empty_points(), [mover, mover.opponent()]) {
                let patterns = scan_point(&board, point, player);
                assert_eq!(board.patterns(point, player), patterns, "{point}, {size}, {seed}");
                let (first, second) = patterns.into_iter().sorted().rev().next_tuple().unwrap();
                let pair = first.crossed_with(second);
                for weights in patterns.map(Pattern::weights).into_iter().chain([pair]) {
                    lead +=
                        i64::from(if player == mover { weights.mover } else { -weights.waiter });
                }
            }
            // A sure win has a value of its own, which `tactics.rs` checks.
            if game.estimate(&board).abs() < 1_000_000 {
                assert_eq!(game.estimate(&board), mover.sign() * lead, "size {size}, seed {seed}");
                scored += 1;
            }
            board.play(rng.choice(board.empty_points().collect_vec()).unwrap()).unwrap();
        }
    }
    assert!(scored > 300, "only {scored} scores were compared");
}
