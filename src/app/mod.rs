//! What the player can do, with no Slint in it.
//!
//! The window calls [`App::act`], then draws the state that it finds and plays the [`Cue`]s.

mod abilities;
mod account;
mod files;
mod host;
mod jobs;
mod link_play;
mod look;
mod navigation;
mod pages;
mod playback;
mod slide_play;
mod start;
mod table;
mod timekeeping;
mod turns;

use std::collections::BTreeMap;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex, PoisonError};

pub use account::{Account, AccountPage};
pub use files::{Errand, Shelf};
pub use host::{Chosen, Host, Moment, Waker};
pub use jobs::{Jobs, Lane};
pub use link_play::Outlook;
pub use look::{Look, NUMBERED, RANDOM};
pub use navigation::{Dialog, Question, Screen};
pub use pages::{Calendar, Home, Leaderboard};
pub use playback::Control;
pub use table::Table;
pub use turns::Input;

use crate::art;
use crate::cli::{Launch, Play};
use crate::formats::settings::{Settings, SettingsFile};
use crate::i18n::{Language, Message};
use crate::rules::Cell;
use crate::rules::link::Kind;
use crate::rules::slide;
use crate::sound::Sound;
use crate::store::{Folders, Health, Profile, ProfileId, Store, StoreHandle};

pub struct App {
    pub settings: Settings,
    pub profile: Profile,
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    /// The game that is being played or watched. It waits here while another screen shows.
    pub table: Option<Table>,
    pub shelf: Shelf,
    /// Troubles that stay in view until they pass or are dismissed.
    pub warnings: BTreeMap<Topic, Message>,
    pub now: Moment,
    /// The language asked for on the command line, until the player picks one.
    launch_language: Option<Language>,
    /// No clock starts before the window is there.
    is_shown: bool,
    is_choosing_file: bool,
    cues: Vec<Cue>,
    /// Counts every change of board, so that a search can tell that it comes too late.
    position: Arc<AtomicU64>,
    host: Host,
    folders: Folders,
    keeper: StoreHandle,
    jobs: Jobs<Self>,
    solver: slide::Solver,
    settings_file: Arc<Mutex<SettingsFile>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Database,
    Saving,
    Settings,
    Font,
}

/// Something that just happened, for the window to show. The rules never wait for it.
#[derive(Clone, Debug)]
pub enum Cue {
    Matched {
        path: Vec<Cell>,
        kind: Kind,
        points: u32,
        bombed: bool,
    },
    Missed {
        cells: [Cell; 2],
        /// The way between them that has too many bends.
        detour: Option<Vec<Cell>>,
    },
    /// A passing notice.
    Say(Message),
    /// For screen readers alone.
    Announce(Message),
}

impl App {
    pub fn new(launch: Launch, host: Host) -> Self {
        let jobs = Jobs::new(host.wake.clone());
        let post = jobs.post();
        let (keeper, health) = StoreHandle::start(launch.folders.clone(), move |trouble| {
            post.send(move |app: &mut Self| app.warn(Topic::Saving, trouble));
        });
        let (settings_file, settings, problems) =
            SettingsFile::load(launch.folders.settings(), &art::tile_set_keys());
        let mut app = Self {
            settings,
            profile: guest(),
            screen: Screen::Home(Home::default()),
            dialog: None,
            table: None,
            shelf: Shelf::default(),
            warnings: BTreeMap::new(),
            now: (host.now)(),
            launch_language: launch.language,
            is_shown: false,
            is_choosing_file: false,
            cues: Vec::new(),
            position: Arc::default(),
            solver: slide::Solver::new(Some(launch.folders.cache())),
            folders: launch.folders,
            settings_file: Arc::new(Mutex::new(settings_file)),
            host,
            keeper,
            jobs,
        };
        let problems = problems.into_iter().reduce(Message::and);
        app.warn(Topic::Settings, problems);
        app.recall_profile();
        match launch.play {
            Some(Play::Code(code)) => app.launch_code(code),
            Some(Play::Level(level)) => app.play_level(level),
            None => {}
        }
        if app.table.is_none() {
            app.screen = Screen::Home(app.read_home());
        }
        app.report(health);
        app
    }

    /// Brings the game up to the present, takes in the workers' answers, and then does `deed`.
    pub fn act(&mut self, deed: impl FnOnce(&mut Self)) {
        self.advance();
        while let Some(reply) = self.jobs.next_reply() {
            reply(self);
        }
        deed(self);
        self.run_or_stop_clock();
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    pub fn appear(&mut self) {
        self.is_shown = true;
    }

    /// Waits until everything is on disk.
    pub fn shut_down(&mut self) {
        self.leave_table();
        self.jobs.wait_for(Lane::Files);
        self.keeper.flush();
    }

    /// Waits for the store and the workers, short of a proof, which may take seconds.
    #[cfg(feature = "internals")]
    pub fn wait_for_workers(&mut self) {
        self.keeper.flush();
        for lane in [Lane::Hints, Lane::Files, Lane::FileDialog] {
            self.jobs.wait_for(lane);
        }
    }

    /// The language that the player has asked for, if any.
    pub fn chosen_language(&self) -> Option<Language> {
        self.launch_language.or(self.settings.language)
    }

    pub fn choose_language(&mut self, language: Option<Language>) {
        self.launch_language = None;
        self.change_settings(|settings| settings.language = language);
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings == before {
            return;
        }
        self.choose_look();
        let (file, settings) = (self.settings_file.clone(), self.settings.clone());
        let save = move || {
            let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
            file.save(&settings)
        };
        self.jobs.run(Lane::Files, save, |app, saved| {
            // A problem found on loading says more than the refusal to write that follows it.
            if saved.is_ok() || !app.warnings.contains_key(&Topic::Settings) {
                app.warn(Topic::Settings, saved.err());
            }
        });
    }

    pub fn warn(&mut self, topic: Topic, warning: Option<Message>) {
        match warning {
            Some(warning) => self.warnings.insert(topic, warning),
            None => self.warnings.remove(&topic),
        };
    }

    pub fn say(&mut self, notice: Message) {
        self.cues.push(Cue::Say(notice));
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.settings.muted && self.settings.volume > 0 {
            (self.host.play)(sound, self.settings.volume);
        }
    }

    fn report(&mut self, health: Health) {
        let notice = match health {
            Health::Sound => return,
            Health::NotSaving(notice) => return self.warn(Topic::Saving, Some(notice)),
            Health::Refused(notice) => notice,
            Health::Damaged { notice, backup } => {
                if let Some(backup) = backup {
                    self.dialog = Some(Dialog::Confirm(Question::RestoreBackup(backup)));
                }
                notice
            }
        };
        self.warn(Topic::Database, Some(notice));
    }

    /// Asks the store about the current profile. A failure is shown, and gives an empty answer.
    fn read<T: Default + Send + 'static>(
        &mut self,
        query: impl FnOnce(&mut Store, ProfileId) -> Result<T, Message> + Send + 'static,
    ) -> T {
        let profile = self.profile.id;
        let answer = self.keeper.ask(move |store| query(store, profile));
        answer.unwrap_or_else(|trouble| {
            self.warn(Topic::Database, Some(trouble));
            T::default()
        })
    }
}

fn guest() -> Profile {
    Profile {
        id: ProfileId::GUEST,
        name: String::new(),
        locked: false,
    }
}
