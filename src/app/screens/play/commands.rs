//! What the menus, the keys and the result's buttons do on the play screen.

use super::{PlayScreen, Role, watching};
use crate::app::live::LiveScreen;
use crate::app::opening::Opened;
use crate::app::screens::daily::DailyScreen;
use crate::app::screens::level_map::LevelMapScreen;
use crate::app::start::{self, Start, StartedBy};
use crate::app::{Command, Context, Go, Request, lessons};
use crate::formats::level::Level;
use crate::game::Help;
use crate::game::likeness::gives_away;
use crate::game::versus::Recorded;
use crate::game::{Attempt, CAMPAIGN_LEVELS, Code, Mode, PUZZLES, Setup};
use crate::i18n::msg;
use crate::rules::link;
use crate::session::{Input, Intent};

impl PlayScreen {
    pub(super) fn take_request(&mut self, cx: &mut Context<Self>, request: &Request) -> Option<Go> {
        let steps = Some(self.session.first().record().steps.len());
        match request {
            Request::NewGame if cx.here.has_dialog || cx.here.all.is_binding => {}
            // The editor deals its level again.
            Request::NewGame if self.role == Role::LevelTrial && cx.here.is_on_top => {
                return Some(Go::Pop.and(Go::ask(Request::NewGame)));
            }
            Request::NewGame => return Some(self.deal_another(cx).into()),
            Request::Daily => return Some(Go::replace(DailyScreen::at(cx, self.daily_date()))),
            Request::ReturnToGame if self.role == Role::Own => return Some(Go::Front),
            Request::PutGamesAway => return Some(Go::Pop.and(Go::ask(Request::PutGamesAway))),
            Request::Seen(deal) => {
                self.session.mark_seen(deal);
                if let Some(save) =
                    self.put_aside.as_mut().filter(|it| gives_away(deal, &it.record))
                {
                    save.conditions.mark_seen();
                }
            }
            Request::Paste => self.steps_at_import = steps,
            Request::Away | Request::Quit => {
                self.steps_at_import = steps;
                self.send(cx, Input::Away);
            }
            Request::FocusLost => {
                self.intend(cx, Intent::Peek(false));
                if cx.options.settings.pause_when_away {
                    self.send(cx, Input::Away);
                }
            }
            // A slow import must not cover a game that has gone on meanwhile.
            Request::Opened(Opened::Photo(item) | Opened::TileSet(item, _))
                if cx.here.is_on_top
                    && self.shows_board()
                    && self.is_in_play()
                    && self.steps_at_import != steps =>
            {
                cx.say(msg!("{} is added.", &item.name));
                return Some(Go::Stay);
            }
            _ => {}
        }
        None
    }

    /// The campaign level or the puzzle after the one that was just won, if there is one.
    pub fn following_level(&self) -> Option<Mode> {
        let (mode, game) = (self.session.mode(), self.player()?.game());
        let counts = game.outcome().won && !self.is_void() && !self.is_trial();
        if let Some(number) = mode.puzzle() {
            return (counts && number < PUZZLES).then(|| Mode::of_puzzle(number + 1));
        }
        let level = mode.level()?;
        (counts && level < CAMPAIGN_LEVELS).then(|| Mode::campaign(level + 1))
    }

    pub fn next_level(&self, cx: &mut Context<Self>) {
        let (mode, won) = (self.session.mode(), self.session.first().game().outcome().won);
        if let Some(number) = mode.lesson() {
            lessons::go_on(cx, number, won && mode.help() == Some(Help::Alone));
        } else if let Some(mode) = self.following_level() {
            start::deal(cx, mode, StartedBy::Choice);
        }
    }

    pub fn to_level_map(&self) -> Go {
        Go::replace(LevelMapScreen::after(self.session.mode().level()))
    }

    /// Like F2 without its question. Undo brings back the game that it put aside.
    pub(super) fn next_scramble(&self, cx: &mut Context<Self>) -> Go {
        let mode = self.session.mode();
        // After a daily deal, the next scramble may have another game's save to replace.
        let is_plain =
            self.role == Role::Own && self.daily_date().is_none() && !self.is_blind_try();
        if !(is_plain && self.is_in_play() && mode.family().is_ranked()) {
            return Go::ask(Request::NewGame);
        }
        if let Some(record) = start::dealt(cx, mode) {
            let mut next = Start::drawn(record, StartedBy::GoingOn);
            next.put_aside = self.to_save().map(Box::new);
            start::begin(cx, next);
        }
        Go::Stay
    }

    fn deal_another(&self, cx: &mut Context<Self>) {
        let (record, by) = (self.session.first().record().unplayed(), StartedBy::GoingOn);
        let mode = record.code.mode;
        if let Some(number) = mode.lesson() {
            return lessons::deal(cx, number, by);
        }
        match record.setup {
            _ if mode.family().is_ranked() || mode.step().is_some() => start::deal(cx, mode, by),
            Setup::Slide(board) => start::deal(cx, Mode::slide(board.size()), by),
            Setup::Series(series) => start::deal(cx, Mode::slide(series.first.size()), by),
            Setup::Link(setup) if mode != Mode::CUSTOM => {
                let seed = Code::random(mode, &mut cx.desktop.dice).seed;
                match link::Setup::given(setup.reshuffled(seed)) {
                    Ok(reshuffled) => start::board(cx, Setup::Link(reshuffled)),
                    Err(problem) => cx.say(problem),
                }
            }
            Setup::Link(setup) => {
                let (name, tiles, plan) = (record.title, record.look, setup.plan);
                start::level(cx, Level { name, tiles, plan }, by);
            }
        }
    }

    /// The same deal from its beginning.
    pub(super) fn restart(&self, cx: &mut Context<Self>) {
        let Some(save) = self.to_save().filter(|_| self.can_restart()) else {
            return;
        };
        // A board that has been tried is no test.
        if save.record.code.mode.lesson().is_some() {
            return self.deal_another(cx);
        }
        let mut again = Start::new(save.record.unplayed(), StartedBy::Restart);
        again.rivals.clone_from(&save.rivals);
        again.is_told = save.conditions.attempt != Attempt::First;
        let is_cheap = self.first_try().is_none() && !self.is_blind_try();
        // Resetting a scramble is part of the play. It asks nothing, but can be undone.
        if self.is_in_play() && is_cheap && !matches!(save.record.setup, Setup::Link(_)) {
            again.put_aside = Some(Box::new(save));
            start::begin(cx, again);
        } else {
            start::propose(cx, again);
        }
    }

    /// Learning a board is the work of a blindfolded solve, and no slip of a key may throw it away.
    fn is_blind_try(&self) -> bool {
        let is_blind =
            self.session.first().game().slide().is_some_and(|game| game.rules().is_blind);
        is_blind && self.player().is_some_and(|it| it.ruling().is_unaided())
    }

    /// Takes back the last move, or else the reset.
    pub(super) fn undo(&mut self, cx: &mut Context<Self>) -> Go {
        let Some(mut save) = self.before_reset().cloned() else {
            return self.intend_or_ask(cx, Intent::Undo);
        };
        // The scramble has been tried while that game's clock stood still.
        if !self.session.first().record().steps.is_empty() {
            save.conditions.mark_seen();
        }
        Self::own(cx, save, None).map(start::open_game).into()
    }

    pub(super) fn use_result(&self, cx: &mut Context<Self>, command: Command) -> Go {
        if let (Command::Export, Some(from)) = (command, &self.from_match) {
            return Go::ask(Request::export(Recorded::Match(Box::new(from.played.clone()))));
        }
        if let Some(replay) = self.session.first().replay() {
            return watching::use_replay(cx, command, replay.clone());
        }
        if let Some(placing) = self.live.stored.placing {
            watching::use_stored(cx, command, move |_, _| Ok(Some(placing.id)));
        }
        Go::Stay
    }
}
