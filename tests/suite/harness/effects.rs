//! A way to the very moment at which each effect begins.

use linkslide::internals::rules::link::{Board, Mark, Pair};
use slint::platform::Key;

use super::tour::Stop;
use super::{Fixture, Player};

pub const EFFECTS: &[Stop] = &[
    ("pair", |fixture| {
        until(fixture, "classic-481516", |board, pair| {
            board.path(pair.from, pair.to).unwrap().len() == 4
        })
    }),
    ("combo", |fixture| {
        let player = fixture.play("campaign-02-9");
        player.play_well(4, 900);
        player
    }),
    ("bomb", |fixture| {
        pressing(fixture, "campaign-02-9", Key::F4)
    }),
    ("hint", |fixture| {
        pressing(fixture, "relax-30x16-9", Key::F5)
    }),
    ("used", |fixture| {
        pressing(fixture, "campaign-02-9", Key::F3)
    }),
    ("thaw", |fixture| {
        until(fixture, "campaign-37-1", |board, pair| {
            let is_beside = |it: linkslide::internals::rules::Cell| {
                it.row.abs_diff(pair.to.row) + it.column.abs_diff(pair.to.column) == 1
            };
            board
                .marks()
                .any(|(cell, mark)| mark == Mark::Ice && is_beside(cell))
        })
    }),
    ("unlock", |fixture| {
        until(fixture, "campaign-55-1", |board, pair| {
            board
                .marks()
                .all(|(cell, mark)| mark != Mark::Key || cell == pair.from || cell == pair.to)
        })
    }),
    ("defuse", |fixture| {
        until(fixture, "campaign-73-1", |board, pair| {
            has(board, pair, |mark| mark.fuse().is_some())
        })
    }),
    ("gift", |fixture| {
        until(fixture, "campaign-28-1", |board, pair| {
            has(board, pair, |mark| mark == Mark::Gift)
        })
    }),
    ("unveil", |fixture| {
        let player = fixture.play("campaign-63-1");
        player.click_cell(
            player
                .board()
                .marks()
                .find(|it| it.1 == Mark::Veil)
                .unwrap()
                .0,
        );
        player
    }),
];

/// These take longer.
pub const ENDINGS: &[Stop] = &[
    ("last-seconds", |fixture| {
        let player = fixture.play("campaign-01-1");
        player.wait(59_750);
        player
    }),
    ("win", |fixture| won(fixture, "campaign-01-1")),
    ("record", |fixture| {
        won(super::households::regulars(fixture), "campaign-03-9")
    }),
    ("finale", |fixture| {
        won(super::households::veteran(fixture), "campaign-18-9")
    }),
];

fn won(fixture: Fixture, code: &str) -> Player {
    let player = fixture.play(code);
    player.play_well(usize::MAX, 100);
    player
}

fn pressing(fixture: Fixture, code: &str, key: Key) -> Player {
    let player = fixture.play(code);
    player.snapshot();
    player.press(key);
    player
}

/// Plays up to and with the first such pair.
fn until(fixture: Fixture, code: &str, is_it: fn(&Board, Pair) -> bool) -> Player {
    let player = fixture.play(code);
    loop {
        player.wait(700);
        let pair = player.winning_line()[0];
        let is_last = is_it(&player.board(), pair);
        player.take(pair);
        if is_last {
            return player;
        }
    }
}

fn has(board: &Board, pair: Pair, is_it: fn(Mark) -> bool) -> bool {
    [pair.from, pair.to]
        .into_iter()
        .filter_map(|cell| board.mark(cell))
        .any(is_it)
}
