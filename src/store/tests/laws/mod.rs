//! The laws of the merge, over seeded histories in three data folders.

mod history;
mod state;

use super::*;
use crate::store::password::SEALED;
use history::History;
use state::State;

const STEPS: usize = 45;

/// `LINKSLIDE_TEST_HISTORIES=500` looks further.
fn seeds(first: u64) -> std::ops::Range<u64> {
    let count = std::env::var("LINKSLIDE_TEST_HISTORIES").map_or(8, |it| it.parse().unwrap());
    first..first + count
}

/// Every import along the way is held to the laws that one import can break.
fn lived(seed: u64) -> History {
    let mut history = History::new(seed);
    for _ in 0..STEPS {
        let home = history.dice.below(3);
        if history.exports.is_empty() || history.dice.below(5) > 0 {
            history.live_a_little(home);
        } else {
            let export = history.dice.below(history.exports.len());
            import_lawfully(&mut history, home, export, seed);
        }
    }
    history
}

fn import_lawfully(history: &mut History, home: usize, export: usize, seed: u64) {
    let before = State::of(&history.homes[home].1);
    let added = history.import(home, export);
    let after = State::of(&history.homes[home].1);
    let export = &history.exports[export];
    let everyone = Vec::from_iter(before.profiles.keys().copied());
    for (side, whose) in [(&before, &everyone), (&export.state, &export.travellers)] {
        assert_nothing_lost(history, side, whose, &after, seed);
    }

    let is_kept = |id| after.results.contains_key(id);
    assert!(before.results.keys().all(is_kept), "seed {seed}");
    let is_kept = |it: &(_, String, _)| after.pictures.iter().any(|now| now.1 == it.1);
    assert!(before.pictures.iter().all(is_kept), "seed {seed}");

    let new = after.results.keys().filter(|id| !before.results.contains_key(id));
    assert_eq!(added.results, new.count(), "seed {seed}");
    assert_eq!(added.levels, after.levels.len() - before.levels.len());
    let was_present = |id| everyone.iter().any(|&it| after.heir(it) == id && before.is_present(it));
    let new = after.options.keys().filter(|&&id| !was_present(id));
    assert_eq!(added.profiles.len(), new.count(), "seed {seed}");
    let gone = before.options.keys().filter(|&&id| !after.is_present(id));
    assert_eq!(added.deleted.len(), gone.count(), "seed {seed}");
    let is_mute = added == Added::default();
    let seen = |it: &State| (it.results.clone(), it.saves.clone(), it.options.clone());
    assert!(!is_mute || seen(&before) == seen(&after), "seed {seed}");
    assert!(!is_mute || before.pictures == after.pictures, "seed {seed}");

    let again = import_file(&mut history.homes[home].1, &export.path);
    assert_eq!(again, Ok(Added::default()), "seed {seed}");
    assert_eq!(State::of(&history.homes[home].1), after, "seed {seed}");
}

/// Only what a profile here took over, and was erased with, is not let in again.
fn assert_nothing_lost(history: &History, side: &State, whose: &[i64], after: &State, seed: u64) {
    let ledger = &history.ledger;
    let has_erased = after.profiles.values().any(|it| it.is_deleted && it.name.is_empty());
    for (id, owner) in side.results.iter().filter(|it| whose.contains(it.1)) {
        match after.results.get(id) {
            Some(&now) if ledger.heirs.contains_key(id) => assert!(now != 0 || *owner == 0),
            Some(&now) => assert_eq!(now, after.heir(*owner), "seed {seed}"),
            None => assert!(*owner == 0 && has_erased, "seed {seed}"),
        }
    }
    for (owner, code, times) in side.saves.iter().filter(|it| whose.contains(&it.0)) {
        let saves = after.saves.iter();
        let saves = saves.filter(|it| it.0 == after.heir(*owner) || *owner == 0);
        let mut logs =
            saves.map(|it| (&it.1, &it.2)).chain(ledger.ended.iter().map(|it| (&it.0, &it.1)));
        assert!(
            logs.any(|it| it.0 == code && it.1.starts_with(times)) || *owner == 0 && has_erased,
            "seed {seed}"
        );
    }
    for (owner, key, _) in side.pictures.iter().filter(|it| whose.contains(&it.0)) {
        let mut copies = after.pictures.iter().filter(|it| it.1 == *key);
        let is_kept = copies.any(|it| it.0 == after.heir(*owner) || *owner == 0);
        assert!(is_kept || *owner == 0 && has_erased, "seed {seed}");
    }
    assert!(side.levels.iter().all(|it| after.levels.contains(it)));
    assert!(after.levels.is_sorted_by(|a, b| a < b), "seed {seed}");
}

#[test]
fn the_order_of_imports_makes_no_difference() {
    for seed in seeds(0) {
        let mut history = lived(seed);
        history.export(0, Travellers::AllBut(Vec::new()));
        let count = history.exports.len();
        let mut order = [0; 4].map(|_| history.dice.below(count));
        order[0] = count - 1;
        let outcome = |order: [usize; 4]| {
            let (_temporary, folders) = folder_in_memory();
            let mut store = open(&folders);
            for export in order {
                import_file(&mut store, &history.exports[export].path).unwrap();
            }
            State::of(&store)
        };
        let first = outcome(order);
        for places in [[3, 2, 1, 0], [2, 0, 3, 1]] {
            assert_eq!(outcome(places.map(|it| order[it])), first, "seed {seed}");
        }
    }
}

#[test]
fn the_later_word_on_a_password_a_deletion_or_an_owner_stands() {
    for seed in seeds(1000) {
        let mut history = lived(seed);
        for home in 0..3 {
            history.export(home, Travellers::AllBut(Vec::new()));
        }
        // The newest come first, so that all the old ones get their chance to undo them.
        let (store, ledger) = (&mut history.homes[0].1, &history.ledger);
        for export in history.exports.iter().rev() {
            import_file(store, &export.path).unwrap();
        }
        let state = State::of(store);
        for (&id, person) in state.profiles.iter().skip(1) {
            let deleted = ledger.deletions.iter().rfind(|it| state.heir(it.0) == id);
            assert_eq!(person.is_deleted, deleted.unwrap().1, "seed {seed}");
            let word = ledger.passwords.iter().rfind(|it| state.heir(it.0) == id);
            let hash = &word.and_then(|it| it.1.clone());
            let is_sealed = hash.is_some() && person.hash.as_deref() == Some(SEALED);
            assert!(person.hash == *hash || is_sealed, "seed {seed}");
        }
        // What a deleted profile took stays with whoever has it elsewhere.
        let was_never_deleted = |id| {
            let mut deletions = ledger.deletions.iter();
            !deletions.any(|it| state.heir(it.0) == state.heir(id) && it.1)
        };
        for (id, owner) in &state.results {
            let heir = ledger.heirs.get(id).map(|&heir| state.heir(heir));
            let heir = heir.filter(|&heir| was_never_deleted(heir));
            assert_eq!(*owner, heir.unwrap_or(*owner), "seed {seed}");
        }
        for (owner, key, _) in &state.pictures {
            let mut owners = ledger.photo_owners.iter();
            let is_theirs = owners.any(|it| (state.heir(it.0), &it.1) == (*owner, key));
            let is_taken = ledger.photo_heirs.get(key).is_some_and(|&it| was_never_deleted(it));
            assert!(is_theirs && !(is_taken && *owner == 0), "seed {seed}");
        }
        let starred = "SELECT mode FROM bests WHERE profile = 0
            EXCEPT SELECT mode FROM results WHERE profile = 0";
        assert!(!store.db.prepare(starred).unwrap().exists([]).unwrap(), "seed {seed}");
    }
}

#[test]
fn restoring_an_old_backup_changes_nothing_and_salvage_opens_nothing() {
    for seed in seeds(2000) {
        let mut history = History::new(seed);
        let folders = history.homes[0].1.folders.clone();
        for step in 0..STEPS {
            history.live_a_little(0);
            if step % 15 == 14 {
                back_up(&folders, Utc::now() - TimeDelta::days(3 - step as i64 / 15));
            }
        }
        (0..15).for_each(|_| history.live_a_little(0));
        let (_temporary, mut store) = history.homes.remove(0);
        let before = State::of(&store);
        for backup in backup_files::list(&folders) {
            let added = backups::restore(&mut store, &backup);
            assert_eq!(added, Ok(Added::default()), "seed {seed}");
            assert_eq!(State::of(&store), before, "seed {seed}");
        }

        drop(store);
        if seed % 2 == 0 {
            break_page_of(&folders.database(), "profiles");
        } else {
            fs::write(folders.database(), "garbage").unwrap();
        }
        let (mut store, _) = Store::open(&folders);
        let check = |store: &Store| {
            for (id, person) in State::of(store).profiles {
                let was = &before.profiles[&id];
                assert_eq!(person.hash.is_some(), was.hash.is_some(), "seed {seed}");
                assert_eq!(person.is_deleted, was.is_deleted, "seed {seed}");
            }
        };
        check(&store);
        for backup in backup_files::list(&folders).iter().rev() {
            backups::restore(&mut store, backup).unwrap();
            check(&store);
        }
    }
}
