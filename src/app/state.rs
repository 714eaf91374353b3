//! The whole state of the program, and its ways to the store and the settings file.

use std::collections::VecDeque;

use super::navigation::Navigation;
use super::notices::{Notices, Topic};
use super::options::Options;
use super::searches::Searches;
use super::user_images::Imports;
use super::{Host, Table, UserImages, Worker, Workers};
use crate::formats::settings::Settings;
use crate::i18n::{Language, Message};
use crate::images::Album;
use crate::session::Moment;
use crate::sound::Sound;
use crate::store::{Folders, Profile, ProfileId, Store, StoreHandle};

pub(super) type Deed = Box<dyn FnOnce(&mut App)>;

pub struct App {
    pub options: Options,
    pub profile: Profile,
    pub navigation: Navigation,
    /// The match that is being played or watched. It waits here while another screen shows.
    pub table: Option<Table>,
    pub user_images: UserImages,
    pub imports: Imports,
    pub notices: Notices,
    pub folders: Folders,
    pub now: Moment,
    /// No clock starts before the window is there.
    pub is_shown: bool,
    pub(super) is_choosing_file: bool,
    pub(super) tables_laid: u64,
    /// While the store owes an answer to [`App::read`], the player's deeds wait here in order.
    pub(super) deferred: VecDeque<Deed>,
    pub(super) reads_owed: usize,
    pub(super) host: Host,
    pub(super) store: StoreHandle,
    pub(super) workers: Workers<Self>,
    pub(super) searches: Searches,
}

impl App {
    /// The table, unless another screen or a dialog has its place.
    pub fn table_on_screen(&self) -> Option<&Table> {
        let is_uncovered = self.navigation.is_at_table() && self.navigation.top().is_none();
        self.table.as_ref().filter(|_| is_uncovered)
    }

    /// The table, if the player can see its board.
    pub fn table_in_view(&self) -> Option<&Table> {
        (self.table_on_screen()).filter(|table| table.is_loaded() && !table.session.is_paused())
    }

    pub fn choose_language(&mut self, language: Option<Language>) {
        self.options.launch_language = None;
        self.change_settings(|settings| settings.language = language);
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.options.settings.clone();
        change(&mut self.options.settings);
        if self.options.settings == before {
            return;
        }
        for dialog in self.navigation.dialogs_mut() {
            if let super::Dialog::Custom { problem, .. } = dialog {
                *problem = None;
            }
        }
        let save = self.options.saving();
        self.workers.run(Worker::Files, save, |app, saved| {
            // A problem found on loading says more than the refusal to write that follows it.
            if saved.is_ok() || !app.notices.warns_of(Topic::Settings) {
                app.notices.warn(Topic::Settings, saved.err());
            }
        });
    }

    pub fn sound(&mut self, sound: Sound) {
        let settings = &self.options.settings;
        if !settings.muted && settings.volume > 0 {
            (self.host.play)(sound, settings.volume);
        }
    }

    /// Asks the store about the current profile, for the next thing that the player is to see.
    /// A failure is shown, and gives an empty answer.
    pub(super) fn read<T: Default + Send + 'static>(
        &mut self,
        question: impl Fn(&mut Store, ProfileId) -> Result<T, Message> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.try_read(question, |app, answer| {
            let answer = answer.unwrap_or_else(|trouble| {
                app.notices.warn(Topic::Database, Some(trouble));
                T::default()
            });
            then(app, answer);
        });
    }

    pub(super) fn try_read<T: Send + 'static>(
        &mut self,
        question: impl Fn(&mut Store, ProfileId) -> Result<T, Message> + Send + 'static,
        then: impl FnOnce(&mut Self, Result<T, Message>) + Send + 'static,
    ) {
        let (profile, post) = (self.profile.id, self.workers.post());
        self.reads_owed += 1;
        let deliver = move |answer| {
            post.send(move |app: &mut Self| {
                app.reads_owed -= 1;
                then(app, answer);
            });
        };
        (self.store).query(move |store| question(store, profile), deliver);
    }

    pub(super) fn album(&self) -> Album {
        Album::new(self.folders.album(self.profile.id))
    }
}
