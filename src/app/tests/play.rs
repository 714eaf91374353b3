use super::*;
use crate::app::opening::Opened;
use crate::app::screens::play::{Role, watching};
use crate::formats::settings::Binding;
use crate::rules::Direction;
use crate::session::{Control, Seat};

fn playing(text: &str, steps: usize) -> Alone<PlayScreen> {
    Alone::open(|services| PlayScreen::own(services, save_of(text, steps), None).unwrap())
}

fn clear_pair(play: &mut Alone<PlayScreen>) {
    for click in next_pair(play.screen()) {
        play.command(click);
    }
}

fn slide_once(play: &mut Alone<PlayScreen>) {
    let before = play.screen().session.first().record().steps.len();
    for way in [Direction::Up, Direction::Down] {
        if play.screen().session.first().record().steps.len() == before {
            play.command(Command::Intent(Intent::Arrow(way)));
        }
    }
}

/// With one pair left to clear.
fn nearly_won(text: &str) -> Alone<PlayScreen> {
    playing(text, won(code(text)).record.steps.len() - 1)
}

#[test]
fn each_move_is_stored_as_it_is_made() {
    let mut play = playing("numbers-3", 0);
    for steps in 0..3 {
        assert_eq!(unfinished(&play.services), [("numbers-3".into(), steps)]);
        clear_pair(&mut play);
    }
}

#[test]
fn a_win_is_stored_and_ranked_and_only_then_does_back_leave() {
    let mut play = nearly_won("numbers-3");
    assert!(play.back().stays() && play.screen().session.is_paused());
    assert!(play.back().stays() && !play.screen().session.is_paused());
    clear_pair(&mut play);
    let stored = &play.screen().live.stored;
    assert_eq!(stored.placing.unwrap().rank, Some(1));
    assert_eq!(stored.best.ms, Some(play.screen().session.time(0)));
    assert!(!stored.gained.is_empty() && unfinished(&play.services).is_empty());
    assert!(play.back().pops());
}

#[test]
fn a_trial_stores_nothing() {
    let mut play = Alone::open(|services| {
        let seat = Seat::for_person(save_of("numbers-3", 0).record, Attempt::Unranked.into());
        PlayScreen::new(services, Role::LevelTrial, seat.unwrap(), Vec::new(), 0)
    });
    clear_pair(&mut play);
    assert_eq!(play.screen().session.first().record().steps.len(), 1);
    assert!(unfinished(&play.services).is_empty() && play.back().pops());
}

#[test]
fn a_dialog_stops_the_clock_and_a_page_leaves_the_game_paused() {
    let mut play = playing("classic-5", 0);
    play.wait(1000);
    for (is_page, time) in [(false, 1000), (true, 1500)] {
        (play.here.is_on_top, play.here.is_under_page) = (false, is_page);
        play.wait(0);
        play.wait(2000);
        (play.here.is_on_top, play.here.is_under_page) = (true, false);
        play.wait(0);
        assert_eq!(play.screen().session.time(0), time);
        assert_eq!(play.screen().session.is_paused(), is_page);
        play.wait(500);
    }
}

#[test]
fn a_hint_comes_back_from_its_worker() {
    let mut play = playing("slide-3x3-5", 0);
    play.command(Command::Intent(Intent::Use(crate::rules::link::Tool::Hint)));
    assert!(play.screen().session.first().game().slide().unwrap().hint().is_some());
}

#[test]
fn a_reset_asks_nothing_and_undo_brings_the_game_back_as_a_repeat_once_it_was_tried() {
    let mut play = playing("slide-3x3-5", 3);
    let reset = play.command(Command::Restart);
    let mut play: Alone<PlayScreen> = play.follow(reset);
    assert_eq!(unfinished(&play.services), [("slide-3x3-5".into(), 0)]);
    let standing =
        |it: &Answers| it.pushed::<PlayScreen>().unwrap().player().unwrap().conditions.attempt;
    assert_eq!(standing(&play.command(Command::Undo)), Attempt::First);
    slide_once(&mut play);
    assert!(play.command(Command::Undo).stays());
    let back = play.command(Command::Undo);
    assert_eq!((opened_game(&back).steps.len(), standing(&back)), (3, Attempt::Repeat));
}

#[test]
fn the_next_scramble_asks_nothing_but_another_link_game_does() {
    let mut slide = playing("slide-3x3-5", 3);
    let next = slide.input(|play, cx| play.press(cx, Binding::NextScramble, false));
    assert_ne!(opened_game(&next).code, code("slide-3x3-5"));
    let mut link = playing("numbers-3", 3);
    let asked = link.hear(&Request::NewGame).unwrap();
    let next = answer(&mut link, &asked, "Start a new game?", Answer::Yes);
    assert_eq!(opened_game(&next).code.mode, code("numbers-3").mode);
}

#[test]
fn a_position_is_copied() {
    let mut play = playing("slide-3x3-5", 0);
    play.input(|play, cx| play.copy(cx));
    let board = play.screen().session.first().game().slide().unwrap().board();
    assert_eq!(crate::formats::board::slide(&play.world.clipboard.borrow()).as_ref(), Ok(board));
}

#[test]
fn a_slow_import_does_not_cover_a_game_that_has_gone_on() {
    let mut play = playing("numbers-3", 0);
    let photo = Request::Opened(Opened::Photo(add_photo(&play.services)));
    assert!(play.hear(&Request::Paste).is_none() && play.hear(&photo).is_none());
    clear_pair(&mut play);
    assert!(play.hear(&photo).unwrap().stays());
    assert_eq!(play.notices(), ["Holiday is added."]);
}

#[test]
fn a_result_is_reviewed_and_a_try_from_there_is_a_trial() {
    let mut play = nearly_won("numbers-3");
    clear_pair(&mut play);
    let opened = play.command(Command::Review);
    let mut review: Alone<PlayScreen> = play.follow(opened);
    review.until(|play| play.reviewing.as_ref().unwrap().is_complete);
    review.command(Command::Control(Control::GoToStep(4)));
    let trial = review.input(|play, cx| play.try_from_here(cx));
    assert_eq!(opened_game(&trial).steps.len(), 4);
    assert_eq!(trial.pushed::<PlayScreen>().unwrap().role, Role::ReviewTrial);
}

#[test]
fn a_deal_that_is_watched_is_seen_and_can_be_raced() {
    let mut play = playing("classic-5", 0);
    let opened =
        play.input(|_, cx| watching::use_replay(cx, Command::Watch, won(code("numbers-8"))));
    assert!(
        opened.requests().any(|it| matches!(it, Request::Seen(it) if it.code == code("numbers-8")))
    );
    let mut viewer: Alone<PlayScreen> = play.follow(opened);
    let race = viewer.command(Command::Race);
    assert_eq!(opened_game(&race).code, code("numbers-8"));
    assert_eq!(race.pushed::<PlayScreen>().unwrap().session.seats().len(), 2);
}
