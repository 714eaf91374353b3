//! `backup export` and `backup import`.

use std::path::Path;

use super::progress;
use super::report::Report;
use super::results::named_profile;
use crate::formats::text::file_name;
use crate::i18n::{Language, Message, msg};
use crate::store::moving::{self, Arrival, Replace, Snapshot, Travellers};
use crate::store::{Folders, Store};

pub fn export(
    folders: &Folders,
    file: &Path,
    profile: Option<&str>,
    force: bool,
    language: Language,
) -> Result<Report, Message> {
    if file == Path::new("-") {
        return Err(msg!("A backup needs the name of a file."));
    }
    // A mistyped folder would give an empty backup, to be trusted until it is needed.
    if !folders.data.is_dir() {
        return Err(msg!("There is nothing to export: {} does not exist.", &folders.data));
    }
    let store = Store::read_only(folders)?;
    let only = profile.map(|name| named_profile(&store, folders, name)).transpose()?;
    let travellers = only.map_or(Travellers::AllBut(Vec::new()), |it| Travellers::Only(it.id));
    let replace = if force { Replace::Backup } else { Replace::Nothing };
    let snapshot = Snapshot::take(&store)?;
    progress::show(language, |progress| snapshot.export(&travellers, file, replace, progress))?;
    Ok(Report::saying(msg!("It is saved as {}.", file_name(file)), language))
}

pub fn import(folders: &Folders, file: &Path, language: Language) -> Result<Report, Message> {
    let added = progress::show(language, |progress| {
        let arrival = Arrival::unpack(file, folders, progress)?;
        let mut store = Store::open_if_sound(folders)?;
        moving::finish_interrupted(&mut store)?;
        arrival.merge(&mut store)
    })?;
    Ok(Report::saying(added.account(msg!("The backup is imported.")), language))
}
