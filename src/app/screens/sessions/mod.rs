//! The sessions of a sliding mode, past and present.

mod csv;

use super::play::watching;
use crate::app::dialogs::question::{QuestionDialog, Wording};
use crate::app::opening::FileRequest;
use crate::app::{Command, Context, Go, Request, Screen, Services, Status};
use crate::formats::text;
use crate::game::averages::{self, Metric, SPANS};
use crate::game::{Code, Mode};
use crate::i18n::msg;
use crate::store::sessions::{self, Listed, Session};
use crate::store::solves;

const LONGEST_NAME: usize = 40;

pub struct SessionsScreen {
    pub mode: Mode,
    pub metric: Metric,
    /// Oldest first.
    pub sessions: Vec<Session>,
    /// For each of [`SPANS`], the place of the session that has the best average, and that.
    pub best_ever: [Option<(usize, f64)>; 5],
    /// The average whose solves are listed, in place of all.
    pub pick: Option<Pick>,
    /// Counted from the latest.
    pub chosen: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub span: usize,
    pub is_best: bool,
}

impl Screen for SessionsScreen {
    fn status(&self, _: &Services, status: &mut Status) {
        status.mode = Some(self.mode);
    }

    fn refresh(&mut self, cx: &mut Context<Self>) {
        let (mode, metric) = (self.mode, self.metric);
        cx.read(move |store, me| {
            let sessions = sessions::all(store, me, mode)?;
            let solves: Vec<_> = sessions.iter().map(Session::solves).collect();
            Ok((SPANS.map(|span| averages::best_ever(&solves, metric, span)), sessions))
        })
        .wait(|page, _, read| {
            (page.best_ever, page.sessions) = read;
            page.chosen = page.chosen.min(page.sessions.len() - 1);
        });
    }
}

impl SessionsScreen {
    pub fn new(mode: Mode, metric: Metric, pick: Option<Pick>) -> Self {
        Self { mode, metric, sessions: Vec::new(), best_ever: [None; 5], pick, chosen: 0 }
    }

    pub fn session(&self) -> Option<&Session> {
        self.sessions.iter().nth_back(self.chosen)
    }

    pub fn choose(&mut self, from_the_latest: usize) {
        (self.chosen, self.pick) = (from_the_latest, None);
    }

    /// Of the span at this place among [`SPANS`].
    pub fn open_best_ever(&mut self, place: usize) {
        if let Some(&Some((session, _))) = self.best_ever.get(place) {
            self.chosen = self.sessions.len() - 1 - session;
            self.pick = Some(Pick { span: SPANS[place], is_best: true });
        }
    }

    pub fn rename(&mut self, cx: &mut Context<Self>, typed: &str) {
        let name = text::clean(typed).trim().to_owned();
        if name.chars().count() > LONGEST_NAME {
            cx.say(msg!("A session’s name has at most {} characters.", LONGEST_NAME));
        } else if let Some(session) = self.sessions.iter_mut().nth_back(self.chosen) {
            cx.store.rename_session(cx.profile.id, self.mode, session.id(), name.clone());
            session.name = name;
        }
    }

    pub fn review(&self, cx: &mut Context<Self>, place: usize) {
        if let Some(Listed { seed, solve, .. }) = self.listed(place) {
            let code = Code { mode: self.mode, seed };
            watching::use_stored(cx, Command::Review, move |store, me| {
                solves::result(store, me, code, solve)
            });
        }
    }

    pub fn ask_to_delete(&self, cx: &mut Context<Self>, place: usize) -> Option<Go> {
        let listed = self.listed(place)?;
        let text = msg!(
            "It leaves the session and its averages for good. Its result stays on the leaderboard."
        );
        let wording =
            Wording::destructive(msg!("Delete solve {}?", place + 1), text, msg!("Delete"));
        Some(QuestionDialog::confirm(cx, wording, move |page, cx| {
            cx.store.delete_solve(cx.profile.id, listed);
            page.refresh(cx);
        }))
    }

    pub fn export(&self, cx: &mut Context<Self>) {
        let (mode, Some(session)) = (self.mode, self.session().cloned()) else { return };
        let name = format!("{mode} {}", session.name);
        let text = cx.read(move |store, me| csv::write(store, me, mode, &session));
        text.wait(|_, _, text| {
            Go::ask(Request::AskForFile(FileRequest::ExportSession { name, text }))
        });
    }

    fn listed(&self, place: usize) -> Option<Listed> {
        self.session()?.listed.get(place).copied()
    }
}
