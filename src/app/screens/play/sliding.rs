//! What only the sliding puzzle has: its own keys, its panels, and the session list.

use super::{PlayScreen, Role, watching};
use crate::app::dialogs::question::{Answer, Manner, QuestionDialog, Wording};
use crate::app::dialogs::reasons::ReasonsDialog;
use crate::app::live::LiveScreen;
use crate::app::screens::sessions::{Pick, SessionsScreen};
use crate::app::{Command, Context, Go, first_try};
use crate::formats::settings::{Binding, Panel};
use crate::game::Help;
use crate::game::averages::Metric;
use crate::game::{Code, Ruling};
use crate::i18n::msg;
use crate::rules::link::Tool;
use crate::rules::slide;
use crate::session::{Input, Intent};
use crate::store::{lessons, solves};

impl PlayScreen {
    /// Only a move repeats while its key is held.
    pub fn press(&mut self, cx: &mut Context<Self>, binding: Binding, is_repeat: bool) -> Go {
        match binding {
            _ if !cx.here.is_on_top => {}
            Binding::Move(way) => self.intend(cx, Intent::Arrow(way)),
            _ if is_repeat => {}
            Binding::NextScramble => return self.next_scramble(cx),
            Binding::Solve => return self.intend_or_ask(cx, Intent::Solve),
            Binding::Peek => {
                self.intend(cx, Intent::AnyKey);
                self.intend(cx, Intent::Peek(true));
            }
            Binding::Coach => return self.toggle_coach(cx),
        }
        Go::Stay
    }

    /// By its place among [`Self::panels`].
    pub fn choose_panel(&self, cx: &mut Context<Self>, place: usize) -> Option<Go> {
        Some(self.show_panel(cx, *self.panels(&cx.options).get(place)?))
    }

    /// Help in a daily first try is asked about first, and so is Solve while a clean solve runs.
    pub(super) fn intend_or_ask(&mut self, cx: &mut Context<Self>, intent: Intent) -> Go {
        let is_help = |game: &slide::Game| match intent {
            Intent::Undo => game.can_undo(),
            _ => matches!(intent, Intent::Use(Tool::Hint) | Intent::Solve | Intent::Show(_)),
        };
        let is_help =
            self.session.first().game().slide().is_some_and(is_help) && self.shows_board();
        match is_help.then(|| self.first_try()).flatten() {
            Some(daily) => first_try::ask(cx, daily, move |play, cx| play.take_help(cx, intent)),
            None if intent == Intent::Solve && self.is_clean_solve_running() => {
                self.ask_to_solve(cx)
            }
            None => self.intend(cx, intent).into(),
        }
    }

    fn is_clean_solve_running(&self) -> bool {
        let is_clean = self.player().is_some_and(|it| it.ruling() == Ruling::Clean);
        is_clean && self.shows_board() && self.session.first().game().takes_time()
    }

    /// Its key lies beside those that move.
    fn ask_to_solve(&self, cx: &Context<Self>) -> Go {
        let text = msg!("If the solver takes over, this solve is no win, and counts as a DNF.");
        let buttons = [msg!("Keep solving"), msg!("Show the solution")];
        let wording = Wording::new(msg!("Give up this solve?"), text, buttons).dangerous();
        let question = QuestionDialog::new(cx, wording, |play, cx, answer| {
            (answer == Answer::Yes).then(|| play.take_help(cx, Intent::Solve))
        });
        Go::push(question.about_game(cx, Manner::AboutHelp))
    }

    /// Of the lesson that is being played: one step more once it has been needed.
    pub fn help(&self) -> Option<Help> {
        let (help, game) = (self.session.mode().help()?, self.player()?.game());
        Some(if game.outcome().assisted { help.more() } else { help })
    }

    pub fn show_reasons(&self) -> Option<Go> {
        self.session.mode().lesson().map(|number| Go::push(ReasonsDialog(number)))
    }

    /// Not while a clock runs, which it would stop.
    pub fn open_sessions(&self, metric: Metric, pick: Option<Pick>) -> Option<Go> {
        let is_timed = self.session.first().game().takes_time();
        (!is_timed).then(|| Go::push(SessionsScreen::new(self.session.mode(), metric, pick)))
    }

    /// Of the session list, counted from 0. Not while a clock runs, which it would stop.
    pub fn review_solve(&self, cx: &mut Context<Self>, place: usize) {
        let is_timed = self.session.first().game().takes_time();
        if let Some(&(seed, solve)) = self.live.stored.solves.get(place).filter(|_| !is_timed) {
            let mode = self.session.mode();
            watching::use_stored(cx, Command::Review, move |store, me| {
                solves::result(store, me, Code { mode, seed }, solve)
            });
        }
    }

    pub fn ask_for_new_session(&self, cx: &mut Context<Self>) -> Go {
        let wording = Wording::new(
            msg!("Start a new session?"),
            msg!(
                "The list and its averages start afresh. This session is kept under All sessions."
            ),
            [msg!("Cancel"), msg!("New session")],
        );
        QuestionDialog::confirm(cx, wording, |play, cx| {
            cx.store.start_session(cx.profile.id, play.session.mode());
            play.read_solves(cx);
        })
    }

    pub(super) fn read_solves(&self, cx: &Context<Self>) {
        if self.role == Role::Own && self.session.first().game().slide().is_some() {
            let mode = self.session.mode();
            let read = cx.read(move |store, me| {
                Ok((solves::list(store, me, mode)?, lessons::passes(store, me, mode)?))
            });
            read.wait(|play, _, read| (play.live.stored.solves, play.live.stored.passes) = read);
        }
    }

    fn toggle_coach(&self, cx: &mut Context<Self>) -> Go {
        let panels = self.panels(&cx.options);
        if !(self.shows_board() && panels.len() > 1 && panels.contains(&Panel::Coach)) {
            return Go::Stay;
        }
        let is_on = self.panel(&cx.options) == Panel::Coach;
        self.show_panel(cx, if is_on { Panel::Picture } else { Panel::Coach })
    }

    fn show_panel(&self, cx: &mut Context<Self>, panel: Panel) -> Go {
        // Leaving the session's tab must not take it away.
        let more = cx.options.shows_more_sliding();
        let show = move |cx: &mut Context<Self>| {
            cx.change_settings(|it| (it.sliding.panel, it.sliding.more) = (panel, more));
        };
        match self.first_try().filter(|_| panel == Panel::Coach) {
            Some(daily) => first_try::ask(cx, daily, move |play, cx| {
                show(cx);
                play.take_help(cx, Intent::Use(Tool::Hint))
            }),
            None => show(cx).into(),
        }
    }

    /// After a yes, before the session has heard that the question has gone.
    fn take_help(&mut self, cx: &mut Context<Self>, intent: Intent) -> Go {
        self.send(cx, Input::OnScreen(true));
        self.intend(cx, intent).into()
    }
}
