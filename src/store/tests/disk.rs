//! Disks that take no writes. Each test runs in a child process: a limit on the size of files
//! holds for a whole process, and root can write to any folder, so root's child is nobody.

use std::fs::Permissions;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{self, Command};
use std::{env, thread};

use super::*;

const IS_CHILD: &str = "LINKSLIDE_TEST_IS_CHILD";
const NOBODY: u32 = 65534;

fn in_child(test: impl FnOnce(&Folders)) {
    if env::var_os(IS_CHILD).is_some() {
        let (_temporary, folders) = folder();
        return test(&folders);
    }
    // Nobody may have no way to the program's folder, so it is handed over as an open file.
    // Without the trap, a write past the limit would kill the child instead of failing.
    let mut shell = Command::new("sh");
    shell
        .args(["-c", "trap '' XFSZ; exec /proc/self/fd/0 \"$@\"", "sh"])
        .args([thread::current().name().unwrap(), "--exact"])
        .stdin(fs::File::open(env::current_exe().unwrap()).unwrap())
        .envs([(IS_CHILD, "yes"), ("TMPDIR", "/tmp")])
        .current_dir("/");
    if fs::metadata("/proc/self").unwrap().uid() == 0 {
        shell.uid(NOBODY).gid(NOBODY);
    }
    let output = shell.output().unwrap();
    let [report, errors] = [&output.stdout, &output.stderr].map(|out| String::from_utf8_lossy(out));
    assert!(report.contains(" 1 passed"), "{report}{errors}");
}

/// From now on the system refuses to write any file past this size.
fn limit_files_to(bytes: &str) {
    let limit = [format!("--pid={}", process::id()), format!("--fsize={bytes}:")];
    assert!(Command::new("prlimit").args(limit).status().unwrap().success());
}

fn set_writable(folders: &Folders, writable: bool) {
    let write = if writable { 0o200 } else { 0 };
    for name in files(&folders.data).keys() {
        fs::set_permissions(folders.data.join(name), Permissions::from_mode(0o400 | write))
            .unwrap();
    }
    fs::set_permissions(&folders.data, Permissions::from_mode(0o500 | write)).unwrap();
}

/// Ann with a result and four steps of a game, as a quit or a kill leaves them.
fn prepare(folders: &Folders, is_killed: bool) -> ProfileId {
    let (_temporary, live) = folder();
    let (handle, ..) = start(if is_killed { &live } else { folders });
    let ann = create(&handle, "Ann");
    finish(&handle, ann, &GAME);
    play(&handle, ann, &GAME, 4);
    handle.ask(|_| Ok(())).unwrap();
    if is_killed {
        copy_live(&live, folders);
    }
    ann
}

/// Plays on a disk that `set_working` breaks before the start, and then mends.
fn play_through(folders: &Folders, is_killed: bool, cause: &str, set_working: impl Fn(bool)) {
    let ann = prepare(folders, is_killed);
    set_working(false);
    assert_eq!(results::count(&Store::read_only(folders).unwrap(), ann), Ok(1));
    let _lock = WindowLock::take(folders).unwrap();
    let (handle, Health::NotSaving(notice), told) = start(folders) else {
        panic!("no notice");
    };
    assert_says(&notice, "not being saved");
    assert_says(&notice, cause);
    assert!(profiles::rename(&mut Store::open(folders).0, ann, "Bo").is_err());

    go_on(&handle, ann, &GAME, 4..7);
    let bo = create(&handle, "Bo");
    let placing = finish(&handle, bo, &GAME).unwrap();
    assert_eq!(placing.rank, Some(2));
    for rounds in 1..=3 {
        handle.keep_match(bo, 0, duel(1, rounds), Vec::new());
    }
    let resumed = handle.ask(move |store| Ok(saved(store, ann, &GAME)));
    assert_eq!(resumed, Ok(Some(first_steps(&GAME, 7))));
    handle.flush();
    assert!(told.try_iter().all(|trouble| trouble.is_some()));

    set_working(true);
    assert!(told.iter().any(|trouble| trouble.is_none()));
    go_on(&handle, ann, &GAME, 7..9);
    drop(handle);
    let store = open(folders);
    assert_eq!(results::replay(&store, placing.id).unwrap().profile, "Bo");
    assert_eq!(kept(&store, bo), [duel(1, 3)]);
    assert_eq!(saved(&store, ann, &GAME), Some(first_steps(&GAME, 9)));
}

fn set_room(has_room: bool) {
    limit_files_to(if has_room { "unlimited" } else { "0" });
}

#[test]
fn play_goes_on_in_a_read_only_folder() {
    in_child(|folders| play_through(folders, false, "read-only", |is| set_writable(folders, is)));
}

#[test]
fn play_goes_on_in_a_read_only_folder_after_a_kill() {
    in_child(|folders| play_through(folders, true, "read-only", |is| set_writable(folders, is)));
}

#[test]
fn play_goes_on_when_only_the_folder_or_only_the_file_is_read_only() {
    in_child(|first| {
        let (_temporary, second) = folder();
        for (folders, path) in [(first, first.data.clone()), (&second, second.database())] {
            play_through(folders, false, "read-only", |is_writable| {
                let mode = if is_writable { 0o700 } else { 0o500 };
                fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
            });
        }
    });
}

#[test]
fn play_goes_on_with_a_full_disk() {
    in_child(|folders| play_through(folders, false, "full", set_room));
}

#[test]
fn play_goes_on_with_a_full_disk_after_a_kill() {
    in_child(|folders| play_through(folders, true, "full", set_room));
}

#[test]
fn a_first_game_is_saved_once_the_folder_can_be_written() {
    in_child(|parent| {
        fs::create_dir(&parent.data).unwrap();
        set_writable(parent, false);
        let folders = folders_at(parent.data.join("new"));
        let _lock = WindowLock::take(&folders).unwrap();
        let (handle, health, _) = start(&folders);
        assert!(matches!(health, Health::NotSaving(_)));
        finish(&handle, GUEST, &GAME).unwrap();
        set_writable(parent, true);
        handle.flush();
        assert_eq!(results::count(&open(&folders), GUEST), Ok(1));
    });
}

#[test]
fn a_disk_that_fills_and_frees_in_play_never_leaves_a_hole_in_the_log() {
    in_child(|folders| {
        let game = won(code("classic-1"));
        let (handle, _, told) = start(folders);
        play(&handle, GUEST, &game, 10);
        handle.flush();
        let mut written = Vec::new();
        for (round, room) in ["0", "40000", "0", "70000", "unlimited"].into_iter().enumerate() {
            limit_files_to(room);
            go_on(&handle, GUEST, &game, 10 * (round + 1)..10 * (round + 2));
            handle.flush();
            let record = saved(&Store::read_only(folders).unwrap(), GUEST, &game).unwrap();
            assert_eq!(record, first_steps(&game, record.steps.len()));
            written.push(record.steps.len());
        }
        assert!(written.is_sorted() && written[0] == 10 && written[4] == 60, "{written:?}");
        let told: Vec<_> = told.try_iter().collect();
        assert_says(told[0].as_ref().unwrap(), "full");
        assert_eq!(told.last(), Some(&None));
    });
}

#[test]
fn a_damaged_file_on_a_full_disk_waits_for_room() {
    in_child(|folders| {
        let ann = prepare(folders, false);
        fs::write(folders.database(), "garbage").unwrap();
        set_room(false);
        let (handle, health, told) = start(folders);
        assert!(matches!(health, Health::NotSaving(_)));
        assert_eq!(fs::read(folders.database()).unwrap(), b"garbage");
        set_room(true);
        handle.flush();
        assert_says(&told.try_iter().last().unwrap().unwrap(), "set aside");
        assert_eq!(results::count(&open(folders), ann), Ok(1));
    });
}
