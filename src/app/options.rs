//! The settings as they apply to this run, and the file that keeps them.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use crate::art;
use crate::formats::settings::{Settings, SettingsFile};
use crate::game::{Axis, Family, Mode, Variant, modes};
use crate::i18n::{Language, Message};
use crate::session::Preferences;

pub struct Options {
    pub settings: Settings,
    /// The language asked for on the command line, until the player picks one.
    pub(super) launch_language: Option<Language>,
    file: Arc<Mutex<SettingsFile>>,
}

impl Options {
    /// With what is wrong in the file.
    pub(super) fn load(path: PathBuf, language: Option<Language>) -> (Self, Option<Message>) {
        let (file, settings, problems) = SettingsFile::load(path, &art::tile_set_keys());
        let options = Self {
            settings,
            launch_language: language,
            file: Arc::new(Mutex::new(file)),
        };
        let problems = problems.into_iter().map(Message::from);
        (options, problems.reduce(Message::and))
    }

    /// The work of writing the settings as they are now.
    pub(super) fn saving(&self) -> impl FnOnce() -> Result<(), Message> + Send + use<> {
        let (file, settings) = (self.file.clone(), self.settings.clone());
        move || {
            Ok(file
                .lock()
                .expect("a panic ends the program")
                .save(&settings)?)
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
            })
        })
    }

    /// The one that the gallery offers.
    pub fn usual_sliding(&self) -> Mode {
        self.usual_mode(modes::named(self.settings.sliding.kind).unwrap_or(&modes::SLIDE))
    }

    pub(super) fn preferences(&self, coach: bool) -> Preferences {
        Preferences {
            coach,
            way: self.settings.sliding.way,
            solve_speed: self.settings.sliding.solve_speed,
            hover_play: self.settings.hover_play,
            arrows_move_gap: self.settings.arrows_move_gap,
        }
    }
}

/// Makes this the usual mode of its family.
pub(super) fn remember(settings: &mut Settings, mode: Mode) {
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
            Axis::Level | Axis::Map | Axis::Lesson => {}
        }
    }
}
