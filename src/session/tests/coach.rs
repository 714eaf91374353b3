//! Searches: what waits for them, and when they are cancelled.

use super::rig::{Rig, record};
use crate::formats::settings::Way;
use crate::rules::link::Tool;
use crate::rules::slide::Solver;
use crate::session::{Answer, Input, Intent, Preferences, Search};

fn by_the_shortest_way(code: &str) -> Rig {
    let mut rig = Rig::alone(record(code));
    rig.send(Input::Prefer(Preferences { way: Way::Shortest, ..Preferences::default() }));
    rig
}

#[test]
fn intents_wait_behind_a_search_and_then_run_in_order() {
    let mut rig = by_the_shortest_way("slide-5x5-1");
    let start = rig.game(0).slide().unwrap().board().clone();
    [Intent::Use(Tool::Hint), Intent::Select, Intent::Undo, Intent::Escape]
        .into_iter()
        .for_each(|intent| rig.intend(intent));
    assert!(rig.saved_steps.is_empty() && !rig.session.is_paused());
    rig.answer();
    let game = rig.game(0).slide().unwrap();
    assert!(game.can_redo() && *game.board() == start && rig.session.is_paused());
    assert_eq!(rig.saved_steps.len(), 3);
}

#[test]
fn a_move_cancels_the_proof_of_its_position_but_not_that_of_the_scramble() {
    let mut rig = by_the_shortest_way("slide-4x4-1");
    rig.follow_hint(0);
    assert_eq!((rig.cancelled.len(), rig.searches.len()), (1, 1));
    rig.send(Input::Leave);
    assert_eq!((rig.cancelled.len(), rig.searches.len()), (2, 0));
}

#[test]
fn the_answer_to_a_cancelled_search_changes_nothing() {
    let mut rig = Rig::alone(record("slide-3x3-5"));
    let best = rig.searches[0].clone();
    rig.send(Input::Leave);
    rig.answer_one(best.clone());
    assert_eq!(rig.session.first().person().unwrap().slide().unwrap().best, None);

    let mut rig = Rig::alone(record("slide-3x3-5"));
    rig.answer_one(best);
    assert!(rig.session.first().person().unwrap().slide().unwrap().best.is_some());
}

#[test]
fn a_search_stops_once_it_is_not_wanted() {
    let board = crate::rules::slide::scramble(crate::rules::Size::new(5, 5), 1);
    let asked = std::cell::Cell::new(0);
    let is_wanted = || asked.replace(asked.get() + 1) < 3;
    let answer = Search::Proof(board).run(&Solver::default(), &is_wanted, &|| true);
    assert!(matches!(answer, Answer::NotFound));
    assert_eq!(asked.get(), 4);
}

#[test]
fn the_solution_plays_itself_until_the_board_is_hidden_and_is_no_win() {
    let mut rig = Rig::alone(record("slide-3x3-5"));
    rig.intend(Intent::Solve);
    rig.answer();
    rig.wait(600);
    rig.send(Input::OnScreen(false));
    rig.send(Input::OnScreen(true));
    rig.wait(2000);
    assert_eq!(rig.outcome(0).moves, 3);
    rig.intend(Intent::Solve);
    rig.answer();
    rig.wait(30_000);
    assert!(rig.game(0).is_over() && !rig.outcome(0).won);
}
