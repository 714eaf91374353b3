//! Showing achievements, and noticing new ones.

use super::{App, Screen};
use crate::game::achievements::{self, Achievement};
use crate::store::{ProfileId, StoreHandle, career};

/// Has the store keep a result, and gives `then` what the profile has achieved by it.
pub(super) fn watch(
    app: &App,
    profile: ProfileId,
    keep: impl FnOnce(&StoreHandle),
    then: impl FnOnce(&mut App, Vec<Achievement>) + Send + 'static,
) {
    let ((sender, earlier), post) = (std::sync::mpsc::channel(), app.workers.post());
    app.store.query(
        move |store| career::of(store, profile),
        move |before| drop(sender.send(before)),
    );
    keep(&app.store);
    app.store.query(
        move |store| career::of(store, profile),
        move |after| {
            if let (Ok(Ok(before)), Ok(after)) = (earlier.try_recv(), after) {
                let gained = achievements::gained(&before, &after);
                post.send(move |app| then(app, gained));
            }
        },
    );
}

pub(super) fn read(app: &mut App, show: fn(&mut App, Screen)) {
    app.read(
        |store, me| career::of(store, me),
        move |app, career| show(app, Screen::Achievements(achievements::of(&career))),
    );
}
