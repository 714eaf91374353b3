//! Profiles, their passwords, and who is logged in.

use std::ops::Range;

use chrono::{DateTime, TimeDelta, Utc};
use rusqlite::types::Value;
use rusqlite::{Connection, Row, params};

use super::access::Store;
use super::columns::{moment, row, rows};
use super::database::Survives;
use super::ids::{self, ProfileId};
use super::merge::{owners, people};
use super::names;
use crate::art::AVATARS;
use crate::i18n::{Message, msg};
use crate::images::Album;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: ProfileId,
    /// Empty for Guest.
    pub name: String,
    pub locked: bool,
    pub portrait: Portrait,
}

impl Profile {
    pub fn guest() -> Self {
        Self { id: ProfileId::GUEST, name: String::new(), locked: false, portrait: Portrait::GUEST }
    }
}

/// Indexes into the window's avatars, from 1, and into its colours, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portrait {
    pub avatar: u8,
    pub colour: u8,
}

impl Portrait {
    pub const GUEST: Self = Self { avatar: 0, colour: 6 };

    /// The avatar and the colour that the fewest of these profiles have.
    pub fn unlike(others: &[Profile]) -> Self {
        let rarest = |all: Range<u8>, of: fn(Self) -> u8| {
            let uses = |choice: &u8| others.iter().filter(|it| of(it.portrait) == *choice).count();
            all.min_by_key(uses).unwrap_or(0)
        };
        Self {
            avatar: rarest(1..AVATARS.len() as u8 + 1, |it| it.avatar),
            colour: rarest(0..COLOURS, |it| it.colour),
        }
    }
}

const COLOURS: u8 = 10;

/// For how long a deleted profile can be brought back.
pub const GRACE: TimeDelta = TimeDelta::days(30);

/// The condition that a row's profile is not waiting to be brought back.
pub(super) const IS_PRESENT: &str =
    "profile NOT IN (SELECT id FROM profiles WHERE deleted_at IS NOT NULL)";

/// Slips of the finger that cost no wait.
const FREE_GUESSES: u32 = 2;
const LONGEST_WAIT_SECONDS: u32 = 300;

const SELECT: &str =
    "SELECT id, name, password_hash IS NOT NULL, avatar, colour, deleted_at FROM profiles";

/// By name, and without Guest.
pub fn list(store: &Store) -> Result<Vec<Profile>, Message> {
    let query = format!("{SELECT} WHERE id != ? AND deleted_at IS NULL ORDER BY name_key");
    store.read(|db| rows(db, &query, [ProfileId::GUEST], profile))
}

/// An erased profile is not found.
pub fn get(store: &Store, id: ProfileId) -> Result<Option<Profile>, Message> {
    let query = format!("{SELECT} WHERE id = ? AND (id = 0 OR name != '')");
    store.read(|db| row(db, &query, [id], profile))
}

/// The id that it has now: a command may have joined it to another while the window is open.
pub fn current_id(store: &Store, id: ProfileId) -> ProfileId {
    let query = "SELECT heir FROM joins WHERE profile = ?";
    let heir = store.read(|db| row(db, query, [id], |row| row.get(0)));
    heir.ok().flatten().unwrap_or(id)
}

/// What the profile is now, after it may have been joined to another. `None` if it is deleted.
pub fn successor(store: &Store, id: ProfileId) -> Result<Option<Profile>, Message> {
    let query = format!("{SELECT} WHERE id = ? AND deleted_at IS NULL");
    store.read(|db| row(db, &query, [current_id(store, id)], profile))
}

pub fn named(store: &Store, name: &str) -> Result<Option<Profile>, Message> {
    let query = format!("{SELECT} WHERE name_key = ?");
    let found = store.read(|db| row(db, &query, [names::key(name)], profile))?;
    Ok(found.filter(|profile| profile.id != ProfileId::GUEST))
}

/// The name as it would be stored, if it is free for anyone or is that of `except`.
pub fn check_name(
    store: &Store,
    typed: &str,
    except: Option<ProfileId>,
) -> Result<String, Message> {
    let name = names::tidy(typed)?;
    match named(store, &name)? {
        Some(owner) if Some(owner.id) != except => {
            Err(msg!("The name “{}” is already taken. Choose another.", owner.name))
        }
        _ => Ok(name),
    }
}

/// With Guest's results go Guest's matches, progress, seen deals, saves and pictures. The pictures'
/// files are the caller's to move.
pub fn create(
    store: &mut Store,
    name: &str,
    hash: Option<String>,
    take_guest_results: bool,
) -> Result<Profile, Message> {
    let profile = Profile {
        name: check_name(store, name, None)?,
        id: ProfileId(ids::stamp()),
        locked: hash.is_some(),
        portrait: Portrait::unlike(&list(store)?),
    };
    let (id, Portrait { avatar, colour }) = (profile.id, profile.portrait);
    let mut taken = Vec::new();
    if take_guest_results {
        taken = store.read(owners::guests_items)?;
        let pictures = Album::new(store.folders.album(ProfileId::GUEST)).keys();
        taken.extend(pictures.into_iter().map(Value::Text));
    }
    store.write(Survives::PowerCut, |db| {
        db.execute(
            "INSERT INTO profiles (id, name, name_key, given_name, password_hash, avatar, colour,
                name_stamp, portrait_stamp, password_stamp, presence_stamp)
             VALUES (?1, '', char(9) || ?1, ?2, ?3, ?4, ?5, ?1, ?1, iif(?3 IS NULL, 0, ?1), ?1)",
            params![id, profile.name, hash, avatar, colour],
        )?;
        people::set_name(db, id, &profile.name)?;
        if take_guest_results {
            owners::take_over(db, id, &taken)?;
        }
        Ok(())
    })?;
    Ok(profile)
}

pub fn rename(store: &mut Store, id: ProfileId, name: &str) -> Result<(), Message> {
    let name = check_name(store, name, Some(id))?;
    change(store, id, "name_stamp", |db| {
        let update = "UPDATE profiles SET given_name = ?, holds_name = 1 WHERE id = ?";
        db.execute(update, params![name, id])?;
        people::set_name(db, id, &name)
    })
}

pub fn set_password(store: &mut Store, id: ProfileId, hash: Option<String>) -> Result<(), Message> {
    let update = "UPDATE profiles SET password_hash = ?, wrong_guesses = 0 WHERE id = ?";
    change(store, id, "password_stamp", |db| db.execute(update, params![hash, id]))
}

pub fn set_portrait(store: &mut Store, id: ProfileId, portrait: Portrait) -> Result<(), Message> {
    let update = "UPDATE profiles SET avatar = ?, colour = ? WHERE id = ?";
    let values = params![portrait.avatar, portrait.colour, id];
    change(store, id, "portrait_stamp", |db| db.execute(update, values))
}

/// Hides it with its results, and frees its name.
pub fn retire(store: &mut Store, id: ProfileId, now: DateTime<Utc>) -> Result<(), Message> {
    change(store, id, "presence_stamp", |db| {
        let update = "UPDATE profiles SET deleted_at = ? WHERE id = ?";
        db.execute(update, params![now.timestamp_millis(), id])?;
        people::settle(db)
    })
}

/// The deleted profiles, each with the moment at which it will be erased, the latest first.
pub fn retired(store: &Store) -> Result<Vec<(Profile, DateTime<Utc>)>, Message> {
    let query =
        format!("{SELECT} WHERE deleted_at IS NOT NULL AND name != '' ORDER BY deleted_at DESC");
    let end = |at| moment(at).checked_add_signed(GRACE).unwrap_or_default();
    store.read(|db| rows(db, &query, [], |row| Ok((profile(row)?, end(row.get(5)?)))))
}

/// The deleted profile of this name that went last.
pub fn retired_named(store: &Store, name: &str) -> Result<Option<Profile>, Message> {
    let mut retired = retired(store)?.into_iter().map(|(profile, _)| profile);
    Ok(retired.find(|profile| names::key(&profile.name) == names::key(name)))
}

/// It gets a number if someone has taken its name since.
pub fn bring_back(store: &mut Store, id: ProfileId) -> Result<Profile, Message> {
    let wanted = get(store, id)?.ok_or_else(gone)?.name;
    change(store, id, "presence_stamp", |db| {
        let update = "UPDATE profiles SET deleted_at = NULL, holds_name = 1 WHERE id = ?";
        db.execute(update, [id])?;
        people::set_name(db, id, &wanted)
    })?;
    get(store, id)?.ok_or_else(gone)
}

pub fn password_hash(store: &Store, id: ProfileId) -> Result<Option<String>, Message> {
    let query = "SELECT password_hash FROM profiles WHERE id = ? AND (id = 0 OR name != '')";
    store.read(|db| row(db, query, [id], |row| row.get(0)))?.ok_or_else(gone)
}

/// Seconds until the next guess: 2 after the third wrong one, and doubling from there.
pub fn login_wait(store: &Store, id: ProfileId, now: DateTime<Utc>) -> Result<u32, Message> {
    let query = "SELECT wrong_guesses, guessed_at FROM profiles WHERE id = ?";
    let found = store.read(|db| row(db, query, [id], |row| <(u32, i64)>::try_from(row)))?;
    let (wrong, guessed_at) = found.unwrap_or_default();
    let wait = match wrong.saturating_sub(FREE_GUESSES) {
        0 => 0,
        excess => 2_u32.saturating_pow(excess).min(LONGEST_WAIT_SECONDS),
    };
    // A clock that was set back must not lock the owner out until it catches up.
    let passed = now.timestamp_millis().abs_diff(guessed_at) / 1000;
    Ok(wait.saturating_sub(passed.try_into().unwrap_or(u32::MAX)))
}

pub fn note_guess(
    store: &mut Store,
    id: ProfileId,
    right: bool,
    now: DateTime<Utc>,
) -> Result<(), Message> {
    let update = "UPDATE profiles
        SET wrong_guesses = iif(?, 0, wrong_guesses + 1), guessed_at = ? WHERE id = ?";
    store.write(Survives::Kill, |db| db.execute(update, params![right, now.timestamp_millis(), id]))
}

pub fn remembered(store: &Store) -> Result<ProfileId, Message> {
    let found = store.read(|db| row(db, "SELECT profile FROM login", [], |row| row.get(0)))?;
    Ok(found.unwrap_or(ProfileId::GUEST))
}

/// Whether the remembered profile is let in without its password.
pub fn stays(store: &Store) -> Result<bool, Message> {
    Ok(store.read(|db| row(db, "SELECT stays FROM login", [], |row| row.get(0)))?.unwrap_or(false))
}

pub fn remember(store: &mut Store, id: ProfileId, stays: bool) -> Result<(), Message> {
    store.write(Survives::Kill, move |db| {
        db.execute("REPLACE INTO login VALUES (1, ?, ?)", params![id, stays])?;
        db.execute("UPDATE profiles SET holds_name = 1 WHERE id = ?", [id])
    })
}

/// The change is stamped as later than the one before it, whatever the clocks said.
fn change<T>(
    store: &mut Store,
    id: ProfileId,
    stamp_column: &str,
    change: impl Fn(&Connection) -> rusqlite::Result<T>,
) -> Result<(), Message> {
    if id == ProfileId::GUEST {
        return Err(msg!("Guest cannot be changed. Create a profile of your own."));
    }
    get(store, id)?.ok_or_else(gone)?;
    let stamp =
        format!("UPDATE profiles SET {stamp_column} = max({stamp_column} + 1, ?) WHERE id = ?");
    let now = ids::stamp();
    store.write(Survives::PowerCut, |db| {
        db.execute(&stamp, params![now, id])?;
        change(db)
    })
}

/// The profile, or Guest if damage has taken its row in the middle of a game, so the game is kept.
pub(super) fn owner(db: &Connection, id: ProfileId) -> rusqlite::Result<ProfileId> {
    let found = row(db, "SELECT id FROM profiles WHERE id = ?", [id], |row| row.get(0))?;
    Ok(found.unwrap_or(ProfileId::GUEST))
}

fn profile(row: &Row) -> rusqlite::Result<Profile> {
    let (id, name, locked, avatar, colour) = row.try_into()?;
    Ok(Profile { id, name, locked, portrait: Portrait { avatar, colour } })
}

fn gone() -> Message {
    msg!("That profile no longer exists.")
}
