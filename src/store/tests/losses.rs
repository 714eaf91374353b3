//! Files that go, or are swapped for others, while the game runs.

use super::*;

type Harm = fn(&Folders);

fn remove(folders: &Folders, suffixes: &[&str]) {
    for suffix in suffixes {
        fs::remove_file(database::beside(&folders.database(), suffix)).unwrap();
    }
}

fn move_in(folders: &Folders, bytes: &[u8]) {
    let other = folders.data.join("other");
    fs::write(&other, bytes).unwrap();
    fs::rename(other, folders.database()).unwrap();
}

const HARMS: [Harm; 8] = [
    |folders| fs::remove_dir_all(&folders.data).unwrap(),
    |folders| remove(folders, &["", "-wal", "-shm"]),
    |folders| remove(folders, &[""]),
    |folders| remove(folders, &["-wal"]),
    |folders| remove(folders, &["-wal", "-shm"]),
    |folders| move_in(folders, b""),
    |folders| move_in(folders, b"garbage"),
    |folders| move_in(folders, &fs::read(&backup_files::list(folders)[0].path).unwrap()),
];

/// Bo, whom the backup knows as Ann, with two results and six steps of a game.
fn in_play() -> (TempDir, Folders, ProfileId, StoreHandle, Receiver<Option<Message>>) {
    let (temporary, folders, id) = backed_up();
    let old = fs::read(folders.database()).unwrap();
    let (handle, _, told) = start(&folders);
    finish(&handle, id, &won(code("slide-3x3-1")));
    handle.ask(move |store| profiles::rename(store, id, "Bo")).unwrap();
    handle.flush();
    fs::write(&backup_files::list(&folders)[0].path, old).unwrap();
    go_on(&handle, id, &GAME, 4..6);
    settle(&handle);
    (temporary, folders, id, handle, told)
}

/// Waits for the jobs so far, and for all that the store does after them.
fn settle(handle: &StoreHandle) {
    let (done, is_done) = mpsc::channel();
    handle.query(|_| Ok(()), move |answer| done.send(answer).unwrap());
    is_done.recv().unwrap().unwrap();
}

#[track_caller]
fn assert_holds_all(folders: &Folders, id: ProfileId, steps: usize) {
    let store = Store::read_only(folders).unwrap();
    assert_eq!(names(&store), ["Bo"]);
    assert_eq!(results::count(&store, id), Ok(2));
    assert_eq!(saved(&store, id, &GAME), Some(first_steps(&GAME, steps)));
}

#[test]
fn the_next_step_writes_everything_again() {
    for harm in HARMS {
        let (_temporary, folders, id, handle, told) = in_play();
        harm(&folders);
        go_on(&handle, id, &GAME, 6..7);
        assert_says(&told.recv().unwrap().unwrap(), "written to it again");
        let (_other, killed) = folder();
        go_on(&handle, id, &GAME, 7..8);
        settle(&handle);
        copy_live(&folders, &killed);
        assert_holds_all(&killed, id, 8);
    }
}

#[test]
fn a_flush_writes_everything_again_and_backs_it_up() {
    for harm in HARMS {
        let (_temporary, folders, id, handle, told) = in_play();
        harm(&folders);
        handle.flush();
        assert_says(&told.try_recv().unwrap().unwrap(), "written to it again");
        assert_holds_all(&folders, id, 6);
        let (_other, copy) = folder();
        fs::create_dir(&copy.data).unwrap();
        fs::copy(&backup_files::list(&folders)[0].path, copy.database()).unwrap();
        assert_holds_all(&copy, id, 6);
    }
}

#[test]
fn the_notice_outlasts_the_game_in_hand_and_goes_with_the_next() {
    let (_temporary, folders, id, handle, told) = in_play();
    fs::remove_dir_all(&folders.data).unwrap();
    go_on(&handle, id, &GAME, 6..7);
    assert_eq!(finish(&handle, id, &GAME).unwrap().rank, Some(1));
    settle(&handle);
    assert!(matches!(told.try_iter().collect::<Vec<_>>()[..], [Some(_)]));
    play(&handle, id, &GAME, 1);
    finish(&handle, id, &GAME);
    assert_eq!(told.recv(), Ok(None));
}

#[test]
fn a_database_that_is_moved_in_keeps_what_it_held() {
    let (_temporary, folders, _, handle, _) = in_play();
    move_in(&folders, &fs::read(fixture("database-1.db")).unwrap());
    drop(handle);
    let store = open(&folders);
    assert_eq!(names(&store), ["Ann", "Bo", "小明"]);
    assert_eq!(results::all(&store).unwrap().len(), 6);
}

#[test]
fn a_file_that_is_written_over_is_mended_from_the_backup() {
    for bytes in [Vec::new(), fs::read(fixture("database-2.db")).unwrap()] {
        let (_temporary, folders, ann) = backed_up();
        let (handle, _, told) = start(&folders);
        settle(&handle);
        fs::write(folders.database(), bytes).unwrap();
        finish(&handle, ann, &GAME);
        drop(handle);
        assert_says(&told.recv().unwrap().unwrap(), "adding the backup");
        assert_eq!(results::count(&open(&folders), ann), Ok(2));
    }
}

#[test]
fn what_this_run_played_is_written_again_over_a_file_that_is_written_over() {
    for bytes in [b"garbage".to_vec(), fs::read(fixture("database-2.db")).unwrap()] {
        let (_temporary, folders, id, handle, told) = in_play();
        fs::write(folders.database(), bytes).unwrap();
        go_on(&handle, id, &GAME, 6..8);
        drop(handle);
        assert_says(&told.recv().unwrap().unwrap(), "set aside");
        let store = open(&folders);
        assert_eq!(profiles::get(&store, id).unwrap().unwrap().name, "Bo");
        assert_eq!(results::count(&store, id), Ok(2));
        assert_eq!(saved(&store, id, &GAME), Some(first_steps(&GAME, 8)));
    }
}

#[test]
fn a_folder_that_goes_while_it_cannot_be_written_is_written_again() {
    let (_temporary, folders, id, handle, told) = in_play();
    let other = Connection::open(folders.database()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    go_on(&handle, id, &GAME, 6..7);
    assert_says(&told.recv().unwrap().unwrap(), "another program");
    fs::remove_dir_all(&folders.data).unwrap();
    drop(other);
    handle.flush();
    assert_holds_all(&folders, id, 7);
}

#[test]
fn a_new_folder_is_locked_against_a_second_window_too() {
    let (_temporary, folders) = folder();
    let _lock = WindowLock::take(&folders).unwrap();
    let (handle, ..) = start(&folders);
    fs::remove_dir_all(&folders.data).unwrap();
    handle.flush();
    assert_says(&WindowLock::take(&folders).unwrap_err(), "already open");
    drop(handle);
    WindowLock::take(&folders).unwrap();
}
