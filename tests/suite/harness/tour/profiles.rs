//! Profiles and their backups.

use super::{Stop, then, via};
use crate::harness::households::{damaged, family};

pub const STOPS: &[Stop] = &[
    ("greeting", |fixture| {
        via(family(fixture), &["Switch profile", "Log out and play as Guest"]).quit().open()
    }),
    ("grown-up", |fixture| via(fixture.with(|it| it.child = true), &["Versus", "Open a room"])),
    ("profile-forgotten", |fixture| {
        via(family(fixture), &["Switch profile", "Oskar", "Forgotten it?"])
    }),
    ("profile-deleted", |fixture| {
        via(
            family(fixture),
            &["Switch profile", "Edit my profile", "Delete profile", "Delete", "Switch profile"],
        )
    }),
    ("export-password", |fixture| {
        let player = family(fixture).open();
        player.go(&["Options", "Backups", "Export everything…"]);
        player.submit_path(&player.fixture.path("all.lsbackup"));
        player
    }),
    ("profiles", |fixture| via(family(fixture), &["Switch profile"])),
    ("profile-log-in", |fixture| {
        then(via(family(fixture), &["Switch profile", "Oskar"]), |player| {
            player.submit("Password", "guess")
        })
    }),
    ("profile-new", |fixture| {
        then(via(family(fixture), &["Switch profile", "New profile"]), |player| {
            player.submit("Name", "mia")
        })
    }),
    ("profile-edit", |fixture| via(family(fixture), &["Switch profile", "Edit my profile"])),
    ("profile-delete", |fixture| {
        via(family(fixture), &["Switch profile", "Edit my profile", "Delete profile"])
    }),
    ("backup-offer", |fixture| damaged(family(fixture)).open()),
];
