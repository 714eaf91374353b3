//! What only the sliding puzzle has: its own keys, its panels, copying, and the session list.

use super::{PlayScreen, watching};
use crate::app::dialogs::question::{QuestionDialog, Wording};
use crate::app::live::LiveScreen;
use crate::app::{Command, Context, Go, first_try};
use crate::formats::board::notation;
use crate::formats::settings::{Binding, Panel};
use crate::game::Code;
use crate::i18n::msg;
use crate::rules::link::Tool;
use crate::rules::slide;
use crate::session::{Input, Intent};
use crate::store::solves;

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
        Some(self.show_panel(cx, *self.panels().get(place)?))
    }

    /// Help in a daily first try is asked about first.
    pub(super) fn intend_or_ask(&mut self, cx: &mut Context<Self>, intent: Intent) -> Go {
        let is_help = |game: &slide::Game| match intent {
            Intent::Undo => game.can_undo(),
            _ => matches!(intent, Intent::Use(Tool::Hint) | Intent::Solve | Intent::Show(_)),
        };
        let is_help =
            self.session.first().game().slide().is_some_and(is_help) && self.shows_board();
        match is_help.then(|| self.first_try()).flatten() {
            Some(daily) => first_try::ask(cx, daily, move |play, cx| play.take_help(cx, intent)),
            None => self.intend(cx, intent).into(),
        }
    }

    /// The position, or of a solved game each scramble with its moves.
    pub fn copy(&self, cx: &mut Context<Self>) {
        let game = self.session.first().game().slide();
        let Some(game) = game.filter(|_| cx.here.is_on_top && self.shows_board()) else {
            return;
        };
        if game.is_veiled() {
            return cx.say(msg!("Not while you are blindfolded."));
        }
        // A lesson may end before the goal, and its moves are then no solution.
        if game.is_finished() && game.board().is_solved() {
            let solves = game.routes().map(|(scramble, route)| {
                format!("{}\n{}", notation::position(scramble), notation::moves(&route))
            });
            (cx.desktop.copy_text)(&solves.collect::<Vec<_>>().join("\n\n"));
            cx.say(msg!("The scramble and its solution are copied."));
        } else {
            (cx.desktop.copy_text)(&notation::position(game.board()));
            cx.say(msg!("The position is copied."));
        }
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
        let wording = Wording::destructive(
            msg!("Start a new session?"),
            msg!(
                "The list and its averages start afresh. Your results and the leaderboard are kept."
            ),
            msg!("New session"),
        );
        QuestionDialog::confirm(cx, wording, |play, cx| {
            cx.store.clear_solves(cx.profile.id, play.session.mode());
            play.read_solves(cx);
        })
    }

    pub(super) fn read_solves(&self, cx: &Context<Self>) {
        if self.panels().contains(&Panel::Session) {
            let mode = self.session.mode();
            let list = cx.read(move |store, me| solves::list(store, me, mode));
            list.wait(|play, _, list| play.live.stored.solves = list);
        }
    }

    fn toggle_coach(&self, cx: &mut Context<Self>) -> Go {
        let panels = self.panels();
        if !(self.shows_board() && panels.len() > 1 && panels.contains(&Panel::Coach)) {
            return Go::Stay;
        }
        let is_on = self.panel(&cx.options.settings) == Panel::Coach;
        self.show_panel(cx, if is_on { Panel::Picture } else { Panel::Coach })
    }

    fn show_panel(&self, cx: &mut Context<Self>, panel: Panel) -> Go {
        let show = move |cx: &mut Context<Self>| cx.change_settings(|it| it.sliding.panel = panel);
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
