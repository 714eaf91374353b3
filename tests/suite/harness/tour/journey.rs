//! The child's journey.

use super::{Stop, then, via};
use crate::harness::Player;
use crate::harness::households::child;

pub const STOPS: &[Stop] = &[
    ("journey-start", |fixture| child(fixture, 0).open()),
    ("journey", |fixture| child(fixture, 21).open()),
    ("journey-end", |fixture| child(fixture, 40).open()),
    ("journey-hand", |fixture| then(via(child(fixture, 0), &["Play"]), |it| it.wait(1500))),
    ("journey-pictures", |fixture| via(child(fixture, 2), &["Play"])),
    ("journey-puzzle", |fixture| {
        let player = via(child(fixture, 21), &["Play"]);
        player.click_on(&player.controls()[1]);
        then(player, |player| player.wait(9000))
    }),
    ("journey-sticker", |fixture| then(via(child(fixture, 3), &["Play"]), Player::win)),
];
