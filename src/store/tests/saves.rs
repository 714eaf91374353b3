use super::*;
use crate::game::{Action, Mode};
use crate::rules::Step;
use crate::rules::slide;

#[test]
fn a_game_resumes_with_its_steps_clock_and_standing() {
    let (_temporary, folders) = folder();
    for game in [&*GAME, &won(code("slide-3x3-1"))] {
        let mode = game.record.code.mode;
        let (keeper, ..) = start(&folders);
        keeper.begin(GUEST, first_steps(game, 2), Standing::Repeat);
        go_on(&keeper, GUEST, game, 2..6);
        keeper.clock(GUEST, mode, 9000);
        keeper.clock(GUEST, mode, 8000);
        drop(keeper);
        let expected = Save {
            record: first_steps(game, 6),
            ms: 9000,
            standing: Standing::Repeat,
        };
        assert_eq!(open(&folders).load_save(GUEST, mode), Ok(Some(expected)));
    }
}

#[test]
fn each_profile_has_one_save_for_each_family_and_the_last_played_is_first() {
    let (_temporary, folders) = folder();
    let (keeper, ..) = start(&folders);
    let ann = create(&keeper, "Ann");
    let listed = |id| {
        let saves = keeper.ask(move |store| store.saves(id)).unwrap();
        let describe = |save: SaveSummary| format!("{} at {}", save.code, save.ms);
        saves.into_iter().map(describe).collect::<Vec<_>>()
    };
    play(&keeper, ann, &won(code("slide-3x3-1")), 5);
    play(&keeper, ann, &GAME, 2);
    play(&keeper, GUEST, &GAME, 3);
    play(&keeper, ann, &won(code("slide-2x2-2")), 0);
    assert_eq!(listed(ann), ["slide-2x2-2 at 0", "numbers-1 at 250"]);
    go_on(&keeper, ann, &GAME, 2..4);
    assert_eq!(listed(ann), ["numbers-1 at 750", "slide-2x2-2 at 0"]);
    assert_eq!(listed(GUEST), ["numbers-1 at 500"]);
}

#[test]
fn a_result_keeps_its_record_and_ends_its_save() {
    let (_temporary, folders) = folder();
    let (keeper, _, told) = start(&folders);
    let ann = create(&keeper, "Ann");
    for game in [won(code("classic-1")), won(code("slide-3x3-1"))] {
        play(&keeper, ann, &game, 4);
        let id = finish(&keeper, ann, &game).unwrap().id;
        go_on(&keeper, ann, &game, 4..5);
        assert_eq!(keeper.ask(move |store| store.saves(ann)), Ok(vec![]));
        assert_eq!(open(&folders).replay(id), Ok(game));
    }
    assert!(told.try_recv().is_err());
}

#[test]
fn a_result_that_cannot_be_stored_leaves_its_save_and_is_reported() {
    let (_temporary, folders) = folder();
    let (keeper, _, told) = start(&folders);
    let sabotage = "CREATE TRIGGER no BEFORE INSERT ON records BEGIN SELECT raise(FAIL, 'no'); END";
    open(&folders).db.execute_batch(sabotage).unwrap();
    play(&keeper, GUEST, &GAME, 4);
    assert_eq!(finish(&keeper, GUEST, &GAME), None);
    assert_says(&told.recv().unwrap().unwrap(), "cannot be changed");
    let store = open(&folders);
    assert_eq!(store.results(), Ok(vec![]));
    assert_eq!(saved(&store, GUEST, &GAME), Some(first_steps(&GAME, 4)));
}

#[test]
fn a_deal_once_begun_or_watched_is_a_repeat_for_that_profile() {
    let (_temporary, folders) = folder();
    let (keeper, ..) = start(&folders);
    let ann = create(&keeper, "Ann");
    play(&keeper, ann, &GAME, 0);
    keeper.mark_seen(ann, code("classic-2"));
    let codes = [
        "numbers-1",
        "classic-2",
        "classic-1",
        "custom-1",
        "campaign-02-1",
    ]
    .map(code);
    use Standing::*;
    let standings = |id| codes.map(|code| keeper.standing(id, code));
    assert_eq!(standings(ann), [Repeat, Repeat, First, Unranked, Void]);
    assert_eq!(standings(GUEST), [First, First, First, Unranked, Void]);
}

#[test]
fn step_10_000_costs_what_step_10_does() {
    let (_temporary, folders) = folder();
    let game = won(code("slide-2x2-1"));
    let mut store = open(&folders);
    let mut cost_of_step = |number: usize| {
        let step = Step {
            at: 0,
            action: Action::Slide(slide::Action::Undo),
        };
        let steps = vec![step.clone(); number - 2];
        let record = Record {
            steps,
            ..game.record.clone()
        };
        store.begin(GUEST, record, Standing::First).unwrap();
        store
            .step(
                GUEST,
                Mode::slide(crate::rules::Size::new(4, 4)),
                step.clone(),
            )
            .unwrap();
        store
            .db
            .execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")
            .unwrap();
        store.db.flush_prepared_statement_cache();
        store
            .step(GUEST, Mode::slide(crate::rules::Size::new(4, 4)), step)
            .unwrap();
        let append = store
            .db
            .prepare_cached(crate::store::saves::APPEND)
            .unwrap();
        let instructions = append.get_status(rusqlite::StatementStatus::VmStep);
        let written = database::size(&database::beside(&folders.database(), "-wal"));
        (instructions, written)
    };
    let early = cost_of_step(10);
    assert!(early.0 > 0 && early.1 > 0);
    assert_eq!(cost_of_step(10_000), early);
}
