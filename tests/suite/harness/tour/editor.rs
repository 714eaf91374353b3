//! Custom games and the level editor.

use super::{Stop, then, via};
use crate::harness::{Fixture, Player};

pub const STOPS: &[Stop] = &[
    ("custom-gravity", |fixture| via(fixture, &["My levels", "A plain board", "Edit", "Gravity"])),
    ("custom-dialog", |fixture| via(fixture, &["My levels", "A plain board", "Edit"])),
    ("level-list-empty", |fixture| via(fixture, &["My levels"])),
    ("templates", |fixture| via(fixture, &["My levels", "New level"])),
    ("editor", heart),
    ("editor-fixed", |fixture| {
        then(fixture.open(), |player| {
            player.draw_heart();
            player.go(&["I place the faces", "Fuse"]);
            player.paint(&[[3, 4]]);
            player.wait(1000);
        })
    }),
    ("editor-sets", |fixture| then(heart(fixture), |it| it.click("Tile set"))),
    ("editor-gravity", |fixture| then(heart(fixture), |it| it.click("Gravity"))),
    ("editor-clock", |fixture| then(heart(fixture), |it| it.click("Clock and tools"))),
    ("editor-surprises", |fixture| then(heart(fixture), |it| it.click("Surprises"))),
    ("deleted-levels", |fixture| {
        let level = "columns = 6\nrows = 3\nkinds = 4\n";
        fixture.write("data/levels/deleted/Harbour.toml", level);
        let player = fixture.open();
        player.go(&["My levels", "Deleted levels"]);
        player
    }),
    ("level-list", |fixture| {
        fixture.write("data/levels/Harbour.toml", "columns = 6\nrows = 3\nkinds = 4\n");
        fixture.write("data/levels/Typo.toml", "columns = 6\nrows = 3\nkinds = 400\n");
        via(fixture, &["My levels"])
    }),
];

fn heart(fixture: Fixture) -> Player {
    then(fixture.open(), Player::draw_heart)
}
