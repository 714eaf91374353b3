//! What a quit waits for, and what it does not.

use super::*;

#[test]
fn a_result_is_synced_in_full() {
    let (_temporary, folders) = folder();
    let store = open(&folders);
    for pragma in ["fullfsync", "checkpoint_fullfsync"] {
        let is_on = store.db.pragma_query_value(None, pragma, |row| row.get(0));
        assert_eq!(is_on, Ok(true), "{pragma}");
    }
}

#[test]
fn a_cancelled_backup_leaves_nothing() {
    let (_temporary, folders) = folder();
    enlarge(&folders);
    let cancel = draft::Cancel::default();
    cancel.set();
    assert!(backup_files::make(&folders, Utc::now(), &cancel).is_err());
    assert!(files(&folders.backups()).is_empty());
}

#[test]
fn a_quit_does_not_wait_for_a_large_file_to_be_copied_into_memory() {
    let (_temporary, folders, _) = backed_up();
    let copied = |is_quitting: bool| {
        let (_, copy) =
            backlog::Backlog::start(&folders, fault::Fault::busy(), &is_quitting.into());
        copy.prepare("SELECT 1 FROM results").unwrap().exists([]).unwrap()
    };
    assert_eq!([false, true].map(copied), [true, true]);
    enlarge(&folders);
    assert_eq!([false, true].map(copied), [true, false]);
}

#[test]
fn a_result_that_another_program_keeps_out_is_offered_at_the_next_start() {
    for is_large in [false, true] {
        let (_temporary, folders, ann) = backed_up();
        if is_large {
            enlarge(&folders);
        }
        let (handle, _, told) = start(&folders);
        let other = Connection::open(folders.database()).unwrap();
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        let (record, at) = (GAME.record.clone(), GAME.finished_at);
        handle.finish(ann, record, GAME.outcome, Attempt::First.into(), at, drop);
        handle.flush();
        drop(handle);
        assert_says(&told.recv().unwrap().unwrap(), "another program");
        drop(other);

        let mut store = open(&folders);
        assert_eq!(results::count(&store, ann), Ok(1));
        let backup = backups::offer(&store).unwrap().unwrap();
        assert_ne!(backup_files::reserve_newest(&folders).unwrap(), backup);
        backups::restore(&mut store, &backup).unwrap();
        assert_eq!(results::count(&store, ann), Ok(2));
    }
}

#[test]
fn moves_reach_the_file_itself_without_a_result_or_a_quit() {
    let ((_temporary, folders), (_other, copy)) = (folder(), folder());
    let (handle, ..) = start(&folders);
    play(&handle, GUEST, &GAME, 3);
    fs::create_dir(&copy.data).unwrap();
    let arrives = (0..1200).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        fs::copy(folders.database(), copy.database()).unwrap();
        let store = Store::read_only(&copy).ok();
        let save = store.and_then(|it| saves::load(&it, GUEST, GAME.record.code).ok()?);
        save.is_some_and(|save| save.record.steps.len() == 3)
    });
    assert!(arrives);
}
