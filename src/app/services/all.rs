//! The services together, and the work of theirs that must outlive the screen that asked for it.

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use super::desktop::Desktop;
use super::inbox::{Address, Inbox, Token, Waker};
use super::notices::{Notices, Topic};
use super::options::Options;
use super::solver::SharedSolver;
use super::user_images::UserImages;
use super::workers::{Worker, Workers};
use crate::formats::settings::Settings;
use crate::formats::tables;
use crate::game::achievements::{self, Achievement};
use crate::i18n::{Language, Message, msg};
use crate::images::Album;
use crate::session::Moment;
use crate::sound::{Piece, Sound};
use crate::store::{
    Folders, Health, Opening, Profile, ProfileId, Store, StoreHandle, career, moving,
};

/// How long quitting waits for the settings to be written, or for a backup to clear up.
const LAST_WRITES: Duration = Duration::from_millis(800);

type Reply = Box<dyn FnOnce(&mut Services) + Send>;

pub struct Services {
    pub store: StoreHandle,
    pub folders: Folders,
    pub options: Options,
    pub profile: Profile,
    /// Whether the next start lets the profile in without its password.
    pub stays: bool,
    pub user_images: UserImages,
    pub notices: Notices,
    pub now: Moment,
    /// No clock starts before the window is there.
    pub is_shown: bool,
    pub desktop: Desktop,
    pub(in crate::app) workers: Workers,
    pub(in crate::app) solver: SharedSolver,
    pub(in crate::app) wake: Waker,
    inbox: Inbox<Reply>,
    /// Of the pictures that are being listed.
    listing: Token,
}

impl Services {
    /// With Guest logged in. `language` is the command line's.
    pub(in crate::app) fn start(
        folders: Folders,
        language: Option<Language>,
        desktop: Desktop,
        early: Option<Opening>,
    ) -> Self {
        // Until the window is there, its thread waits for replies by parking.
        let (wake_window, own_thread) = (desktop.wake.clone(), thread::current());
        let wake: Waker = Arc::new(move || {
            wake_window();
            own_thread.unpark();
        });
        let inbox = Inbox::<Reply>::default();
        let address = inbox.address(&wake);
        let (store, health) = StoreHandle::start(folders.clone(), early, move |trouble| {
            let warn = |services: &mut Self| services.notices.warn(Topic::Saving, trouble);
            address.clone().send(Box::new(warn));
        });
        // It may change the settings, so it comes before they are read.
        let finished = store.ask(moving::finish_interrupted);
        let (options, problems) = Options::load(folders.settings(), language);
        let mut notices = Notices::default();
        notices.warn(Topic::Settings, problems);
        match finished {
            Ok(Some(added)) => notices.say(added.account(msg!("The backup is imported."))),
            other => notices.warn(Topic::Database, other.err()),
        }
        match health {
            Health::Sound => {}
            Health::NotSaving(notice) => notices.warn(Topic::Saving, Some(notice)),
            Health::Refused(notice) | Health::Damaged { notice, .. } => {
                notices.warn(Topic::Database, Some(notice));
            }
        }
        Self {
            solver: SharedSolver::new(tables::solver(Some(folders.cache()))),
            store,
            folders,
            options,
            profile: Profile::guest(),
            stays: false,
            user_images: UserImages::default(),
            notices,
            now: (desktop.now)(),
            is_shown: false,
            desktop,
            workers: Workers::default(),
            wake,
            inbox,
            listing: Token::default(),
        }
    }

    /// Nothing waits for this. What fails is tried again at the next start.
    pub(in crate::app) fn tidy(&self) {
        let (store, now) = (self.store.clone(), self.now.wall);
        let tidy = move || {
            store.ask(|store| moving::finish_takeover(store))?;
            store.erase_due(now)
        };
        self.spawn(Worker::Imports, tidy, |services, done| {
            if !services.notices.warns_of(Topic::Saving) {
                services.notices.say_if_failed(done);
            }
        });
    }

    /// Takes in one reply, and tells whether there was one.
    pub(in crate::app) fn take_reply(&mut self) -> bool {
        self.solver.release_unused_tables(&self.workers);
        self.inbox.next().map(|reply| reply(self)).is_some()
    }

    pub(in crate::app) fn is_waiting(&self) -> bool {
        self.inbox.is_waiting()
    }

    pub(in crate::app) fn shut_down(&mut self) {
        self.solver.release_unused_tables(&self.workers);
        self.workers.wait_for(Worker::Files, LAST_WRITES);
        self.workers.wait_for(Worker::Imports, LAST_WRITES);
        self.store.close();
    }

    /// Waits for the store and the workers, short of a proof, which may take seconds.
    #[cfg(feature = "internals")]
    pub fn wait_for_workers(&self) {
        use Worker::{Albums, FileDialog, Files, Hints, Imports, Lookups};
        self.store.ask(|_| Ok(())).ok();
        for worker in [Hints, Files, Albums, Imports, FileDialog, Lookups] {
            self.workers.wait_for(worker, Duration::from_secs(120));
        }
    }

    pub fn read_clock(&mut self) -> Moment {
        self.now = (self.desktop.now)();
        self.now
    }

    pub fn say(&mut self, notice: impl Into<Message>) {
        self.notices.say(notice.into());
    }

    /// The piece for this scenery, or with `None` silence.
    pub fn music(&self, scenery: Option<&str>) {
        let settings = &self.options.settings;
        let is_on = settings.music && !settings.muted && settings.music_volume > 0;
        let piece = scenery.filter(|_| is_on).map(Piece::of_scenery);
        (self.desktop.set_music)(piece.map(|it| (it, settings.music_volume)));
    }

    pub fn sound(&mut self, sound: Sound) {
        let settings = &self.options.settings;
        if !settings.muted && settings.volume > 0 {
            (self.desktop.play)(sound, settings.volume);
        }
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
        let (store, me) = (&self.store, self.profile.id);
        let save = self.options.saving(store, &self.folders, me);
        self.spawn(Worker::Files, save, |services, saved| {
            // A problem found on loading says more than the refusal to write that follows it.
            if saved.is_ok() || !services.notices.warns_of(Topic::Settings) {
                services.notices.warn(Topic::Settings, saved.err());
            }
        });
    }

    pub(in crate::app) fn album(&self) -> Album {
        Album::in_household(self.folders.album(self.profile.id))
    }

    pub(in crate::app) fn list_images(&mut self) {
        let (album, listing) = (self.album(), self.listing.renew());
        let address = self.address().tied_to(listing);
        self.workers.spawn(Worker::Albums, move || {
            let listed = UserImages::of(&album);
            address.send(Box::new(|services| services.user_images.replace(listed)));
        });
    }

    /// When another profile logs in.
    pub(in crate::app) fn forget_images(&mut self) {
        self.listing.renew();
        self.user_images.replace(UserImages::default());
    }

    /// The player waits for it.
    pub(in crate::app) fn change_album(
        &self,
        change: impl FnOnce(Album) -> Result<(), Message> + Send + 'static,
    ) {
        let (album, address) = (self.album(), self.address().awaited());
        self.workers.spawn(Worker::Files, move || {
            let changed = change(album);
            address.send(Box::new(|services| {
                services.notices.say_if_failed(changed);
                services.list_images();
            }));
        });
    }

    /// Has the store keep a result, and then gives `tell` what the profile has achieved by it.
    /// That runs on the store's thread.
    pub(in crate::app) fn keep_result(
        &self,
        profile: ProfileId,
        keep: impl FnOnce(&StoreHandle),
        tell: impl FnOnce(Vec<Achievement>) + Send + 'static,
    ) {
        let (sender, earlier) = mpsc::channel();
        let read = move |store: &mut Store| career::of(store, profile);
        self.store.query(read, move |it| drop(sender.send(it)));
        keep(&self.store);
        self.store.query(read, move |after| {
            if let (Ok(Ok(before)), Ok(after)) = (earlier.try_recv(), after) {
                tell(achievements::gained(&before, &after));
            }
        });
    }

    pub(in crate::app) fn database_warner(&self) -> impl FnOnce(Message) + Send + use<> {
        self.later(|services, why| services.notices.warn(Topic::Database, Some(why)))
    }

    /// For work whose answer matters even if its screen has closed.
    pub(in crate::app) fn spawn<T: Send + 'static>(
        &self,
        worker: Worker,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let deliver = self.later(then);
        self.workers.spawn(worker, || deliver(work()));
    }

    /// Gives what another thread calls, to have `then` run on this one.
    pub(in crate::app) fn later<T: Send + 'static, F: FnOnce(&mut Self, T) + Send + 'static>(
        &self,
        then: F,
    ) -> impl FnOnce(T) + Send + use<T, F> {
        let address = self.address();
        move |value| address.send(Box::new(|services| then(services, value)))
    }

    fn address(&self) -> Address<Reply> {
        self.inbox.address(&self.wake)
    }
}
