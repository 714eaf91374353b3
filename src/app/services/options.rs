//! The settings as they apply to this run, and the files that keep them.
//!
//! `settings.toml` has Guest's, and those that are common to all. A profile's own file has what
//! that profile does otherwise.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use crate::art;
use crate::formats::settings::{Panel, Settings, SettingsFile};
use crate::game::{Axis, Family, Mode, Variant, modes};
use crate::i18n::{Language, Message};
use crate::session::Preferences;
use crate::store::{Folders, ProfileId, StoreHandle, options, profiles};

pub struct Options {
    pub settings: Settings,
    /// The language asked for on the command line, until the player picks one.
    pub(in crate::app) launch_language: Option<Language>,
    shared: Settings,
    shared_file: Arc<Mutex<SettingsFile>>,
    /// `None` for Guest.
    own_file: Option<Arc<Mutex<SettingsFile>>>,
}

pub(in crate::app) type Loaded = (SettingsFile, Settings, Option<Message>);

impl Options {
    /// With what is wrong in the file.
    pub(in crate::app) fn load(
        path: PathBuf,
        language: Option<Language>,
    ) -> (Self, Option<Message>) {
        let (file, settings, problems) = load(None, path);
        let options = Self {
            shared: settings.clone(),
            settings,
            launch_language: language,
            shared_file: Arc::new(Mutex::new(file)),
            own_file: None,
        };
        (options, problems)
    }

    /// The work of reading a profile's own file.
    pub(in crate::app) fn loading(&self, path: PathBuf) -> impl FnOnce() -> Loaded + Send + use<> {
        let shared = self.shared.clone();
        move || load(Some(shared), path)
    }

    /// Takes up a profile's options, or else Guest's.
    pub(in crate::app) fn adopt(&mut self, own: Option<(SettingsFile, Settings)>) {
        let (file, settings) = own.unzip();
        self.own_file = file.map(|file| Arc::new(Mutex::new(file)));
        self.settings = settings.unwrap_or_else(|| self.shared.clone());
    }

    /// The work of writing the settings as they are now.
    pub(in crate::app) fn saving(
        &mut self,
        store: &StoreHandle,
        folders: &Folders,
        profile: ProfileId,
    ) -> impl FnOnce() -> Result<(), Message> + Send + use<> {
        self.shared.take_common(&self.settings);
        let before = self.shared.clone();
        if self.own_file.is_none() {
            self.shared = self.settings.clone();
        }
        let own = self.own_file.clone().map(|file| (file, self.settings.clone()));
        let (file, shared) = (self.shared_file.clone(), self.shared.clone());
        let (store, folders) = (store.clone(), folders.clone());
        move || {
            let shield = || {
                let all = store.ask(|store| profiles::list(store))?;
                options::shield_profiles(&folders, all.iter().map(|it| it.id), &before, &shared)
            };
            let shielded = if shared == before { Ok(()) } else { shield() };
            let save = |(file, settings): (Arc<Mutex<SettingsFile>>, Settings)| {
                let mut file = file.lock().expect("a panic ends the program");
                let chosen = file.changed_keys(&settings);
                file.save(&settings)?;
                if !chosen.is_empty() {
                    store.ask(move |store| options::note_chosen(store, profile, &chosen))?;
                }
                Ok::<_, Message>(())
            };
            let own = own.map_or(Ok(()), save);
            save((file, shared)).and(own)?;
            shielded
        }
    }

    /// The language that the player has asked for, if any.
    pub fn chosen_language(&self) -> Option<Language> {
        self.launch_language.or(self.settings.language)
    }

    pub fn language(&self) -> Language {
        self.chosen_language().unwrap_or_else(Language::of_system)
    }

    /// A family's mode as the player last set it up.
    pub fn usual_mode(&self, family: &'static Family) -> Mode {
        let settings = &self.settings;
        Mode::new(family, |axis| {
            axis.get(Variant {
                difficulty: settings.difficulty,
                level: 1,
                boards: settings.sliding.boards,
                size: match axis {
                    Axis::BoardSize => settings.relax_size,
                    _ => settings.slide_size,
                },
                falling: settings.relax_falling,
                help: None,
            })
        })
    }

    /// The one that the gallery offers.
    pub fn usual_sliding(&self) -> Mode {
        self.usual_mode(modes::named(self.settings.sliding.kind).unwrap_or(&modes::SLIDE))
    }

    /// Whoever uses one of the experts' ways to slide is offered them all.
    pub fn shows_more_sliding(&self) -> bool {
        let sliding = &self.settings.sliding;
        let is_plain =
            modes::SLIDING[..modes::PLAIN_SLIDING].iter().any(|it| it.key == sliding.kind);
        sliding.more || !is_plain || sliding.panel == Panel::Session
    }

    pub(in crate::app) fn preferences(&self, coach: bool) -> Preferences {
        Preferences {
            coach,
            way: self.settings.sliding.way,
            solve_speed: self.settings.sliding.solve_speed,
            hover_play: self.settings.hover_play,
            arrows_move_gap: self.settings.arrows_move_gap,
        }
    }
}

fn load(base: Option<Settings>, path: PathBuf) -> Loaded {
    let (file, settings, problems) = SettingsFile::load_over(base, path, &art::tile_set_keys());
    (file, settings, problems.into_iter().map(Message::from).reduce(Message::and))
}

/// Makes this the usual mode of its family.
pub fn remember(settings: &mut Settings, mode: Mode) {
    let variant = mode.variant();
    if modes::SLIDING.contains(&mode.family()) {
        settings.sliding.kind = mode.family().key;
    }
    for axis in mode.family().axes {
        match axis {
            Axis::Difficulty => settings.difficulty = variant.difficulty,
            Axis::BoardSize => settings.relax_size = variant.size,
            Axis::Falling => settings.relax_falling = variant.falling,
            Axis::Boards => settings.sliding.boards = variant.boards,
            Axis::Columns | Axis::Rows | Axis::Side => settings.slide_size = variant.size,
            Axis::Level
            | Axis::Map
            | Axis::Lesson
            | Axis::Help
            | Axis::Step
            | Axis::Special
            | Axis::Puzzle => {}
        }
    }
}
