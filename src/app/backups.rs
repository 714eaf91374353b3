//! The data folder, and offering and restoring a backup of the database.

use super::notices::Topic;
use super::{App, Dialog, Question, Screen, Worker, login, pages, play};
use crate::i18n::msg;
use crate::store::{Backup, backups};

/// Asks again at every start, until the player has answered.
pub(super) fn offer_if_owed(app: &mut App) {
    app.read(
        |store, _| backups::offer(store),
        |app, offer| offer.into_iter().for_each(|it| ask(app, it, true)),
    );
}

pub fn open_data_folder(app: &mut App) {
    let (folder, open) = (app.folders.data.clone(), app.host.open_folder);
    let show = move || {
        open(&folder).map_err(|_| {
            msg!(
                "No file manager could be started. The folder is {}",
                &folder
            )
        })
    };
    app.workers.run(Worker::FileDialog, show, |app, shown| {
        app.notices.say_if_failed(shown)
    });
}

pub fn ask_to_restore(app: &mut App) {
    app.read(
        |store, _| Ok((backups::offer(store)?, backups::newest(store)?)),
        |app, found| match found {
            (Some(offered), _) => ask(app, offered, true),
            (None, Some(newest)) => ask(app, newest, false),
            (None, None) => app.notices.say(msg!(
                "There is no backup yet. One is made after each result."
            )),
        },
    );
}

pub(super) fn restore(app: &mut App, backup: Backup) {
    play::leave_table(app);
    app.navigation.go_to(Screen::Home(Default::default()));
    app.try_read(
        move |store, _| backups::restore(store, &backup),
        |app, restored| {
            if let Ok(added) = &restored {
                (app.notices).say(added.account(msg!("The backup is restored.")));
            }
            app.notices.warn(Topic::Database, restored.err());
            login::reload_profile(app, |app| {
                pages::go_home(app);
                offer_if_owed(app);
            });
        },
    );
}

pub(super) fn decline(app: &mut App) {
    app.read(
        |store, _| backups::decline(store),
        |app, ()| offer_if_owed(app),
    );
}

fn ask(app: &mut App, backup: Backup, is_offer: bool) {
    let question = Question::RestoreBackup { backup, is_offer };
    app.navigation.open(Dialog::Confirm(question));
}
