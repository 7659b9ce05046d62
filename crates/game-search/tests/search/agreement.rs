//! The solvers against each other on seeded random trees, and against the rules on small games.

use crate::games::graph::Graph;
use fastrand::Rng;
use game_search::Player::{Max, Min};
use game_search::Status::{Over, Turn};
use game_search::{Color, Depth, Game, Memo, Retrograde, Search, Value, alpha_beta, minimax};
use pretty_assertions::assert_eq;

/// Checks that `search` has minimax's value, and a move that achieves it.
fn assert_optimal(tree: &Graph, search: Search<(usize, Value)>, seed: u64) {
    let value = |node| minimax(tree, &node, Depth::ToEnd).value;
    assert_eq!(search.value, value(tree.start()), "seed {seed}");
    match search.best {
        Some((child, gain)) => assert_eq!(gain + value(child), search.value, "seed {seed}"),
        None => assert_eq!(tree.status(&tree.start()), Over(search.value), "seed {seed}"),
    }
}

#[test]
fn the_recursive_solvers_agree_on_trees_with_gains() {
    for seed in 0..2_000 {
        let tree = Graph::random_tree(&mut Rng::with_seed(seed), 9, 3);
        assert_optimal(&tree, minimax(&tree, &tree.start(), Depth::ToEnd), seed);
        assert_optimal(&tree, alpha_beta(&tree, &tree.start(), Depth::ToEnd), seed);
        assert_optimal(&tree, Memo::new(&tree).search(&tree.start()), seed);
    }
}

#[test]
fn retrograde_analysis_agrees_on_trees_of_wins_and_draws() {
    for seed in 0..2_000 {
        let tree = Graph::random_tree(&mut Rng::with_seed(seed), 1, 0);
        assert_optimal(&tree, Retrograde::new(&tree).search(&tree.start()), seed);
    }
}

#[test]
fn alpha_beta_agrees_at_every_depth_limit() {
    for (seed, plies) in itertools::iproduct!(0..500, 0..=6) {
        let tree = Graph::random_tree(&mut Rng::with_seed(seed), 9, 3);
        let plain = minimax(&tree, &tree.start(), Depth::Plies(plies));
        let pruned = alpha_beta(&tree, &tree.start(), Depth::Plies(plies));
        assert_eq!((pruned.value, pruned.best), (plain.value, plain.best), "seed {seed}");
        assert!(pruned.nodes <= plain.nodes, "seed {seed}");
    }
}

#[test]
fn a_depth_limit_trusts_the_estimate_but_a_finished_game_does_not() {
    let mut game = Graph::default();
    let (loss, draw) = (game.add(Over(-5), &[]), game.add(Over(0), &[]));
    let trap = game.add(Turn(Min), &[loss]);
    let root = game.add(Turn(Max), &[draw, trap]);
    (game.0[trap].estimate, game.0[draw].estimate) = (3, 9);

    let values = [1, 2].map(|plies| minimax(&game, &root, Depth::Plies(plies)).value);
    assert_eq!(values, [3, 0]);
}

#[test]
fn a_player_who_can_circle_for_ever_need_not_lose() {
    let mut game = Graph::default();
    let (max_wins, min_wins) = (game.add(Over(1), &[]), game.add(Over(-1), &[]));
    let reply = game.add(Turn(Min), &[max_wins, 3]);
    let root = game.add(Turn(Max), &[min_wins, reply]);

    let search = Retrograde::new(&game).search(&root);
    assert_eq!((search.value, search.best), (0, Some((reply, 0))));
}

#[test]
fn the_winner_hurries_and_the_loser_stalls() {
    let mut game = Graph::default();
    let win = game.add(Over(1), &[]);
    let detour = game.add(Turn(Min), &[2]);
    let hurry = game.add(Turn(Max), &[detour, win]);
    let stall = game.add(Turn(Min), &[win, hurry]);

    let analysis = Retrograde::new(&game);
    assert_eq!(analysis.color(&stall), Some(Color { winner: Max, plies: 2 }));
    assert_eq!(analysis.search(&stall).best, Some((hurry, 0)));
    assert_eq!(analysis.search(&hurry).best, Some((win, 0)));
    assert!(analysis.reaches(&detour) && !analysis.reaches(&(stall + 1)));
}

#[test]
fn where_no_position_is_met_twice_a_memo_visits_every_node() {
    let tree = Graph::uniform(3, 4, &mut || 0);
    assert!(!tree.has_cycles());
    assert_eq!(Memo::new(&tree).search(&tree.start()).nodes, 1 + 3 + 9 + 27 + 81);
}
