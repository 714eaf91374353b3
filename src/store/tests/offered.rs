//! The question whether to restore a backup.

use super::*;

/// An emptied database, and the backup that is offered for it.
fn emptied() -> (TempDir, Folders, ProfileId, Backup) {
    let (temporary, folders, ann) = backed_up();
    fs::write(folders.database(), "garbage").unwrap();
    let Health::Damaged { backup, .. } = Store::open(&folders).1 else {
        panic!("not damaged");
    };
    (temporary, folders, ann, backup.unwrap())
}

fn win_a_game(folders: &Folders) {
    add(&mut open(folders), GUEST, "classic", outcome(true, 1, 1, 1));
}

fn back_up_for_a_week(folders: &Folders) {
    for days in 1..8 {
        back_up(folders, Utc::now() + TimeDelta::days(days));
    }
}

#[test]
fn the_offer_outlasts_restarts_play_and_backups_until_it_is_taken() {
    let (_temporary, folders, ann, backup) = emptied();
    let (handle, health, _) = start(&folders);
    assert_eq!(health, Health::Sound);
    finish(&handle, GUEST, &GAME);
    drop(handle);
    back_up_for_a_week(&folders);

    let mut store = open(&folders);
    assert_eq!(backups::offer(&store), Ok(Some(backup.clone())));
    assert_eq!(backups::newest(&store), Ok(Some(backup.clone())));
    backups::restore(&mut store, &backup).unwrap();
    assert_eq!(backups::offer(&store), Ok(None));
    let store = open(&folders);
    assert_eq!(backups::offer(&store), Ok(None));
    assert_eq!([ann, GUEST].map(|id| results::count(&store, id)), [Ok(1), Ok(1)]);
}

#[test]
fn a_declined_backup_is_not_offered_again_but_stays_in_reach() {
    let (_temporary, folders, _, backup) = emptied();
    backups::decline(&mut open(&folders)).unwrap();
    win_a_game(&folders);
    back_up_for_a_week(&folders);
    let mut store = open(&folders);
    assert_eq!(backups::offer(&store), Ok(None));
    assert_eq!(backups::newest(&store), Ok(Some(backup.clone())));

    backups::restore(&mut store, &backup).unwrap();
    assert!(backups::newest(&store).unwrap().unwrap().made > backup.made);
}

#[test]
fn a_backup_of_an_emptied_database_is_not_offered_for_the_good_one() {
    let (_temporary, folders, _, backup) = emptied();
    backups::decline(&mut open(&folders)).unwrap();
    back_up_for_a_week(&folders);
    fs::remove_file(folders.database()).unwrap();
    assert_eq!(backups::offer(&Store::open(&folders).0), Ok(Some(backup)));
}

#[test]
fn more_damage_adds_a_question_and_takes_none_away() {
    let (_temporary, folders, ..) = emptied();
    win_a_game(&folders);
    back_up_for_a_week(&folders);
    fs::write(folders.database(), "garbage").unwrap();
    let (mut store, _) = Store::open(&folders);
    for count in [1, 2] {
        let backup = backups::offer(&store).unwrap().unwrap();
        backups::restore(&mut store, &backup).unwrap();
        assert_eq!(results::all(&store).unwrap().len(), count);
    }
    assert_eq!(backups::offer(&store), Ok(None));
}

#[test]
fn a_restore_that_fails_is_no_answer() {
    let (_temporary, folders, _, backup) = emptied();
    fs::write(&backup.path, "spoilt").unwrap();
    let mut store = open(&folders);
    assert_says(&backups::restore(&mut store, &backup).unwrap_err(), "cannot be read");
    assert_eq!(backups::offer(&store), Ok(Some(backup)));
    assert_eq!(backups::newest(&store), Ok(None));
}

#[test]
fn restoring_brings_back_no_game_that_has_ended_since() {
    for standing in [Attempt::First, Attempt::Repeat, Attempt::Unranked] {
        for changes_hands in [false, true] {
            let (_temporary, folders) = folder();
            let (handle, ..) = start(&folders);
            handle.begin(GUEST, save_of(first_steps(&GAME, 4), standing));
            handle.flush();
            back_up(&folders, Utc::now() - TimeDelta::days(1));
            let backup = handle.ask(|store| backups::newest(store)).unwrap().unwrap();
            let heir = |store: &mut Store| profiles::create(store, "Ann", None, true);
            let player = changes_hands.then(|| handle.ask(heir).unwrap().id);
            let (player, record) = (player.unwrap_or(GUEST), GAME.record.clone());
            handle.finish(player, record, GAME.outcome, standing.into(), Utc::now(), drop);
            restore(&handle, backup);
            assert_eq!(handle.ask(|store| saves::list(store, GUEST)), Ok(vec![]));
        }
    }
}
