//! Matches through backups, damage and a file that takes no writes.

use super::*;

fn restore_newest(store: &mut Store) {
    let backup = backups::newest(store).unwrap().unwrap();
    backups::restore(store, &backup).unwrap();
}

/// Five states of one match, of which the last two differ only in who has walked out.
fn state(number: usize) -> Match {
    let mut played = duel(1, number.min(2));
    played.given_up.extend(0..number.saturating_sub(2));
    played
}

#[test]
fn a_backup_gives_the_later_state_of_a_match_and_never_a_second_one() {
    for (backed_up, own) in [(1, 2), (2, 1), (2, 2), (2, 3), (3, 2), (4, 3)] {
        for has_same_id in [false, true] {
            let (_temporary, folders) = folder();
            let mut store = open(&folders);
            keep(&mut store, GUEST, state(backed_up));
            back_up(&folders, Utc::now());
            if !has_same_id {
                store.db.execute_batch("DELETE FROM matches").unwrap();
            }
            keep(&mut store, GUEST, state(own));
            restore_newest(&mut store);
            let later = state(backed_up.max(own));
            let tally = matches::tally(&store, GUEST).unwrap();
            assert_eq!(tally.losses, u32::from(!later.given_up.is_empty()));
            assert_eq!(tally.rivals.len(), usize::from(later.given_up == [0]));
            assert_eq!(kept(&store, GUEST), [later]);
        }
    }
}

#[test]
fn a_backup_gives_the_later_state_of_a_saved_match_and_none_that_has_ended() {
    let latest = |store: &Store| saved_matches::latest(store, GUEST).unwrap().map(|it| it.1);
    let ((_temporary, folders), (_other, elsewhere)) = (folder(), folder());
    let (mut store, mut other, sitting) = (open(&folders), open(&elsewhere), Sitting::begin());
    let export = |store: &Store, name| {
        let path = folders.data.with_file_name(name);
        export_to(store, &Travellers::AllBut(Vec::new()), &path).unwrap();
        path
    };
    saved_matches::begin(&mut store, GUEST, sitting, saved_match(1, 2)).unwrap();
    let early = export(&store, "early");
    let third = saved_match(1, 3).unfinished.round.unwrap().steps[0][2].clone();
    saved_matches::go_on(&mut store, sitting, &[(0, 2, third)], 300).unwrap();
    let middle = export(&store, "middle");
    saved_matches::begin(&mut store, GUEST, Sitting::begin(), saved_match(1, 5)).unwrap();
    let late = export(&store, "late");
    for (file, pairs) in [(&early, 2), (&middle, 3), (&early, 3), (&late, 5), (&middle, 5)] {
        import_file(&mut other, file).unwrap();
        assert_eq!(latest(&other), Some(saved_match(1, pairs)));
    }
    let ann = profiles::create(&mut other, "Ann", None, true).unwrap().id;
    import_file(&mut other, &early).unwrap();
    assert!(latest(&other).is_none() && saved_matches::latest(&other, ann).unwrap().is_some());

    keep(&mut store, GUEST, duel(1, 3));
    import_file(&mut store, &late).unwrap();
    assert_eq!(latest(&store), None);
}

#[test]
fn a_match_causes_a_backup_which_is_preferred_to_a_newer_one_without_it() {
    let (_temporary, folders) = folder();
    let (handle, ..) = start(&folders);
    handle.keep_match(GUEST, 0, duel(1, 3), Vec::new());
    drop(handle);
    let mut store = open(&folders);
    keep(&mut store, GUEST, duel(1, 1));
    back_up(&folders, Utc::now() + TimeDelta::days(1));
    restore_newest(&mut store);
    assert_eq!(kept(&store, GUEST), [duel(1, 3)]);

    store.db.execute_batch("DELETE FROM matches").unwrap();
    back_up(&folders, Utc::now() + TimeDelta::days(1));
    drop(store);
    fs::write(folders.database(), "garbage").unwrap();
    let (mut store, _) = Store::open(&folders);
    let offer = backups::offer(&store).unwrap().unwrap();
    backups::restore(&mut store, &offer).unwrap();
    assert_eq!(kept(&store, GUEST), [duel(1, 3)]);
}

#[test]
fn a_round_that_a_locked_file_never_took_is_offered_at_the_next_start() {
    let (_temporary, folders) = folder();
    let (handle, ..) = start(&folders);
    let ann = create(&handle, "Ann");
    handle.keep_match(ann, 0, duel(1, 1), Vec::new());
    handle.flush();
    let other = Connection::open(folders.database()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    handle.keep_match(ann, 0, duel(1, 3), Vec::new());
    let shown = handle.ask(move |store| Ok(kept(store, ann)));
    assert_eq!(shown, Ok(vec![duel(1, 3)]));
    drop(handle);
    drop(other);

    let mut store = open(&folders);
    assert_eq!(kept(&store, ann), [duel(1, 1)]);
    let offer = backups::offer(&store).unwrap().unwrap();
    backups::restore(&mut store, &offer).unwrap();
    assert_eq!(kept(&store, ann), [duel(1, 3)]);
}

#[test]
fn damage_to_any_table_is_told_and_a_backup_makes_it_good() {
    for (table, words) in [
        ("matches", "Matches carried over: 0 of 1."),
        ("match_records", "Matches that lost their replay: 1."),
        ("match_rivals", "Matches carried over: 1 of 1."),
        ("profiles", "made again: 1."),
    ] {
        let (_temporary, folders) = folder();
        let mut store = open(&folders);
        let ann = profiles::create(&mut store, "Ann", None, false).unwrap().id;
        keep(&mut store, ann, duel(1, 3));
        let tally = matches::tally(&store, ann);
        back_up(&folders, Utc::now());
        drop(store);
        break_page_of(&folders.database(), table);
        let (mut store, Health::Damaged { notice, backup }) = Store::open(&folders) else {
            panic!("not damaged");
        };
        assert_says(&notice, words);
        assert_eq!(results::count(&store, ann), Ok((table != "matches").into()));
        backups::restore(&mut store, &backup.unwrap()).unwrap();
        assert_eq!(kept(&store, ann), [duel(1, 3)]);
        assert_eq!(matches::tally(&store, ann), tally);
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_is_swapped_for_an_earlier_one_gets_the_later_round_again() {
    for is_written_over in [false, true] {
        let (_temporary, folders) = folder();
        keep(&mut open(&folders), GUEST, duel(1, 1));
        let earlier = fs::read(folders.database()).unwrap();
        let (handle, ..) = start(&folders);
        handle.keep_match(GUEST, 0, duel(1, 3), Vec::new());
        handle.flush();
        if !is_written_over {
            fs::remove_file(folders.database()).unwrap();
        }
        fs::write(folders.database(), earlier).unwrap();
        drop(handle);
        assert_eq!(kept(&open(&folders), GUEST), [duel(1, 3)]);
    }
}
