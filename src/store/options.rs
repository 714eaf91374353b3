//! The settings files of a household, as far as one depends on another.

use std::fs;

use super::access::Store;
use super::choices::{self, OptionStamps};
use super::database::Survives;
use super::folders::Folders;
use super::ids::{self, ProfileId};
use super::merge::Heirs;
use crate::art;
use crate::formats::settings::{Preset, Settings, SettingsFile};
use crate::formats::text::{io_cause, write_atomically};
use crate::i18n::{Message, msg};

/// A data folder, with the stamps that its database had.
pub(super) struct Side<'a> {
    pub folders: &'a Folders,
    pub stamps: OptionStamps,
    /// Those whose options it has.
    pub profiles: Vec<ProfileId>,
}

/// Stamps these options as chosen now, so that a merge prefers them to earlier choices.
pub fn note_chosen(store: &mut Store, id: ProfileId, keys: &[&str]) -> Result<(), Message> {
    let now = ids::stamp();
    store.write(Survives::Kill, |db| {
        keys.iter().try_for_each(|key| choices::note_option(db, id, key, now))
    })
}

/// For a profile that has just been made.
pub fn set_up(store: &mut Store, id: ProfileId, preset: Preset) -> Result<(), Message> {
    let (mut file, mut settings) = load(&store.folders, id);
    preset.apply(&mut settings);
    let chosen = file.changed_keys(&settings);
    if chosen.is_empty() {
        return Ok(());
    }
    file.save(&settings)?;
    note_chosen(store, id, &chosen)
}

/// Profiles inherit Guest's settings. When those change, this keeps each profile's as they were.
pub fn shield_profiles(
    folders: &Folders,
    profiles: impl IntoIterator<Item = ProfileId>,
    before: &Settings,
    after: &Settings,
) -> Result<(), Message> {
    let mut shielded = Ok(());
    for id in profiles {
        let over = |base: &Settings| load_over(Some(base.clone()), folders, id);
        shielded = shielded.and(over(after).0.save(&over(before).1));
    }
    Ok(shielded?)
}

/// A profile's options as they apply, with its file.
pub(super) fn load(folders: &Folders, id: ProfileId) -> (SettingsFile, Settings) {
    let shared = load_over(None, folders, ProfileId::GUEST);
    if id == ProfileId::GUEST {
        return shared;
    }
    load_over(Some(shared.1), folders, id)
}

/// Gives each option the value that was chosen last, and counts those that change. One that was
/// never touched gives way to any other, and of two with no stamp, the one here stays.
pub(super) fn merge(store: &mut Store, here: &Side, other: &Side) -> Result<usize, Message> {
    let heirs = store.heirs()?;
    let changed = merge_files(here, other, &heirs)?;
    // Last, so that a merge that is cut short finds the other side's choices later again.
    store.write(Survives::Kill, |db| {
        for ((id, key), &stamp) in &other.stamps {
            choices::take_option(db, heirs.of(*id), key, stamp)?;
        }
        Ok(())
    })?;
    Ok(changed)
}

fn merge_files(here: &Side, other: &Side, heirs: &Heirs) -> Result<usize, Message> {
    let sources = here.profiles.iter().map(|&id| (here, id));
    let sources: Vec<_> = sources.chain(other.profiles.iter().map(|&id| (other, id))).collect();
    let mut owners: Vec<_> = sources.iter().map(|source| heirs.of(source.1)).collect();
    owners.sort();
    owners.dedup();
    let mut changed = 0;
    // Guest's come last, since the others' files hold only what differs from those.
    for &owner in owners.iter().rev() {
        let mut own = sources.iter().filter(|source| heirs.of(source.1) == owner);
        let Some(&(side, id)) = own.next() else {
            continue;
        };
        let (mut file, before) = load(side.folders, id);
        let after = merged(side, id, own.copied());
        if !std::ptr::eq(side, here) || id != owner {
            // A newcomer's file holds every key, since it was not made with these shared settings.
            let path = here.folders.own_settings(owner);
            write_atomically(&path, file.in_full(&after).as_bytes())
                .map_err(|error| msg!("{} cannot be written: {}.", &path, io_cause(&error)))?;
        } else if after != before {
            changed += file.changed_keys(&after).len();
            if owner == ProfileId::GUEST {
                shield_profiles(here.folders, owners[1..].to_vec(), &before, &after)?;
                // With none here, the other file's own comments come along.
                if !here.folders.settings().exists() {
                    let text = fs::read(other.folders.settings()).unwrap_or_default();
                    write_atomically(&here.folders.settings(), &text).ok();
                }
            }
            file.save(&after)?;
        }
    }
    for &joined in here.profiles.iter().filter(|&&id| heirs.of(id) != id) {
        fs::remove_file(here.folders.own_settings(joined)).ok();
    }
    Ok(changed)
}

fn merged<'a>(
    side: &Side,
    id: ProfileId,
    others: impl Iterator<Item = (&'a Side<'a>, ProfileId)>,
) -> Settings {
    let (file, mut settings) = load(side.folders, id);
    let mut latest = stamps(side, id, &file);
    for (side, id) in others {
        let (others_file, others) = load(side.folders, id);
        let mut later = stamps(side, id, &others_file);
        later.retain(|(key, stamp)| latest.iter().all(|own| own.0 != *key || own.1 < *stamp));
        let keys: Vec<_> = later.iter().map(|it| it.0.as_str()).collect();
        settings = file.with_keys_of(&settings, &others, &keys);
        latest.extend(later);
    }
    settings
}

/// An option that is not at its default was chosen at some time, if only by editing the file.
fn stamps(side: &Side, id: ProfileId, file: &SettingsFile) -> Vec<(String, i64)> {
    let touched = file.changed_keys(&Settings::default()).into_iter();
    let stamped = side.stamps.iter().filter(|((owner, _), _)| *owner == id);
    let stamped = stamped.map(|((_, key), &stamp)| (key.clone(), stamp));
    touched.map(|key| (key.into(), 0)).chain(stamped).collect()
}

fn load_over(base: Option<Settings>, folders: &Folders, id: ProfileId) -> (SettingsFile, Settings) {
    let path = if id == ProfileId::GUEST { folders.settings() } else { folders.own_settings(id) };
    let (file, settings, _) = SettingsFile::load_over(base, path, &art::tile_set_keys());
    (file, settings)
}
