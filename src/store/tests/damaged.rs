use super::*;
use crate::rules::Dice;
use crate::store::backup_files::list;

fn set_aside(folders: &Folders) -> Vec<Vec<u8>> {
    let mut files = files(&folders.data);
    files.retain(|name, _| name.starts_with("linkslide-damaged-") && name.ends_with(".db"));
    files.into_values().collect()
}

fn start_damaged(folders: &Folders) -> (StoreHandle, Option<Backup>) {
    match start(folders) {
        (handle, Health::Damaged { backup, .. }, _) => (handle, backup),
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

        let (handle, backup) = start_damaged(&folders);
        restore(&handle, backup.unwrap());
        drop(handle);
        assert!(set_aside(&folders) == [bytes]);
        let store = open(&folders);
        let result = results::all(&store).unwrap().remove(0);
        assert_eq!(results::replay(&store, result.id), Ok(won(code("slide-2x2-1"))));
        assert_eq!(progress::bests(&store, ann).unwrap().len(), 1);
        assert_eq!(saved(&store, ann, &GAME), Some(first_steps(&GAME, 4)));
    }
}

#[test]
fn with_no_backup_all_that_can_be_read_is_carried_over() {
    let (_temporary, folders, ann) = backed_up();
    profiles::remember(&mut open(&folders), ann, true).unwrap();
    fs::remove_dir_all(folders.backups()).unwrap();
    break_page_of(&folders.database(), "results_by_profile");
    let command = results::count(&Store::read_only(&folders).unwrap(), ann);
    assert_says(&command.unwrap_err(), "damaged");
    assert!(set_aside(&folders).is_empty());

    assert_eq!(start_damaged(&folders).1, None);
    let store = open(&folders);
    assert_eq!((profiles::remembered(&store), results::count(&store, ann)), (Ok(ann), Ok(1)));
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
    back_up(&folders, sound - TimeDelta::days(1));
    back_up(&folders, sound + TimeDelta::days(1));
    fs::write(&list(&folders)[0].path, "spoilt").unwrap();
    fs::remove_file(folders.database()).unwrap();

    let offered = start_damaged(&folders).1.unwrap();
    assert_eq!(offered.made, sound);
    for days in 0..8 {
        back_up(&folders, sound + TimeDelta::days(days));
    }
    assert!(offered.path.exists());
}

#[test]
fn restoring_keeps_what_was_played_since() {
    let (_temporary, folders, old_ann) = backed_up();
    fs::write(folders.database(), "garbage").unwrap();
    let (handle, backup) = start_damaged(&folders);
    let new_ann = create(&handle, "ann");
    finish(&handle, new_ann, &GAME);
    for _ in 0..2 {
        restore(&handle, backup.clone().unwrap());
    }
    let store = open(&folders);
    assert_eq!(names(&store), ["ann", "Ann 2"]);
    assert_eq!([old_ann, new_ann].map(|id| results::count(&store, id)), [Ok(1), Ok(1)]);
}

#[test]
fn restoring_does_not_bring_back_a_game_that_was_finished() {
    let (_temporary, folders, ann) = backed_up();
    add_at(&mut open(&folders), ann, GAME.record.code, GAME.outcome, Utc::now());
    break_page_of(&folders.database(), "bests");
    let (handle, backup) = start_damaged(&folders);
    restore(&handle, backup.unwrap());
    assert_eq!(saves::list(&open(&folders), ann), Ok(vec![]));
}

#[test]
fn damage_to_what_a_save_needs_is_found_at_the_start_even_in_a_large_file() {
    for part in ["profiles", "save_steps"] {
        let (_temporary, folders, ann) = backed_up();
        enlarge(&folders);
        break_page_of(&folders.database(), part);
        let (handle, backup) = start_damaged(&folders);
        restore(&handle, backup.unwrap());
        assert_eq!(saved(&open(&folders), ann, &GAME), Some(first_steps(&GAME, 4)));
    }
}

#[test]
fn damage_that_shows_in_play_is_mended_and_the_game_goes_on() {
    for part in ["results", "results_by_time", "records", "seen_deals"] {
        let (_temporary, folders, ann) = backed_up();
        enlarge(&folders);
        let damaged = break_page_of(&folders.database(), part);
        let (handle, health, told) = start(&folders);
        assert_eq!(health, Health::Sound);
        let puzzle = won(code("slide-3x3-1"));
        play(&handle, ann, &puzzle, 3);
        finish(&handle, ann, &GAME);
        go_on(&handle, ann, &puzzle, 3..6);
        drop(handle);

        assert_says(&told.recv().unwrap().unwrap(), "set aside");
        assert_eq!(set_aside(&folders)[0].len(), damaged.len());
        let store = open(&folders);
        assert_eq!(results::count(&store, ann), Ok(2), "{part}");
        assert_eq!(saved(&store, ann, &puzzle), Some(first_steps(&puzzle, 6)), "{part}");
    }
}

#[test]
fn damage_is_found_by_a_read_or_else_by_the_next_backup() {
    for is_read in [true, false] {
        let (_temporary, folders, ann) = backed_up();
        fs::remove_dir_all(folders.backups()).unwrap();
        enlarge(&folders);
        break_page_of(&folders.database(), "results_by_profile");
        let (handle, _, told) = start(&folders);
        let count = || handle.ask(move |store| results::count(store, ann));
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
        let (handle, health, told) = start(&folders);
        finish(&handle, GUEST, &GAME);
        drop(handle);
        let told = Vec::from_iter(told.try_iter().flatten().map(|it| it.to_string()));
        let results = results::all(&Store::read_only(&folders).unwrap()).unwrap();
        assert!(
            results.iter().any(|entry| entry.code == GAME.record.code),
            "seed {seed}: {health:?} {told:?}"
        );
    }
}

#[test]
fn a_query_that_meets_damage_is_answered_after_the_mend() {
    let (_temporary, folders, ann) = backed_up();
    enlarge(&folders);
    break_page_of(&folders.database(), "results_by_profile");
    let (handle, _, told) = start(&folders);
    let (reply, answer) = mpsc::channel();
    let done = move |count| reply.send(count).unwrap();
    handle.query(move |store| results::count(store, ann), done);
    assert_eq!(answer.recv(), Ok(Ok(1)));
    assert_says(&told.recv().unwrap().unwrap(), "set aside");
}
