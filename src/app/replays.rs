//! Watching and racing finished games.

use super::dialog::Start;
use super::table::Origin;
use super::{App, Given, Occasion, Screen, Table, pages, play, start};
use crate::game::{Action, Code, GameKind, Mode, Record, Replay};
use crate::i18n::{Message, msg};
use crate::rules::{Millis, Step, slide};
use crate::session::{Input, Seat};
use crate::store::{ProfileId, ResultId, Store, results};

/// A pasted solution has no times, so each of its moves takes this long.
const EVEN_PACE: Millis = 250;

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

/// A board is played, and scrambles with their solutions are watched.
pub(super) fn open_given(app: &mut App, given: Given) {
    let (setup, tiles) = match given {
        Given::Board(setup) => return start::play_given(app, setup),
        Given::Solved(setup, tiles) => (setup, tiles),
    };
    let code = Code::random(Mode::given(GameKind::Slide), &mut app.host.dice);
    let step = |(number, tile): (Millis, u8)| Step {
        at: number * EVEN_PACE,
        action: Action::Slide(slide::Action::Slide(tile)),
    };
    let record = Record {
        steps: (0..).zip(tiles).map(step).collect(),
        ..start::new_record(app, code, setup)
    };
    match record.replay() {
        Ok(game) => watch(
            app,
            Replay {
                profile: String::new(),
                finished_at: app.now.wall,
                outcome: game.outcome(),
                record,
            },
        ),
        Err(problem) => app.navigation.show_problem(problem.into()),
    }
}

/// Shows a record that has been verified.
pub(super) fn watch(app: &mut App, replay: Replay) {
    let code = replay.record.code;
    let recording = match Seat::for_recording(replay) {
        Ok(recording) => recording,
        Err(problem) => return app.navigation.show_problem(problem.into()),
    };
    play::send(app, Input::OnScreen(false));
    let can_wait = |table: &mut Table| {
        let game = table.player().map(|player| player.game());
        game.is_some_and(|game| !game.takes_time() && !game.is_between_stages())
    };
    let origin = match &app.navigation.screen {
        Screen::Leaderboard(board) => Origin::Leaderboard(board.clone()),
        Screen::Table => (app.table.take_if(can_wait))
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
        Origin::Result(table) | Origin::Review(table) => app.table = Some(*table),
        Origin::Match(screening, _) => app.navigation.go_to(Screen::Screening(screening)),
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
    if id.is_some() {
        with_stored(app, move |_, _| Ok(id), deed);
    }
}

pub(super) fn with_stored(
    app: &mut App,
    find: impl Fn(&Store, ProfileId) -> Result<Option<ResultId>, Message> + Send + 'static,
    deed: fn(&mut App, Replay),
) {
    app.try_read(
        move |store, me| {
            let id = find(store, me)?.ok_or_else(|| msg!("That solve has no record."))?;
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
