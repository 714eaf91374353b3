use super::{code, finished, won, won_custom, won_given};
use crate::game::{Action, Replay, Setup};
use crate::rules::link;
use crate::rules::slide;

#[track_caller]
fn assert_names(sound: &Replay, tamper: impl FnOnce(&mut Replay), cause: &str) {
    let mut replay = sound.clone();
    tamper(&mut replay);
    let message = replay.verify().unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn each_figure_that_disagrees_is_named() {
    let game = won(code("numbers-1"));
    assert_names(&game, |r| r.outcome.won = false, "states a loss");
    assert_names(&game, |r| r.outcome.score = 9, "score of 9, but its steps give 150");
    assert_names(&game, |r| r.outcome.ms = 1, "time of 1 ms, but its steps give 3500");
    assert_names(&game, |r| r.outcome.moves = 2, "2 moves, but its steps give 15");
    assert_names(&game, |r| r.outcome.stars = 3, "3 stars");
    assert_names(&game, |r| r.outcome.stage = 4, "stage");
    assert_names(&game, |r| r.outcome.assisted = true, "states an assisted");
}

#[test]
fn hidden_help_and_a_false_win_are_named() {
    let mut record = won(code("slide-3x2-1")).record;
    let last = &mut record.steps.last_mut().unwrap().action;
    let Action::Slide(slide::Action::Slide(tile)) = *last else {
        panic!("a won game ends with a slide");
    };
    *last = Action::Slide(slide::Action::Solve(tile));
    let given_up = finished(record);
    assert_eq!(given_up.verify(), Ok(()));
    assert_names(&given_up, |r| r.outcome.won = true, "states a win");
    assert_names(&given_up, |r| r.outcome.assisted = false, "states a clean");
}

#[test]
fn an_illegal_step_is_named_by_its_number() {
    let game = won(code("classic-1"));
    let twice = |r: &mut Replay| r.record.steps[3] = r.record.steps[2].clone();
    let of_slide = Action::Slide(slide::Action::Undo);
    let undo = Action::Link(link::Action::Undo);
    assert_names(&game, twice, "Step 4 ");
    assert_names(&game, |r| r.record.steps[5].at = 0, "Step 6 ");
    assert_names(&game, |r| r.record.steps[71].at = 999_999, "Step 72 ");
    assert_names(&game, |r| r.record.steps[1].action = undo, "Step 2 ");
    assert_names(&game, |r| r.record.steps[0].action = of_slide, "other game");
    assert_names(&game, |r| r.record.steps.truncate(71), "before its game is finished");
}

#[test]
fn a_layout_that_the_code_does_not_deal_is_named() {
    for game in [won(code("numbers-1")), won(code("slide-3x2-1")), won_custom(1)] {
        assert_names(&game, |r| r.record.code.seed = 2, "opening layout");
    }
}

#[test]
fn rules_that_are_not_the_modes_are_named() {
    let without_clock = |replay: &mut Replay| {
        if let Setup::Link(setup) = &mut replay.record.setup {
            setup.plan.rules = link::Plan::numbers().rules;
        }
    };
    assert_names(&won(code("classic-1")), without_clock, "rules are not those");
    let [board, scramble] = won_given();
    assert_names(&board, without_clock, "rules are not those");
    assert_names(&scramble, |r| r.record.code = code("board-1"), "rules are not those");
}

#[test]
fn a_later_stage_from_another_deal_is_named() {
    let other = won(code("stages-easy-2")).record.steps;
    let graft = |replay: &mut Replay| replay.record.steps[32..].clone_from_slice(&other[32..]);
    assert_names(&won(code("stages-easy-1")), graft, "layout for stage 2");
}
