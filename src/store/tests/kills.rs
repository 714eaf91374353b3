//! A child process plays through the handle, and is killed at a random moment.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use super::*;
use crate::rules::Dice;

const FOLDER_TO_PLAY_IN: &str = "LINKSLIDE_TEST_PLAY_IN";

/// Further than any child gets, but an end for one whose parent is gone.
const MOST_GAMES: u32 = 5000;

fn game(number: u32) -> Replay {
    let mode = ["numbers", "slide-3x2"][number as usize % 2];
    won(code(&format!("{mode}-{number}")))
}

/// The games finished, and the steps saved of the next.
fn position(store: &Store) -> (u32, Option<usize>) {
    let finished = results::all(store).unwrap().len() as u32;
    let save = saved(store, GUEST, &game(finished));
    (finished, save.map(|record| record.steps.len()))
}

/// Goes on from where the last child was killed, and prints each position that has been written.
fn play_until_killed(folders: &Folders) {
    println!("\nstarting");
    let _lock = WindowLock::take(folders).unwrap();
    let (handle, health, _) = start(folders);
    assert_eq!(health, Health::Sound);
    let (first, mut resumed) = handle.ask(|store| Ok(position(store))).unwrap();
    for number in first..MOST_GAMES {
        let game = game(number);
        if resumed.is_none() {
            play(&handle, GUEST, &game, 0);
        }
        for step in resumed.take().unwrap_or(0)..game.record.steps.len() - 1 {
            go_on(&handle, GUEST, &game, step..step + 1);
            handle.ask(|_| Ok(())).unwrap();
            println!("written {number} {}", step + 1);
        }
        if number % 4 == 0 {
            for rounds in [1, 3] {
                handle.keep_match(GUEST, 0, duel(number, rounds), Vec::new());
            }
        }
        finish(&handle, GUEST, &game).unwrap();
        println!("written {} 0", number + 1);
        if number % 3 == 0 {
            handle.flush();
        }
    }
}

/// Gives the last position that the child printed.
fn run_and_kill(folders: &Folders, wait_for: &str, delay: Duration) -> Option<(u32, usize)> {
    let mut child = Command::new(env::current_exe().unwrap())
        .args([thread::current().name().unwrap(), "--exact", "--nocapture"])
        .env(FOLDER_TO_PLAY_IN, &folders.data)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let output = BufReader::new(child.stdout.take().unwrap());
    let mut lines = output.lines().map_while(Result::ok);
    let first = lines.find(|line| line.starts_with(wait_for));
    thread::sleep(delay);
    let ended = child.try_wait().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(ended, None, "the child ended by itself");
    let written = |line: String| {
        let (games, steps) = line.strip_prefix("written ")?.split_once(' ')?;
        Some((games.parse().ok()?, steps.parse().ok()?))
    };
    first.into_iter().chain(lines).filter_map(written).last()
}

#[test]
fn nothing_is_lost_to_200_kills() {
    if let Some(path) = env::var_os(FOLDER_TO_PLAY_IN) {
        return play_until_killed(&folders_at(path.into()));
    }
    let mut dice = Dice::new(200, 0);
    // Several folders, so that some kills fall while the database is being made.
    for _ in 0..10 {
        let (_temporary, folders) = folder();
        let mut known = (0, 0);
        for round in 0..20 {
            let wait_for = if round % 4 == 0 { "starting" } else { "written" };
            let delay = Duration::from_micros(dice.below(15_000) as u64);
            known = known.max(run_and_kill(&folders, wait_for, delay).unwrap_or_default());

            // A command leaves the files as the kill did, for the next child to recover.
            let store = Store::read_only(&folders).unwrap();
            let check = store.db.query_row("PRAGMA integrity_check", [], |row| row.get(0));
            assert_eq!(check, Ok("ok".to_owned()));
            let (finished, steps) = position(&store);
            assert!((finished, steps.unwrap_or(0)) >= known);
            known = (finished, steps.unwrap_or(0));
            let expected = steps.map(|steps| first_steps(&game(finished), steps));
            assert_eq!(saved(&store, GUEST, &game(finished)), expected);
            assert_eq!(saves::list(&store, GUEST).unwrap().len(), expected.iter().len());
        }
        let store = open(&folders);
        assert!(known > (0, 0));
        // The match that goes with the game in hand may be in any of its states.
        let mut kept = kept(&store, GUEST);
        kept.retain(|it| it.lineup.id < known.0 || *it != duel(known.0, it.rounds.len()));
        let whole = (0..known.0).step_by(4).rev().map(|id| duel(id, 3));
        assert_eq!(kept, whole.collect::<Vec<_>>());
        for (number, entry) in (0..).zip(results::all(&store).unwrap()) {
            assert_eq!(results::replay(&store, entry.id).unwrap().record, game(number).record);
        }
    }
}
