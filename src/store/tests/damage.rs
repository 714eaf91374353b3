use super::*;
use crate::rules::Dice;
use crate::store::backups::{list, make};

const PAGE: usize = 4096;

/// Ann with a result and a game in hand, all in a backup too.
fn backed_up() -> (TempDir, Folders, ProfileId) {
    let (temporary, folders) = folder();
    let (keeper, ..) = start(&folders);
    let ann = create(&keeper, "Ann");
    finish(&keeper, ann, &won(code("slide-2x2-1")));
    play(&keeper, ann, &GAME, 4);
    drop(keeper);
    (temporary, folders, ann)
}

/// Overwrites the first page of a table or an index, and gives the file's bytes.
fn break_page_of(folders: &Folders, name: &str) -> Vec<u8> {
    let query = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
    let db = database::look(&folders.database()).unwrap();
    let page: u32 = db.query_row(query, [name], |row| row.get(0)).unwrap();
    drop(db);
    let mut bytes = fs::read(folders.database()).unwrap();
    bytes[(page as usize - 1) * PAGE..][..PAGE].fill(0xa5);
    fs::write(folders.database(), &bytes).unwrap();
    bytes
}

/// Too large to be checked at the start.
fn enlarge(folders: &Folders) {
    let ballast = "CREATE TABLE ballast AS SELECT zeroblob(5000000)";
    open(folders).db.execute_batch(ballast).unwrap();
}

fn set_aside(folders: &Folders) -> Vec<Vec<u8>> {
    let mut files = files(&folders.data);
    files.retain(|name, _| name.starts_with("linkslide-damaged-") && name.ends_with(".db"));
    files.into_values().collect()
}

fn start_damaged(folders: &Folders) -> (StoreHandle, Option<Backup>) {
    match start(folders) {
        (keeper, Health::Damaged { backup, .. }, _) => (keeper, backup),
        (_, health, _) => panic!("{health:?}"),
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_the_backup_brings_all_back() {
    let harms: [fn(&mut Vec<u8>); 5] = [
        |bytes| bytes[..100].fill(b'x'),
        |bytes| bytes[100..].fill(0),
        |bytes| bytes.truncate(3 * PAGE + 7),
        |bytes| bytes.clear(),
        |bytes| bytes[60..64].fill(0xff),
    ];
    for harm in harms {
        let (_temporary, folders, ann) = backed_up();
        let mut bytes = fs::read(folders.database()).unwrap();
        harm(&mut bytes);
        fs::write(folders.database(), &bytes).unwrap();

        let (keeper, backup) = start_damaged(&folders);
        keeper.restore_backup(&backup.unwrap()).unwrap();
        drop(keeper);
        assert!(set_aside(&folders) == [bytes]);
        let store = open(&folders);
        let result = store.results().unwrap().remove(0);
        assert_eq!(store.replay(result.id), Ok(won(code("slide-2x2-1"))));
        assert_eq!(store.bests(ann).unwrap().len(), 1);
        assert_eq!(saved(&store, ann, &GAME), Some(first_steps(&GAME, 4)));
    }
}

#[test]
fn with_no_backup_all_that_can_be_read_is_carried_over() {
    let (_temporary, folders, ann) = backed_up();
    open(&folders).remember(ann).unwrap();
    fs::remove_dir_all(folders.backups()).unwrap();
    break_page_of(&folders, "results_by_profile");
    let command = Store::read_only(&folders).unwrap().count_results(ann);
    assert_says(&command.unwrap_err(), "damaged");
    assert!(set_aside(&folders).is_empty());

    assert_eq!(start_damaged(&folders).1, None);
    let store = open(&folders);
    assert_eq!(
        (store.remembered(), store.count_results(ann)),
        (Ok(ann), Ok(1))
    );
    assert_eq!(saved(&store, ann, &GAME), Some(first_steps(&GAME, 4)));
}

#[test]
fn a_second_damaged_file_does_not_replace_the_first() {
    let (_temporary, folders, _) = backed_up();
    for garbage in ["first", "second"] {
        fs::write(folders.database(), garbage).unwrap();
        assert!(start_damaged(&folders).1.is_some());
    }
    let mut kept = set_aside(&folders);
    kept.sort();
    assert_eq!(kept, [b"first".to_vec(), b"second".to_vec()]);
}

#[test]
fn the_newest_sound_backup_is_offered_and_outlives_the_rotation() {
    let (_temporary, folders, _) = backed_up();
    let sound = list(&folders)[0].made;
    make(&folders, sound - TimeDelta::days(1)).unwrap();
    make(&folders, sound + TimeDelta::days(1)).unwrap();
    fs::write(&list(&folders)[0].path, "spoilt").unwrap();
    fs::remove_file(folders.database()).unwrap();

    let offered = start_damaged(&folders).1.unwrap();
    assert_eq!(offered.made, sound);
    for days in 0..8 {
        make(&folders, sound + TimeDelta::days(days)).unwrap();
    }
    assert!(offered.path.exists());
}

#[test]
fn restoring_keeps_what_was_played_since() {
    let (_temporary, folders, old_ann) = backed_up();
    fs::write(folders.database(), "garbage").unwrap();
    let (keeper, backup) = start_damaged(&folders);
    let new_ann = create(&keeper, "ann");
    finish(&keeper, new_ann, &GAME);
    for _ in 0..2 {
        keeper.restore_backup(backup.as_ref().unwrap()).unwrap();
    }
    let store = open(&folders);
    assert_eq!(names(&store), ["ann", "Ann 2"]);
    assert_eq!(
        [old_ann, new_ann].map(|id| store.count_results(id)),
        [Ok(1), Ok(1)]
    );
}

#[test]
fn restoring_does_not_bring_back_a_game_that_was_finished() {
    let (_temporary, folders, ann) = backed_up();
    add_at(
        &mut open(&folders),
        ann,
        GAME.record.code,
        GAME.outcome,
        Utc::now(),
    );
    break_page_of(&folders, "bests");
    let (keeper, backup) = start_damaged(&folders);
    keeper.restore_backup(&backup.unwrap()).unwrap();
    assert_eq!(open(&folders).saves(ann), Ok(vec![]));
}

#[test]
fn damage_to_what_a_save_needs_is_found_at_the_start_even_in_a_large_file() {
    for part in ["profiles", "save_steps"] {
        let (_temporary, folders, ann) = backed_up();
        enlarge(&folders);
        break_page_of(&folders, part);
        let (keeper, backup) = start_damaged(&folders);
        keeper.restore_backup(&backup.unwrap()).unwrap();
        assert_eq!(
            saved(&open(&folders), ann, &GAME),
            Some(first_steps(&GAME, 4))
        );
    }
}

#[test]
fn damage_that_shows_in_play_is_mended_and_the_game_goes_on() {
    for part in ["results", "results_by_time", "records", "seen_deals"] {
        let (_temporary, folders, ann) = backed_up();
        enlarge(&folders);
        let damaged = break_page_of(&folders, part);
        let (keeper, health, told) = start(&folders);
        assert_eq!(health, Health::Sound);
        let puzzle = won(code("slide-3x3-1"));
        play(&keeper, ann, &puzzle, 3);
        finish(&keeper, ann, &GAME);
        go_on(&keeper, ann, &puzzle, 3..6);
        drop(keeper);

        assert_says(&told.recv().unwrap().unwrap(), "set aside");
        assert_eq!(set_aside(&folders)[0].len(), damaged.len());
        let store = open(&folders);
        assert_eq!(store.count_results(ann), Ok(2), "{part}");
        assert_eq!(
            saved(&store, ann, &puzzle),
            Some(first_steps(&puzzle, 6)),
            "{part}"
        );
    }
}

#[test]
fn damage_is_found_by_a_read_or_else_by_the_next_backup() {
    for is_read in [true, false] {
        let (_temporary, folders, ann) = backed_up();
        fs::remove_dir_all(folders.backups()).unwrap();
        enlarge(&folders);
        break_page_of(&folders, "results_by_profile");
        let (keeper, _, told) = start(&folders);
        let count = || keeper.ask(move |store| store.count_results(ann));
        if is_read {
            assert_says(&count().unwrap_err(), "damaged");
        }
        assert_says(&told.recv().unwrap().unwrap(), "set aside");
        assert_eq!(count(), Ok(1));
    }
}

#[test]
fn no_scribble_on_the_file_stops_a_result_from_being_stored() {
    let (_temporary, original, _) = backed_up();
    let sound = fs::read(original.database()).unwrap();
    for seed in 0..60 {
        let (_temporary, folders) = folder();
        let (mut bytes, mut dice) = (sound.clone(), Dice::new(seed, 0));
        for _ in 0..8 {
            // A page's rows lie at its end, and what points to them at its start.
            let page = dice.below(sound.len() / PAGE) * PAGE;
            let place = [100 * usize::from(page == 0), PAGE - 40][dice.below(2)] + dice.below(40);
            bytes[page + place] = dice.below(256) as u8;
        }
        fs::create_dir(&folders.data).unwrap();
        fs::write(folders.database(), bytes).unwrap();
        let (keeper, ..) = start(&folders);
        finish(&keeper, GUEST, &GAME);
        drop(keeper);
        let results = Store::read_only(&folders).unwrap().results().unwrap();
        assert!(
            results.iter().any(|entry| entry.code == GAME.record.code),
            "seed {seed}"
        );
    }
}
