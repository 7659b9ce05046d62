/// The listings in the note.
mod steps {
    pub mod plain;
}

use p464_can_i_win::{self as p464, CanIWin};
use pretty_assertions::assert_eq;

fixtures::suite!(CanIWin: bitmask_dp, bit_parallel);

#[test]
fn the_approaches_agree_on_every_total_up_to_18_numbers_and_past_the_limits() {
    let legal = itertools::iproduct!(1..=18, 0..=172);
    for (max, total) in legal.chain([(21, 126), (21, 150), (22, 161), (22, 200)]) {
        let plain = p464::bitmask_dp::Solution::can_i_win(max, total);
        assert_eq!(p464::bit_parallel::Solution::can_i_win(max, total), plain, "{max} {total}");
    }
}

#[test]
fn the_listing_agrees_with_minimax_wherever_the_total_can_be_reached() {
    let inputs = (1..=7).flat_map(|max| (0..=max * (max + 1) / 2).map(move |total| (max, total)));
    fixtures::agrees_with_oracle::<CanIWin, _>(inputs, |&(max, total)| {
        steps::plain::wins(&Vec::from_iter(1..=max), total)
    });
}
