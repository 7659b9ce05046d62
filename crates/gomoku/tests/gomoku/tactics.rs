//! The engine's play, against the prover's answers. Depth stands in for time.

use fastrand::Rng;
use game_search::{Depth, Game, Keyed, Player, alpha_beta};
use gomoku::{Candidates, Gomoku, Limits, Point, Score};
use pretty_assertions::assert_eq;

use crate::common;
use crate::common::prover::{Prover, SIZE};
use crate::common::puzzle::Puzzle;

#[test]
fn every_puzzle_is_solved_in_every_symmetry() {
    for puzzle in Puzzle::all().flat_map(Puzzle::symmetries) {
        let board = common::board(&puzzle.moves);
        let win = Score::Win { winner: board.turn(), plies: puzzle.plies };
        let analyze = |depth| Gomoku::default().analyze(&board, Limits::depth(depth)).unwrap();
        let analysis = match (puzzle.is_win, puzzle.plies) {
            (false, _) => analyze(7),
            (true, ..=9) => analyze(6),
            (true, ..=11) => analyze(8),
            // Tapering puts off a win that runs through late moves.
            (true, _) => {
                Some(analyze(10)).filter(|it| it.score == win).unwrap_or_else(|| analyze(14))
            }
        };
        assert!(puzzle.best.contains(&analysis.best), "{puzzle:?}\n{analysis:?}");
        assert!(!puzzle.is_win || analysis.score == win, "{puzzle:?}\n{analysis:?}");
    }
}

#[test]
fn a_defence_outside_the_best_few_is_found() {
    let narrow = Gomoku { candidates: Candidates::Best(2) };
    for puzzle in Puzzle::all().filter(|puzzle| !puzzle.is_win) {
        let best = narrow.choose(&common::board(&puzzle.moves), Limits::depth(6)).unwrap();
        assert!(puzzle.best.contains(&best), "{puzzle:?}: {best}");
    }
}

/// The cut to the best few must never make the engine claim a win that is not there.
#[test]
fn a_reported_win_is_a_proof() {
    let (mut rng, mut proofs) = (Rng::with_seed(1), 0);
    for _ in 0..30 {
        common::play_out(&common::opening(&mut rng), |board, moves| {
            let analysis = Gomoku::default().analyze(board, Limits::depth(3)).unwrap();
            if let Score::Win { winner, plies } = analysis.score {
                let end = common::board(&[moves, &analysis.line].concat());
                assert_eq!((end.winner(), analysis.line.len()), (Some(winner), plies as usize));
                if winner == board.turn() && plies <= 9 {
                    assert!(is_proved(moves, analysis.best, plies), "{moves:?}\n{analysis:?}");
                    proofs += 1;
                }
            }
            analysis.best
        });
    }
    assert!(proofs > 100, "only {proofs} wins were checked");
}

fn is_proved(moves: &[Point], best: Point, plies: u32) -> bool {
    let mut prover = Prover::new();
    for (ply, point) in moves.iter().chain([&best]).enumerate() {
        prover.toggle(ply % 2, usize::from(point.y) * SIZE + usize::from(point.x));
    }
    let (side, left) = (moves.len() % 2, plies as usize / 2);
    left == 0 || (0..=left).any(|quiet| prover.has_won(side, left, quiet))
}

#[test]
fn depth_six_beats_depth_two_with_either_colour() {
    let (textbook, mut wins) = (Gomoku { candidates: Candidates::Best(10) }, 0);
    for opening in common::level_openings(2).take(10) {
        for side in [Player::Max, Player::Min] {
            let (end, _) = common::play_out(&opening, |board, _| match board.turn() == side {
                true => Gomoku::default().choose(board, Limits::depth(6)).unwrap(),
                false => alpha_beta(&textbook, board, Depth::Plies(2)).best.unwrap(),
            });
            wins += u32::from(end.winner() == Some(side));
        }
    }
    assert!(wins >= 18, "won only {wins} of 20");
}

/// Whatever the fours at a leaf call a win, the prover must win too, by threats alone.
#[test]
fn a_win_by_fours_is_a_proof() {
    let (game, mut rng, mut proofs) = (Gomoku::default(), Rng::with_seed(1), 0);
    for _ in 0..40 {
        // Careless play on a small patch leaves many fours lying about, for both sides.
        let (mut board, mut prover) = (game.start(), Prover::new());
        let mut patch: Vec<usize> =
            (0..SIZE * SIZE).filter(|it| it % SIZE < 9 && it / SIZE < 9).collect();
        rng.shuffle(&mut patch);
        for (stones, point) in patch.into_iter().enumerate() {
            if let Some(value) = game.quick_win(&board).filter(|&it| it != game.estimate(&board)) {
                let plies = (1_000_000_000 - value * board.turn().sign()) as usize - stones;
                prover.start_afresh();
                assert!(prover.wins(stones % 2, plies.div_ceil(2), 0), "{plies} plies: {board:?}");
                proofs += 1;
            }
            board.play(common::point_at(point)).unwrap();
            prover.toggle(stones % 2, point);
            if board.is_over() {
                break;
            }
        }
    }
    assert!(proofs > 30, "only {proofs} wins were checked");
}
