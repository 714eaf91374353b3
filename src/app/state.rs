//! The whole state of the program, and its ways to the store and the settings file.

use std::collections::VecDeque;

use super::navigation::Navigation;
use super::notices::{Notices, Topic};
use super::options::Options;
use super::searches::Searches;
use super::user_images::Imports;
use super::versus::{Bout, Venue};
use super::workshop::Editor;
use super::{Host, Play, Screen, Solves, Table, UserImages, Worker, Workers};
use crate::formats::settings::Settings;
use crate::i18n::{Language, Message};
use crate::images::Album;
use crate::session::{Input, Moment, Search, SearchId};
use crate::sound::Sound;
use crate::store::{Folders, Profile, ProfileId, Store, StoreHandle, profiles};

pub(super) type Deed = Box<dyn FnOnce(&mut App)>;

pub struct App {
    pub options: Options,
    pub profile: Profile,
    /// Whether the next start lets the profile in without its password.
    pub stays: bool,
    pub navigation: Navigation,
    /// The match that is being played or watched. It waits here while another screen shows.
    pub table: Option<Table>,
    /// The room of Versus that this window is in. There is no table then.
    pub venue: Option<Venue>,
    /// It waits here while its level is tried.
    pub editor: Option<Editor>,
    pub user_images: UserImages,
    pub imports: Imports,
    pub solves: Solves,
    pub notices: Notices,
    pub folders: Folders,
    pub now: Moment,
    /// No clock starts before the window is there.
    pub is_shown: bool,
    /// Why what the command line asked for cannot be done. It ends the program.
    pub refusal: Option<Message>,
    /// The player has quit, and nothing stands in the way.
    pub has_quit: bool,
    /// The store is being asked whether anything does.
    pub(super) is_asking_to_quit: bool,
    pub(super) is_choosing_file: bool,
    /// What the command line asked for, while a password is being asked for.
    pub(super) postponed: Option<Play>,
    pub(super) last_serial: u64,
    /// While the store owes an answer to [`App::read`], the player's deeds wait here in order.
    pub(super) deferred: VecDeque<Deed>,
    pub reads_owed: usize,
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

    /// The round of Versus that the screen is about.
    pub fn bout(&self) -> Option<Bout<'_>> {
        match &self.navigation.screen {
            Screen::Versus => self.venue.as_ref()?.bout(),
            Screen::Screening(screening) => Some(screening.bout()),
            _ => None,
        }
    }

    /// That round, unless a dialog has its place.
    pub fn bout_on_screen(&self) -> Option<Bout<'_>> {
        self.bout().filter(|_| self.navigation.top().is_none())
    }

    pub fn editor_on_screen(&self) -> Option<&Editor> {
        let is_shown = matches!(self.navigation.screen, Screen::Editor);
        (self.editor.as_ref()).filter(|_| is_shown && self.navigation.top().is_none())
    }

    /// Whether the player can go anywhere without walking out on a match, a room or a backup.
    pub fn can_roam(&self) -> bool {
        !self.venue.as_ref().is_some_and(Venue::is_binding) && !self.navigation.is_transferring()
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
            if let super::Dialog::Custom { problem } = dialog {
                *problem = None;
            }
        }
        let save = self
            .options
            .saving(&self.store, &self.folders, self.profile.id);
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
        (self.store).query(
            move |store| question(store, profiles::current_id(store, profile)),
            deliver,
        );
    }

    /// Like [`Self::read`], for work on the game's own files.
    pub(super) fn wait_for<T: Send + 'static>(
        &mut self,
        worker: Worker,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.reads_owed += 1;
        self.workers.run(worker, work, |app, answer| {
            app.reads_owed -= 1;
            then(app, answer);
        });
    }

    /// Runs a search of the session with this serial, and gives `then` the answer for it.
    pub(super) fn search(
        &mut self,
        serial: u64,
        id: SearchId,
        search: Search,
        then: impl FnOnce(&mut Self, Input) + Send + 'static,
    ) {
        let worker = match search.is_long() {
            true => Worker::Proofs,
            false => Worker::Hints,
        };
        let work = self.searches.begin((serial, id), search);
        self.workers.run(worker, work, move |app, answer| {
            app.searches.end((serial, id));
            then(app, Input::Answer(id, answer));
        });
    }

    pub(super) fn next_serial(&mut self) -> u64 {
        self.last_serial += 1;
        self.last_serial
    }

    pub(super) fn album(&self) -> Album {
        Album::in_household(self.folders.album(self.profile.id))
    }
}
