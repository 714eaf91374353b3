//! The Daily: the chosen day's deals with their rankings, and the calendar.

use std::rc::Rc;

use chrono::{Datelike, Local, NaiveDate};
use slint::{ComponentHandle, Model};

use super::leaderboard;
use crate::app::screens::daily::DailyScreen;
use crate::explain::format;
use crate::game::{Attempt, Code, GameKind, judge, progress, special};
use crate::gui::{Gui, View, ViewContext, byte, cards, input, int, place, rows, ui};
use crate::i18n::{Message, msg};
use crate::store::Entry;

/// As many as a deal's card has room for.
const MOST_PLACES: usize = 6;

#[derive(Clone, Copy)]
struct Page<'a> {
    context: ViewContext<'a>,
    calendar: &'a DailyScreen,
    today: NaiveDate,
}

impl View for DailyScreen {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::DailyView>();
        view.on_play(input!(gui, |daily, cx, deal| daily.play(cx, place(deal))));
        view.on_turn(input!(gui, |daily, _, forward| daily.turn_month(forward)));
        view.on_choose(input!(gui, |daily, cx, day| daily.choose_day(cx, byte(day).into())));
    }

    fn show(&self, context: ViewContext) {
        let (view, today) =
            (context.window.global::<ui::DailyView>(), context.services.now.today());
        let page = Page { context, calendar: self, today };
        let (first, chosen) = (self.month(today), self.chosen.unwrap_or(today));
        let blanks = (0..first.weekday().num_days_from_monday()).map(|_| ui::Day::default());
        let days = first.iter_days().take_while(|date| date.month() == first.month());
        view.set_days(rows::updated(
            view.get_days(),
            blanks.chain(days.map(|date| page.day(date))),
        ));
        view.set_month(context.say(&format::month(first)));
        view.set_is_this_month(self.months_back == 0);
        view.set_chosen(if chosen.with_day(1) == Some(first) { int(chosen.day()) } else { 0 });
        view.set_note(context.say(&page.note(chosen)));
        view.set_date(context.say(&format::day(chosen)));
        view.set_streak(int(progress::streak(&self.wins, today)));
        let (shown, codes) = (view.get_deals(), Code::dailies(chosen));
        let deals = codes.into_iter().enumerate().map(|(place, code)| {
            page.deal(code, chosen, shown.row_data(place).unwrap_or_default())
        });
        view.set_deals(rows::updated(shown.clone(), deals));
        let level = special(codes[2].mode.variant().level);
        view.set_special(cards::of_plan(context.name(&level.name), &level.plan, ""));
        view.set_summary(context.say_if_any(page.summary(chosen).as_ref()));
    }
}

impl<'a> Page<'a> {
    fn places(self, code: Code) -> Vec<&'a Entry> {
        self.calendar.rankings.get(&code).map(|it| it.places()).unwrap_or_default()
    }

    /// With its place, from 1.
    fn own(self, code: Code) -> Option<(usize, &'a Entry)> {
        (1..).zip(self.places(code)).find(|(_, it)| it.profile == self.context.services.profile.id)
    }

    fn own_win(self, code: Code) -> Option<&'a Entry> {
        self.calendar.rankings.get(&code)?.best_win(self.context.services.profile.id)
    }

    /// What a win on this day's deals would do for the streak.
    fn note(self, date: NaiveDate) -> Message {
        let now = self.context.services.now.wall.with_timezone(&Local).naive_local();
        let mut saves = self.calendar.saves.iter();
        let is_carried_over =
            saves.any(|it| judge::streak_day(it.code, it.conditions, now) == Some(date));
        match (self.calendar.wins.iter().any(|win| win.1 == date), date == self.today) {
            (true, true) => msg!("Today counts for your streak. Come back tomorrow!"),
            (true, false) => msg!("This day counted for your streak."),
            (false, true) => msg!("Win any of them today to keep the streak going."),
            (false, false) if is_carried_over => {
                msg!("Win the game that you began by noon, and it counts for your streak.")
            }
            (false, false) => msg!("A past day is ranked, but adds nothing to the streak."),
        }
    }

    fn day(self, date: NaiveDate) -> ui::Day {
        let [classic, slide, special] = Code::dailies(date).map(|code| {
            let figure = self.own_win(code).map(|win| format::seconds(win.time_with_tools));
            figure.unwrap_or_default().into()
        });
        ui::Day {
            day: int(date.day()),
            classic,
            slide,
            special,
            won: self.calendar.wins.iter().any(|win| win.1 == date),
            today: date == self.today,
            to_come: date > self.today,
        }
    }

    fn deal(self, code: Code, date: NaiveDate, shown: ui::DailyDeal) -> ui::DailyDeal {
        let (name, own) = (format::daily_name(code.mode), self.own(code));
        let (is_won, save) =
            (self.own_win(code).is_some(), self.calendar.saves.iter().find(|it| it.code == code));
        let has_first_try = save.map_or(!self.calendar.seen.contains(&code), |it| {
            it.conditions.attempt == Attempt::First
        });
        let status = match () {
            () if is_won && date == self.today => msg!("Won today"),
            () if is_won => msg!("Won"),
            () if save.is_some_and(|it| it.has_steps || it.conditions.pauses > 0) => {
                msg!("Under way")
            }
            () if own.is_some() => msg!("Not won yet"),
            () if !has_first_try => msg!("Seen before"),
            () if date == self.today => msg!("Waiting for you"),
            () => msg!("Catch up"),
        };
        let all = self.places(code);
        let mut places: Vec<_> = (1..).zip(all.iter().copied()).take(MOST_PLACES).collect();
        if let Some(own) = own.filter(|own| own.0 > MOST_PLACES) {
            places[MOST_PLACES - 1] = own;
        }
        let places = places.into_iter().map(|(rank, entry)| {
            let times = all.iter().map(|it| it.time_with_tools);
            let figure = if entry.outcome.won {
                format::time_among(code.mode, entry.time_with_tools, times)
            } else {
                self.context.say(&msg!("not won")).into()
            };
            leaderboard::ranked(self.context, rank, figure, entry)
        });
        ui::DailyDeal {
            name: self.context.say(&if date == self.today {
                msg!("Today’s {}", name)
            } else {
                name
            }),
            status: self.context.say(&status),
            won: is_won,
            places: rows::updated(shown.places, places),
        }
    }

    /// A few lines for a chat, if the player has a result on that day.
    fn summary(self, date: NaiveDate) -> Option<Message> {
        let line = |code: Code| {
            let (rank, entry @ Entry { outcome, .. }) = self.own(code)?;
            let time = format::time(code.mode, outcome.ms);
            let mut parts = vec![match code.mode.game() {
                GameKind::Slide => msg!("{} moves in {}", outcome.moves, time),
                GameKind::Link => msg!("{} points in {}", outcome.score, time),
            }];
            let has_tools = outcome.won && entry.time_with_tools > outcome.ms;
            parts
                .extend(has_tools.then(|| {
                    msg!("{} with tools", format::time(code.mode, entry.time_with_tools))
                }));
            parts.extend((outcome.stars > 0).then(|| "★".repeat(outcome.stars.into()).into()));
            parts.extend((!outcome.won).then(|| msg!("not finished")));
            parts.extend((!entry.is_clean()).then(|| msg!("Practice")));
            let players = self.places(code).len();
            parts.extend((players > 1).then(|| msg!("place {} of {}", rank, players)));
            Some(msg!(
                "{}: {} ({})",
                format::daily_name(code.mode),
                format::dotted(parts),
                code.to_string()
            ))
        };
        let lines = Code::dailies(date).into_iter().filter_map(line).reduce(Message::and)?;
        let streak = progress::streak(&self.calendar.wins, self.today);
        let streak = (date == self.today && streak > 1).then(|| msg!("{} days in a row", streak));
        Some(
            [lines]
                .into_iter()
                .chain(streak)
                .fold(msg!("Linkslide Daily, {}", date.to_string()), Message::and),
        )
    }
}
