//! The screens that show what is stored: Home, leaderboards, statistics and the calendar.

use std::collections::BTreeSet;

use chrono::{Datelike, Months, NaiveDate};

use super::{App, Errand, Screen, Table};
use crate::game::{DAILY_MODES, Family, Mode, Replay};
use crate::i18n::Message;
use crate::store::{Best, Ranked, Ranking, SaveSummary};

const LEADERBOARD_ROWS: u32 = 100;

#[derive(Default)]
pub struct Home {
    /// The latest first.
    pub saves: Vec<SaveSummary>,
    pub bests: Vec<(Mode, Best)>,
    pub stars: u32,
    pub streak: u32,
    pub code_problem: Option<Message>,
}

pub struct Leaderboard {
    pub mode: Mode,
    pub ranking: Ranking,
    pub clean: bool,
    pub rows: Vec<Ranked>,
    pub selected: usize,
}

pub struct Calendar {
    /// The first day of the month shown.
    pub month: NaiveDate,
    /// The dates won, for each of the daily modes.
    pub wins: [BTreeSet<NaiveDate>; 2],
}

impl Calendar {
    /// The days in a row on which either deal was won.
    pub fn streak(&self, today: NaiveDate) -> u32 {
        crate::store::streak(&(&self.wins[0] | &self.wins[1]), today)
    }
}

impl App {
    pub(super) fn read_home(&mut self) -> Home {
        let levels = self.read(|store, me| store.campaign(me));
        Home {
            saves: self.read(|store, me| store.saves(me)),
            bests: self.read(|store, me| store.bests(me)),
            stars: levels.iter().map(|level| u32::from(level.stars)).sum(),
            streak: self.read_calendar().streak(self.now.today()),
            code_problem: None,
        }
    }

    /// Brings back the game that was played last.
    pub fn continue_latest(&mut self) {
        if let Screen::Home(home) = &self.screen
            && let Some(save) = home.saves.first()
        {
            self.resume(save.code.mode.family());
        }
    }

    /// A family's mode as the player last set it up.
    pub fn usual_mode(&self, family: Family) -> Mode {
        let settings = &self.settings;
        match family {
            Family::Classic => Mode::Classic,
            Family::Stages => Mode::Stages(settings.difficulty),
            Family::Campaign => Mode::Campaign(1),
            Family::Relax => Mode::Relax {
                size: settings.relax_size,
                falling: settings.relax_falling,
            },
            Family::Numbers => Mode::Numbers,
            Family::Custom => Mode::Custom,
            Family::Slide => Mode::Slide(settings.slide_size),
        }
    }

    /// The mode that the screen is about.
    fn mode_at_hand(&self) -> Mode {
        match &self.screen {
            Screen::Leaderboard(board) => board.mode,
            Screen::Statistics(mode, _) => *mode,
            Screen::Campaign(_) => self.usual_mode(Family::Campaign),
            Screen::Gallery => self.usual_mode(Family::Slide),
            _ => self.table.as_ref().map_or(Mode::Classic, Table::mode),
        }
    }

    /// Opens on the result that was just made, if there is one.
    pub fn open_leaderboard(&mut self, mode: Option<Mode>) {
        let mode = match mode.unwrap_or_else(|| self.mode_at_hand()) {
            Mode::Custom => Mode::Classic,
            ranked => ranked,
        };
        let table = self.table.as_ref().filter(|table| table.mode() == mode);
        let placing = table.and_then(|table| table.ending.placing.as_ref());
        self.show_leaderboard(
            mode,
            Ranking::Usual,
            placing.is_none_or(|placing| placing.clean),
        );
    }

    pub fn show_leaderboard(&mut self, mode: Mode, ranking: Ranking, clean: bool) {
        let ranking = if mode.family() == Family::Slide {
            ranking
        } else {
            Ranking::Usual
        };
        let rows = self
            .read(move |store, me| store.leaderboard(mode, ranking, clean, me, LEADERBOARD_ROWS));
        let latest =
            (self.table.as_ref()).and_then(|table| Some(table.ending.placing.as_ref()?.id));
        let selected = rows
            .iter()
            .position(|row| Some(row.entry.id) == latest)
            .unwrap_or(0);
        self.show(Screen::Leaderboard(Leaderboard {
            mode,
            ranking,
            clean,
            rows,
            selected,
        }));
    }

    pub fn select_result(&mut self, row: usize) {
        if let Screen::Leaderboard(board) = &mut self.screen {
            board.selected = row.min(board.rows.len().saturating_sub(1));
        }
    }

    pub fn watch_result(&mut self) {
        self.with_replay(Self::watch);
    }

    pub fn race_result(&mut self) {
        self.with_replay(Self::race);
    }

    pub fn export_result(&mut self) {
        self.with_replay(|app, replay| app.run_errand(Errand::Export(Box::new(replay))));
    }

    /// Acts on the selected row of the leaderboard, or else the finished game on the table.
    fn with_replay(&mut self, deed: fn(&mut Self, Replay)) {
        let id = match (&self.screen, &self.table) {
            (Screen::Leaderboard(board), _) => {
                board.rows.get(board.selected).map(|row| row.entry.id)
            }
            (
                _,
                Some(Table {
                    playback: Some(playback),
                    ..
                }),
            ) => {
                let replay = playback.replay.clone();
                return deed(self, replay);
            }
            (_, Some(table)) => table.ending.placing.as_ref().map(|placing| placing.id),
            (_, None) => None,
        };
        let Some(id) = id else { return };
        let replay = self.keeper.ask(move |store| store.replay(id));
        match replay.and_then(|replay| replay.verify().map(|()| replay)) {
            Ok(replay) => deed(self, replay),
            Err(problem) => self.dialog = Some(super::Dialog::Problem(problem)),
        }
    }

    pub fn open_statistics(&mut self, mode: Option<Mode>) {
        let mode = mode.unwrap_or_else(|| self.mode_at_hand());
        let statistics = self.read(move |store, me| store.statistics(me, mode));
        self.show(Screen::Statistics(mode, statistics));
    }

    pub fn open_daily(&mut self) {
        let calendar = self.read_calendar();
        self.show(Screen::Daily(calendar));
    }

    pub fn turn_month(&mut self, forward: bool) {
        if let Screen::Daily(Calendar { month, .. }) = &mut self.screen {
            let turned = match forward {
                true => month.checked_add_months(Months::new(1)),
                false => month.checked_sub_months(Months::new(1)),
            };
            *month = turned
                .filter(|&first| first <= self.now.today())
                .unwrap_or(*month);
        }
    }

    fn read_calendar(&mut self) -> Calendar {
        let today = self.now.today();
        Calendar {
            month: today.with_day(1).unwrap_or(today),
            wins: DAILY_MODES.map(|mode| self.read(move |store, me| store.daily_wins(me, mode))),
        }
    }
}
