use super::*;
use crate::app::dialogs::briefing::BriefingDialog;
use crate::app::dialogs::code::CodeDialog;
use crate::app::dialogs::help::RulesDialog;
use crate::app::dialogs::new_game::NewGameDialog;
use crate::app::opening::{Pasted, Target};
use crate::app::screens::home::HomeScreen;
use crate::app::screens::journey::play_or_resume;
use crate::game::modes;

fn home(prepare: impl FnOnce(&mut Services)) -> Alone<HomeScreen> {
    Alone::open(|services| {
        prepare(services);
        HomeScreen::default()
    })
}

#[test]
fn it_reads_the_store_again_whenever_the_player_comes_back() {
    let mut home = home(|services| add_save(services, "numbers-3", 2));
    assert_eq!((home.screen().saves.len(), home.screen().stars), (1, 0));
    add_win(&home.services, "campaign-01-4");
    home.refresh();
    assert!(home.screen().stars > 0);
    assert!(home.back().stays());
}

#[test]
fn a_card_leads_to_its_choices() {
    let mut home = home(|_| {});
    let relax = home.input(|home, cx| home.open_card(cx, &modes::RELAX));
    assert_eq!(relax.pushed::<NewGameDialog>().unwrap().family, &modes::RELAX);
}

#[test]
fn the_rule_is_shown_before_the_first_plain_game_and_a_level_has_its_briefing() {
    let mut home = home(|services| services.options.settings.rules_seen = false);
    let mut deal = |mode| home.input(|_, cx| start::deal(cx, mode, StartedBy::Choice));
    let level = deal(Mode::campaign(1));
    assert!(level.pushed::<BriefingDialog>().is_some() && level.pushed::<RulesDialog>().is_none());
    assert!(deal(Mode::CLASSIC).pushed::<RulesDialog>().is_some());
    assert!(deal(Mode::CLASSIC).pushed::<RulesDialog>().is_none());
}

#[test]
fn replacing_a_game_asks_first_and_no_goes_on_with_it_paused() {
    let mut home = home(|services| add_save(services, "numbers-3", 2));
    let asked = home.input(|_, cx| start::deal(cx, code("numbers-1").mode, StartedBy::Choice));
    let kept = answer(&mut home, &asked, "Start a new game?", Answer::No);
    assert_eq!((opened_game(&kept).code, opened_game(&kept).steps.len()), (code("numbers-3"), 2));
    assert!(kept.pushed::<PlayScreen>().unwrap().session.is_paused());
    let replaced = answer(&mut home, &asked, "Start a new game?", Answer::Yes);
    assert!(opened_game(&replaced).steps.is_empty());
}

#[test]
fn a_child_is_asked_nothing_and_goes_on_with_a_running_game() {
    let mut home = home(|services| add_save(services, "numbers-3", 2));
    let opened = home.input(|_, cx| play_or_resume(cx, code("numbers-3").mode));
    assert_eq!(opened_game(&opened).steps.len(), 2);
    assert!(!opened.pushed::<PlayScreen>().unwrap().session.is_paused());
}

#[test]
fn a_board_that_cannot_be_played_is_refused_beside_the_field_with_the_cause() {
    let mut field = Alone::open(|_| CodeDialog::default());
    for (typed, cause) in [
        ("2 1 3/4 5 6/7 8 0", "parity"),
        ("1 2/3 0", "already solved"),
        ("1 2/2 0", "appears twice"),
        ("scramble-1", "does not hold its board"),
        ("see you later", "no game code"),
    ] {
        assert!(field.input(|field, _| field.submit(typed)).stays());
        let problem = field.screen().problem.as_ref().unwrap().to_string();
        assert!(problem.contains(cause), "{typed}: {problem}");
    }
    let good = field.input(|field, _| field.submit("classic-7"));
    let is_code = |it: &Request| matches!(it, Request::Pasted(Pasted::Play(Target::Code(it))) if *it == code("classic-7"));
    assert!(good.requests().any(is_code));
}
