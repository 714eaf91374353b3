//! A seat whose moves come from a person here.

use std::collections::VecDeque;

use super::effect::Effect;
use super::input::Intent;
use super::link_play::LinkPlay;
use super::search::{Answer, SearchId};
use super::slide_play::SlidePlay;
use super::turn::{Context, Pending, Turn};
use crate::game::{Conditions, Game, GameRef, Record, ReplayError, Ruling, judge};
use crate::rules::Millis;
use crate::rules::link::{Attack, Tool};

pub struct Person {
    pub conditions: Conditions,
    record: Record,
    play: AnyPlay,
    pending: Pending,
    /// While a search that the player asked for runs, later intents wait here in order. So fast
    /// play does exactly what slow play does. Each has the time at which it came.
    waiting: VecDeque<(Intent, Millis)>,
}

enum AnyPlay {
    Link(Box<LinkPlay>),
    Slide(Box<SlidePlay>),
}

/// Which intents could do something just now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    pub refresh: bool,
    pub bomb: bool,
    pub hint: bool,
    pub undo: bool,
    pub redo: bool,
    pub solve: bool,
}

/// What came of an intent, beyond its effects.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Then {
    GoOn,
    Pause,
}

impl Person {
    pub(super) fn new(record: Record, conditions: Conditions) -> Result<Self, ReplayError> {
        let play = match record.replay()? {
            Game::Link(game) => AnyPlay::Link(Box::new(LinkPlay::new(*game, record.code))),
            Game::Slide(game) => AnyPlay::Slide(Box::new(SlidePlay::new(*game))),
        };
        Ok(Self { conditions, record, play, pending: Pending::default(), waiting: VecDeque::new() })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> GameRef<'_> {
        match &self.play {
            AnyPlay::Link(play) => GameRef::Link(&play.game),
            AnyPlay::Slide(play) => GameRef::Slide(&play.game),
        }
    }

    /// What the game counts for so far.
    pub fn ruling(&self) -> Ruling {
        judge::ruling(&self.record, self.game().outcome(), self.conditions)
    }

    /// Whether one more pause would make a clean game practice.
    pub fn has_no_pause_left(&self) -> bool {
        judge::pauses_allowed(self.record.code.mode) == Some(self.conditions.pauses)
            && self.ruling() == Ruling::Clean
    }

    pub fn link(&self) -> Option<&LinkPlay> {
        match &self.play {
            AnyPlay::Link(play) => Some(play),
            AnyPlay::Slide(_) => None,
        }
    }

    pub fn slide(&self) -> Option<&SlidePlay> {
        match &self.play {
            AnyPlay::Slide(play) => Some(play),
            AnyPlay::Link(_) => None,
        }
    }

    pub fn abilities(&self) -> Abilities {
        // What the intents behind a search may yet make possible must not be turned away.
        let is_waiting = self.pending.is_awaited();
        match self.game() {
            game if game.is_over() => Abilities::default(),
            GameRef::Link(game) => {
                let may_step = is_waiting && game.plan().rules.has_undo();
                Abilities {
                    refresh: game.can_use(Tool::Refresh),
                    bomb: game.can_use(Tool::Bomb),
                    hint: game.can_use(Tool::Hint),
                    undo: may_step || game.can_undo(),
                    redo: may_step || game.can_redo(),
                    solve: false,
                }
            }
            GameRef::Slide(game) => Abilities {
                hint: true,
                undo: is_waiting || game.can_undo(),
                redo: is_waiting || game.can_redo(),
                solve: true,
                ..Abilities::default()
            },
        }
    }

    pub(super) fn disguise(&mut self) {
        if let AnyPlay::Link(play) = &mut self.play {
            play.game.disguise();
        }
    }

    pub(super) fn sit_down(&mut self, context: &mut Context) {
        match self.turn(context) {
            (AnyPlay::Link(play), mut turn) => play.arrive(&mut turn),
            (AnyPlay::Slide(play), mut turn) => play.arrive(&mut turn),
        }
    }

    pub(super) fn intend(&mut self, intent: Intent, context: &mut Context) -> Then {
        match (&mut self.play, intent) {
            (AnyPlay::Link(play), _) => play.point(intent),
            (AnyPlay::Slide(play), Intent::Peek(held)) => play.peeking = held,
            (AnyPlay::Slide(_), _) => {}
        }
        self.waiting.push_back((intent, context.now));
        self.catch_up(context)
    }

    pub(super) fn hear(&mut self, id: SearchId, answer: Answer, context: &mut Context) -> Then {
        if let Some(purpose) = self.pending.take(id) {
            match self.turn(context) {
                (AnyPlay::Link(play), mut turn) => play.hear(purpose, answer, &mut turn),
                (AnyPlay::Slide(play), mut turn) => play.hear(purpose, answer, &mut turn),
            }
        }
        self.catch_up(context)
    }

    /// The match's time has gone on from `earlier`, or stood still there.
    pub(super) fn pass_time(&mut self, earlier: Millis, context: &mut Context) {
        let is_new = context.at != earlier && self.game().takes_time();
        match self.turn(context) {
            (AnyPlay::Link(play), mut turn) if is_new => play.pass_time(earlier, &mut turn),
            (AnyPlay::Link(_), _) => {}
            (AnyPlay::Slide(play), mut turn) => play.pass_time(&mut turn),
        }
    }

    /// It may end a search, and so free the intents behind that.
    pub(super) fn suffer(&mut self, attack: Attack, by: u8, context: &mut Context) -> Then {
        if let (AnyPlay::Link(play), mut turn) = self.turn(context) {
            play.suffer(attack, by, &mut turn);
        }
        self.catch_up(context)
    }

    /// A key or button that is let go while the board is hidden is never heard of.
    pub(super) fn look_away(&mut self) {
        match &mut self.play {
            AnyPlay::Link(play) => play.lit = None,
            AnyPlay::Slide(play) => play.look_away(),
        }
    }

    pub(super) fn leave(&mut self, effects: &mut Vec<Effect>) {
        self.pending.cancel(effects, |_| true);
    }

    /// Follows the waiting intents, up to one that starts a search.
    fn catch_up(&mut self, context: &mut Context) -> Then {
        let mut then = Then::GoOn;
        while !self.pending.is_awaited()
            && let Some((intent, came)) = self.waiting.pop_front()
        {
            if !self.game().is_over() {
                then = then.max(self.follow(intent, came, context));
            }
        }
        then
    }

    fn follow(&mut self, intent: Intent, came: Millis, context: &mut Context) -> Then {
        let is_escape = intent == Intent::Escape;
        match self.turn(context) {
            (AnyPlay::Link(play), _) if is_escape => {
                return play.selected.take().map_or(Then::Pause, |_| Then::GoOn);
            }
            (AnyPlay::Slide(play), _) if is_escape && !play.is_solving() => return Then::Pause,
            (AnyPlay::Link(play), mut turn) => play.follow(intent, came, &mut turn),
            (AnyPlay::Slide(play), mut turn) => play.follow(intent, &mut turn),
        }
        Then::GoOn
    }

    fn turn<'a, 'b>(&'a mut self, context: &'a mut Context<'b>) -> (&'a mut AnyPlay, Turn<'a, 'b>) {
        let turn = Turn { context, record: &mut self.record, pending: &mut self.pending };
        (&mut self.play, turn)
    }
}
