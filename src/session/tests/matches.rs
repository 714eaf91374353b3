//! Matches of several seats: races, people side by side, and watching.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::rig::{Rig, person, record, recording};
use crate::session::driver::MOST_SEATS;
use crate::session::{Control, Effect, Input, Intent, Margin, Notice};
use crate::sound::Sound;

fn race(code: &str, own_pace: u64, rivals_pace: u64) -> Rig {
    let mut rig = Rig::new(person(record(code)), vec![recording(code, rivals_pace)], 0);
    assert_eq!(rig.session.race_result(0), None);
    rig.win(0, own_pace);
    rig
}

fn verdict(rig: &Rig) -> (Ordering, Margin) {
    let result = rig.session.race_result(0).unwrap();
    (result.order, result.margin)
}

#[test]
fn a_race_against_time_goes_to_the_quicker_and_a_lost_one_sounds_lost() {
    for (pace, order, lead, sound) in [
        (800, Greater, 3000, Sound::Win),
        (1000, Equal, 0, Sound::Win),
        (1100, Less, 1500, Sound::Loss),
    ] {
        let rig = race("numbers-3", pace, 1000);
        assert_eq!(verdict(&rig), (order, Margin::Time(lead)));
        let endings = |it: &&Effect| matches!(it, Effect::Sound(Sound::Win | Sound::Loss));
        let heard: Vec<_> = rig.effects.iter().filter(endings).collect();
        assert!(matches!(heard[..], [&Effect::Sound(it)] if it == sound));
    }
}

#[test]
fn a_race_for_points_goes_to_the_higher_score() {
    // Only the rival keeps a combo.
    let rig = race("campaign-01-1", 3100, 2900);
    let lead = rig.outcome(1).score - rig.outcome(0).score;
    assert_eq!(verdict(&rig), (Less, Margin::Points(lead)));
}

#[test]
fn the_solver_wins_no_race() {
    let code = "slide-3x3-5";
    let mut rig = Rig::new(person(record(code)), vec![recording(code, 9000)], 0);
    rig.intend(Intent::Solve);
    rig.answer();
    rig.wait(30_000);
    assert_eq!(verdict(&rig), (Less, Margin::Unfinished));
}

#[test]
fn a_rival_moves_with_the_players_clock_and_is_seen_but_not_heard() {
    let code = "numbers-3";
    let mut rig = Rig::new(person(record(code)), vec![recording(code, 1000)], 0);
    rig.wait(2000);
    rig.send(Input::TogglePause);
    rig.wait(5000);
    assert_eq!(rig.outcome(1).moves, 2);
    rig.send(Input::TogglePause);
    rig.wait(13_000);
    assert_eq!(rig.count(|it| matches!(it, Effect::Animate(1, _))), 15);
    assert_eq!(rig.count(|it| matches!(it, Effect::Notify(Notice::RivalFinished(1)))), 1);
    assert_eq!(rig.count(|it| matches!(it, Effect::Sound(_) | Effect::SaveResult(_))), 0);
}

#[test]
fn a_sliding_rival_waits_for_the_first_move() {
    let code = "slide-3x3-5";
    let mut rig = Rig::new(person(record(code)), vec![recording(code, 500)], 0);
    rig.wait(9000);
    assert_eq!(rig.outcome(1).moves, 0);
    rig.play_well(0);
    rig.wait(500);
    assert_eq!(rig.outcome(1).moves, 2);
}

#[test]
fn a_resumed_race_has_its_rival_where_it_was() {
    let code = "numbers-3";
    let rig = Rig::new(person(record(code)), vec![recording(code, 1000)], 4500);
    assert_eq!(rig.outcome(1).moves, 4);
    assert!(matches!(rig.effects[..], [Effect::SavePauses(..)]), "{:?}", rig.effects);
}

#[test]
fn the_verdict_is_against_the_best_of_five_rivals() {
    let code = "numbers-3";
    let rivals = [900, 700, 400, 800, 600, 100].map(|pace| recording(code, pace));
    let mut rig = Rig::new(person(record(code)), rivals.into(), 0);
    assert_eq!(rig.session.seats().len(), MOST_SEATS);
    rig.win(0, 500);
    assert_eq!(rig.session.race_result(0).unwrap().rival, 3);
    assert_eq!(verdict(&rig), (Less, Margin::Time(1500)));
}

#[test]
fn recordings_are_watched_together_and_store_nothing() {
    let code = "numbers-3";
    let mut rig = Rig::new(recording(code, 1000), vec![recording(code, 2000)], 0);
    let moves = |rig: &Rig| [0, 1].map(|seat| rig.outcome(seat).moves);
    rig.wait(4000);
    rig.play_well(0);
    assert_eq!(moves(&rig), [4, 2]);
    rig.send(Input::Control(Control::StepBack));
    rig.wait(4000);
    assert_eq!(moves(&rig), [3, 1]);
    rig.send(Input::Control(Control::Seek(0.6)));
    assert_eq!(moves(&rig), [15, 9]);
    rig.send(Input::Control(Control::PlayOrPause));
    rig.wait(12_100);
    assert_eq!((moves(&rig), rig.session.next_wake()), ([15, 15], None));
    assert_eq!(rig.count(|it| matches!(it, Effect::SaveResult(_))), 0);
    assert!(rig.saved_steps.is_empty());
}
