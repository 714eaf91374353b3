//! The Daily: its calendar, and the deals of the chosen day.

use chrono::{Datelike, Months, NaiveDate};

use super::{App, Calendar, Occasion, Screen, play, start};
use crate::game::Code;
use crate::store::{dailies, progress};

/// At the day of the deal on the table, if that is a past day's.
pub fn open(app: &mut App) {
    open_at(app, app.table.as_ref().and_then(|table| table.daily_date()));
}

/// At that day if it is past, and else at today.
pub(super) fn open_at(app: &mut App, day: Option<NaiveDate>) {
    let today = app.now.today();
    let chosen = day.filter(|&day| day < today);
    let months = |day: NaiveDate| day.year() * 12 + day.month() as i32;
    let months_back = chosen.map_or(0, |day| months(today).abs_diff(months(day)));
    app.read(
        move |store, me| {
            Ok(Calendar {
                months_back,
                chosen,
                wins: progress::daily_wins(store, me)?,
                rankings: dailies::rankings(store)?,
            })
        },
        |app, calendar| {
            play::leave_table(app);
            app.navigation.go_to(Screen::Daily(calendar));
        },
    );
}

/// The first day of the month that is shown.
pub fn month(calendar: &Calendar, today: NaiveDate) -> NaiveDate {
    let day = today.checked_sub_months(Months::new(calendar.months_back));
    day.and_then(|day| day.with_day(1)).unwrap_or(today)
}

pub fn turn_month(app: &mut App, forward: bool) {
    if let Screen::Daily(Calendar { months_back, .. }) = &mut app.navigation.screen {
        *months_back = months_back.saturating_add_signed(if forward { -1 } else { 1 });
    }
}

/// Of the month that is shown. A day that is yet to come stands for today.
pub fn choose_day(app: &mut App, day: u32) {
    let today = app.now.today();
    if let Screen::Daily(calendar) = &mut app.navigation.screen
        && let Some(day) = month(calendar, today).with_day(day)
    {
        calendar.chosen = (day < today).then_some(day);
    }
}

pub fn play(app: &mut App, place: usize) {
    if let Screen::Daily(calendar) = &app.navigation.screen
        && let Some(&code) = Code::dailies(calendar.chosen.unwrap_or(app.now.today())).get(place)
    {
        start::open_code(app, code, Occasion::Chosen);
    }
}
