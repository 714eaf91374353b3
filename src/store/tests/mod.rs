//! Every test works on real files in a folder of its own.

mod backups;
mod damage;
#[cfg(target_os = "linux")]
mod disk;
mod kills;
mod profiles;
mod ranking;
mod saves;
mod statistics;
mod versions;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver};

use chrono::{DateTime, TimeDelta, Utc};
use tempfile::TempDir;

use super::*;
use crate::game::tests::{code, moment, won};
use crate::game::{Code, Mode, Outcome, Record, Replay};

const GUEST: ProfileId = ProfileId::GUEST;

static GAME: LazyLock<Replay> = LazyLock::new(|| won(code("numbers-1")));

/// A data folder whose name needs care in a path and in a URI.
fn folder() -> (TempDir, Folders) {
    let temporary = tempfile::tempdir().unwrap();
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
    let (keeper, health) = StoreHandle::start(folders.clone(), move |trouble| {
        tell.send(trouble).ok();
    });
    (keeper, health, told)
}

fn create(keeper: &StoreHandle, name: &'static str) -> ProfileId {
    let create = move |store: &mut Store| store.create_profile(name, None, false);
    keeper.ask(create).unwrap().id
}

fn first_steps(game: &Replay, count: usize) -> Record {
    let mut record = game.record.clone();
    record.steps.truncate(count);
    record
}

/// Begins the game, and plays some of its steps one by one.
fn play(keeper: &StoreHandle, id: ProfileId, game: &Replay, steps: usize) {
    keeper.begin(id, first_steps(game, 0), Standing::First);
    go_on(keeper, id, game, 0..steps);
}

fn go_on(keeper: &StoreHandle, id: ProfileId, game: &Replay, steps: std::ops::Range<usize>) {
    for step in &game.record.steps[steps] {
        keeper.step(id, game.record.code.mode, step.clone());
    }
}

fn finish(keeper: &StoreHandle, id: ProfileId, game: &Replay) -> Option<Placing> {
    let (done, placing) = mpsc::channel();
    let done = move |placing| done.send(placing).unwrap();
    let (record, at) = (game.record.clone(), game.finished_at);
    keeper.finish(id, record, game.outcome, Standing::First, at, done);
    placing.recv().unwrap()
}

fn saved(store: &Store, id: ProfileId, game: &Replay) -> Option<Record> {
    let save = store.load_save(id, game.record.code.mode);
    save.unwrap().map(|save| save.record)
}

fn outcome(won: bool, score: u32, ms: u64, moves: u32) -> Outcome {
    Outcome {
        won,
        score,
        ms,
        moves,
        ..Outcome::default()
    }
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
        record: Record {
            code,
            ..GAME.record.clone()
        },
        outcome,
        standing: store.standing(id, code).unwrap(),
        at,
    };
    store.finish(game).unwrap()
}

/// Likewise, for a new deal of the mode and a minute after the last result.
fn add(store: &mut Store, id: ProfileId, mode: &str, outcome: Outcome) -> Option<Placing> {
    let seed = store.results().unwrap().len() as u32;
    let at = moment("2026-01-01T00:00:00Z") + TimeDelta::minutes(seed.into());
    add_at(store, id, code(&format!("{mode}-{seed}")), outcome, at)
}

fn names(store: &Store) -> Vec<String> {
    let profiles = store.profiles().unwrap().into_iter();
    profiles.map(|profile| profile.name).collect()
}

/// The name and bytes of each file in a folder.
fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let read = |entry: fs::DirEntry| {
        Some((
            entry.file_name().into_string().ok()?,
            fs::read(entry.path()).ok()?,
        ))
    };
    entries.filter_map(read).collect()
}

/// The files as a kill would leave them: the database with its log still beside it.
fn copy_live(from: &Folders, to: &Folders) {
    fs::create_dir_all(&to.data).unwrap();
    for suffix in ["", "-wal", "-shm"] {
        let [from, to] = [from, to].map(|folders| database::beside(&folders.database(), suffix));
        assert!(fs::copy(from, to).unwrap() > 0);
    }
}

#[track_caller]
fn assert_says(message: &Message, words: &str) {
    assert!(message.to_string().contains(words), "{message}");
}
