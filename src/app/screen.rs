//! The screens, each with what it has read from the store.

use chrono::{DateTime, Local, NaiveDate, Utc, Weekday};

use super::versus::{RoomList, Screening};
use super::workshop::Shelf;
use crate::game::Mode;
use crate::game::achievements::Achievement;
use crate::game::progress::{Best, LevelProgress};
use crate::game::trend::{Point, Span};
use crate::i18n::Message;
use crate::store::dailies::Rankings;
use crate::store::leaderboard::Filter;
use crate::store::{Entry, MatchSummary, Ranked, SaveSummary, Statistics, Tally};

pub enum Screen {
    Home(Home),
    Table,
    Campaign(Road),
    Workshop(Shelf),
    Editor,
    Gallery,
    Daily(Calendar),
    Leaderboard(Leaderboard),
    Statistics(Mode, Statistics, Trend),
    Achievements(Vec<Achievement>),
    /// The room's lobby, or its match.
    Versus,
    Rooms(RoomList),
    History(History),
    Screening(Box<Screening>),
}

#[derive(Default)]
pub struct History {
    pub tally: Tally,
    /// The latest first.
    pub matches: Vec<MatchSummary>,
}

#[derive(Default)]
pub struct Home {
    /// The latest first.
    pub saves: Vec<SaveSummary>,
    pub bests: Vec<(Mode, Best)>,
    pub stars: u32,
    pub daily_wins: Vec<(Mode, NaiveDate)>,
    pub code_problem: Option<Message>,
}

pub struct Road {
    pub levels: Vec<LevelProgress>,
    /// The one that is shown, counted from 0.
    pub chapter: usize,
}

#[derive(Clone)]
pub struct Leaderboard {
    pub filter: Filter,
    pub period: Period,
    pub rows: Vec<Ranked>,
    pub podium: Vec<Entry>,
    pub selected: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Today,
    /// From Monday.
    Week,
    AllTime,
}

pub struct Trend {
    pub span: Span,
    pub points: Vec<Point>,
}

#[derive(Default)]
pub struct Calendar {
    /// Which month is shown, counted back from this one.
    pub months_back: u32,
    /// The day whose deals are shown, unless that is today.
    pub chosen: Option<NaiveDate>,
    /// The deals that were won on their own days.
    pub wins: Vec<(Mode, NaiveDate)>,
    pub rankings: Rankings,
}

impl Screen {
    /// Whether the player stays in a room of Versus while this shows.
    pub(super) fn keeps_room(&self) -> bool {
        !matches!(
            self,
            Self::Home(_)
                | Self::Table
                | Self::Campaign(_)
                | Self::Gallery
                | Self::Workshop(_)
                | Self::Editor
                | Self::Daily(_)
        )
    }
}

impl Period {
    pub const ALL: [Self; 3] = [Self::Today, Self::Week, Self::AllTime];

    pub(super) fn start(self, today: NaiveDate) -> Option<DateTime<Utc>> {
        let day = match self {
            Self::Today => today,
            Self::Week => today.week(Weekday::Mon).first_day(),
            Self::AllTime => return None,
        };
        // Where summer time begins at midnight, that day has no 0:00.
        let start = (0..24).find_map(|hour| {
            day.and_hms_opt(hour, 0, 0)?
                .and_local_timezone(Local)
                .earliest()
        });
        start.map(|start| start.to_utc())
    }
}
