//! `backup export` and `backup import`.

use std::path::Path;

use super::report::Report;
use super::results::named_profile;
use crate::formats::text::file_name;
use crate::i18n::{Language, Message, msg};
use crate::store::moving::{self, Snapshot};
use crate::store::{Folders, Store};

pub fn export(
    folders: &Folders,
    file: &Path,
    profile: Option<&str>,
    language: Language,
) -> Result<Report, Message> {
    if file == Path::new("-") {
        return Err(msg!("A backup needs the name of a file."));
    }
    // A mistyped folder would give an empty backup, to be trusted until it is needed.
    if !folders.data.is_dir() {
        return Err(msg!(
            "There is nothing to export: {} does not exist.",
            &folders.data
        ));
    }
    let store = Store::read_only(folders)?;
    let only = profile
        .map(|name| named_profile(&store, folders, name))
        .transpose()?;
    Snapshot::take(&store, only.map(|profile| profile.id))?.export(file)?;
    Ok(done(&msg!("It is saved as {}.", file_name(file)), language))
}

pub fn import(folders: &Folders, file: &Path, language: Language) -> Result<Report, Message> {
    let (arrival, luggage) = moving::open(file)?;
    let added = arrival.merge(&mut Store::open_if_sound(folders)?)?;
    Ok(done(&luggage.unpack(folders, added)?.into(), language))
}

fn done(words: &Message, language: Language) -> Report {
    Report::done(words.in_language(language) + "\n")
}
