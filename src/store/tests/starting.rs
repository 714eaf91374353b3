//! What one start of the window learns from another.

use std::io::Write;
use std::thread;

use super::*;
use crate::store::run_log::{CRASH, Ending, RunLog};

#[test]
fn a_second_start_hands_each_file_over_once() {
    let (_temporary, folders) = folder();
    let lock = handover::lock_or_hand_over(&folders, &[]).unwrap();
    assert!(lock.is_some());
    let files = [PathBuf::from("/家/a b.lslevel"), PathBuf::from("/c.linkslide")];
    let (tell, handed) = mpsc::channel();
    thread::scope(|scope| {
        // They come while the window is still starting.
        for file in files.chunks(1) {
            scope.spawn(|| assert!(handover::lock_or_hand_over(&folders, file).unwrap().is_none()));
        }
        let own = folders.clone();
        handover::listen(&folders, move || drop(tell.send(handover::take(&own)))).unwrap();
    });
    assert!(handover::lock_or_hand_over(&folders, &[]).unwrap().is_none());
    let mut all: Vec<_> =
        handed.iter().flatten().take_while(|it| !it.is_empty()).flatten().collect();
    all.sort();
    assert_eq!(all, [&files[1], &files[0]].map(PathBuf::clone));
    assert_eq!(handover::take(&folders), None);
}

#[test]
fn a_start_that_finds_the_window_closing_becomes_the_window() {
    let (_temporary, folders) = folder();
    let closing = WindowLock::take(&folders).unwrap();
    thread::scope(|scope| {
        let second = scope.spawn(|| handover::lock_or_hand_over(&folders, &["/a.lslevel".into()]));
        while !folders.handovers().exists() {
            thread::yield_now();
        }
        drop(closing);
        assert!(second.join().unwrap().unwrap().is_some());
    });
    assert_eq!(handover::take(&folders), None);
}

#[test]
fn a_start_learns_how_the_last_run_ended() {
    let (_temporary, folders) = folder();
    fs::create_dir_all(&folders.data).unwrap();
    assert_eq!(RunLog::last_ending(&folders), None);
    RunLog::begin(&folders, "X11").unwrap().0.end();
    assert_eq!(RunLog::last_ending(&folders), None);
    RunLog::begin(&folders, "X11").unwrap();
    assert_eq!(RunLog::last_ending(&folders), Some(Ending::Interrupted));

    writeln!(RunLog::begin(&folders, "X11").unwrap().1, "{CRASH}signal 11").unwrap();
    let ending = RunLog::last_ending(&folders);
    let log = fs::read_to_string(folders.crash_log()).unwrap();
    assert!(log.starts_with("Linkslide ") && log.ends_with("X11\nCrash: signal 11\n"), "{log}");
    assert_eq!((ending, RunLog::last_ending(&folders)), (Some(Ending::Crashed(log)), None));
}
