//! What the window asks before an import. Each answer is a change to the unpacked database, so the
//! merge itself is the same for all.

use rusqlite::{Connection, params};

use crate::store::columns::rows;
use crate::store::database;
use crate::store::fault::Fault;
use crate::store::ids::{self, ProfileId};
use crate::store::merge::people;
use crate::store::names;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether two profiles with one name are one person.
    SamePerson { name: String, here: (ProfileId, Lock), there: (ProfileId, Lock) },
    /// Whether the backup may do this to a profile that is here.
    Consent { name: String, profile: (ProfileId, Lock), change: Change },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Deletion,
    Password,
    Join,
}

/// What a profile's password is checked against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lock {
    None,
    /// The profile's own hash in this computer's database.
    Here,
    Hash(String),
}

struct Person {
    id: ProfileId,
    name: String,
    given_name: String,
    hash: Option<String>,
    is_deleted: bool,
}

/// Found by trying the merge on the profiles alone.
pub(super) fn all(own: &Connection, arrival: &Connection) -> Result<Vec<Question>, Fault> {
    let merged = database::in_memory(None)?;
    for side in [own, arrival] {
        people::merge(side, &merged)?;
    }
    let heirs = people::heirs(&merged)?;
    let (here, there, merged) = (persons(own)?, persons(arrival)?, persons(&merged)?);
    let after = |it: &Person| merged.iter().find(|after| after.id == heirs.of(it.id));
    let lock_here = |it: &Person| (it.id, it.hash.as_ref().map_or(Lock::None, |_| Lock::Here));

    let (mut questions, mut settled) = (Vec::new(), Vec::new());
    for (person, after) in here.iter().filter_map(|it| Some((it, after(it)?))) {
        let is_locked = person.hash.is_some();
        let has_twin = |it: &Person| it.id != person.id && heirs.of(it.id) == after.id;
        let change = if after.is_deleted && !person.is_deleted {
            Change::Deletion
        } else if is_locked && (after.id != person.id || here.iter().any(has_twin)) {
            Change::Join
        } else if is_locked && after.hash != person.hash {
            Change::Password
        } else {
            settled.extend((!after.is_deleted).then_some((person, after)));
            continue;
        };
        let (name, profile) = (person.name.clone(), lock_here(person));
        questions.push(Question::Consent { name, profile, change });
    }

    let is_in = |side: &[Person], id| side.iter().any(|it| heirs.of(it.id) == id);
    let mut offered = Vec::new();
    for &(person, own_after) in settled.iter().filter(|it| !is_in(&there, it.1.id)) {
        let name = names::key(&own_after.given_name);
        let namesake = there.iter().filter_map(after).find(|it| {
            let is_asked_about = is_in(&here, it.id) && settled.iter().all(|s| s.1.id != it.id);
            names::key(&it.given_name) == name
                && !it.is_deleted
                && !is_asked_about
                && !offered.contains(&it.id)
        });
        if let Some(other) = namesake {
            offered.push(other.id);
            let known = here.iter().find(|it| it.id == other.id && it.hash.is_some());
            let lock = other.hash.clone().map_or(Lock::None, Lock::Hash);
            questions.push(Question::SamePerson {
                name: own_after.given_name.clone(),
                here: lock_here(person),
                there: known.map_or((other.id, lock), lock_here),
            });
        }
    }
    Ok(questions)
}

/// The one profile has the name and face of the one here, and its password, or else the other's.
pub(super) fn join(
    own: &Connection,
    arrival: &Connection,
    here: ProfileId,
    there: ProfileId,
) -> Result<(), Fault> {
    // From here on the arrival knows the latest of every profile, and so of these two.
    people::merge(own, arrival)?;
    let heirs = people::heirs(arrival)?;
    let (here, there) = (heirs.of(here), heirs.of(there));
    let latest = "SELECT max(max(name_stamp, portrait_stamp, password_stamp, presence_stamp))
        FROM profiles WHERE id IN (?, ?)";
    let latest: i64 = arrival.query_row(latest, [here, there], |row| row.get(0))?;
    // That neither has a password is no news, and must not undo one that was set elsewhere.
    arrival.execute(
        "UPDATE profiles SET name_stamp = ?3, portrait_stamp = ?3, presence_stamp = ?3,
            password_hash = hash, password_stamp = iif(hash IS NULL, password_stamp, ?3)
         FROM (SELECT coalesce((SELECT password_hash FROM profiles WHERE id = ?1),
            (SELECT password_hash FROM profiles WHERE id = ?2)) AS hash)
         WHERE id = ?1",
        params![here, there, ids::stamp().max(latest.saturating_add(1))],
    )?;
    let join = "INSERT OR IGNORE INTO joins VALUES (?, ?)";
    arrival.execute(join, [here.min(there), here.max(there)])?;
    Ok(())
}

/// The backup then says of the profile what this computer does. Its stamps stay, so that the same
/// change is not asked about again, and the other computer keeps it.
pub(super) fn refuse(own: &Connection, arrival: &Connection, id: ProfileId) -> Result<(), Fault> {
    let (own_heirs, heirs) = (people::heirs(own)?, people::heirs(arrival)?);
    let query = "SELECT password_hash, deleted_at FROM profiles WHERE id = ?";
    let (hash, deleted_at): (Option<String>, Option<i64>) =
        own.query_row(query, [id], |row| row.try_into())?;
    let query = "SELECT id FROM profiles UNION SELECT profile FROM joins";
    let mut aliases = rows(arrival, query, [], |row| row.get(0))?;
    aliases.retain(|&alias| own_heirs.of(alias) == id);
    for alias in aliases {
        arrival.execute(
            "UPDATE profiles SET password_hash = ?, deleted_at = ? WHERE id = ?",
            params![hash, deleted_at, alias],
        )?;
        arrival.execute("DELETE FROM joins WHERE heir = ?", [heirs.of(alias)])?;
    }
    Ok(())
}

/// Without Guest, and without those that are erased.
fn persons(db: &Connection) -> rusqlite::Result<Vec<Person>> {
    let query = "SELECT id, name, given_name, password_hash, deleted_at IS NOT NULL FROM profiles
        WHERE given_name != '' ORDER BY id";
    rows(db, query, [], |row| {
        let (id, name, given_name, hash, is_deleted) = row.try_into()?;
        Ok(Person { id, name, given_name, hash, is_deleted })
    })
}
