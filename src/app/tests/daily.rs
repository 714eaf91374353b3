use chrono::NaiveDate;

use super::*;
use crate::app::screens::daily::DailyScreen;
use crate::game::Code;

fn day(month: u32, day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, month, day).unwrap()
}

#[test]
fn a_past_day_is_played_and_a_day_to_come_stands_for_today() {
    let mut daily = Alone::open(|services| DailyScreen::at(services, None));
    for (chosen, played) in [(2, day(3, 2)), (25, day(3, 18))] {
        daily.input(|daily, cx| daily.choose_day(cx, chosen));
        let opened = daily.input(|daily, cx| daily.play(cx, 1));
        assert_eq!(opened_game(&opened).code, Code::dailies(played)[1]);
    }
}

#[test]
fn it_opens_at_the_month_of_its_day_and_turns_no_further_than_this_one() {
    let mut daily = Alone::open(|services| DailyScreen::at(services, Some(day(1, 31))));
    assert_eq!(daily.screen().month(day(3, 18)), day(1, 1));
    (0..5).for_each(|_| drop(daily.input(|daily, _| daily.turn_month(true))));
    assert_eq!(daily.screen().month(day(3, 18)), day(3, 1));
}

#[test]
fn it_wakes_at_midnight_and_shows_a_win_when_the_player_comes_back() {
    let mut daily = Alone::open(|services| DailyScreen::at(services, None));
    let classic = Code::dailies(day(3, 18))[0];
    add_win(&daily.services, &classic.to_string());
    daily.refresh();
    assert_eq!(daily.screen().wins, [(classic.mode, day(3, 18))]);
    daily.wait(12 * 3_600_000 - 5000);
    assert_eq!(daily.status().next_wake, Some(5000));
}
