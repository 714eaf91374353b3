//! Each mode, played alone from its deal to its result.

use super::rig::{Rig, person, record, with_setup};
use crate::formats::board;
use crate::game::Axis;
use crate::game::{Code, GameKind, Mode, Record, Replay, Setup, Source, modes};
use crate::rules::Size;
use crate::rules::link::{self, Plan};
use crate::session::{Effect, Input, Intent};
use crate::sound::Sound;

/// A small game of every family in the table.
fn one_of_each() -> Vec<Record> {
    let game = |&family| {
        let mode = Mode::new(family, |axis| if axis == Axis::Step { 4 } else { 3 });
        let setup = match mode.family().source {
            Source::Dealt(_) | Source::Scrambled(_) | Source::Lesson | Source::Journey => {
                Setup::of(Code { mode, seed: 7 }).unwrap()
            }
            Source::OwnRules => {
                let tools = [link::Allowance::Count(1); 3];
                let plan = Plan::custom(Size::new(5, 4), 6, link::Gravity::Inward, Some(60), tools);
                Setup::custom(plan.unwrap(), 7)
            }
            Source::Given(GameKind::Slide) => {
                Setup::Slide(board::slide("4 1 3/7 2 6/0 5 8").unwrap())
            }
            Source::Given(GameKind::Link) => {
                let board = board::link("a b c .\nc . b a").unwrap();
                Setup::Link(link::Setup::given(board).unwrap())
            }
        };
        with_setup(Code { mode, seed: 7 }, setup)
    };
    modes::FAMILIES.iter().map(game).collect()
}

#[test]
fn every_family_is_played_left_resumed_won_exported_and_verified() {
    for record in one_of_each() {
        let mut rig = Rig::alone(record.clone());
        for _ in 0..2 {
            rig.play_well(0);
            rig.wait(450);
        }
        rig.send(Input::Leave);
        assert_eq!(rig.saved_ms, 900, "{}", record.code);
        assert_eq!(rig.count(|it| matches!(it, Effect::SaveResult(_))), 0);

        let saved = Record { steps: rig.saved_steps.clone(), ..record };
        assert_eq!(&saved, rig.session.first().record());
        let mut rig = Rig::new(person(saved), Vec::new(), rig.saved_ms);
        assert_eq!(rig.session.time(0), 900);
        rig.win(0, 100);
        assert_eq!(rig.count(|it| matches!(it, Effect::SaveResult(0))), 1);
        assert_eq!(rig.session.next_wake(), None);
        let exported = Replay::parse(&rig.replay(0).to_text()).unwrap();
        assert_eq!(exported, rig.replay(0));
        exported.verify().unwrap();
    }
}

#[test]
fn all_twenty_stages_are_won_and_no_time_passes_between_them() {
    let mut rig = Rig::alone(record("stages-insane-5"));
    while !rig.game(0).is_over() {
        rig.wait(if rig.game(0).is_between_stages() { 60_000 } else { 200 });
        rig.play_well(0);
    }
    let outcome = rig.outcome(0);
    assert_eq!(
        (outcome.won, outcome.stage, outcome.moves, outcome.score, outcome.ms),
        (true, 19, 640, 6400, 640 * 200)
    );
    assert_eq!(rig.count(|it| matches!(it, Effect::Sound(Sound::Win))), 20);
    rig.replay(0).verify().unwrap();
}

#[test]
fn a_timed_game_is_lost_at_its_deadline_after_five_ticks() {
    let mut rig = Rig::alone(record("classic-1"));
    rig.wait(119_999);
    assert!(!rig.game(0).is_over());
    rig.wait(1);
    assert_eq!((rig.outcome(0).won, rig.outcome(0).ms), (false, 120_000));
    assert_eq!(rig.count(|it| matches!(it, Effect::Sound(Sound::Tick))), 5);
    assert_eq!(rig.count(|it| matches!(it, Effect::Sound(Sound::Loss))), 1);
    assert_eq!(rig.count(|it| matches!(it, Effect::SaveResult(0))), 1);
}

#[test]
fn no_time_passes_and_no_move_counts_while_the_board_is_hidden() {
    let hidings = [
        (Input::TogglePause, Input::TogglePause),
        (Input::Away, Input::TogglePause),
        (Input::Intent(0, Intent::Escape), Input::TogglePause),
        (Input::OnScreen(false), Input::OnScreen(true)),
    ];
    for (hide, show) in hidings {
        let mut rig = Rig::alone(record("numbers-3"));
        rig.wait(1500);
        rig.send(hide);
        rig.play_well(0);
        assert_eq!(rig.session.next_wake(), None);
        rig.wait(2000);
        rig.send(show);
        rig.wait(100);
        assert_eq!((rig.session.time(0), rig.outcome(0).moves), (1600, 0));
    }
}

#[test]
fn a_sleep_pauses_and_costs_nothing() {
    let mut rig = Rig::alone(record("classic-1"));
    rig.wait(1200);
    rig.sleep(3_600_000);
    assert!(rig.session.is_paused());
    assert_eq!((rig.session.time(0), rig.saved_ms), (1200, 1200));
}

#[test]
fn a_save_that_holds_its_last_step_still_gets_its_result() {
    let mut rig = Rig::alone(record("numbers-3"));
    rig.win(0, 100);
    let rig = Rig::alone(rig.replay(0).record);
    assert_eq!(rig.count(|it| matches!(it, Effect::SaveResult(0))), 1);
}
