//! A way to the very moment at which each effect begins.

use linkslide::internals::gui::ui::{Effect, LinkView};
use linkslide::internals::rules::Cell;
use linkslide::internals::rules::link::{Board, Mark, Pair};
use slint::platform::Key;
use slint::{ComponentHandle, Model};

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
    ("bomb", |fixture| pressing(fixture, "campaign-02-9", Key::F4)),
    ("hint", |fixture| pressing(fixture, "relax-30x16-9", Key::F5)),
    ("used", |fixture| pressing(fixture, "campaign-02-9", Key::F3)),
    ("thaw", |fixture| {
        until(fixture, "campaign-37-1", |board, pair| {
            let is_beside =
                |it: Cell| it.row.abs_diff(pair.to.row) + it.column.abs_diff(pair.to.column) == 1;
            board.marks().any(|(cell, mark)| mark == Mark::Ice && is_beside(cell))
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
        until(fixture, "campaign-28-1", |board, pair| has(board, pair, |mark| mark == Mark::Gift))
    }),
    ("item", |fixture| {
        repeating(fixture.play("versus-14-3"), Effect::Item, |player| player.play_well(1, 700))
    }),
    ("blast", |fixture| {
        repeating(fixture.play("campaign-73-1"), Effect::Blast, |player| {
            let board = player.board();
            let spares_fuses = |&pair: &Pair| !has(&board, pair, |mark| mark.fuse().is_some());
            player.wait(700);
            player.take(board.pairs().into_iter().find(spares_fuses).unwrap());
        })
    }),
    ("struck", |fixture| {
        let player = fixture.open();
        player.click("Versus");
        player.start_match();
        repeating(player, Effect::Struck, |player| {
            // Only just fast enough to stay in, so that the bots have time to attack.
            if player.match_view().get_people().row_data(0).unwrap().time_share < 0.3 {
                player.play_well(1, 0);
            }
            player.wait(250);
        })
    }),
    ("unveil", |fixture| {
        let player = fixture.play("campaign-63-1");
        player.click_cell(player.board().marks().find(|it| it.1 == Mark::Veil).unwrap().0);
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
    ("record", |fixture| won(super::households::regulars(fixture), "campaign-03-9")),
    ("finale", |fixture| won(super::households::veteran(fixture), "campaign-18-9")),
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
    [pair.from, pair.to].into_iter().filter_map(|cell| board.mark(cell)).any(is_it)
}

/// Those that are under way on the player's own board, alone or in a match.
pub fn under_way(player: &Player) -> Vec<Effect> {
    let in_match = player.match_view().get_own_boards().row_data(0).map(|seat| seat.link);
    let board = in_match.unwrap_or_else(|| player.window().global::<LinkView>().get_board());
    board.flashes.iter().map(|flash| flash.effect).collect()
}

fn repeating(player: Player, effect: Effect, input: fn(&Player)) -> Player {
    for _ in 0..1000 {
        input(&player);
        if under_way(&player).contains(&effect) {
            return player;
        }
    }
    panic!("no {effect:?} came");
}
