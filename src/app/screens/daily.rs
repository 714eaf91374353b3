//! The Daily: its calendar, and the deals of the chosen day.

use chrono::{Datelike, Local, Months, NaiveDate, Timelike};

use crate::app::start::{self, StartedBy};
use crate::app::{Context, Go, Screen, Services, Status};
use crate::game::{Code, Mode, Record};
use crate::rules::Millis;
use crate::store::dailies::{self, Rankings};
use crate::store::{SaveSummary, progress, saves, seen};

const DAY: Millis = 86_400_000;
const MINUTE: Millis = 60_000;

#[derive(Default)]
pub struct DailyScreen {
    /// Which month is shown, counted back from this one.
    pub months_back: u32,
    /// The day whose deals are shown, unless that is today.
    pub chosen: Option<NaiveDate>,
    /// The deals that were won in time for the streak.
    pub wins: Vec<(Mode, NaiveDate)>,
    pub rankings: Rankings,
    pub saves: Vec<SaveSummary>,
    /// Those of the deals shown that the profile has seen, and the day that this was read for.
    pub seen: Vec<Code>,
    read_for: Option<NaiveDate>,
}

impl Screen for DailyScreen {
    fn status(&self, services: &Services, status: &mut Status) {
        let time = services.now.wall.with_timezone(&Local);
        let to_midnight = DAY - Millis::from(time.num_seconds_from_midnight()) * 1000;
        // A timer may not count the time of a sleep, so the date is looked at every minute.
        status.next_wake = Some(to_midnight.min(MINUTE));
    }

    fn refresh(&mut self, cx: &mut Context<Self>) {
        self.read_for = None;
        cx.read(|store, me| {
            Ok((
                progress::daily_wins(store, me)?,
                dailies::rankings(store)?,
                saves::list(store, me)?,
            ))
        })
        .wait(|daily, _, read| (daily.wins, daily.rankings, daily.saves) = read);
    }

    /// Midnight changes the day as a click does.
    fn keep_up(&mut self, cx: &mut Context<Self>) -> Go {
        let day = self.chosen.unwrap_or(cx.now.today());
        if !cx.here.is_under_page && self.read_for.replace(day) != Some(day) {
            cx.read(move |store, me| {
                let mut codes = Vec::new();
                for deal in Code::dailies(day).into_iter().flat_map(Record::of) {
                    codes.extend(seen::is_seen(store, me, &deal)?.then_some(deal.code));
                }
                Ok(codes)
            })
            .wait(|daily, _, codes| daily.seen = codes);
        }
        Go::Stay
    }
}

impl DailyScreen {
    /// At that day if it is past, and else at today.
    pub fn at(services: &Services, day: Option<NaiveDate>) -> Self {
        let today = services.now.today();
        let chosen = day.filter(|&day| day < today);
        let months = |day: NaiveDate| day.year() * 12 + day.month() as i32;
        Self {
            months_back: chosen.map_or(0, |day| months(today).abs_diff(months(day))),
            chosen,
            ..Self::default()
        }
    }

    /// The first day of the month that is shown.
    pub fn month(&self, today: NaiveDate) -> NaiveDate {
        let day = today.checked_sub_months(Months::new(self.months_back));
        day.and_then(|day| day.with_day(1)).unwrap_or(today)
    }

    pub fn turn_month(&mut self, is_forward: bool) {
        let step = if is_forward { -1 } else { 1 };
        self.months_back = self.months_back.saturating_add_signed(step);
    }

    /// Of the month that is shown. A day that is yet to come stands for today.
    pub fn choose_day(&mut self, cx: &Context<Self>, day: u32) {
        let today = cx.now.today();
        if let Some(day) = self.month(today).with_day(day) {
            self.chosen = (day < today).then_some(day);
        }
    }

    pub fn play(&self, cx: &mut Context<Self>, place: usize) {
        if let Some(&code) = Code::dailies(self.chosen.unwrap_or(cx.now.today())).get(place) {
            start::code(cx, code, StartedBy::Choice);
        }
    }
}
