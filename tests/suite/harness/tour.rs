//! A way to every screen, dialog and state, for screenshots and for checks that hold everywhere.

use linkslide::internals::app::screens::play::PlayScreen;
use linkslide::internals::formats::settings::Settings;
use linkslide::internals::gui::ui;
use linkslide::internals::rules::Size;
use linkslide::internals::rules::link::Pair;
use linkslide::internals::rules::slide::method;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use super::households::{damaged, family, regulars};
use super::{Fixture, Player};

/// A state's name, and how to reach it from an empty fixture.
pub type Stop = (&'static str, fn(Fixture) -> Player);

/// A deal of Relax in which careless play leaves no pair.
pub const TREACHEROUS: &str = "relax-14x6-2";

pub const STOPS: &[Stop] = &[
    ("home", |fixture| {
        let player = midway(regulars(fixture), "campaign-05-42", 4);
        player.press_control("h");
        player
    }),
    ("home-empty", Fixture::open),
    ("home-simple", |fixture| {
        fixture.with(|settings| settings.simple_look = true).open()
    }),
    ("simple-won", |fixture| {
        then(
            via(
                fixture.with(|settings| settings.simple_look = true),
                &["Numbers"],
            ),
            Player::win,
        )
    }),
    ("home-saves", two_saves),
    ("saves", |fixture| {
        then(two_saves(fixture), |player| player.click("Saved games"))
    }),
    ("achievements", |fixture| {
        via(regulars(fixture), &["Achievements"])
    }),
    ("classic-won", |fixture| {
        then(regulars(fixture).play("classic-20260318"), Player::win)
    }),
    ("daily-slide", |fixture| {
        midway(fixture, "slide-4x4-20260318", 2)
    }),
    ("options-tiles", |fixture| {
        via(fixture, &["Options", "Tile set"])
    }),
    ("options-scenery", |fixture| {
        via(fixture, &["Options", "Scenery"])
    }),
    ("options-backups", |fixture| {
        via(fixture, &["Options", "Backups"])
    }),
    ("custom-gravity", |fixture| {
        via(fixture, &["Custom", "Quick game", "Gravity"])
    }),
    ("crop", |fixture| {
        then(fixture.open(), |player| {
            player.drop_file(&player.fixture.photo("Holiday.png", 3))
        })
    }),
    ("briefing-falling", |fixture| {
        then(fixture.open(), |it| it.submit("Game code", "campaign-89-1"))
    }),
    ("profile-forgotten", |fixture| {
        via(
            family(fixture),
            &["Switch profile", "Oskar", "Forgotten it?"],
        )
    }),
    ("profile-deleted", |fixture| {
        via(
            family(fixture),
            &[
                "Switch profile",
                "Edit my profile",
                "Delete profile",
                "Delete",
                "Switch profile",
            ],
        )
    }),
    ("home-wrong-code", |fixture| {
        then(fixture.open(), |player| {
            player.submit("Game code", "classic")
        })
    }),
    ("home-warning", |fixture| {
        fixture.write("data/settings.toml", "theme = \"light\"\nvolume = 900\n");
        fixture.open()
    }),
    ("rules", |fixture| {
        via(
            fixture.with(|settings| settings.rules_seen = false),
            &["Classic"],
        )
    }),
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
        let player = midway(
            fixture.with(|settings| settings.high_contrast = true),
            "classic-7",
            5,
        );
        then(player, |player| player.press(Key::DownArrow))
    }),
    ("paused", |fixture| {
        then(midway(fixture, "classic-481516", 2), |player| {
            player.press("p")
        })
    }),
    ("replace", |fixture| {
        then(midway(fixture, "numbers-3", 1), |player| {
            player.press(Key::F2)
        })
    }),
    ("won", |fixture| {
        then(regulars(fixture).play("campaign-02-9"), Player::win)
    }),
    ("lost", |fixture| {
        then(midway(fixture, "campaign-01-9", 3), Player::run_out_of_time)
    }),
    ("stages-dialog", |fixture| via(fixture, &["Stages"])),
    ("stages", |fixture| {
        then(midway(fixture, "stages-hard-7", 9), |player| {
            player.wait(65_000)
        })
    }),
    ("stage-cleared", |fixture| {
        then(fixture.play("stages-easy-7"), Player::win)
    }),
    ("level-map", |fixture| via(regulars(fixture), &["Campaign"])),
    ("campaign-level", |fixture| {
        then(regulars(fixture).play("campaign-05-42"), |player| {
            player.play_well(4, 1200);
            player.click_cell(player.winning_line()[0].from);
            player.wait(900);
        })
    }),
    ("relax-dialog", |fixture| via(fixture, &["Relax"])),
    ("relax", |fixture| {
        then(midway(fixture, "relax-24x12-down-9", 6), |player| {
            player.press("l")
        })
    }),
    ("relax-dead-end", |fixture| {
        then(fixture.play(TREACHEROUS), |player| {
            player.blunder(true);
            player.wait(1000);
        })
    }),
    ("numbers", |fixture| midway(fixture, "numbers-3", 2)),
    ("custom-dialog", |fixture| {
        via(fixture, &["Custom", "Quick game"])
    }),
    ("workshop-empty", |fixture| via(fixture, &["Custom"])),
    ("templates", |fixture| {
        via(fixture, &["Custom", "New level"])
    }),
    ("editor", heart),
    ("editor-sets", |fixture| {
        then(heart(fixture), |it| it.click("Tile set"))
    }),
    ("editor-gravity", |fixture| {
        then(heart(fixture), |it| it.click("Gravity"))
    }),
    ("editor-clock", |fixture| {
        then(heart(fixture), |it| it.click("Clock and tools"))
    }),
    ("editor-surprises", |fixture| {
        then(heart(fixture), |it| it.click("Surprises"))
    }),
    ("briefing", |fixture| {
        then(fixture.open(), |it| it.submit("Game code", "campaign-86-1"))
    }),
    ("special-tiles", |fixture| {
        midway(fixture, "campaign-72-1", 2)
    }),
    ("mahjong", |fixture| {
        let fixture = fixture.with(|settings| settings.tile_set = "mahjong".into());
        fixture.play("relax-16x9-9")
    }),
    ("export-password", |fixture| {
        let player = family(fixture).open();
        player.go(&["Options", "Backups", "Export everything…"]);
        player.submit_path(&player.fixture.path("all.lsbackup"));
        player
    }),
    ("deleted-levels", |fixture| {
        let level = "columns = 6\nrows = 3\nkinds = 4\n";
        fixture.write("data/levels/deleted/Harbour.toml", level);
        let player = fixture.open();
        player.go(&["Custom", "Deleted levels"]);
        player
    }),
    ("workshop", |fixture| {
        fixture.write(
            "data/levels/Harbour.toml",
            "columns = 6\nrows = 3\nkinds = 4\n",
        );
        fixture.write(
            "data/levels/Typo.toml",
            "columns = 6\nrows = 3\nkinds = 400\n",
        );
        via(fixture, &["Custom"])
    }),
    ("gallery", |fixture| via(fixture, &["Sliding puzzle"])),
    ("gallery-own-photo", |fixture| {
        then(fixture.open(), |player| {
            player.drop_file(&player.fixture.photo("Holiday.png", 3));
            player.click("Done");
        })
    }),
    ("path", |fixture| {
        then(fixture.open(), |player| player.press_control("o"))
    }),
    ("problem", |fixture| {
        then(fixture.open(), |player| {
            player.drop_file(&player.fixture.write("notes.jpg", "Buy milk."))
        })
    }),
    ("slide", |fixture| {
        midway(fixture.with(picture("fox")), "slide-4x4-2026", 34)
    }),
    ("slide-hint", |fixture| {
        then(
            midway(fixture.with(picture("numbers")), "slide-5x5-7", 30),
            |player| player.press(Key::F5),
        )
    }),
    ("slide-solved", |fixture| {
        then(
            regulars(fixture).with(picture("reef")).play("slide-3x3-5"),
            |player| {
                player.play_well(usize::MAX, 640);
                player.wait(1000);
            },
        )
    }),
    ("coach", |fixture| {
        then(
            midway(fixture.with(picture("fox")), "slide-4x4-2026", 0),
            |player| {
                player.go(&["Coach", "This row only"]);
                player.wait(20_000);
                player.go(&["One step"; 6]);
                player.wait(5000);
            },
        )
    }),
    ("lessons", |fixture| {
        via(fixture, &["Sliding puzzle", "Learn"])
    }),
    ("lesson", |fixture| {
        via(fixture, &["Sliding puzzle", "Learn", "A swapped pair"])
    }),
    ("lesson-passed", |fixture| {
        then(
            via(fixture, &["Sliding puzzle", "Learn", "The gap"]),
            Player::win,
        )
    }),
    ("session", |fixture| {
        then(
            fixture.with(picture("numbers")).play("slide-3x3-5"),
            |player| {
                player.click("Session");
                for pace in [310, 270, 0, 420, 240, 290] {
                    player.press("n");
                    player.play_well(if pace == 0 { 2 } else { usize::MAX }, pace);
                }
                player.wait(3000);
            },
        )
    }),
    ("sliding-options", |fixture| {
        via(fixture, &["Options", "Sliding puzzle options", "Fringe"])
    }),
    ("marathon-gallery", |fixture| {
        via(fixture, &["Sliding puzzle", "Marathon"])
    }),
    ("marathon-leaderboard", |fixture| {
        via(fixture, &["Leaderboard", "Sliding puzzle", "Marathon"])
    }),
    ("relay", |fixture| {
        then(fixture.play("relay-8x8-1"), Player::win)
    }),
    ("blindfold", |fixture| midway(fixture, "blindfold-3x3-1", 1)),
    ("review-slide", |fixture| {
        then(
            regulars(fixture).with(picture("reef")).play("slide-3x3-5"),
            |player| {
                for tile in method::solve(&player.slide_board()) {
                    player.wait(420);
                    player.click_cell(player.slide_board().cell_of(tile));
                }
                player.wait(1000);
                review(player);
            },
        )
    }),
    ("review-link", |fixture| {
        then(lost_and_saved(fixture), review)
    }),
    ("daily", |fixture| via(regulars(fixture), &["Daily"])),
    ("leaderboard", |fixture| {
        via(regulars(fixture), &["Leaderboard"])
    }),
    ("leaderboard-slide", |fixture| {
        via(regulars(fixture), &["Leaderboard", "Sliding puzzle"])
    }),
    ("leaderboard-empty", |fixture| {
        via(fixture, &["Leaderboard"])
    }),
    ("replay", |fixture| {
        then(
            via(regulars(fixture), &["Leaderboard", "Watch"]),
            |player| player.wait(9000),
        )
    }),
    ("race", |fixture| {
        then(via(regulars(fixture), &["Leaderboard", "Race"]), |player| {
            player.play_well(8, 1500)
        })
    }),
    ("race-slide", |fixture| {
        let player = via(
            regulars(fixture),
            &["Leaderboard", "Sliding puzzle", "Race"],
        );
        then(player, |player| player.play_well(12, 600))
    }),
    ("race-won", |fixture| {
        then(
            via(regulars(fixture), &["Leaderboard", "Race"]),
            Player::win,
        )
    }),
    ("race-lost", |fixture| {
        let player = via(
            regulars(fixture),
            &["Leaderboard", "Sliding puzzle", "Race"],
        );
        then(player, |player| {
            player.play_well(usize::MAX, 500);
            player.wait(1000);
        })
    }),
    ("campaign-gravity", |fixture| {
        midway(fixture, "campaign-14-1", 3)
    }),
    ("slide-largest", |fixture| {
        via(
            fixture.with(|settings| settings.slide_size = Size::new(10, 10)),
            &["Sliding puzzle"],
        )
    }),
    ("statistics", |fixture| {
        via(regulars(fixture), &["Statistics"])
    }),
    ("statistics-empty", |fixture| via(fixture, &["Statistics"])),
    ("options", |fixture| via(fixture, &["Options"])),
    ("about", |fixture| about(fixture, "Link-match")),
    ("about-slide", |fixture| about(fixture, "Sliding puzzle")),
    ("about-keys", |fixture| about(fixture, "Keys")),
    ("about-credits", |fixture| {
        then(fixture.open(), |player| player.menu("Help", "About"))
    }),
    ("menu", |fixture| {
        then(midway(fixture, "numbers-3", 1), |player| {
            player.click("Game")
        })
    }),
    ("profiles", |fixture| {
        via(family(fixture), &["Switch profile"])
    }),
    ("profile-log-in", |fixture| {
        then(
            via(family(fixture), &["Switch profile", "Oskar"]),
            |player| player.submit("Password", "guess"),
        )
    }),
    ("profile-new", |fixture| {
        then(
            via(family(fixture), &["Switch profile", "New profile"]),
            |player| player.submit("Name", "mia"),
        )
    }),
    ("profile-edit", |fixture| {
        via(family(fixture), &["Switch profile", "Edit my profile"])
    }),
    ("profile-delete", |fixture| {
        via(
            family(fixture),
            &["Switch profile", "Edit my profile", "Delete profile"],
        )
    }),
    ("lobby", |fixture| via(family(fixture), &["Versus"])),
    ("lobby-full", |fixture| {
        then(six_seats(fixture), |player| {
            player.go(&["Teams", "Best of 3", "Open a room"])
        })
    }),
    ("lobby-maps", |fixture| {
        via(fixture, &["Versus", "Choose the game"])
    }),
    ("lobby-pictures", |fixture| {
        via(fixture, &["Versus", "Choose the game", "Sliding puzzle"])
    }),
    ("lobby-partner", |fixture| {
        via(family(fixture), &["Versus", "Add a player here"])
    }),
    ("rooms", |fixture| {
        then(via(fixture, &["Versus", "Join a room"]), |player| {
            player.submit("Room code", "12")
        })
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
        then(
            via(family(fixture), &["Versus", "Add a player here", "Guest"]),
            |player| {
                player.start_match();
                player.press("s");
                player.press(Key::DownArrow);
            },
        )
    }),
    ("match-slide", |fixture| {
        then(
            via(
                fixture,
                &["Versus", "Choose the game", "Sliding puzzle", "Surprise me"],
            ),
            |player| {
                player.start_match();
                player.play_well(9, 500);
            },
        )
    }),
    ("match-leave", |fixture| {
        then(via(fixture, &["Versus"]), |player| {
            player.start_match();
            player.play_well(1, 100);
            player.click("Home");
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
        then(won_match(six_seats(fixture)), |player| {
            player.go(&["Lobby", "Past matches"])
        })
    }),
    ("score-chase", |fixture| midway(fixture, "versus-14-3", 6)),
    ("about-versus", |fixture| about(fixture, "Versus")),
    ("backup-offer", |fixture| damaged(family(fixture)).open()),
];

/// A game that a careless pair lost, and that undo then let be won.
pub fn lost_and_saved(fixture: Fixture) -> Player {
    then(fixture.play(TREACHEROUS), |player| {
        player.dawdle_to_a_dead_end();
        player.press("b");
        player.play_well(usize::MAX, 1300);
        player.wait(1000);
    })
}

/// Opens the result's review at its first finding.
fn review(player: &Player) {
    player.click("Review");
    let is_complete = |play: &PlayScreen| play.reviewing.as_ref().is_some_and(|it| it.is_complete);
    while !player.app(|app| app.find::<PlayScreen>().is_some_and(is_complete)) {
        player.wait(1);
    }
    let view = player.window().global::<ui::ReviewView>();
    view.invoke_go_to_step(view.get_findings().row_data(0).unwrap().step);
    player.wait(1000);
}

fn then(player: Player, deeds: impl FnOnce(&Player)) -> Player {
    deeds(&player);
    player
}

fn via(fixture: Fixture, names: &[&str]) -> Player {
    then(fixture.open(), |player| player.go(names))
}

fn two_saves(fixture: Fixture) -> Player {
    let player = midway(
        midway(fixture, "slide-4x4-20260318", 1).quit(),
        "relax-14x6-down-1",
        1,
    );
    then(player, |player| player.press_control("h"))
}

fn heart(fixture: Fixture) -> Player {
    then(fixture.open(), Player::draw_heart)
}

fn six_seats(fixture: Fixture) -> Player {
    then(via(family(fixture), &["Versus"]), |player| {
        player.go(&["Add a bot"; 4])
    })
}

fn won_match(player: Player) -> Player {
    player.go(&["Choose the game", "Key", "Items"]);
    player.start_match();
    player.wait(20_000);
    player.win_round();
    then(player, |player| player.wait(700))
}

fn about(fixture: Fixture, topic: &str) -> Player {
    then(fixture.open(), |player| {
        player.press(Key::F1);
        player.click(topic);
    })
}

fn midway(fixture: Fixture, code: &str, moves: usize) -> Player {
    then(fixture.play(code), |player| {
        player.play_well(moves, 750);
        player.wait(2000);
    })
}

fn picture(key: &str) -> impl FnOnce(&mut Settings) {
    |settings| settings.picture = key.into()
}
