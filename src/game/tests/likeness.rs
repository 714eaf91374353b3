//! A deal is known by its board.

use super::code;
use crate::game::Record;
use crate::game::likeness::{fingerprints, gives_away};

fn deal(text: &str) -> Record {
    Record::of(code(text)).unwrap()
}

#[test]
fn stored_fingerprints_never_change() {
    let prints = ["classic-481516", "slide-4x4-2026"].map(|it| fingerprints(&deal(it)));
    assert_eq!(prints, [[17_633_036_253_108], [4_417_264_385_275]]);
}

#[test]
fn one_board_under_two_codes_is_one_deal_and_another_seed_is_another() {
    for (seen, game, is_same) in [
        ("relax-16x9-20270102", "classic-20270102", true),
        ("relax-16x9-down-20270102", "classic-20270102", true),
        ("relax-16x9-20270103", "classic-20270102", false),
        ("relax-14x6-20270102", "classic-20270102", false),
        ("slide-4x4-8", "slide-4x4-7", false),
    ] {
        assert_eq!(gives_away(&deal(seen), &deal(game)), is_same, "{seen}");
    }
}
