//! Making a level: each change is kept on the disk and reviewed, and the level can be tried.

use std::sync::atomic::Ordering::Relaxed;

use super::{Draft, Editor, Review};
use crate::app::notices::Topic;
use crate::app::table::Origin;
use crate::app::{App, Screen, Worker, play};
use crate::formats::level::{Level, Sketch};
use crate::formats::text;
use crate::game::{Code, Mode, Record, Setup, Standing};
use crate::i18n::msg;
use crate::rules::link::{self, appraisal};
use crate::rules::{Cell, Direction};
use crate::session::Seat;

pub(in crate::app) fn open(app: &mut App, draft: Draft) {
    app.editor = Some(Editor::new(draft));
    app.navigation.go_to(Screen::Editor);
    keep(app);
    review(app);
}

/// Does something in the editor, and takes note of what it has changed.
pub fn edit(app: &mut App, deed: impl FnOnce(&mut Editor)) {
    let is_open = matches!(app.navigation.screen, Screen::Editor);
    let Some(editor) = app.editor.as_mut().filter(|_| is_open) else {
        return;
    };
    let before = editor.draft.sketch.clone();
    deed(editor);
    let now = editor.draft.sketch.clone();
    if now != before {
        keep(app);
    }
    if now
        != (Sketch {
            name: now.name.clone(),
            ..before
        })
    {
        review(app);
    }
}

/// The cursor first appears in the middle. With `paints`, it paints where it comes.
pub fn move_cursor(app: &mut App, direction: Option<Direction>, paints: bool) {
    edit(app, |editor| {
        let size = editor.draft.sketch.shape.size();
        let Some(from) = editor.cursor.filter(|&cell| size.contains(cell)) else {
            return editor.cursor =
                Some(Cell::new(size.rows.div_ceil(2), size.columns.div_ceil(2)));
        };
        let to = direction
            .and_then(|way| size.neighbour(from, way))
            .unwrap_or(from);
        editor.cursor = Some(to);
        if paints && (direction.is_none() || editor.draft.sketch.shape.sign(to) != editor.brush) {
            editor.press(to, false);
        }
    });
}

/// Takes the clock and the star scores that the model proposes.
pub fn accept_proposal(app: &mut App) {
    edit(app, |editor| {
        if let Review::Appraised(appraisal) = editor.review
            && let Some((seconds, stars)) = appraisal.proposal
        {
            editor.change(|it| (it.seconds, it.stars) = (Some(seconds), Some(stars)));
        }
    });
}

/// A trial is not stored, so it takes the place of no saved game.
pub fn try_out(app: &mut App) {
    let Some(Level { name, tiles, plan }) = playable(app) else {
        return;
    };
    let code = Code::random(Mode::CUSTOM, &mut app.host.dice);
    let record = Record {
        code,
        title: name,
        look: tiles,
        setup: Setup::custom(plan, code.seed),
        steps: Vec::new(),
    };
    match Seat::for_person(record, Standing::Unranked) {
        Ok(player) => {
            play::leave_table(app);
            play::lay_table(app, player, Vec::new(), 0, Origin::Editor);
        }
        Err(why) => app.notices.say(why.into()),
    }
}

pub(in crate::app) fn come_back(app: &mut App) {
    play::leave_table(app);
    app.navigation.go_to(Screen::Editor);
}

/// The editor's level, or else a notice of why it is none yet.
pub(super) fn playable(app: &mut App) -> Option<Level> {
    let sketch = &app.editor.as_ref()?.draft.sketch;
    let level = sketch.level(&msg!("My level").in_language(app.options.language()));
    let proved = level.and_then(|level| link::prove(&level.plan).map(|()| level));
    proved.map_err(|flaw| app.notices.say(flaw.into())).ok()
}

fn keep(app: &mut App) {
    let Some(editor) = &app.editor else { return };
    let (draft, path, writes) = (
        editor.draft.clone(),
        app.folders.draft(),
        editor.writes.clone(),
    );
    let number = writes.fetch_add(1, Relaxed) + 1;
    // A slow disk gets only the latest of a stroke's changes.
    let write = move || (writes.load(Relaxed) == number).then(|| draft.keep(&path));
    app.workers.run(Worker::Files, write, |app, kept| {
        if let Some(kept) = kept {
            let warning = kept
                .err()
                .map(|it| msg!("Your draft is not being saved: {}.", text::io_cause(&it)));
            app.notices.warn(Topic::Draft, warning);
        }
    });
}

/// What can be told at once is. Finding a deal, and then the model's games, run on a worker.
fn review(app: &mut App) {
    let Some(editor) = &mut app.editor else {
        return;
    };
    let (edition, number) = (
        editor.edition.clone(),
        editor.edition.fetch_add(1, Relaxed) + 1,
    );
    // The editor holds the other handle, for as long as it is open.
    let edition = std::sync::Arc::downgrade(&edition);
    let is_current = move || {
        edition
            .upgrade()
            .is_some_and(|it| it.load(Relaxed) == number)
    };
    let plan = match editor.draft.sketch.plan() {
        Ok(plan) => plan,
        Err(flaw) => return editor.review = Review::Flawed(flaw),
    };
    editor.review = Review::Pending;
    let is_still_current = is_current.clone();
    let work = move || match is_current().then(|| link::prove(&plan))? {
        Ok(()) => appraisal::appraise(&plan, &is_current).map(Review::Appraised),
        Err(flaw) => Some(Review::Flawed(flaw)),
    };
    app.workers.run(Worker::Proofs, work, move |app, review| {
        if let Some((review, editor)) = review
            .zip(app.editor.as_mut())
            .filter(|_| is_still_current())
        {
            editor.review = review;
        }
    });
}
