//! The lobby and its matches.

use slint::platform::Key;

use super::{Stop, midway, then, via};
use crate::harness::households::family;
use crate::harness::{Fixture, Player};

pub const STOPS: &[Stop] = &[
    ("lobby", |fixture| via(family(fixture), &["Versus"])),
    ("lobby-full", |fixture| {
        then(six_seats(fixture), |player| player.go(&["Teams", "Best of 3", "Open a room"]))
    }),
    ("lobby-maps", |fixture| via(fixture, &["Versus", "Choose the game"])),
    ("lobby-pictures", |fixture| via(fixture, &["Versus", "Choose the game", "Sliding puzzle"])),
    ("lobby-partner", |fixture| via(family(fixture), &["Versus", "Add a player here"])),
    ("rooms", |fixture| {
        then(via(fixture, &["Versus", "Join a room"]), |player| player.submit("Room code", "12"))
    }),
    ("countdown", |fixture| via(fixture, &["Versus", "Play"])),
    ("match", |fixture| {
        then(six_seats(fixture), |player| {
            player.go(&["Choose the game", "Butterfly", "Best of 3"]);
            player.start_match();
            player.play_well(12, 300);
            player.wait(12_000);
        })
    }),
    ("match-two", |fixture| {
        then(via(family(fixture), &["Versus", "Add a player here", "Guest"]), |player| {
            player.start_match();
            player.press("s");
            player.press(Key::DownArrow);
        })
    }),
    ("match-slide", |fixture| {
        then(
            via(fixture, &["Versus", "Choose the game", "Sliding puzzle", "Surprise me"]),
            |player| {
                player.start_match();
                player.play_well(9, 500);
            },
        )
    }),
    ("match-pause", |fixture| {
        then(via(fixture, &["Versus"]), |player| {
            player.start_match();
            player.play_well(1, 100);
            player.click("Pause");
        })
    }),
    ("match-give-up", |fixture| {
        then(via(family(fixture), &["Versus", "Add a player here", "Guest"]), |player| {
            player.start_match();
            player.go(&["Pause", "Give up"]);
        })
    }),
    ("podium", |fixture| won_match(six_seats(fixture))),
    ("match-replay", |fixture| {
        then(won_match(six_seats(fixture)), |player| {
            player.click("Watch");
            player.wait(15_000);
        })
    }),
    ("history", |fixture| {
        then(won_match(six_seats(fixture)), |player| player.go(&["Lobby", "Past matches"]))
    }),
    ("ladder", |fixture| then(won_match(six_seats(fixture)), |it| it.go(&["Lobby", "Ladder"]))),
    ("lobby-even", |fixture| via(family(fixture), &["Versus", "Even match"])),
    ("lobby-together", partners),
    ("together", |fixture| {
        then(partners(fixture), |player| {
            player.go(&["In turns", "Play"]);
            player.play_well(9, 700);
            ['d', 's', 'd', ' '].into_iter().for_each(|key| player.press(key));
            player.click_cell(player.winning_line()[0].from);
        })
    }),
    ("together-slide", |fixture| then(partners(fixture), |it| it.go(&["Sliding puzzle", "Play"]))),
    ("together-end", |fixture| {
        then(partners(fixture), |player| {
            player.click("Play");
            player.win();
        })
    }),
    ("map-alone", |fixture| midway(fixture, "versus-14-3", 6)),
];

fn partners(fixture: Fixture) -> Player {
    via(
        family(fixture),
        &["Versus", "Together", "Add a player here", "Guest", "Add a player here", "小雨"],
    )
}

fn six_seats(fixture: Fixture) -> Player {
    then(via(family(fixture), &["Versus"]), |player| player.go(&["Add a bot"; 4]))
}

fn won_match(player: Player) -> Player {
    player.go(&["Choose the game", "Key", "Items"]);
    player.start_match();
    player.wait(20_000);
    player.win_round();
    then(player, |player| player.wait(700))
}
