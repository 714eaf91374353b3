//! The household's page: who holds what, and what has changed this week.

use std::cmp::Reverse;

use super::leaderboard::{LeaderboardScreen, Period, TABLES};
use crate::app::{Context, Go, Screen};
use crate::game::{Axis, modes};
use crate::store::Entry;
use crate::store::holders::{self, Holder};

#[derive(Default)]
pub struct FamilyScreen {
    /// In the order of the table of modes.
    pub holders: Vec<Holder>,
}

/// A line of the page.
pub enum Holding<'a> {
    Record(&'a Entry),
    /// Of a family with many boards: one record of whoever holds the most, and how many that is.
    Most(&'a Entry, usize),
}

impl Screen for FamilyScreen {
    fn slot(&self) -> &'static str {
        TABLES
    }

    fn refresh(&mut self, cx: &mut Context<Self>) {
        let monday = Period::Week.start(cx.now.today()).unwrap_or(cx.now.wall);
        cx.read(move |store, _| holders::all(store, monday)).wait(|page, _, mut holders| {
            holders.sort_by_cached_key(|Holder { first, .. }| {
                let (mode, family) = (first.code.mode, first.code.mode.family());
                let choices: Vec<_> = family.axes.iter().map(|it| it.get(mode.variant())).collect();
                (modes::FAMILIES.iter().position(|&it| it == family), choices, first.pace as u8)
            });
            page.holders = holders;
        });
    }
}

impl FamilyScreen {
    pub fn holdings(&self) -> Vec<Holding<'_>> {
        let family = |holder: &Holder| holder.first.code.mode.family();
        let mut lines = Vec::new();
        for records in self.holders.chunk_by(|one, next| family(one) == family(next)) {
            let firsts = || records.iter().map(|it| &it.first);
            if matches!(
                family(&records[0]).axes,
                [Axis::Level | Axis::Map | Axis::Special | Axis::Puzzle]
            ) {
                let held = |own: &Entry| firsts().filter(|it| it.profile == own.profile).count();
                let most = firsts().min_by_key(|it| Reverse(held(it)));
                lines.extend(most.map(|it| Holding::Most(it, held(it))));
            } else {
                lines.extend(firsts().map(Holding::Record));
            }
        }
        lines
    }

    /// The records that were set this week, the latest first.
    pub fn news(&self) -> Vec<&Holder> {
        let mut news: Vec<_> = self.holders.iter().filter(|it| it.is_new).collect();
        news.sort_by_key(|it| Reverse(it.first.finished_at));
        news
    }

    pub fn open_holding(&self, place: usize) -> Option<Go> {
        let (Holding::Record(entry) | Holding::Most(entry, ..)) = *self.holdings().get(place)?;
        Some(Go::push(LeaderboardScreen::of(entry)))
    }

    pub fn open_news(&self, place: usize) -> Option<Go> {
        Some(Go::push(LeaderboardScreen::of(&self.news().get(place)?.first)))
    }
}
