//! Every test works on real files in a folder of its own.

mod accounts;
mod damaged;
#[cfg(target_os = "linux")]
mod disk;
mod figures;
mod household;
mod kills;
mod laws;
#[cfg(unix)]
mod losses;
mod match_safety;
mod merging;
mod offered;
mod parcels;
mod privacy;
mod quitting;
mod ranking;
mod resuming;
mod rivalry;
mod rotation;
mod sessions;
mod starting;
mod sweep;
mod tables;
mod versions;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver};

use chrono::{DateTime, TimeDelta, Utc};
use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::game::averages::Solve;
use crate::game::progress::{Best, LevelProgress, levels};
use crate::game::tests::played::{lineup, map, people, play_line, played};
use crate::game::tests::{code, fixture, moment, won};
use crate::game::versus::{Match, UnderWay, Unfinished};
use crate::game::{Attempt, Code, Outcome, Record, Replay, Ruling};
use crate::i18n::Message;
use crate::store::moving::{Replace, Snapshot, Travellers};

const PAGE: usize = 4096;
const GUEST: ProfileId = ProfileId::GUEST;

static GAME: LazyLock<Replay> = LazyLock::new(|| won(code("numbers-1")));

/// A data folder whose name needs care in a path and in a URI.
fn folder() -> (TempDir, Folders) {
    folder_in(tempfile::tempdir().unwrap())
}

/// For tests that write thousands of files, and would mostly wait for the disk.
fn folder_in_memory() -> (TempDir, Folders) {
    tempfile::tempdir_in("/dev/shm").map_or_else(|_| folder(), folder_in)
}

fn folder_in(temporary: TempDir) -> (TempDir, Folders) {
    let folders = folders_at(temporary.path().join("连连 100% #1"));
    (temporary, folders)
}

fn folders_at(path: PathBuf) -> Folders {
    Folders::find(Some(path)).unwrap()
}

fn open(folders: &Folders) -> Store {
    let (store, health) = Store::open(folders);
    assert_eq!(health, Health::Sound);
    store
}

/// With all that it tells of trouble.
fn start(folders: &Folders) -> (StoreHandle, Health, Receiver<Option<Message>>) {
    let (tell, told) = mpsc::channel();
    let (handle, health) = StoreHandle::start(folders.clone(), None, move |trouble| {
        tell.send(trouble).ok();
    });
    (handle, health, told)
}

fn create(handle: &StoreHandle, name: &'static str) -> ProfileId {
    let create = move |store: &mut Store| profiles::create(store, name, None, false);
    handle.ask(create).unwrap().id
}

/// Ann with a result and a game in hand, all in a backup too.
fn backed_up() -> (TempDir, Folders, ProfileId) {
    let (temporary, folders) = folder();
    let (handle, ..) = start(&folders);
    let ann = create(&handle, "Ann");
    finish(&handle, ann, &won(code("slide-2x2-1")));
    play(&handle, ann, &GAME, 4);
    drop(handle);
    (temporary, folders, ann)
}

/// Too large to be checked at the start.
fn enlarge(folders: &Folders) {
    let ballast = "CREATE TABLE ballast AS SELECT zeroblob(5000000)";
    open(folders).db.execute_batch(ballast).unwrap();
}

fn back_up(folders: &Folders, now: DateTime<Utc>) {
    backup_files::make(folders, now, &draft::Cancel::default()).unwrap();
}

fn restore(handle: &StoreHandle, backup: Backup) {
    handle.ask(move |store| backups::restore(store, &backup)).unwrap();
}

fn export_to(store: &Store, travellers: &Travellers, path: &Path) -> Result<(), Message> {
    Snapshot::take(store)?.export(travellers, path, Replace::Backup, &|_, _| true)
}

fn import_file(store: &mut Store, path: &Path) -> Result<Added, Message> {
    moving::Arrival::unpack(path, &store.folders, &|_, _| true)?.merge(store)
}

fn erase_all_deleted(store: &mut Store) {
    for due in erasure::due(store, Utc::now() + profiles::GRACE).unwrap() {
        erasure::erase_rows(store, &due).unwrap();
        erasure::erase_files(&store.folders, &due).unwrap();
        erasure::mark_erased(store, due.id).unwrap();
    }
}

fn erase(store: &mut Store, id: ProfileId) {
    profiles::retire(store, id, Utc::now()).unwrap();
    erase_all_deleted(store);
}

fn write(path: &Path, text: &str) {
    crate::formats::text::write_atomically(path, text.as_bytes()).unwrap();
}

fn attempt(store: &Store, id: ProfileId, code: Code) -> Attempt {
    let deal = Record::of(code).unwrap_or(Record { code, ..GAME.record.clone() });
    let is_seen = seen::is_seen(store, id, &deal).unwrap();
    Attempt::of(&deal, is_seen, &progress::reached(store, id).unwrap())
}

fn figures(store: &Store, mode: &str) -> Statistics {
    statistics::history(store, GUEST, mode.parse().unwrap(), Default::default())
        .unwrap()
        .statistics()
}

/// A solve with no result.
fn add_solve(store: &mut Store, id: ProfileId, code: Code) {
    let (row, solve) = (ids::stamp(), Solve::finished(GAME.outcome, Ruling::Clean).unwrap());
    store.write(database::Survives::Kill, |db| solves::insert(db, row, id, code, solve)).unwrap();
}

fn campaign(store: &Store, id: ProfileId) -> Vec<LevelProgress> {
    levels(&progress::reached(store, id).unwrap())
}

fn save_of(record: Record, attempt: Attempt) -> Save {
    Save { record, ms: 0, conditions: attempt.into(), rivals: Vec::new() }
}

/// A data folder with the database that this version of the program made.
fn released(version: usize) -> (TempDir, Folders) {
    let (temporary, folders) = folder();
    fs::create_dir(&folders.data).unwrap();
    let bytes = fs::read(fixture(&format!("database-{version}.db"))).unwrap();
    fs::write(folders.database(), bytes).unwrap();
    (temporary, folders)
}

/// Overwrites the first page of a table or an index, and gives the file's bytes.
fn break_page_of(path: &Path, name: &str) -> Vec<u8> {
    let query = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
    let db = Connection::open(path).unwrap();
    let page: u32 = db.query_row(query, [name], |row| row.get(0)).unwrap();
    drop(db);
    let mut bytes = fs::read(path).unwrap();
    bytes[(page as usize - 1) * PAGE..][..PAGE].fill(0xa5);
    fs::write(path, &bytes).unwrap();
    bytes
}

fn first_steps(game: &Replay, count: usize) -> Record {
    let mut record = game.record.clone();
    record.steps.truncate(count);
    record
}

/// Begins the game, and plays some of its steps one by one.
fn play(handle: &StoreHandle, id: ProfileId, game: &Replay, steps: usize) {
    handle.begin(id, save_of(first_steps(game, 0), Attempt::First));
    go_on(handle, id, game, 0..steps);
}

fn go_on(handle: &StoreHandle, id: ProfileId, game: &Replay, steps: std::ops::Range<usize>) {
    for step in &game.record.steps[steps] {
        handle.step(id, game.record.code, step.clone());
    }
}

fn finish(handle: &StoreHandle, id: ProfileId, game: &Replay) -> Option<Placing> {
    let (done, placing) = mpsc::channel();
    let done = move |placing| done.send(placing).unwrap();
    let (record, at) = (game.record.clone(), game.finished_at);
    handle.finish(id, record, game.outcome, Attempt::First.into(), at, done);
    placing.recv().unwrap()
}

fn saved(store: &Store, id: ProfileId, game: &Replay) -> Option<Record> {
    let save = saves::load(store, id, game.record.code);
    save.unwrap().map(|save| save.record)
}

fn outcome(won: bool, score: u32, ms: u64, moves: u32) -> Outcome {
    Outcome { won, score, ms, moves, ..Outcome::default() }
}

/// Stores a result with figures of the test's choosing, which the store takes on trust.
fn add_at(
    store: &mut Store,
    id: ProfileId,
    code: Code,
    outcome: Outcome,
    at: DateTime<Utc>,
) -> Option<Placing> {
    let game = results::Finished {
        profile: id,
        record: Record { code, ..GAME.record.clone() },
        outcome,
        conditions: attempt(store, id, code).into(),
        at,
    };
    finish::game(store, game).unwrap()
}

/// Likewise, for a new deal of the mode and a minute after the last result.
fn add(store: &mut Store, id: ProfileId, mode: &str, outcome: Outcome) -> Option<Placing> {
    let seed = results::all(store).unwrap().len() as u32;
    let at = moment("2026-01-01T00:00:00Z") + TimeDelta::minutes(seed.into());
    add_at(store, id, code(&format!("{mode}-{seed}")), outcome, at)
}

/// The first rounds of three, of which Ann wins the first and the last and Bo the second.
fn duel(id: u32, rounds: usize) -> Match {
    let orders: [&[usize]; 3] = [&[0], &[1], &[0]];
    played(lineup(id, people(&["Ann", "Bo"]), 3), &orders[..rounds])
}

/// With this many pairs taken in its second round.
fn saved_match(id: u32, pairs: u64) -> SavedMatch {
    let played = duel(id, 1);
    let mut round = played.lineup.round(map("versus-01-7"));
    play_line(&mut round, 0, 1..=pairs);
    let round = Some(UnderWay { map: round.map().clone(), steps: round.logs(), ms: 100 * pairs });
    SavedMatch { unfinished: Unfinished { played, round }, chosen: None, other: None }
}

/// For the first seat.
fn keep(store: &mut Store, id: ProfileId, played: Match) {
    matches::keep(store, id, 0, played, vec![Some(id)]).unwrap();
}

/// The latest first.
fn kept(store: &Store, id: ProfileId) -> Vec<Match> {
    let recent = matches::recent(store, id, u32::MAX).unwrap();
    let load = |summary: MatchSummary| matches::load(store, summary.id).unwrap();
    recent.into_iter().map(load).collect()
}

fn names(store: &Store) -> Vec<String> {
    let profiles = profiles::list(store).unwrap().into_iter();
    profiles.map(|profile| profile.name).collect()
}

/// The name and bytes of each file in a folder.
fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let read = |entry: fs::DirEntry| {
        Some((entry.file_name().into_string().ok()?, fs::read(entry.path()).ok()?))
    };
    entries.filter_map(read).collect()
}

/// The files as a kill would leave them: the database with its log still beside it.
fn copy_live(from: &Folders, to: &Folders) {
    fs::create_dir_all(&to.data).unwrap();
    for suffix in ["", "-wal", "-shm"] {
        let [from, to] = [from, to].map(|folders| database::beside(&folders.database(), suffix));
        fs::copy(from, &to).unwrap();
        assert!(to.metadata().unwrap().len() > 0);
    }
}

#[track_caller]
fn assert_says(message: &Message, words: &str) {
    assert!(message.to_string().contains(words), "{message}");
}
