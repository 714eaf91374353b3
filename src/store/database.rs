//! Opening, checking, migrating and copying the SQLite file.

use std::fmt::Write;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB, OpenFlags, Transaction, TransactionBehavior};

use super::columns::rows;
use super::fault::Fault;
use crate::i18n::msg;

/// Append-only. A database's `user_version` counts those that it has had.
pub(super) const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/001-first.sql"),
    include_str!("../../migrations/002-a-save-for-each-mode.sql"),
    include_str!("../../migrations/003-matches.sql"),
    include_str!("../../migrations/004-solves.sql"),
    include_str!("../../migrations/005-household.sql"),
    include_str!("../../migrations/006-one-merge.sql"),
    include_str!("../../migrations/007-one-judge.sql"),
    include_str!("../../migrations/008-pace.sql"),
    include_str!("../../migrations/009-challenges.sql"),
    include_str!("../../migrations/010-sessions.sql"),
];

/// What all of them make of an empty database, in a tenth of the time. A test keeps the two alike.
pub(super) const SCHEMA: &str = include_str!("../../migrations/schema.sql");

/// Up to this many bytes, checking or copying the whole file takes no time worth noticing.
const SMALL: u64 = 4 << 20;

/// These do not grow with the results, and no game can be saved without them. The rest of a
/// large file is checked with its next backup.
const SMALL_TABLES: [&str; 5] = ["profiles", "login", "saves", "save_steps", "bests"];

/// Some fifty steps. SQLite's usual 4 MB could take the room that a nearly full disk has left.
const LONGEST_LOG_PAGES: u32 = 100;

/// How long to wait for another program to let go of the file.
pub(super) const PATIENTLY: Duration = Duration::from_secs(1);

/// Likewise during play, when a write can be tried again and quitting must not be held up.
pub(super) const BRIEFLY: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Survives {
    /// Enough for a step, and costs no wait for the disk.
    Kill,
    /// For results, matches and profiles.
    PowerCut,
}

/// Opens the file for writing, made or migrated if need be. Leaves a newer or damaged one as is.
pub(super) fn open(
    path: &Path,
    migrations: &[&str],
    patience: Duration,
    before_migration: impl FnOnce(&Connection, usize) -> Result<(), Fault>,
) -> Result<Connection, Fault> {
    let db = connect(path, OpenFlags::SQLITE_OPEN_CREATE)?;
    db.busy_timeout(patience)?;
    // On macOS a plain fsync leaves the data in the drive's own cache.
    db.pragma_update(None, "fullfsync", true)?;
    db.pragma_update(None, "checkpoint_fullfsync", true)?;
    db.pragma_update(None, "foreign_keys", true)?;
    let version = version(&db, migrations)?;
    if is_small(path) {
        check(&db)?;
    } else if version == migrations.len() {
        SMALL_TABLES.iter().try_for_each(|table| check_part(&db, table))?;
    }
    refuse_read_only(&db)?;
    if (1..migrations.len()).contains(&version) {
        before_migration(&db, version)?;
    }
    // A new file holds nothing to lose, so the first board does not wait for the disk.
    db.pragma_update(None, "synchronous", if version == 0 { "off" } else { "full" })?;
    db.pragma_update(None, "journal_mode", "wal")?;
    migrate(&db, migrations)?;
    db.pragma_update(None, "synchronous", "normal")?;
    db.pragma_update(None, "wal_autocheckpoint", LONGEST_LOG_PAGES)?;
    fold_log_on_close(&db, true)?;
    Ok(db)
}

/// Opens an existing file for reading, even on a full or read-only disk, and leaves no trace.
/// One of an older version is migrated in a copy.
pub(super) fn look(path: &Path) -> Result<Connection, Fault> {
    let versioned = |db: Connection| Ok((version(&db, MIGRATIONS)?, db));
    let usual = connect(path, OpenFlags::empty()).and_then(versioned);
    let (version, db) = match usual {
        Err(Fault::Disk(cause)) => match connect_without_locks(path).and_then(versioned) {
            Err(Fault::Disk(_)) => Err(Fault::Disk(cause)),
            other => other,
        },
        other => other,
    }?;
    if version < MIGRATIONS.len() {
        let original = Some(&db).filter(|_| version > 0);
        return migrated(scratch()?, original, || true).or_else(|_| in_memory(original));
    }
    Ok(db)
}

/// Opens a file for reading even if it is cut short, or a part of its schema is lost.
pub(super) fn look_despite_damage(path: &Path) -> Result<Connection, Fault> {
    let db = connect_without_locks(path)?;
    db.pragma_update(None, "writable_schema", true)?;
    Ok(db)
}

pub(super) fn in_memory(original: Option<&Connection>) -> Result<Connection, Fault> {
    in_memory_while(original, || true)
}

pub(super) fn in_memory_while(
    original: Option<&Connection>,
    go_on: impl FnMut() -> bool,
) -> Result<Connection, Fault> {
    migrated(Connection::open_in_memory()?, original, go_on)
}

/// One with no name, which SQLite moves to a temporary file if it grows large.
pub(super) fn scratch() -> Result<Connection, Fault> {
    let db = Connection::open("")?;
    db.pragma_update(None, "cache_size", -16_000)?;
    Ok(db)
}

fn migrated(
    mut db: Connection,
    original: Option<&Connection>,
    go_on: impl FnMut() -> bool,
) -> Result<Connection, Fault> {
    if let Some(original) = original {
        copy(original, &mut db, go_on)?;
    }
    db.pragma_update(None, "foreign_keys", true)?;
    migrate(&db, MIGRATIONS)?;
    Ok(db)
}

/// Asks between pieces whether to go on. A small database is one piece.
pub(super) fn copy(
    from: &Connection,
    to: &mut Connection,
    mut go_on: impl FnMut() -> bool,
) -> Result<(), Fault> {
    const PAGES: i32 = (SMALL / 4096) as i32;
    // Outside a transaction, the copy would start again at each write to the original.
    let snapshot = from.unchecked_transaction()?;
    snapshot.pragma_query_value(None, "user_version", |_| Ok(()))?;
    let backup = Backup::new(&snapshot, to)?;
    loop {
        match backup.step(PAGES)? {
            StepResult::Done => return Ok(()),
            StepResult::More if go_on() => {}
            _ => return Err(Fault::busy()),
        }
    }
}

/// Reads every page.
pub(super) fn check(db: &Connection) -> Result<(), Fault> {
    const UP_TO_THE_FIRST_FLAW: &str = "1";
    check_part(db, UP_TO_THE_FIRST_FLAW)
}

fn check_part(db: &Connection, part: &str) -> Result<(), Fault> {
    let verdict: String =
        db.query_row(&format!("PRAGMA quick_check({part})"), [], |row| row.get(0))?;
    (verdict == "ok").then_some(()).ok_or(Fault::Damage)
}

/// A statement also fails if the text of a table or a trigger is garbled, which no check of the
/// pages finds.
pub(super) fn diagnose(db: &Connection, fault: Fault) -> Fault {
    let schema = |db: &Connection| {
        let query = "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL";
        rows(db, query, [], |row| row.get::<_, String>(0))
    };
    let is_garbled = || -> Result<bool, Fault> {
        let (found, expected) = (schema(db)?, schema(&in_memory(None)?)?);
        Ok(!expected.iter().all(|text| found.contains(text)))
    };
    match fault {
        Fault::Statement(_) if is_garbled().unwrap_or(false) => Fault::Damage,
        other => other,
    }
}

/// Runs `work` as one transaction.
pub(super) fn transact<T>(
    db: &Connection,
    work: impl FnOnce(&Connection) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
    let value = work(&transaction)?;
    transaction.commit()?;
    Ok(value)
}

pub(super) fn commit(
    db: &Connection,
    survives: Survives,
    change: impl FnOnce(&Connection) -> Result<(), Fault>,
) -> Result<(), Fault> {
    if survives == Survives::Kill {
        return transact(db, change);
    }
    db.pragma_update(None, "synchronous", "full")?;
    let outcome = transact(db, change);
    db.pragma_update(None, "synchronous", "normal").ok();
    outcome.inspect(|()| fold_log(db))
}

/// Moves the write-ahead log into the file, so that a copy of the file alone holds everything.
/// What cannot be moved now is safe where it is.
pub(super) fn fold_log(db: &Connection) {
    db.execute_batch("PRAGMA wal_checkpoint(PASSIVE)").ok();
}

/// Closing the last connection folds the log and removes it, which changes the file.
pub(super) fn fold_log_on_close(db: &Connection, fold: bool) -> Result<(), Fault> {
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !fold)?;
    Ok(())
}

pub(super) fn is_small(path: &Path) -> bool {
    size(path) <= SMALL
}

/// Zero for a file that is not there.
pub(super) fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |facts| facts.len())
}

/// The name of a file that SQLite keeps beside a database.
pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn has_log(path: &Path) -> bool {
    size(&beside(path, "-wal")) > 0
}

/// Even a reader asks for write access, without which SQLite would leave its side files behind.
fn connect(path: &Path, flags: OpenFlags) -> Result<Connection, Fault> {
    let had_log = has_log(path);
    let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    // A relative path that starts with `file:` would be taken for a URI.
    let db = Connection::open_with_flags(path::absolute(path)?, flags)?;
    db.busy_timeout(PATIENTLY)?;
    fold_log_on_close(&db, !had_log)?;
    if !had_log {
        // Its side files would be made read-only too, and stay so after the file is put right.
        refuse_read_only(&db)?;
    }
    Ok(db)
}

fn refuse_read_only(db: &Connection) -> Result<(), Fault> {
    if db.is_readonly(MAIN_DB)? {
        return Err(Fault::Disk(msg!("the folder or its database is read-only")));
    }
    Ok(())
}

/// For a disk on which the shared-memory file cannot be made, and so nobody is writing.
fn connect_without_locks(path: &Path) -> Result<Connection, Fault> {
    let mut uri = String::from("file:");
    for byte in path::absolute(path)?.as_os_str().as_encoded_bytes() {
        write!(uri, "%{byte:02x}").ok();
    }
    uri += match has_log(path) {
        false => "?immutable=1",
        true if cfg!(windows) => "?vfs=win32-none",
        true => "?vfs=unix-none",
    };
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let db = Connection::open_with_flags(uri, flags)?;
    fold_log_on_close(&db, false)?;
    // This keeps the log's index in our own memory.
    db.pragma_update(None, "locking_mode", "exclusive")?;
    Ok(db)
}

fn version(db: &Connection, migrations: &[&str]) -> Result<usize, Fault> {
    let stated: i32 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let version = usize::try_from(stated).map_err(|_| Fault::Damage)?;
    if version > migrations.len() {
        return Err(Fault::Newer);
    }
    // One statement, since another program may be making the tables just now.
    let is_ours = db.query_row(
        "SELECT CASE (SELECT user_version FROM pragma_user_version) WHEN 0 THEN count(*) = 0
         ELSE count(*) FILTER (WHERE name IN ('profiles', 'saves', 'results')) = 3 END
         FROM sqlite_schema",
        [],
        |row| row.get(0),
    );
    match is_ours.map_err(Fault::from) {
        Ok(true) => Ok(version),
        Ok(false) | Err(Fault::Statement(_)) => Err(Fault::Damage),
        Err(fault) => Err(fault),
    }
}

/// Takes the write lock even with nothing to do, which shows whether the file can be written.
pub(super) fn migrate(db: &Connection, migrations: &[&str]) -> Result<(), Fault> {
    db.set_prepared_statement_cache_capacity(64);
    transact(db, |db| {
        let mut had = version(db, migrations)?;
        if had == 0 && migrations.len() >= MIGRATIONS.len() {
            had = MIGRATIONS.len();
            db.execute_batch(SCHEMA)?;
            db.pragma_update(None, "user_version", had as u32)?;
        }
        for (migration, number) in migrations.iter().zip(1..).skip(had) {
            db.execute_batch(migration)?;
            db.pragma_update(None, "user_version", number)?;
        }
        Ok(())
    })
}
