//! A table that a migration adds must come through salvage, restoring and the takeover of Guest.

use super::*;

/// Guest with something in every table.
fn filled() -> (TempDir, Folders, BTreeMap<String, u32>) {
    let (temporary, folders) = folder();
    let mut store = open(&folders);
    add(&mut store, GUEST, "classic", outcome(true, 1, 1, 1));
    let race =
        Save { rivals: vec![GAME.clone()], ..save_of(first_steps(&GAME, 3), Attempt::First) };
    for _ in 0..2 {
        saves::begin(&mut store, GUEST, race.clone()).unwrap();
    }
    crate::store::sessions::start(&mut store, GUEST, code("slide-2x2-1").mode).unwrap();
    let earlier = "INSERT INTO taken VALUES (7, 0, 0); INSERT INTO joins VALUES (1, 2)";
    store.db.execute_batch(earlier).unwrap();
    let challenge = "INSERT INTO challenges VALUES (1, ?, 'classic-1 60000', 'bo', 1)";
    store.db.execute(challenge, [GUEST]).unwrap();
    keep(&mut store, GUEST, duel(1, 3));
    saved_matches::begin(&mut store, GUEST, Sitting::begin(), saved_match(2, 3)).unwrap();
    add_solve(&mut store, GUEST, code("slide-3x3-1"));
    let chosen = "INSERT INTO deleted_solves SELECT id FROM solves;
        INSERT INTO choices VALUES (0, 'topic', 1)";
    store.db.execute_batch(chosen).unwrap();
    profiles::remember(&mut store, GUEST, true).unwrap();
    let counts = counts(&store);
    for (table, count) in &counts {
        assert!(*count > 0, "this test must put a row in {table}");
    }
    (temporary, folders, counts)
}

fn counts(store: &Store) -> BTreeMap<String, u32> {
    let query = "SELECT name FROM sqlite_schema WHERE type = 'table'";
    let count = |row: &rusqlite::Row| {
        let table: String = row.get(0)?;
        let query = format!("SELECT count(*) FROM {table}");
        Ok((table, store.db.query_row(&query, [], |row| row.get(0))?))
    };
    columns::rows(&store.db, query, [], count).unwrap().into_iter().collect()
}

#[test]
fn every_table_is_salvaged() {
    let (_temporary, folders, before) = filled();
    break_page_of(&folders.database(), "results_by_time");
    let (store, health) = Store::open(&folders);
    assert!(matches!(health, Health::Damaged { .. }));
    assert_eq!(counts(&store), before);
}

#[test]
fn every_table_is_restored_but_nobody_is_logged_in_by_it() {
    let (_temporary, folders, mut before) = filled();
    back_up(&folders, Utc::now());
    fs::remove_file(folders.database()).unwrap();
    let (mut store, _) = Store::open(&folders);
    let backup = backups::offer(&store).unwrap().unwrap();
    backups::restore(&mut store, &backup).unwrap();
    before.insert("login".into(), 0);
    assert_eq!(counts(&store), before);
}

#[test]
fn every_table_is_taken_over_from_guest() {
    let (_temporary, folders, before) = filled();
    let mut store = open(&folders);
    let ann = profiles::create(&mut store, "Ann", None, true).unwrap().id;
    erase(&mut store, ann);
    let mut left = counts(&store);
    left.retain(|_, count| *count > 0);
    assert!(before.len() > left.len());
    // These tell a merge what has happened, and hold nothing that Guest could see.
    let history = ["choices", "dropped_games", "joins", "login", "profiles", "taken"];
    assert_eq!(left.into_keys().collect::<Vec<_>>(), history);
}

#[test]
fn a_restored_save_does_not_mix_with_the_game_in_hand() {
    let (_temporary, folders, _) = filled();
    back_up(&folders, Utc::now());
    let mut store = open(&folders);
    let in_hand = save_of(first_steps(&won(code("numbers-2")), 1), Attempt::First);
    saves::begin(&mut store, GUEST, in_hand.clone()).unwrap();
    let backup = backups::newest(&store).unwrap().unwrap();
    backups::restore(&mut store, &backup).unwrap();
    assert_eq!(saves::load(&store, GUEST, in_hand.record.code), Ok(Some(in_hand)));
}
