//! A way to every screen, dialog and state, for screenshots and for checks that hold everywhere.

use linkslide::internals::rules::link::Pair;
use linkslide::internals::formats::settings::Settings;
use slint::platform::Key;

use super::households::{damaged, family, regulars};
use super::{Desk, Player};

/// A state's name, and how to reach it from an empty desk.
pub type Stop = (&'static str, fn(Desk) -> Player);

/// A deal of Relax in which careless play leaves no pair.
pub const TREACHEROUS: &str = "relax-14x6-2";

pub const STOPS: &[Stop] = &[
    ("home", |desk| {
        let player = midway(regulars(desk), "campaign-05-42", 4);
        player.press_control("h");
        player
    }),
    ("home-empty", Desk::open),
    ("home-wrong-code", |desk| {
        then(desk.open(), |player| player.submit("Game code", "classic"))
    }),
    ("home-warning", |desk| {
        desk.write("data/settings.toml", "theme = \"light\"\nvolume = 900\n");
        desk.open()
    }),
    ("rules", |desk| {
        via(
            desk.with(|settings| settings.rules_seen = false),
            &["Classic"],
        )
    }),
    ("classic", |desk| {
        then(midway(desk, "classic-481516", 14), |player| {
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
    ("classic-match", |desk| {
        then(midway(desk, "classic-481516", 22), |player| {
            let board = player.board();
            let length = |pair: &Pair| {
                pair.from.row.abs_diff(pair.to.row) + pair.from.column.abs_diff(pair.to.column)
            };
            player.take(board.pairs().into_iter().max_by_key(length).unwrap());
            player.wait(130);
        })
    }),
    ("classic-miss", |desk| {
        then(midway(desk, "classic-481516", 22), |player| {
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
    ("classic-contrast", |desk| {
        let player = midway(
            desk.with(|settings| settings.high_contrast = true),
            "classic-7",
            5,
        );
        then(player, |player| player.press(Key::DownArrow))
    }),
    ("paused", |desk| {
        then(midway(desk, "classic-481516", 2), |player| {
            player.press("p")
        })
    }),
    ("replace", |desk| {
        then(midway(desk, "numbers-3", 1), |player| player.press(Key::F2))
    }),
    ("won", |desk| {
        then(regulars(desk).play("campaign-02-9"), Player::win)
    }),
    ("lost", |desk| {
        then(midway(desk, "campaign-01-9", 3), Player::run_out_of_time)
    }),
    ("stages-dialog", |desk| via(desk, &["Stages"])),
    ("stages", |desk| {
        then(midway(desk, "stages-hard-7", 9), |player| {
            player.wait(65_000)
        })
    }),
    ("stage-cleared", |desk| {
        then(desk.play("stages-easy-7"), Player::win)
    }),
    ("level-map", |desk| via(regulars(desk), &["Campaign"])),
    ("campaign-level", |desk| {
        then(regulars(desk).play("campaign-05-42"), |player| {
            player.play_well(4, 1200);
            player.click_cell(player.winning_line()[0].from);
            player.wait(900);
        })
    }),
    ("relax-dialog", |desk| via(desk, &["Relax"])),
    ("relax", |desk| {
        then(midway(desk, "relax-24x12-down-9", 6), |player| {
            player.press("l")
        })
    }),
    ("relax-dead-end", |desk| {
        then(desk.play(TREACHEROUS), |player| {
            player.blunder(true);
            player.wait(1000);
        })
    }),
    ("numbers", |desk| midway(desk, "numbers-3", 2)),
    ("custom-dialog", |desk| {
        desk.write(
            "data/levels/Harbour.toml",
            "columns = 6\nrows = 3\nkinds = 4\n",
        );
        desk.write(
            "data/levels/Typo.toml",
            "columns = 6\nrows = 3\nkinds = 400\n",
        );
        via(desk, &["Custom", "Typo"])
    }),
    ("gallery", |desk| via(desk, &["Sliding puzzle"])),
    ("gallery-own-photo", |desk| {
        then(desk.open(), |player| {
            player.drop_file(&player.desk.photo("Holiday.png", 3))
        })
    }),
    ("path", |desk| {
        then(desk.open(), |player| player.press_control("o"))
    }),
    ("problem", |desk| {
        then(desk.open(), |player| {
            player.drop_file(&player.desk.write("notes.jpg", "Buy milk."))
        })
    }),
    ("slide", |desk| {
        midway(desk.with(picture("fox")), "slide-4x4-2026", 34)
    }),
    ("slide-hint", |desk| {
        then(
            midway(desk.with(picture("numbers")), "slide-5x5-7", 30),
            |player| player.press(Key::F5),
        )
    }),
    ("slide-solved", |desk| {
        then(
            regulars(desk).with(picture("reef")).play("slide-3x3-5"),
            |player| {
                player.play_well(usize::MAX, 640);
                player.wait(1000);
            },
        )
    }),
    ("daily", |desk| via(regulars(desk), &["Daily"])),
    ("leaderboard", |desk| via(regulars(desk), &["Leaderboard"])),
    ("leaderboard-slide", |desk| {
        via(regulars(desk), &["Leaderboard", "Sliding puzzle"])
    }),
    ("leaderboard-empty", |desk| via(desk, &["Leaderboard"])),
    ("replay", |desk| {
        then(via(regulars(desk), &["Leaderboard", "Watch"]), |player| {
            player.wait(9000)
        })
    }),
    ("race", |desk| {
        then(via(regulars(desk), &["Leaderboard", "Race"]), |player| {
            player.play_well(8, 1500)
        })
    }),
    ("statistics", |desk| via(regulars(desk), &["Statistics"])),
    ("statistics-empty", |desk| via(desk, &["Statistics"])),
    ("options", |desk| via(desk, &["Options"])),
    ("about", |desk| about(desk, "Link-match")),
    ("about-slide", |desk| about(desk, "Sliding puzzle")),
    ("about-keys", |desk| about(desk, "Keys")),
    ("about-credits", |desk| about(desk, "Credits")),
    ("menu", |desk| {
        then(midway(desk, "numbers-3", 1), |player| player.click("Game"))
    }),
    ("profiles", |desk| via(family(desk), &["Switch profile"])),
    ("profile-log-in", |desk| {
        then(via(family(desk), &["Switch profile", "Oskar"]), |player| {
            player.submit("Password", "guess")
        })
    }),
    ("profile-new", |desk| {
        then(
            via(family(desk), &["Switch profile", "New profile"]),
            |player| player.submit("Name", "mia"),
        )
    }),
    ("profile-edit", |desk| {
        via(family(desk), &["Switch profile", "Edit my profile"])
    }),
    ("profile-delete", |desk| {
        via(
            family(desk),
            &["Switch profile", "Edit my profile", "Delete profile"],
        )
    }),
    ("backup-offer", |desk| damaged(family(desk)).open()),
];

fn then(player: Player, deeds: impl FnOnce(&Player)) -> Player {
    deeds(&player);
    player
}

fn via(desk: Desk, names: &[&str]) -> Player {
    then(desk.open(), |player| player.go(names))
}

fn about(desk: Desk, topic: &str) -> Player {
    then(desk.open(), |player| {
        player.press(Key::F1);
        player.click(topic);
    })
}

fn midway(desk: Desk, code: &str, moves: usize) -> Player {
    then(desk.play(code), |player| {
        player.play_well(moves, 750);
        player.wait(2000);
    })
}

fn picture(key: &str) -> impl FnOnce(&mut Settings) {
    |settings| settings.picture = key.into()
}
