//! Traces, pictures and the page. `.ci/page` tries the page in a browser.

use explain::draw;
use explain::perfect::Perfect;
use explain::tree::{Shape, Tree};
use game_search::{Depth, Game, Status, Value, alpha_beta};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use problem::erased::Rules;
use problem::{Rng, Story};

use crate::catalog;
use crate::common::study;

#[test]
fn a_trace_has_the_value_and_the_node_count_of_the_real_alpha_beta() {
    let rng = &mut Rng::with_seed(10);
    for (number, size) in [("292", 3), ("375", 4), ("464", 4), ("486", 7), ("1406", 6)] {
        for _ in 0..20 {
            let game = &(catalog::find(number).unwrap().random)(rng, size).rules();
            let search = alpha_beta(game, &game.start(), Depth::ToEnd);
            let trace =
                draw::trace(&Tree::grow(game, &mut Perfect::new(game), Shape::Whole, Some(99)));
            let end = format!("The value is {}. That took {} of", search.value, search.nodes);
            assert!(trace.contains(&end), "no {end:?} in\n{trace}");
        }
    }
}

#[test]
fn a_position_has_one_value_however_it_is_reached() {
    // On [9 1] the player to move takes the 9 and leaves the 1.
    let tree = study(&["explain", "486", "[3,9,1,2]", "--tree"], "").stdout;
    let nodes =
        tree.lines().filter(|line| line.contains("[9 1]")).map(|it| it.split_once(": ").unwrap().1);
    assert_eq!(nodes.collect_vec(), ["Max = 8  [9 1]  so far +1", "Max = 8  [9 1]  so far -1"]);
}

#[test]
fn a_merged_trace_meets_positions_again_or_colors_them_in_rounds() {
    study(&["explain", "464", "3 5", "--merged", "--trace"], "")
        .says(0, &["{1,2} = 3 of 5 is met again"]);
    // The mouse walks 1, 4, 3, 0 while the cat makes two moves.
    let rounds = [
        "Round 0: each finished",
        "Round 4: in 1 position, the mover's last hope",
        "Round 5: in 1 position, the mover wins",
    ];
    let path = study(&["explain", "913", "[[3],[2,4],[1],[0,4],[1,3]]", "--merged", "--trace"], "");
    path.says(0, &rounds).never_says(&["Round 6", "draw"]);
    study(&["explain", "913", "[[3],[4],[5],[0],[1],[2]]", "--merged", "--trace"], "")
        .says(0, &["a draw: 4 positions"]);
}

#[test]
fn a_large_drawing_is_shortened_and_an_impossible_one_is_refused() {
    for format in ["svg", "html"] {
        study(&["explain", "292", "99", "--format", format], "").says(0, &["Shortened to depth"]);
        study(&["explain", "292", "4 5", "--format", format], "").refuses("takes one case");
    }
    study(&["explain", "292", "4", "--trace", "--format", "svg"], "").refuses("no steps");
    study(&["explain", "292", "4", "--graph"], "").refuses("has no graph");
    study(&["explain", "913", "[[1],[0,2],[1]]", "--graph", "--format", "mermaid"], "")
        .says(0, &["n0 --- n1", "n1 --- n2"]);
}

/// One move, with all its words made of markup.
struct Hostile;

const MARKUP: &str = "</script><b>&\"'";

impl Game for Hostile {
    type State = Value;
    type Move = ();

    fn start(&self) -> Value {
        1
    }

    fn status(&self, &left: &Value) -> Status {
        if left == 0 { Status::Over(0) } else { Status::Turn(game_search::Player::Max) }
    }

    fn moves(&self, _: &Value) -> Vec<()> {
        vec![()]
    }

    fn play(&self, _: &Value, (): ()) -> Value {
        0
    }
}

impl Story for Hostile {
    const NAMES: [&str; 2] = [MARKUP; 2];

    fn position(&self, _: &Value, _: usize) -> String {
        MARKUP.to_owned()
    }

    fn label(&self, _: &Value, (): ()) -> String {
        MARKUP.to_owned()
    }

    fn board(&self) -> Option<String> {
        Some(MARKUP.to_owned())
    }
}

#[test]
fn a_games_words_stay_text_in_every_format() {
    let game = &Rules::new(Hostile);
    let tree = &Tree::grow(game, &mut Perfect::new(game), Shape::Whole, None);
    for drawing in
        [draw::svg(tree, None), draw::html(tree, game, MARKUP, MARKUP), draw::mermaid(tree)]
    {
        assert!(drawing.contains("#60;b#62;") || drawing.contains("&#60;b&#62;"), "{drawing}");
        assert!(
            drawing.is_ascii() && !drawing.contains("<b>") && !drawing.contains("\"'"),
            "{drawing}"
        );
    }
}
