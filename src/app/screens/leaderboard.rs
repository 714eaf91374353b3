//! The household's best results in one mode.

use chrono::{DateTime, Local, NaiveDate, Utc, Weekday};

use super::play::watching;
use crate::app::{Command, Context, Go, Screen, Services, Status};
use crate::game::Mode;
use crate::rules::link::Pace;
use crate::store::leaderboard::{self, Filter};
use crate::store::{Entry, Ranked, Ranking};

const ROWS: u32 = 100;

/// The slot of this page and its neighbours, which take each other's place.
pub(super) const TABLES: &str = "tables";

pub struct LeaderboardScreen {
    pub filter: Filter,
    pub period: Period,
    pub rows: Vec<Ranked>,
    pub podium: Vec<Entry>,
    pub selected: usize,
    /// Whether there is reason to choose among them.
    pub has_paces: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Today,
    /// From Monday.
    Week,
    AllTime,
}

impl Screen for LeaderboardScreen {
    fn slot(&self) -> &'static str {
        TABLES
    }

    fn status(&self, _: &Services, status: &mut Status) {
        status.mode = Some(self.filter.mode);
    }

    /// It selects the row that was selected, or else the result that has just been made.
    fn refresh(&mut self, cx: &mut Context<Self>) {
        self.filter.since = self.period.start(cx.now.today());
        if !Ranking::of(self.filter.mode).contains(&self.filter.ranking) {
            self.filter.ranking = Ranking::Usual;
        }
        let latest = cx.here.all.placing.map(|(_, placing)| placing.id);
        let wanted = self.rows.get(self.selected).map(|row| row.entry.id).or(latest);
        let (filter, own_pace) = (self.filter, cx.options.settings.pace);
        cx.read(move |store, me| {
            let rows = leaderboard::top(store, filter, me, ROWS)?;
            let has_paces = ![filter.pace, own_pace].iter().all(Pace::is_standard)
                || leaderboard::has_paces(store, filter.mode)?;
            Ok((rows, leaderboard::podium(store, filter)?, has_paces && filter.is_paced()))
        })
        .wait(move |board, _, read| {
            (board.rows, board.podium, board.has_paces) = read;
            let mut rows = board.rows.iter();
            board.selected = rows.position(|it| Some(it.entry.id) == wanted).unwrap_or(0);
        });
    }

    fn command(&mut self, cx: &mut Context<Self>, command: Command) -> Go {
        match command {
            Command::Choose(choice) => {
                self.filter.mode = choice.apply(self.filter.mode, &cx.options);
                self.show_only(cx, self.filter.clean, self.filter.ranking, self.period);
            }
            Command::Watch | Command::Review | Command::Race | Command::Export => {
                if let Some(id) = self.rows.get(self.selected).map(|row| row.entry.id) {
                    watching::use_stored(cx, command, move |_, _| Ok(Some(id)));
                }
            }
            _ => {}
        }
        Go::Stay
    }
}

impl LeaderboardScreen {
    /// The one that a clean result is on.
    pub fn of(entry: &Entry) -> Self {
        Self::new(entry.code.mode, true, entry.pace)
    }

    pub fn new(mode: Mode, is_clean: bool, pace: Pace) -> Self {
        Self {
            filter: Filter { pace, ..Filter::new(mode, Ranking::Usual, is_clean) },
            period: Period::AllTime,
            rows: Vec::new(),
            podium: Vec::new(),
            selected: 0,
            has_paces: false,
        }
    }

    pub fn show_only(
        &mut self,
        cx: &mut Context<Self>,
        is_clean: bool,
        by: Ranking,
        period: Period,
    ) {
        (self.filter.clean, self.filter.ranking, self.period) = (is_clean, by, period);
        self.rows.clear();
        self.refresh(cx);
    }

    pub fn show_pace(&mut self, cx: &mut Context<Self>, pace: Pace) {
        self.filter.pace = pace;
        self.show_only(cx, self.filter.clean, self.filter.ranking, self.period);
    }

    pub fn select(&mut self, row: usize) {
        self.selected = row.min(self.rows.len().saturating_sub(1));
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
        let start = (0..24)
            .find_map(|hour| day.and_hms_opt(hour, 0, 0)?.and_local_timezone(Local).earliest());
        start.map(|start| start.to_utc())
    }
}
