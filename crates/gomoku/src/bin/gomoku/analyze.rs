//! `gomoku analyze`: the engine's opinion of one position.

use std::io::Write;
use std::time::Instant;

use anyhow::{Context, Result};
use gomoku::{Board, Gomoku, Limits, Point};
use itertools::Itertools;

use crate::show;

pub fn run(
    mut board: Board,
    moves: &[Point],
    limits: Limits,
    show_rounds: bool,
    out: &mut impl Write,
) -> Result<()> {
    for (&point, number) in moves.iter().zip(1..) {
        board.play(point).with_context(|| format!("move {number}"))?;
    }
    writeln!(out, "{}\n", show::board(&board, moves.last().copied()))?;
    if board.is_over() {
        return Ok(writeln!(out, "{}", show::result(&board))?);
    }
    writeln!(out, "to move  {}", show::side(board.turn()))?;
    let game = Gomoku::default();
    let analysis = game.analyze_with(&board, limits, Instant::now, &mut |candidates, round| {
        if show_rounds {
            let look = if candidates == game.candidates { "deep" } else { "wide" };
            let (depth, best, score) = (round.depth, round.best, show::score(round.score));
            // If the output is broken, the lines below will say so.
            _ = writeln!(out, "{look} look, depth {depth:2}: {best}, {score}");
        }
    })?;
    writeln!(out, "best     {}", analysis.best)?;
    writeln!(out, "score    {}", show::score(analysis.score))?;
    writeln!(out, "line     {}", analysis.line.iter().join(" "))?;
    writeln!(out, "depth    {}", analysis.depth)?;
    writeln!(out, "nodes    {}", analysis.nodes)?;
    Ok(())
}
