//! Watching and racing finished games.

use super::dialog::Start;
use super::table::Origin;
use super::{App, Occasion, Screen, pages, play, start};
use crate::game::Replay;
use crate::session::{Input, Seat};
use crate::store::results;

pub fn watch_result(app: &mut App) {
    with_replay(app, watch);
}

pub fn race_result(app: &mut App) {
    with_replay(app, |app, replay| {
        let race = Start {
            record: replay.record.unplayed(),
            rivals: vec![replay],
            occasion: Occasion::Other,
        };
        start::propose(app, race);
    });
}

/// Shows a record that has been verified.
pub(super) fn watch(app: &mut App, replay: Replay) {
    let code = replay.record.code;
    let recording = match Seat::for_recording(replay) {
        Ok(recording) => recording,
        Err(problem) => return app.navigation.show_problem(problem.into()),
    };
    play::send(app, Input::OnScreen(false));
    let is_over = |table: &mut super::Table| table.player().is_some() && !table.is_in_play();
    let origin = match &app.navigation.screen {
        Screen::Leaderboard(board) => Origin::Leaderboard(board.clone()),
        Screen::Table => (app.table.take_if(is_over))
            .map_or(Origin::None, |result| Origin::Result(Box::new(result))),
        _ => Origin::None,
    };
    play::leave_table(app);
    app.store.mark_seen(app.profile.id, code);
    play::lay_table(app, recording, Vec::new(), 0, origin);
}

/// Goes back to where the viewer was opened from.
pub(super) fn close_viewer(app: &mut App) {
    let origin = app.table.as_ref().map(|table| &table.origin);
    if matches!(origin, Some(Origin::None | Origin::Reset(_))) {
        return pages::go_home(app);
    }
    match play::leave_top_table(app) {
        Origin::Leaderboard(board) => app.navigation.go_to(Screen::Leaderboard(board)),
        Origin::Result(table) => app.table = Some(*table),
        Origin::None | Origin::Reset(_) | Origin::Editor => {}
    }
}

/// Acts on the selected row of the leaderboard, or else on the finished game on the table.
pub(super) fn with_replay(app: &mut App, deed: fn(&mut App, Replay)) {
    let id = match (&app.navigation.screen, &app.table) {
        (Screen::Leaderboard(board), _) => board.rows.get(board.selected).map(|row| row.entry.id),
        (_, Some(table)) => match table.session.first().replay().cloned() {
            Some(replay) => return deed(app, replay),
            None => table.placing.map(|placing| placing.id),
        },
        (_, None) => None,
    };
    let Some(id) = id else { return };
    app.try_read(
        move |store, _| {
            let replay = results::replay(store, id)?;
            replay.verify()?;
            Ok(replay)
        },
        move |app, replay| match replay {
            Ok(replay) => deed(app, replay),
            Err(problem) => app.navigation.show_problem(problem),
        },
    );
}
