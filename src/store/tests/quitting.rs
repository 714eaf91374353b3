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
fn what_another_program_keeps_out_of_the_file_is_offered_at_the_next_start() {
    let (_temporary, folders, ann) = backed_up();
    let (handle, _, told) = start(&folders);
    let other = Connection::open(folders.database()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    finish(&handle, ann, &GAME).unwrap();
    handle.flush();
    drop(handle);
    assert_says(&told.recv().unwrap().unwrap(), "another program");
    drop(other);

    let mut store = open(&folders);
    assert_eq!(results::count(&store, ann), Ok(1));
    let backup = backups::offer(&store).unwrap().unwrap();
    backups::restore(&mut store, &backup).unwrap();
    assert_eq!(results::count(&store, ann), Ok(2));
}
