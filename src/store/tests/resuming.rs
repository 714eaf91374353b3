use super::*;
use crate::game::Action;
use crate::rules::Step;
use crate::rules::slide;

#[test]
fn a_game_resumes_with_its_steps_clock_and_standing() {
    let (_temporary, folders) = folder();
    for game in [&*GAME, &won(code("slide-3x3-1"))] {
        let code = game.record.code;
        let (handle, ..) = start(&folders);
        handle.begin(GUEST, save_of(first_steps(game, 2), Attempt::Repeat));
        go_on(&handle, GUEST, game, 2..6);
        handle.clock(GUEST, code, 9000);
        handle.clock(GUEST, code, 8000);
        drop(handle);
        let expected = Save {
            record: first_steps(game, 6),
            ms: 9000,
            conditions: Attempt::Repeat.into(),
            rivals: Vec::new(),
        };
        assert_eq!(saves::load(&open(&folders), GUEST, code), Ok(Some(expected)));
    }
}

#[test]
fn each_profile_has_one_save_for_each_mode_and_the_last_played_is_first() {
    let (_temporary, folders) = folder();
    let (handle, ..) = start(&folders);
    let ann = create(&handle, "Ann");
    let listed = |id| {
        let saves = handle.ask(move |store| saves::list(store, id)).unwrap();
        let describe = |save: SaveSummary| format!("{} at {}", save.code, save.ms);
        saves.into_iter().map(describe).collect::<Vec<_>>()
    };
    play(&handle, ann, &won(code("slide-3x3-1")), 5);
    play(&handle, ann, &GAME, 2);
    play(&handle, GUEST, &GAME, 3);
    play(&handle, ann, &won(code("slide-2x2-2")), 0);
    assert_eq!(listed(ann), ["slide-2x2-2 at 0", "numbers-1 at 250", "slide-3x3-1 at 1000"]);
    go_on(&handle, ann, &GAME, 2..4);
    assert_eq!(listed(ann), ["numbers-1 at 750", "slide-2x2-2 at 0", "slide-3x3-1 at 1000"]);
    assert_eq!(listed(GUEST), ["numbers-1 at 500"]);
    play(&handle, ann, &won(code("slide-3x3-2")), 0);
    let saves = handle.ask(move |store| saves::list(store, ann)).unwrap();
    let begun: Vec<_> = saves.iter().map(|save| (save.code.seed, save.has_steps)).collect();
    assert_eq!(begun, [(2, false), (1, true), (2, false)]);
}

#[test]
fn each_daily_deal_and_each_level_has_a_save_of_its_own() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let games = [
        ("classic-20260301", ""),
        ("classic-1", ""),
        ("classic-20260302", ""),
        ("classic-2", ""),
        ("custom-1", "Quay"),
        ("custom-2", "Harbour"),
        ("custom-3", ""),
        ("custom-4", "Quay"),
        ("custom-5", ""),
    ];
    for (deal, title) in games {
        let record = Record { code: code(deal), title: title.into(), ..first_steps(&GAME, 2) };
        saves::begin(&mut store, GUEST, save_of(record, Attempt::First)).unwrap();
    }
    let seeds = saves::list(&store, GUEST).unwrap();
    let seeds = Vec::from_iter(seeds.iter().map(|it| it.code.seed));
    assert_eq!(seeds, [5, 4, 2, 2, 20260302, 20260301]);
}

#[test]
fn a_race_keeps_its_rivals_and_outlives_one_that_cannot_be_read() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let rival = |name: &str| Replay { profile: name.into(), ..GAME.clone() };
    let mut race = Save {
        ms: 900,
        rivals: vec![rival("小明"), rival("")],
        ..save_of(first_steps(&GAME, 3), Attempt::First)
    };
    saves::begin(&mut store, GUEST, race.clone()).unwrap();
    let ann = profiles::create(&mut store, "Ann", None, true).unwrap().id;
    let load = || saves::load(&open(&folders), ann, GAME.record.code).unwrap();
    assert_eq!(load(), Some(race.clone()));

    let spoil = "UPDATE save_rivals SET replay = '{' WHERE number = 1";
    store.db.execute_batch(spoil).unwrap();
    race.rivals.remove(0);
    assert_eq!(load(), Some(race));
}

#[test]
fn a_result_keeps_its_record_and_ends_its_save() {
    let (_temporary, folders) = folder();
    let (handle, _, told) = start(&folders);
    let ann = create(&handle, "Ann");
    for game in [won(code("classic-1")), won(code("slide-3x3-1"))] {
        play(&handle, ann, &game, 4);
        let id = finish(&handle, ann, &game).unwrap().id;
        go_on(&handle, ann, &game, 4..5);
        assert_eq!(handle.ask(move |store| saves::list(store, ann)), Ok(vec![]));
        assert_eq!(results::replay(&open(&folders), id), Ok(game));
    }
    assert!(told.try_recv().is_err());
}

#[test]
fn a_result_that_cannot_be_stored_leaves_its_save_and_is_reported() {
    let (_temporary, folders) = folder();
    let (handle, _, told) = start(&folders);
    let sabotage = "CREATE TRIGGER no BEFORE INSERT ON records BEGIN SELECT raise(FAIL, 'no'); END";
    open(&folders).db.execute_batch(sabotage).unwrap();
    play(&handle, GUEST, &GAME, 4);
    assert_eq!(finish(&handle, GUEST, &GAME), None);
    assert_says(&told.recv().unwrap().unwrap(), "cannot be changed");
    let store = open(&folders);
    assert_eq!(results::all(&store), Ok(vec![]));
    assert_eq!(saved(&store, GUEST, &GAME), Some(first_steps(&GAME, 4)));
}

#[test]
fn a_deal_once_begun_or_watched_is_a_repeat_for_that_profile() {
    let (_temporary, folders) = folder();
    let (handle, ..) = start(&folders);
    let ann = create(&handle, "Ann");
    play(&handle, ann, &GAME, 0);
    handle.mark_seen(ann, Record::of(code("classic-2")).unwrap());
    let codes = ["numbers-1", "classic-2", "classic-1", "custom-1", "campaign-02-1"].map(code);
    use Attempt::*;
    let standings =
        |id| codes.map(|code| handle.ask(move |store| Ok(attempt(store, id, code))).unwrap());
    assert_eq!(standings(ann), [Repeat, Repeat, First, Unranked, Void]);
    assert_eq!(standings(GUEST), [First, First, First, Unranked, Void]);
}

#[test]
fn step_10_000_costs_what_step_10_does() {
    let (_temporary, folders) = folder();
    let game = won(code("slide-2x2-1"));
    let mut store = open(&folders);
    let mut cost_of_step = |number: usize| {
        let step = Step { at: 0, action: Action::Slide(slide::Action::Undo) };
        let steps = vec![step.clone(); number - 2];
        let record = Record { steps, ..game.record.clone() };
        saves::begin(&mut store, GUEST, save_of(record, Attempt::First)).unwrap();
        saves::step(&mut store, GUEST, game.record.code, step.clone()).unwrap();
        store.db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
        store.db.flush_prepared_statement_cache();
        saves::step(&mut store, GUEST, game.record.code, step).unwrap();
        let append = store.db.prepare_cached(crate::store::saves::APPEND).unwrap();
        let instructions = append.get_status(rusqlite::StatementStatus::VmStep);
        let written = database::size(&database::beside(&folders.database(), "-wal"));
        (instructions, written)
    };
    let early = cost_of_step(10);
    assert!(early.0 > 0 && early.1 > 0);
    assert_eq!(cost_of_step(10_000), early);
}
