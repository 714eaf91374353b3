//! Past matches: the list of them, and watching one.

use super::*;
use crate::app::screens::history::HistoryScreen;
use crate::app::screens::match_replay::MatchReplayScreen;
use crate::app::screens::room::RoomScreen;
use crate::game::Action;
use crate::game::tests::played::{lineup, people, played};
use crate::rules::{Step, link};
use crate::session::Control;

fn history() -> Alone<HistoryScreen> {
    Alone::open(|services| {
        let (me, played) =
            (services.profile.id, played(lineup(1, people(&["", "Bo"]), 3), &[&[0, 1], &[0, 1]]));
        services.store.keep_match(me, 0, played, vec![Some(me), None]);
        HistoryScreen::default()
    })
}

fn watching(mut history: Alone<HistoryScreen>) -> Alone<MatchReplayScreen> {
    let opened = history.input(|history, cx| history.watch(cx, 0));
    history.follow(opened)
}

#[test]
fn the_list_has_the_tally_and_opens_only_a_row_that_is_there() {
    let mut history = history();
    assert_eq!((history.screen().tally.wins, history.screen().matches.len()), (1, 1));
    assert!(history.input(|history, cx| history.watch(cx, 1)).stays());
}

#[test]
fn a_replay_runs_only_on_top_and_has_its_rounds() {
    let mut replay = watching(history());
    replay.wait(100);
    replay.here.is_on_top = false;
    replay.wait(0);
    replay.wait(100);
    assert_eq!(replay.screen().round().session.match_time(), 100);
    assert!(replay.input(|replay, cx| replay.show_round(cx, 2)).stays());
    let second = replay.input(|replay, cx| replay.show_round(cx, 1));
    assert_eq!(second.pushed::<MatchReplayScreen>().unwrap().round().number, 1);
}

#[test]
fn no_review_is_opened_from_within_a_room() {
    let mut replay = watching(history());
    assert!(replay.command(Command::Review).pushed::<PlayScreen>().is_some());
    replay.here.all.is_binding = true;
    assert!(replay.command(Command::Review).stays());
    assert_eq!(replay.notices(), ["Leave the match or the room first."]);
}

#[test]
fn the_review_of_one_seat_names_those_who_attacked_it() {
    let mut room = Alone::open(RoomScreen::private);
    room.input(|room, cx| {
        (0..4).for_each(|_| room.add_bot(cx));
        room.start(cx);
    });
    // With no move made, the player's time runs out, and the bots can be left to it.
    while !room.screen().round().unwrap().is_over() {
        room.wait(1000);
    }
    let is_hit = |it: &Step<Action>| matches!(it.action, Action::Link(link::Action::Hit { .. }));
    let logs = &room.screen().round().unwrap().played.rounds[0].steps;
    let seat = (1..logs.len()).find(|&seat| logs[seat].iter().any(is_hit)).unwrap();
    let opened = room.input(|room, cx| room.watch_match(cx));
    let mut replay: Alone<MatchReplayScreen> = room.follow(opened);
    let opened = replay.command(Command::Review);
    let mut review: Alone<PlayScreen> = replay.follow(opened);
    let opened = review.input(|play, cx| play.review_seat(cx, seat));
    let mut review: Alone<PlayScreen> = review.follow(opened);
    review.notices();
    review.command(Command::Control(Control::PlayOrPause));
    while review.screen().session.viewer().unwrap().playing {
        review.wait(1000);
    }
    let (victim, notices) = (review.screen().live.names[seat].to_string(), review.notices());
    let is_attack = |it: &String| it.contains(&victim) && it.matches("(bot)").count() == 2;
    assert!(notices.iter().any(is_attack), "{notices:?}");
}
