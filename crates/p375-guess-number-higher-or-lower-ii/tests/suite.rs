/// The listings in the note.
mod steps {
    pub mod plain;
}

use p375_guess_number_higher_or_lower_ii as p375;
use pretty_assertions::assert_eq;

fixtures::suite!(p375::GuessNumberII: interval_dp, monotonic_queue, complete_tree);

#[test]
fn complete_tree_matches_the_exact_answer_for_every_n_up_to_5_000() {
    let exact = p375::monotonic_queue::Solution::costs(5_000);
    let observed = p375::complete_tree::Solution::costs(5_000);
    assert_eq!((1..=5_000).find(|&n| observed[n] != exact[n]), None);
}

#[test]
fn complete_tree_gives_the_sums_of_project_euler_328() {
    let costs = p375::complete_tree::Solution::costs(200_000);
    let sum = |n: usize| costs[..=n].iter().map(|&cost| i64::from(cost)).sum::<i64>();
    assert_eq!((sum(100), sum(200_000)), (17_575, 260_511_850_222));
}

#[test]
fn the_listing_agrees_with_minimax() {
    fixtures::agrees_with_oracle::<p375::GuessNumberII, _>(1..=12, |&n| steps::plain::cost(1, n));
}
