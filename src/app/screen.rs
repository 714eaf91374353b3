//! The screens, each with what it has read from the store.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::versus::{RoomList, Screening};
use super::workshop::Shelf;
use crate::game::Mode;
use crate::game::progress::{self, Best, LevelProgress};
use crate::i18n::Message;
use crate::store::{MatchSummary, Ranked, Ranking, SaveSummary, Statistics, Tally};

pub enum Screen {
    Home(Home),
    Table,
    Campaign(Road),
    Workshop(Shelf),
    Editor,
    Gallery,
    Daily(Calendar),
    Leaderboard(Leaderboard),
    Statistics(Mode, Statistics),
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
    pub calendar: Calendar,
    pub code_problem: Option<Message>,
}

pub struct Road {
    pub levels: Vec<LevelProgress>,
    /// The one that is shown, counted from 0.
    pub chapter: usize,
}

#[derive(Clone)]
pub struct Leaderboard {
    pub mode: Mode,
    pub ranking: Ranking,
    pub clean: bool,
    pub rows: Vec<Ranked>,
    pub selected: usize,
}

#[derive(Default)]
pub struct Calendar {
    /// Which month is shown, counted back from this one.
    pub months_back: u32,
    /// The dates won, for each of the daily modes.
    pub wins: [BTreeSet<NaiveDate>; 2],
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

impl Calendar {
    /// The days in a row on which either deal was won.
    pub fn streak(&self, today: NaiveDate) -> u32 {
        progress::streak(&(&self.wins[0] | &self.wins[1]), today)
    }
}
