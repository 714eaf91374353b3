//! Link-match, played alone.

use linkslide::internals::rules::link::Pair;
use slint::platform::Key;

use super::{Stop, TREACHEROUS, midway, then, via};
use crate::harness::Player;
use crate::harness::households::regulars;

pub const STOPS: &[Stop] = &[
    ("simple-won", |fixture| {
        then(via(fixture.with(|settings| settings.simple_look = true), &["Numbers"]), Player::win)
    }),
    ("classic-won", |fixture| then(regulars(fixture).play("classic-20260318"), Player::win)),
    ("out-of-time-twice", |fixture| {
        then(fixture.play("campaign-01-5"), |player| {
            player.run_out_of_time();
            player.press(Key::Return);
            player.run_out_of_time();
        })
    }),
    ("briefing-falling", |fixture| then(fixture.open(), |it| it.type_code("campaign-89-1"))),
    ("rules", |fixture| {
        via(fixture.with(|settings| settings.rules_seen = false), &["Relax", "Play"])
    }),
    ("classic-dialog", |fixture| via(fixture, &["Classic"])),
    ("classic", |fixture| {
        then(midway(fixture, "classic-481516", 14), |player| {
            // Until the hint's path has two bends to show.
            let ends_and_bends =
                |pair: Pair| player.board().path(pair.from, pair.to).unwrap().len();
            while ends_and_bends(player.winning_line()[0]) < 4 {
                player.play_well(1, 750);
            }
            player.wait(2000);
            player.press(Key::F5);
            player.click_cell(player.hinted()[0]);
            player.wait(400);
        })
    }),
    ("classic-match", |fixture| {
        then(midway(fixture, "classic-481516", 22), |player| {
            let board = player.board();
            let length = |pair: &Pair| {
                pair.from.row.abs_diff(pair.to.row) + pair.from.column.abs_diff(pair.to.column)
            };
            player.take(board.pairs().into_iter().max_by_key(length).unwrap());
            player.wait(130);
        })
    }),
    ("classic-miss", |fixture| {
        then(midway(fixture, "classic-481516", 22), |player| {
            let board = player.board();
            let cells = || board.size().cells();
            let mut pairs = cells().flat_map(|from| cells().map(move |to| Pair { from, to }));
            let misses = |&Pair { from, to }: &Pair| {
                from < to
                    && board.kind(from).is_some()
                    && board.kind(from) == board.kind(to)
                    && board.path(from, to).is_none()
                    && board.detour(from, to).is_some()
            };
            player.take(pairs.find(misses).unwrap());
            player.wait(400);
        })
    }),
    ("classic-contrast", |fixture| {
        let player = midway(fixture.with(|settings| settings.high_contrast = true), "classic-7", 5);
        then(player, |player| player.press(Key::DownArrow))
    }),
    ("paused", |fixture| then(midway(fixture, "classic-481516", 2), |player| player.press("p"))),
    ("replace", |fixture| then(midway(fixture, "numbers-3", 1), |player| player.press(Key::F2))),
    ("won", |fixture| then(regulars(fixture).play("campaign-02-9"), Player::win)),
    ("won-more", |fixture| {
        then(regulars(fixture).play("campaign-02-9"), |player| {
            player.win();
            player.click("More");
        })
    }),
    ("lost", |fixture| then(midway(fixture, "campaign-01-9", 3), Player::run_out_of_time)),
    ("run-dialog", |fixture| via(fixture, &["Classic", "The Run"])),
    ("run", |fixture| midway(fixture, "run-481516", 12)),
    ("run-cleared", |fixture| then(fixture.play("run-481516"), Player::win)),
    ("puzzles", |fixture| {
        fixture.add_wins(
            fixture.add_profile("Mia", false),
            &[("puzzle-01-1", 900, 0), ("puzzle-02-1", 900, 0)],
        );
        via(fixture, &["Relax", "Puzzles"])
    }),
    ("puzzle", |fixture| fixture.play("puzzle-53-1")),
    ("challenge", |fixture| {
        let player = then(fixture.play("classic-7"), Player::win);
        player.menu("Tools", "Challenge a friend");
        then(player, |player| player.paste(&player.copied()))
    }),
    ("stages-dialog", |fixture| via(fixture, &["Classic", "Stages"])),
    ("stages", |fixture| then(midway(fixture, "stages-hard-7", 9), |player| player.wait(65_000))),
    ("stage-cleared", |fixture| then(fixture.play("stages-easy-7"), Player::win)),
    ("level-map", |fixture| via(regulars(fixture), &["Campaign"])),
    ("campaign-level", |fixture| {
        then(regulars(fixture).play("campaign-05-42"), |player| {
            player.play_well(4, 1200);
            player.click_cell(player.winning_line()[0].from);
            player.wait(900);
        })
    }),
    ("relax-dialog", |fixture| via(fixture, &["Relax"])),
    ("relax", |fixture| then(midway(fixture, "relax-24x12-down-9", 6), |player| player.press("l"))),
    ("relax-dead-end", |fixture| {
        then(fixture.play(TREACHEROUS), |player| {
            player.blunder(true);
            player.wait(1000);
        })
    }),
    ("numbers", |fixture| midway(fixture, "numbers-3", 2)),
    ("briefing", |fixture| then(fixture.open(), |it| it.type_code("campaign-86-1"))),
    ("special-tiles", |fixture| midway(fixture, "campaign-72-1", 2)),
    ("mahjong", |fixture| {
        let fixture = fixture.with(|settings| settings.tile_set = "mahjong".into());
        fixture.play("relax-16x9-9")
    }),
    ("campaign-gravity", |fixture| midway(fixture, "campaign-14-1", 3)),
];
