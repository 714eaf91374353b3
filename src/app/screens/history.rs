//! A profile's past matches, and its record against each rival.

use super::match_replay::MatchReplayScreen;
use crate::app::{Context, Go, Screen, Services, Status};
use crate::store::{MatchSummary, Tally, matches};

const MATCHES_LISTED: u32 = 100;

#[derive(Default)]
pub struct HistoryScreen {
    pub tally: Tally,
    /// The latest first.
    pub matches: Vec<MatchSummary>,
}

impl Screen for HistoryScreen {
    fn status(&self, _: &Services, status: &mut Status) {
        status.is_versus = true;
    }

    fn refresh(&mut self, cx: &mut Context<Self>) {
        cx.read(|store, me| {
            Ok(Self {
                tally: matches::tally(store, me)?,
                matches: matches::recent(store, me, MATCHES_LISTED)?,
            })
        })
        .wait(|history, _, read| *history = read);
    }
}

impl HistoryScreen {
    pub fn watch(&self, cx: &mut Context<Self>, row: usize) {
        let Some(&MatchSummary { id, seat, .. }) = self.matches.get(row) else {
            return;
        };
        cx.query(move |store, _| {
            let played = matches::load(store, id)?;
            played.verify()?;
            Ok(played)
        })
        .wait(move |_, cx, played| {
            played.map_or_else(Go::problem, |it| MatchReplayScreen::watch(cx, it, Some(seat), 0))
        });
    }
}
