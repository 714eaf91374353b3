//! What comes of finished games: tables, replays, races and reviews.

use linkslide::internals::rules::link::Pace;
use std::thread;
use std::time::Duration;

use linkslide::internals::app::screens::play::PlayScreen;
use linkslide::internals::gui::ui;
use linkslide::internals::rules::slide::method;
use slint::{ComponentHandle, Model};

use super::{Stop, lost_and_saved, picture, then, via};
use crate::harness::Player;
use crate::harness::households::regulars;

pub const STOPS: &[Stop] = &[
    ("achievements", |fixture| via(regulars(fixture), &["Leaderboard", "Achievements"])),
    ("marathon-leaderboard", |fixture| {
        via(fixture, &["Leaderboard", "Rankings", "Sliding puzzle", "Marathon"])
    }),
    ("review-slide", |fixture| {
        then(regulars(fixture).with(picture("reef")).play("slide-3x3-5"), |player| {
            for tile in method::solve(&player.slide_board()) {
                player.wait(420);
                player.click_cell(player.slide_board().cell_of(tile));
            }
            player.wait(1000);
            review(player);
        })
    }),
    ("review-link", |fixture| then(lost_and_saved(fixture), review)),
    ("family", |fixture| via(regulars(fixture), &["Leaderboard"])),
    ("family-empty", |fixture| via(fixture, &["Leaderboard"])),
    ("daily", |fixture| via(regulars(fixture), &["Daily"])),
    ("leaderboard", |fixture| via(regulars(fixture), &["Leaderboard", "Rankings"])),
    ("leaderboard-slide", |fixture| {
        via(regulars(fixture), &["Leaderboard", "Rankings", "Sliding puzzle"])
    }),
    ("leaderboard-pace", |fixture| {
        via(
            regulars(fixture.with(|it| it.pace = Pace::Easygoing)),
            &["Leaderboard", "Rankings", "Stages"],
        )
    }),
    ("leaderboard-empty", |fixture| via(fixture, &["Leaderboard", "Rankings"])),
    ("replay", |fixture| {
        then(via(regulars(fixture), &["Leaderboard", "Rankings", "Watch"]), |player| {
            player.wait(9000)
        })
    }),
    ("race", |fixture| {
        then(via(regulars(fixture), &["Leaderboard", "Rankings", "Race"]), |player| {
            player.play_well(8, 1500)
        })
    }),
    ("race-slide", |fixture| {
        let player = via(regulars(fixture), &["Leaderboard", "Rankings", "Sliding puzzle", "Race"]);
        then(player, |player| player.play_well(12, 600))
    }),
    ("race-won", |fixture| {
        then(via(regulars(fixture), &["Leaderboard", "Rankings", "Race"]), Player::win)
    }),
    ("race-lost", |fixture| {
        let player = via(regulars(fixture), &["Leaderboard", "Rankings", "Sliding puzzle", "Race"]);
        then(player, |player| {
            player.play_well(usize::MAX, 500);
            player.wait(1000);
        })
    }),
    ("statistics", |fixture| via(regulars(fixture), &["Leaderboard", "Statistics"])),
    ("statistics-empty", |fixture| via(fixture, &["Leaderboard", "Statistics"])),
];

/// Opens the result's review at its first finding.
fn review(player: &Player) {
    player.click("Review");
    let is_complete = |play: &PlayScreen| play.reviewing.as_ref().is_some_and(|it| it.is_complete);
    while !player.app(|app| app.find::<PlayScreen>().is_some_and(is_complete)) {
        // The review has a low priority, and would give way to a busy loop.
        thread::sleep(Duration::from_millis(10));
        player.wait(1);
    }
    let view = player.window().global::<ui::ReviewView>();
    view.invoke_go_to_step(view.get_findings().row_data(0).unwrap().step);
    player.wait(1000);
}
