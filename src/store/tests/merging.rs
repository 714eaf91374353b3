//! The cases of the merge that players meet, one by one.

use image::RgbaImage;

use super::*;
use crate::images::Album;
use crate::store::moving::{Arrival, Change, Lock, Question};
use crate::store::sessions;

fn home() -> (TempDir, Store) {
    let (temporary, folders) = folder();
    (temporary, open(&folders))
}

/// Each gets a file of its own.
fn exported(store: &Store) -> PathBuf {
    let name = ids::stamp().to_string();
    let path = store.folders.data.with_file_name(name);
    export_to(store, &Travellers::AllBut(Vec::new()), &path).unwrap();
    path
}

fn add_profile(store: &mut Store, name: &str, hash: Option<&str>) -> ProfileId {
    let created = profiles::create(store, name, hash.map(Into::into), false);
    created.unwrap().id
}

fn begin(store: &mut Store, record: Record) {
    saves::begin(store, GUEST, save_of(record, Attempt::First)).unwrap();
}

/// Of Guest's saves, from the shortest.
fn lengths(store: &Store) -> Vec<usize> {
    let saves = saves::all(&store.db).unwrap().into_iter();
    let mut lengths: Vec<_> = saves.map(|it| it.save.record.steps.len()).collect();
    lengths.sort();
    lengths
}

fn unpack(store: &Store, path: &Path) -> (Arrival, Vec<Question>) {
    let arrival = Arrival::unpack(path, &store.folders, &|_, _| true).unwrap();
    let questions = arrival.questions(store).unwrap();
    (arrival, questions)
}

#[test]
fn the_further_state_of_a_game_wins_and_the_message_says_so() {
    let (_old, mut old) = home();
    begin(&mut old, first_steps(&GAME, 3));
    let early = exported(&old);
    for step in &GAME.record.steps[3..9] {
        saves::step(&mut old, GUEST, GAME.record.code, step.clone()).unwrap();
    }
    let late = exported(&old);
    for (order, counts) in [([&early, &late], [1, 1]), ([&late, &early], [1, 0])] {
        let (_new, mut new) = home();
        begin(&mut new, first_steps(&won(code("numbers-2")), 0));
        let added = order.map(|path| import_file(&mut new, path).unwrap());
        assert_eq!(added.each_ref().map(|it| it.saves), counts);
        assert_eq!(lengths(&new), [9]);
        let says_nothing_new = added[1].account("".into()).to_string().contains("here already");
        assert_eq!(says_nothing_new, counts[1] == 0);
    }
}

#[test]
fn of_two_first_tries_on_two_computers_the_later_is_practice() {
    let ((_one, mut one), (_other, mut other)) = (home(), home());
    let (ann, deal) = (add_profile(&mut one, "Ann", None), code("classic-20260318"));
    import_file(&mut other, &exported(&one)).unwrap();
    add_at(&mut one, ann, deal, outcome(true, 100, 9_000, 72), moment("2026-03-18T10:00:00Z"));
    add_at(&mut other, ann, deal, outcome(true, 900, 1_000, 72), moment("2026-03-18T11:00:00Z"));
    let files = [exported(&other), exported(&one)];
    for (store, file) in [&mut one, &mut other].into_iter().zip(files) {
        import_file(store, &file).unwrap();
        let are_clean: Vec<_> =
            results::all(store).unwrap().iter().map(|it| it.is_clean()).collect();
        assert_eq!(are_clean, [true, false]);
        assert_eq!(
            progress::best(store, ann, deal.mode, Default::default()).unwrap().score,
            Some(100)
        );
    }
}

#[test]
fn a_game_that_went_two_ways_is_kept_twice_and_each_can_be_continued() {
    let ((_one, mut one), (_other, mut other)) = (home(), home());
    let mut strayed = first_steps(&GAME, 5);
    strayed.steps[4].at += 1;
    begin(&mut one, first_steps(&GAME, 7));
    begin(&mut other, strayed);
    import_file(&mut one, &exported(&other)).unwrap();
    for summary in saves::list(&one, GUEST).unwrap() {
        let save = saves::resume(&mut one, GUEST, &summary).unwrap().unwrap();
        let next = GAME.record.steps[save.record.steps.len()].clone();
        saves::step(&mut one, GUEST, summary.code, next).unwrap();
    }
    assert_eq!(lengths(&one), [6, 8]);
    add_at(&mut one, GUEST, GAME.record.code, GAME.outcome, Utc::now());
    let left = saves::load(&one, GUEST, GAME.record.code).unwrap().unwrap();
    assert_eq!(left.conditions.attempt, Attempt::Repeat);
}

#[test]
fn a_replaced_game_stays_replaced_and_a_new_session_stays_new() {
    let (_home, mut store) = home();
    let puzzle = code("slide-3x3-1");
    begin(&mut store, first_steps(&GAME, 3));
    add_solve(&mut store, GUEST, puzzle);
    let backup = exported(&store);
    begin(&mut store, first_steps(&won(code("numbers-2")), 1));
    sessions::start(&mut store, GUEST, puzzle.mode).unwrap();
    assert_eq!(import_file(&mut store, &backup), Ok(Added::default()));
    assert_eq!(lengths(&store), [1]);
    assert_eq!(solves::list(&store, GUEST, puzzle.mode), Ok(vec![]));
}

#[test]
fn an_import_by_command_leaves_the_game_on_a_windows_table_as_it_is() {
    let ((_one, mut one), (_other, mut other)) = (home(), home());
    begin(&mut one, first_steps(&GAME, 3));
    begin(&mut other, first_steps(&GAME, 9));
    let _window = WindowLock::take(&one.folders).unwrap();
    import_file(&mut one, &exported(&other)).unwrap();
    let next = GAME.record.steps[3].clone();
    saves::step(&mut one, GUEST, GAME.record.code, next).unwrap();
    assert_eq!(lengths(&one), [4, 9]);
}

#[test]
fn what_a_profile_took_from_guest_is_its_own_in_either_order() {
    let (_old, mut old) = home();
    add(&mut old, GUEST, "campaign-01", outcome(true, 50, 1, 1));
    begin(&mut old, first_steps(&GAME, 3));
    let album = |store: &Store, id| Album::new(store.folders.album(id));
    album(&old, GUEST).add_photo("猫".into(), RgbaImage::new(3, 3)).unwrap();
    let as_guest = exported(&old);
    let ann = profiles::create(&mut old, "Ann", None, true).unwrap().id;
    // The program ends before the photo has moved.
    moving::finish_takeover(&old).unwrap();
    let as_ann = old.folders.data.with_file_name("ann");
    export_to(&old, &Travellers::Only(ann), &as_ann).unwrap();
    for order in [[&as_guest, &as_ann], [&as_ann, &as_guest]] {
        let (_new, mut new) = home();
        for path in order {
            import_file(&mut new, path).unwrap();
        }
        let holdings = |id| {
            (
                results::count(&new, id).unwrap(),
                campaign(&new, id)[1].unlocked,
                saves::list(&new, id).unwrap().len(),
                album(&new, id).photos().len(),
            )
        };
        assert_eq!([ann, GUEST].map(holdings), [(1, true, 1, 1), (0, false, 0, 0)]);
    }
}

#[test]
fn options_that_were_never_touched_give_way_and_those_chosen_here_stay() {
    let ((_old, old), (_new, mut new)) = (home(), home());
    write(&old.folders.settings(), "theme = 'dark'\ntext_size = 150\nvolume = 9");
    write(&new.folders.settings(), "# Mine\ntext_size = 125\n");
    let bo = add_profile(&mut new, "Bo", None);
    let before = options::load(&new.folders, bo).1;
    assert_eq!(import_file(&mut new, &exported(&old)).unwrap().options, 1);
    let text = fs::read_to_string(new.folders.settings()).unwrap();
    assert!(text.starts_with("# Mine\ntext_size = 125\n") && text.contains("theme = \"dark\""));
    assert!(!text.contains("volume"));
    assert_eq!(options::load(&new.folders, bo).1, before);
}

#[test]
fn namesakes_are_asked_about_and_a_join_holds_for_later_backups_on_both_sides() {
    let ((_old, mut old), (_new, mut new)) = (home(), home());
    let there = add_profile(&mut old, "Ann", Some("old"));
    let here = add_profile(&mut new, "ANN", None);
    add(&mut old, there, "classic", outcome(true, 1, 1, 1));
    add(&mut new, here, "numbers", outcome(true, 1, 1, 1));
    let (arrival, questions) = unpack(&new, &exported(&old));
    let expected = Question::SamePerson {
        name: "ANN".into(),
        here: (here, Lock::None),
        there: (there, Lock::Hash("old".into())),
    };
    assert_eq!(questions, [expected]);
    arrival.join(&new, here, there).unwrap();
    assert_eq!(arrival.merge(&mut new).unwrap().results, 1);
    assert_eq!(profiles::password_hash(&new, here), Ok(Some("old".into())));

    add(&mut old, there, "classic", outcome(true, 2, 1, 1));
    assert_eq!(unpack(&new, &exported(&old)).1, []);
    import_file(&mut new, &exported(&old)).unwrap();
    import_file(&mut old, &exported(&new)).unwrap();
    for store in [&old, &new] {
        assert_eq!(names(store), ["ANN"]);
        assert_eq!(results::count(store, here), Ok(3));
    }
}

#[test]
fn a_backup_that_would_open_delete_or_join_a_locked_profile_can_be_refused() {
    type Act = fn(&mut Store, ProfileId, &Path);
    let acts: [(Change, Act); 3] = [
        (Change::Password, |store, ann, _| {
            profiles::set_password(store, ann, None).unwrap();
        }),
        (Change::Deletion, |store, ann, _| {
            profiles::retire(store, ann, Utc::now()).unwrap();
        }),
        (Change::Join, |store, ann, backup| {
            let thief = add_profile(store, "Eve", None);
            let arrival = unpack(store, backup).0;
            arrival.join(store, thief, ann).unwrap();
            arrival.merge(store).unwrap();
        }),
    ];
    for (change, act) in acts {
        let ((_own, mut own), (_other, mut other)) = (home(), home());
        let ann = add_profile(&mut own, "Ann", None);
        let while_open = exported(&own);
        profiles::set_password(&mut own, ann, Some("hash".into())).unwrap();
        add(&mut own, ann, "classic", outcome(true, 1, 1, 1));
        import_file(&mut other, &while_open).unwrap();
        act(&mut other, ann, &while_open);

        let (arrival, questions) = unpack(&own, &exported(&other));
        let (name, profile) = ("Ann".into(), (ann, Lock::Here));
        assert_eq!(questions, [Question::Consent { name, profile, change }]);
        arrival.refuse(&own, ann).unwrap();
        arrival.merge(&mut own).unwrap();
        assert!(profiles::successor(&own, ann).unwrap().is_some_and(|it| it.id == ann));
        assert_eq!(profiles::password_hash(&own, ann), Ok(Some("hash".into())));
        assert_eq!(results::count(&own, ann), Ok(1));
        let asks_again = !unpack(&own, &exported(&other)).1.is_empty();
        assert_eq!(asks_again, change == Change::Join);
    }
}

#[test]
fn a_profile_that_took_over_elsewhere_and_was_deleted_takes_nothing_from_here() {
    let ((_own, mut own), (_other, mut other)) = (home(), home());
    add(&mut own, GUEST, "classic", outcome(true, 1, 1, 1));
    let album = Album::new(own.folders.album(GUEST));
    album.add_photo("猫".into(), RgbaImage::new(3, 3)).unwrap();
    import_file(&mut other, &exported(&own)).unwrap();
    let trial = profiles::create(&mut other, "Test", None, true).unwrap().id;
    profiles::retire(&mut other, trial, Utc::now()).unwrap();
    assert_eq!(import_file(&mut own, &exported(&other)), Ok(Added::default()));
    assert_eq!((results::count(&own, GUEST), album.photos().len()), (Ok(1), 1));
}

#[test]
fn a_removed_photo_stays_removed_until_it_is_added_again() {
    let ((_own, mut own), (_other, mut other)) = (home(), home());
    let [album, elsewhere] = [&own, &other].map(|it| Album::new(it.folders.album(GUEST)));
    let photo = album.add_photo("猫".into(), RgbaImage::new(3, 3)).unwrap();
    let backup = exported(&own);
    album.remove(&photo.key).unwrap();
    assert_eq!(import_file(&mut own, &backup), Ok(Added::default()));
    import_file(&mut other, &backup).unwrap();
    elsewhere.add_photo("猫".into(), RgbaImage::new(3, 3)).unwrap();
    assert_eq!(import_file(&mut own, &exported(&other)).unwrap().pictures, 1);
}

#[test]
fn a_deal_has_one_first_try_whatever_the_two_clocks_say() {
    let ((_own, mut own), (_other, mut other)) = (home(), home());
    let mut strayed = first_steps(&GAME, 5);
    strayed.steps[4].at += 1;
    begin(&mut other, first_steps(&GAME, 3));
    let ahead = "UPDATE saves SET stamp = stamp + 3600000000";
    other.db.execute_batch(ahead).unwrap();
    let backup = exported(&other);
    import_file(&mut own, &backup).unwrap();
    add_at(&mut own, GUEST, GAME.record.code, GAME.outcome, Utc::now());
    assert_eq!(import_file(&mut own, &backup), Ok(Added::default()));

    begin(&mut other, strayed);
    own.db.execute_batch("UPDATE results SET repeat = 0").unwrap();
    import_file(&mut other, &exported(&own)).unwrap();
    let left = saves::load(&other, GUEST, GAME.record.code).unwrap();
    assert_eq!(left.unwrap().conditions.attempt, Attempt::Repeat);
}

#[test]
fn a_join_of_two_open_profiles_undoes_no_password_that_was_set_meanwhile() {
    let ((_old, mut old), (_new, mut new)) = (home(), home());
    let there = add_profile(&mut old, "Ann", None);
    let while_open = exported(&old);
    profiles::set_password(&mut old, there, Some("hash".into())).unwrap();
    let here = add_profile(&mut new, "Ann", None);
    profiles::remember(&mut new, here, true).unwrap();
    let arrival = unpack(&new, &while_open).0;
    arrival.join(&new, here, there).unwrap();
    arrival.merge(&mut new).unwrap();
    import_file(&mut new, &exported(&old)).unwrap();
    assert_eq!(profiles::password_hash(&new, here), Ok(Some("hash".into())));
    assert_eq!(profiles::stays(&new), Ok(false));
}

#[test]
fn a_backup_of_the_release_before_undoes_no_later_password() {
    let ((_own, own), (_other, other)) = (released(5), released(5));
    let mut store = open(&own);
    let ming = profiles::named(&store, "小明").unwrap().unwrap().id;
    profiles::set_password(&mut store, ming, Some("new".into())).unwrap();
    let later = "INSERT INTO results (id, profile, mode, seed, won, score, ms, moves, assisted,
        stars, stage, repeat, finished_at) VALUES (?, 0, 'classic', 1, 1, 1, 1, 1, 0, 0, 0, 0, 1)";
    let old = Connection::open(other.database()).unwrap();
    old.execute(later, [ids::stamp()]).unwrap();
    drop(old);
    import_file(&mut store, &exported(&open(&other))).unwrap();
    assert_eq!(profiles::password_hash(&store, ming), Ok(Some("new".into())));
}

#[test]
fn a_name_and_a_deletion_outlast_an_older_backup_and_reach_another_computer() {
    let ((_one, mut one), (_other, mut other)) = (home(), home());
    let mode = code("slide-3x3-1").mode;
    let all = |store: &Store| sessions::all(store, GUEST, mode).unwrap();
    (1..=3).for_each(|seed| add_solve(&mut one, GUEST, Code { mode, seed }));
    let first = all(&one).remove(0);
    sessions::rename(&mut one, GUEST, mode, first.id(), "old".into()).unwrap();
    let older = exported(&one);
    sessions::rename(&mut one, GUEST, mode, first.id(), "new".into()).unwrap();
    sessions::delete_solve(&mut one, GUEST, first.listed[0]).unwrap();
    sessions::start(&mut one, GUEST, mode).unwrap();
    add_solve(&mut one, GUEST, Code { mode, seed: 4 });

    for backup in [&older, &exported(&one)] {
        import_file(&mut one, backup).unwrap();
        import_file(&mut other, backup).unwrap();
    }
    let shape: Vec<_> = all(&one).into_iter().map(|it| (it.name, it.listed.len())).collect();
    assert_eq!(shape, [("new".into(), 2), (String::new(), 1)]);
    assert_eq!(all(&other), all(&one));
}
