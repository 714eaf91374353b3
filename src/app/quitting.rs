//! Quitting, which asks first if it would lose something.

use super::{App, Dialog, FileRequest, files, play, transfer};
use crate::session::Input;

/// It does not wait its turn behind the store, whose disk may hang. Asked again, it quits at once.
pub fn request(app: &mut App) {
    if app.is_asking_to_quit {
        app.has_quit = true;
    } else if app.navigation.is_transferring() {
        app.navigation.open(Dialog::QuitDuringTransfer);
    } else {
        quit_if_saved(app);
    }
}

pub fn stop_transfer_and_quit(app: &mut App) {
    transfer::steps::cancel(app);
    quit_if_saved(app);
}

pub fn quit_if_saved(app: &mut App) {
    play::send(app, Input::Away);
    app.is_asking_to_quit = true;
    let post = app.workers.post();
    app.store.check_saved(move |unsaved| {
        post.send(|app: &mut App| {
            app.is_asking_to_quit = false;
            let is_again = matches!(app.navigation.top(), Some(Dialog::Unsaved { .. }));
            match unsaved {
                Some(cause) => app.navigation.open(Dialog::Unsaved { cause, is_again }),
                None => app.has_quit = true,
            }
        });
    });
}

/// As a backup, which can be imported once the trouble is over.
pub fn save_elsewhere(app: &mut App) {
    let request = FileRequest::ExportBackup {
        only: None,
        name: app.now.today().to_string(),
        quits_after: true,
    };
    files::ask_for(app, request);
}

pub fn quit_anyway(app: &mut App) {
    app.has_quit = true;
}
