//! Loading and saving the settings without undoing what a person wrote.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::Settings;
use super::entry::Entry;
use crate::formats::text::{self, Amendment, FileError, Form, FormError, ReadError};
use crate::i18n::{Language, msg};

#[derive(Clone, Debug)]
pub struct SettingsFile {
    path: PathBuf,
    tile_sets: Vec<String>,
    /// As last loaded or saved. Only what differs from this is the game's to write.
    known: Settings,
    /// A profile's file holds only what differs from these.
    base: Option<Settings>,
}

#[derive(Clone, Debug)]
pub enum SaveError {
    /// What a person wrote cannot be read, and would be lost.
    Unread(FileError<FormError>),
    /// A value stands where a table belongs.
    NoHeading(PathBuf),
    Io(PathBuf, Arc<io::Error>),
}

struct Reading {
    settings: Settings,
    /// While there are any, the file is not written.
    mistakes: Vec<FormError>,
    /// These do no harm: they may be a newer version's, and they are kept.
    unknown_keys: Vec<FormError>,
}

impl SettingsFile {
    /// Each value that is absent or wrong gets its default. Creates nothing.
    pub fn load(path: PathBuf, tile_sets: &[&str]) -> (Self, Settings, Vec<FileError<FormError>>) {
        Self::load_over(None, path, tile_sets)
    }

    /// For a profile's file, `base` takes the place of the defaults, and alone gives the options
    /// that are common to all profiles.
    pub fn load_over(
        base: Option<Settings>,
        path: PathBuf,
        tile_sets: &[&str],
    ) -> (Self, Settings, Vec<FileError<FormError>>) {
        let mut file = Self {
            path,
            tile_sets: tile_sets.iter().map(|&key| key.to_owned()).collect(),
            known: base.clone().unwrap_or_default(),
            base,
        };
        let problems = match file.contents() {
            Ok(contents) => {
                let reading = file.read(&contents.unwrap_or_default().text);
                file.known = reading.settings;
                let problems = reading.mistakes.into_iter().chain(reading.unknown_keys);
                problems.map(|problem| FileError::Contents(file.path.clone(), problem)).collect()
            }
            Err(problem) => vec![FileError::Read(problem)],
        };
        let settings = file.known.clone();
        (file, settings, problems)
    }

    /// Changes that could not be saved are tried again by the next call.
    pub fn save(&mut self, settings: &Settings) -> Result<(), SaveError> {
        let contents =
            self.contents().map_err(|error| SaveError::Unread(FileError::Read(error)))?;
        let changes = self.changes(settings, contents.is_none() && self.base.is_none());
        if changes.is_empty() {
            return Ok(());
        }
        let contents = contents.unwrap_or_default();
        let mut amended = self.amended(&contents.text, changes)?;
        // With no line of its own, the music would follow the new volume at the next start.
        if self.read(&amended).settings.music_volume
            != self.read(&contents.text).settings.music_volume
        {
            let mut music = self.changes(settings, true);
            music.retain(|it| it.key == "music_volume");
            amended = self.amended(&amended, music)?;
        }
        let amended = contents.in_style(amended);
        text::write_atomically(&self.path, amended.as_bytes())
            .map_err(|error| SaveError::Io(self.path.clone(), Arc::new(error)))?;
        self.known = settings.clone();
        Ok(())
    }

    /// The text of a file that has every key.
    pub fn in_full(&self, settings: &Settings) -> String {
        text::amend("", self.changes(settings, true)).unwrap_or_default()
    }

    /// The keys in which these differ from what was last loaded or saved, but for the common ones.
    pub fn changed_keys(&self, settings: &Settings) -> Vec<&'static str> {
        let mut own = settings.clone();
        own.take_common(&self.known);
        self.changes(&own, false).into_iter().map(|change| change.key).collect()
    }

    /// `own`, with these keys as `other` has them. The common ones are never taken.
    pub fn with_keys_of(&self, own: &Settings, other: &Settings, taken: &[&str]) -> Settings {
        let over_own = Self { known: own.clone(), base: Some(own.clone()), ..self.clone() };
        let mut changes = over_own.changes(other, false);
        changes.retain(|change| taken.contains(&change.key));
        let text = text::amend("", changes).unwrap_or_default();
        over_own.read(&text).settings
    }

    fn has_key(&self, entry: &Entry) -> bool {
        self.base.is_none() || !entry.is_common
    }

    fn changes(&self, settings: &Settings, all: bool) -> Vec<Amendment<'static>> {
        let language = settings.language.unwrap_or_else(Language::of_system);
        let (mut old, mut new) = (self.known.clone(), settings.clone());
        let (old, new) = (old.entries(&self.tile_sets), new.entries(&self.tile_sets));
        let written = |entry: &Entry| entry.written.as_ref().map(ToString::to_string);
        old.into_iter()
            .zip(new)
            .filter(|(old, new)| self.has_key(new) && (all || written(old) != written(new)))
            .map(|(_, entry)| Amendment {
                key: entry.row.key,
                value: entry.written,
                comment: msg!("{} ({})", entry.help, entry.allowed).in_language(language),
            })
            .collect()
    }

    fn amended(&self, old: &str, changes: Vec<Amendment>) -> Result<String, SaveError> {
        let check = |text: &str| match self.read(text).mistakes.into_iter().next() {
            Some(mistake) => {
                Err(SaveError::Unread(FileError::Contents(self.path.clone(), mistake)))
            }
            None => Ok(()),
        };
        check(old)?;
        let new =
            text::amend(old, changes).ok_or_else(|| SaveError::NoHeading(self.path.clone()))?;
        check(&new)?;
        Ok(new)
    }

    fn read(&self, text: &str) -> Reading {
        let (form, mut mistakes) = Form::salvage(text);
        let mut settings = self.base.clone().unwrap_or_default();
        let mut names = Vec::new();
        for entry in settings.entries(&self.tile_sets) {
            if self.has_key(&entry) {
                names.push(entry.row.key);
                mistakes.extend(entry.read(&form).err());
            }
        }
        // A household that has turned the sound down would not want to be woken by the music.
        if self.base.is_none() && form.line("music_volume").is_none() {
            settings.music_volume = settings.music_volume.min(settings.volume);
        }
        Reading { settings, mistakes, unknown_keys: form.unknown_keys(&names) }
    }

    /// `None` if there is no file.
    fn contents(&self) -> Result<Option<Contents>, ReadError> {
        if !self.path.exists() {
            return Ok(None);
        }
        text::require_regular_file(&self.path)?;
        let bytes = text::read_bytes(&self.path, text::LIMIT)?;
        Ok(Some(Contents {
            text: text::decode(&bytes).map_err(|why| ReadError::NotText(self.path.clone(), why))?,
            has_mark: matches!(bytes[..], [0xef, 0xbb, 0xbf, ..] | [0xfe | 0xff, ..]),
            has_returns: bytes.contains(&b'\r'),
        }))
    }
}

#[derive(Default)]
struct Contents {
    text: String,
    has_mark: bool,
    has_returns: bool,
}

impl Contents {
    /// Always UTF-8, but with the mark and the line endings that the person's editor expects.
    fn in_style(&self, text: String) -> String {
        let mark = if self.has_mark { "\u{feff}" } else { "" };
        let ending = if self.has_returns { "\r\n" } else { "\n" };
        mark.to_owned() + &text.replace('\n', ending)
    }
}
