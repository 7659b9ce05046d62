//! Fits the weights in `src/weights.rs` to self-play, and prints them ready to paste.
//!
//! ```text
//! cargo run --release -p gomoku --example tune -- 4000
//! ```
//!
//! Both fits answer one question: given a choice between options, each a list of pattern
//! counts, which weights make the choice that was really made the most likely? For `attack` and
//! `defence` the options are the moves, and the search chose. For `mover` and `waiter` they are
//! "wins" and "loses", and the rest of the game chose.

#[path = "../tests/common/mod.rs"]
mod common;

use std::iter::zip;

use clap::Parser;
use fastrand::Rng;
use game_search::Game;
use gomoku::{Board, Candidates, Gomoku, Limits, Pattern, Point, Score};

/// One side's features: the 8 patterns, then the 64 pairs. The mover's come first, then the
/// waiter's, then the tempo.
const SIDE: usize = 8 + 64;
const TEMPO: usize = 2 * SIDE;
/// A lead of this much is odds of e to 1.
const SCALE: f64 = 200.0;
/// How much of a position's chance of winning comes from the later ones, and not from its search.
const HINDSIGHT: f64 = 0.7;

/// The features that occur, and how often.
type Counts = Vec<(usize, f64)>;
/// Each option, and how far it was the one chosen, from 0 to 1.
type Choice = Vec<(Counts, f64)>;

#[derive(Parser)]
struct Arguments {
    /// How many games to play
    games: usize,
}

fn main() {
    let (mut moves, mut results) = (Vec::new(), Vec::new());
    for opening in common::openings_within(150, 1).take(Arguments::parse().games) {
        self_play(common::board(&opening), &mut moves, &mut results);
    }
    let position = fit(&results, 30, 0.02).map(|weight| (SCALE * weight).round() as i16);
    let promise = fit(&moves, 4, 0.1).map(|weight| (100.0 * weight).round() as i16);
    let weights = |i: usize| [position[i], -position[SIDE + i], promise[i], promise[SIDE + i]];
    println!("TEMPO = {}", position[TEMPO]);
    for pattern in Pattern::ALL {
        println!("Self::{pattern:?} => {:?},", weights(pattern as usize));
    }
    for (first, second) in Pattern::ALL.into_iter().flat_map(|a| Pattern::ALL.map(|b| (a, b))) {
        if let Some(pair) = pair(first, second) {
            println!("({first:?}, {second:?}) => {:?},", weights(pair));
        }
    }
}

/// Plays one game, and records its choices. After 70 stones, it is heading for a draw.
fn self_play(mut board: Board, moves: &mut Vec<Choice>, results: &mut Vec<Choice>) {
    let (mut positions, mut black_wins) = (Vec::new(), 0.5);
    while board.empty_points().count() > 225 - 70 {
        let analysis = Gomoku::default().analyze(&board, Limits::depth(5)).unwrap();
        let chance = match analysis.score {
            Score::Guess(value) => 1.0 / (1.0 + (-value as f64 / SCALE).exp()),
            Score::Win { winner, .. } => (1 + winner.sign()) as f64 / 2.0,
        };
        if let Score::Win { plies: ..7, .. } = analysis.score {
            black_wins = chance;
            break;
        }
        let options = Gomoku { candidates: Candidates::Best(40) }.moves(&board);
        if options.len() > 1 {
            let mut counts = counts(&board, board.empty_points());
            counts.push((TEMPO, 1.0));
            positions.push((board.turn(), counts, chance));
            moves.extend(choice_of_move(&board, &options, analysis.best));
        }
        board.play(analysis.best).unwrap();
    }
    for (mover, counts, chance) in positions.into_iter().rev() {
        black_wins = HINDSIGHT * black_wins + (1.0 - HINDSIGHT) * chance;
        let wins = if mover.sign() > 0 { black_wins } else { 1.0 - black_wins };
        results.push(vec![(counts, wins), (Vec::new(), 1.0 - wins)]);
    }
}

fn choice_of_move(board: &Board, options: &[Point], best: Point) -> Option<Choice> {
    let option = |&point: &Point| (counts(board, [point]), f64::from(point == best));
    options.contains(&best).then(|| options.iter().map(option).collect())
}

/// The feature of a point's two strongest patterns. Above a four, the play is forced.
fn pair(first: Pattern, second: Pattern) -> Option<usize> {
    let is_pair = Pattern::Nothing < second && second <= first && first <= Pattern::Four;
    is_pair.then_some(8 + 8 * first as usize + second as usize)
}

fn counts(board: &Board, points: impl IntoIterator<Item = Point>) -> Counts {
    let mut counts = [0.0; 2 * SIDE];
    for point in points {
        for (side, player) in [(0, board.turn()), (SIDE, board.turn().opponent())] {
            let mut patterns = board.patterns(point, player);
            patterns.sort();
            let singles = patterns.into_iter().map(|it| it as usize).filter(|&it| it > 0);
            singles.chain(pair(patterns[3], patterns[2])).for_each(|it| counts[side + it] += 1.0);
        }
    }
    counts.into_iter().enumerate().filter(|&(_, count)| count > 0.0).collect()
}

/// Softmax regression, by stochastic gradient ascent with a step that shrinks for each weight
/// (AdaGrad).
fn fit(choices: &[Choice], passes: usize, step: f64) -> [f64; TEMPO + 1] {
    let mut rng = Rng::with_seed(1);
    let (mut weights, mut travelled) = ([0.0; TEMPO + 1], [1.0_f64; TEMPO + 1]);
    for _ in 0..passes * choices.len() {
        let options = &choices[rng.usize(..choices.len())];
        let score = |counts: &Counts| counts.iter().map(|&(i, n)| n * weights[i]).sum::<f64>();
        let odds: Vec<f64> = options.iter().map(|(counts, _)| score(counts).exp()).collect();
        let (total, mut slopes) = (odds.iter().sum::<f64>(), [0.0; TEMPO + 1]);
        for ((counts, chosen), odds) in zip(options, odds) {
            counts.iter().for_each(|&(i, n)| slopes[i] += n * (chosen - odds / total));
        }
        for (i, slope) in slopes.into_iter().enumerate() {
            travelled[i] += slope * slope;
            weights[i] += step * slope / travelled[i].sqrt();
        }
    }
    weights
}
