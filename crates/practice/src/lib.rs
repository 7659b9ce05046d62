#![doc = pages::page!("README.md")]

mod p1025_divisor_game;
mod p1140_stone_game_ii;
mod p1406_stone_game_iii;
mod p1510_stone_game_iv;
mod p1686_stone_game_vi;
mod p1690_stone_game_vii;
mod p1728_cat_and_mouse_ii;
mod p1872_stone_game_viii;
mod p1908_game_of_nim;
mod p3283_maximum_number_of_moves_to_kill_all_pawns;
mod p810_chalkboard_xor_game;
mod p887_super_egg_drop;

use problem::erased::Entry;

/// The problems, in the order in which to climb them.
#[doc(hidden)]
pub fn ladder() -> Vec<Entry> {
    vec![
        Entry::of::<p1025_divisor_game::DivisorGame>(),
        Entry::of::<p1510_stone_game_iv::StoneGameIV>(),
        Entry::of::<p810_chalkboard_xor_game::Chalkboard>(),
        Entry::of::<p1908_game_of_nim::Nim>(),
        Entry::of::<p1406_stone_game_iii::StoneGameIII>(),
        Entry::of::<p1140_stone_game_ii::StoneGameII>(),
        Entry::of::<p1690_stone_game_vii::StoneGameVII>(),
        Entry::of::<p1872_stone_game_viii::StoneGameVIII>(),
        Entry::of::<p1686_stone_game_vi::StoneGameVI>(),
        Entry::of::<p887_super_egg_drop::EggDrop>(),
        Entry::of::<p3283_maximum_number_of_moves_to_kill_all_pawns::Pawns>(),
        Entry::of::<p1728_cat_and_mouse_ii::Chase>(),
    ]
}
