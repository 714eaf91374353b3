//! Makes a sound database, in memory, of all that can still be read of a damaged one.

use std::path::Path;

use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{Connection, params, params_from_iter};

use super::columns::{execute, rows};
use super::database::{self, MIGRATIONS};
use super::fault::Fault;
use super::ids::ProfileId;
use super::merge::people;
use super::names;
use super::password::SEALED;
use super::scan::{self, Key, Part};
use super::schema::{self, Table, matching};

/// The stamp of what is guessed about a profile, which gives way to any real copy of it.
const GUESSED: i64 = people::UNKNOWN + 1;

pub(super) struct Salvaged {
    pub db: Connection,
    /// How many results the damaged file had, if that can still be told.
    pub results_before: Option<usize>,
    pub matches_before: Option<usize>,
    /// How many profiles were made anew for their games.
    pub stand_ins: usize,
}

pub(super) fn read(path: &Path) -> Result<Salvaged, Fault> {
    let damaged = database::look_despite_damage(path).or_else(|_| Connection::open_in_memory())?;
    let stated = damaged.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0));
    let had = stated.ok().and_then(|version| MIGRATIONS.get(..version as usize));
    let had = had.filter(|had| !had.is_empty()).unwrap_or(MIGRATIONS);

    let db = Connection::open_in_memory()?;
    // A row is kept until it is clear whether its parent is lost.
    db.pragma_update(None, "foreign_keys", false)?;
    database::migrate(&db, had)?;
    let [results_before, matches_before] = database::transact(&db, |db| copy_tables(&damaged, db))?;
    database::migrate(&db, MIGRATIONS)?;
    let stand_ins = add_stand_in_profiles(&damaged, &db)?;
    remove_orphans(&db)?;
    Ok(Salvaged { db, results_before, matches_before, stand_ins })
}

/// Gives the numbers of results and of matches that there were.
fn copy_tables(damaged: &Connection, db: &Connection) -> Result<[Option<usize>; 2], Fault> {
    let tables = schema::tables(db)?;
    let (mut results_before, mut matches_before) = (None, None);
    for table in &tables {
        let known = || known_keys(damaged, db, table, &tables);
        let count = scan::every_row(damaged, table, known, |values| insert(db, table, values));
        let before = || {
            let whole = indexed(damaged, table).filter(|(_, is_whole)| *is_whole);
            whole.map(|(keys, _)| keys.len()).chain(count).max()
        };
        match table.name.as_str() {
            "results" => results_before = before(),
            "matches" => matches_before = before(),
            "save_steps" => remove_saves_with_gaps(damaged, db, table, &tables)?,
            _ => {}
        }
    }
    Ok([results_before, matches_before])
}

/// The table's own constraints refuse most of what is garbled.
fn insert(db: &Connection, table: &Table, values: &[ValueRef]) -> bool {
    let values = &values[..values.len().min(table.columns.len())];
    let is_garbled =
        |value: &ValueRef| matches!(value, ValueRef::Text(_)) && value.as_str().is_err();
    let bound = params_from_iter(values.iter().copied().map(ToSqlOutput::Borrowed));
    !values.iter().any(is_garbled) && execute(db, &table.insert(values.len()), bound).is_ok()
}

/// The row numbers in each of the table's indexes, and whether that index is unbroken.
fn indexed(damaged: &Connection, table: &Table) -> impl Iterator<Item = (Vec<Key>, bool)> {
    table.indexes.iter().map(|index| {
        let query = format!("SELECT rowid FROM {} INDEXED BY {index}", table.name);
        scan::keys(damaged, &query)
    })
}

/// Those in the table's indexes and children, and its parents', with which its own may start.
/// Also whether no row that is worth having can have another.
fn known_keys(
    damaged: &Connection,
    db: &Connection,
    table: &Table,
    all: &[Table],
) -> (Vec<Key>, bool) {
    let of_parents = table.links.iter().filter_map(|link| {
        let parent = all.iter().find(|other| other.name == link.parent)?;
        let (key, name) = (parent.primary_key.join(", "), &parent.name);
        let (keys, _) = scan::keys(db, &format!("SELECT {key} FROM {name}"));
        Some((keys, link.columns == table.primary_key))
    });
    let of_children = all.iter().filter_map(|child| {
        let (key, name) = (child.link_to(&table.name)?.columns.join(", "), &child.name);
        let query = |order| format!("SELECT {key} FROM {name} ORDER BY {key} {order}");
        let keys = ["ASC", "DESC"].map(|order| scan::keys(damaged, &query(order)).0);
        Some((keys.concat(), false))
    });
    let sources = indexed(damaged, table).chain(of_parents).chain(of_children);
    let (lists, are_whole): (Vec<_>, Vec<_>) = sources.unzip();
    (lists.concat(), are_whole.contains(&true))
}

/// A save with steps missing is another game, and would keep a backup's whole one out.
fn remove_saves_with_gaps(
    damaged: &Connection,
    db: &Connection,
    steps: &Table,
    all: &[Table],
) -> Result<(), Fault> {
    let saves = all.iter().find(|table| table.name == "saves");
    let (Some(saves), Some(link)) = (saves, steps.link_to("saves")) else {
        return Ok(());
    };
    let (key, of_save) = (saves.primary_key.join(", "), matching(&link.columns));
    let query =
        format!("SELECT count(*), coalesce(max(number), 0) FROM save_steps WHERE {of_save}");
    // The rows of a page that is cut short can vanish with no error.
    let check = damaged.query_row("PRAGMA quick_check(save_steps)", [], |row| row.get(0));
    let is_sound = check == Ok(String::from("ok"));
    for save in scan::keys(db, &format!("SELECT {key} FROM saves")).0 {
        let log = |db: &Connection| {
            db.query_row(&query, params_from_iter(&save), |row| <(i64, i64)>::try_from(row))
        };
        let (count, last) = log(db)?;
        if count != last || count == 0 && !is_sound || log(damaged) != Ok((count, last)) {
            let delete = format!("DELETE FROM saves WHERE {}", matching(&saves.primary_key));
            db.execute(&delete, params_from_iter(&save))?;
        }
    }
    Ok(())
}

/// Games outlive their profile's row. The index of names may still tell whose they were, or that
/// the profile was deleted. It is locked, until some copy tells that it was not.
fn add_stand_in_profiles(damaged: &Connection, db: &Connection) -> Result<usize, Fault> {
    let query = "SELECT profile FROM results UNION SELECT profile FROM saves
        UNION SELECT profile FROM matches EXCEPT SELECT id FROM profiles";
    let (indexed, _) = scan::keys(damaged, "SELECT id, name_key FROM profiles ORDER BY name_key");
    db.execute_batch("INSERT OR IGNORE INTO profiles (id, name, name_key) VALUES (0, '', '')")?;
    let lost = rows(db, query, [], |row| row.get::<_, ProfileId>(0))?;
    for &id in &lost {
        let key = indexed.iter().find_map(|entry| match entry.as_slice() {
            [Part::Number(owner), Part::Text(key)] if *owner == id.0 => Some(key),
            _ => None,
        });
        let is_deleted = key.is_some_and(|key| key.starts_with('\t'));
        let name = key.filter(|_| !is_deleted).map(|key| names::tidy(key));
        let name = name.and_then(Result::ok).unwrap_or("?".into());
        people::add_blank(db, id)?;
        db.execute(
            "UPDATE profiles SET given_name = ?, name_stamp = ? WHERE id = ?",
            params![name, GUESSED, id],
        )?;
        people::take_later_password(db, id, Some(SEALED), GUESSED)?;
        people::take_later_presence(db, id, is_deleted, GUESSED)?;
    }
    people::settle(db)?;
    Ok(lost.len())
}

fn remove_orphans(db: &Connection) -> Result<(), Fault> {
    let tables = schema::tables(db)?;
    for table in &tables {
        for parent in &tables {
            if let Some(link) = table.link_to(&parent.name) {
                let (columns, key) = (link.columns.join(", "), parent.primary_key.join(", "));
                db.execute_batch(&format!(
                    "DELETE FROM {} WHERE ({columns}) NOT IN (SELECT {key} FROM {})",
                    table.name, parent.name
                ))?;
            }
        }
    }
    Ok(())
}
