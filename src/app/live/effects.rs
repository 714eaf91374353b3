//! The one place where a session's effects are carried out.

use std::collections::HashMap;

use super::stored::{self, Stored};
use super::wording;
use crate::app::services::Cue;
use crate::app::{Context, Screen, Services, Token, WeakToken, Worker};
use crate::i18n::{Message, msg};
use crate::rules::Millis;
use crate::session::{Effect, Input, Notice, SearchId, Session};
use crate::store::ProfileId;

/// How long a player is shown who attacked. It outlasts a blindfold.
const ATTACK_SHOWN: Millis = 5_500;

/// What surrounds one session. Dropping it stops that session's searches.
#[derive(Default)]
pub struct Live {
    /// Whose game it is. Without one, nothing is stored.
    pub(in crate::app) owner: Option<ProfileId>,
    /// Of the players, by their seats.
    pub(in crate::app) names: Vec<Message>,
    /// Where one player of a match is reviewed alone, the seat that they had in it.
    pub(in crate::app) first_seat: usize,
    pub stored: Stored,
    token: Token,
    searches: HashMap<SearchId, Token>,
    /// The last attack on each seat, and the match's time at it.
    attacks: HashMap<usize, (Message, Millis)>,
}

pub trait LiveScreen: Screen {
    fn live(&mut self) -> Option<(&mut Live, &Session)>;

    /// A room's session is the room's own, and that screen has another [`Self::send`].
    fn own_session(&mut self) -> Option<&mut Session> {
        None
    }

    /// Gives the session an input, and carries out its effects.
    fn send(&mut self, cx: &mut Context<Self>, input: Input) {
        let (now, is_seeking) = (cx.read_clock(), matches!(input, Input::Control(_)));
        for effect in self.own_session().map(|it| it.handle(now, input)).unwrap_or_default() {
            // A seek passes too many attacks to tell of.
            if !(is_seeking && matches!(effect, Effect::Notify(it) if it.is_attack())) {
                self.carry_out(cx, effect);
            }
        }
    }

    fn carry_out(&mut self, cx: &mut Context<Self>, effect: Effect) {
        let Some((live, session)) = self.live() else {
            return;
        };
        let code = |seat: usize| session.seats()[seat].record().code;
        // Six boards' sounds and notices would be only noise.
        let is_crowd = session.viewer().is_some() && session.seats().len() > 1;
        match (effect, live.owner) {
            (Effect::SaveStep(seat, step), Some(owner)) => cx.store.step(owner, code(seat), step),
            (Effect::SaveClock(seat, ms), Some(owner)) => cx.store.clock(owner, code(seat), ms),
            (Effect::SavePauses(seat, count), Some(owner)) => {
                cx.store.pauses(owner, code(seat), count)
            }
            (Effect::SaveResult(seat), Some(owner)) => {
                stored::save(cx, owner, session, seat, stored_of);
            }
            (Effect::SaveStep(..) | Effect::SaveClock(..), None) => {}
            (Effect::SavePauses(..) | Effect::SaveResult(_), None) => {}
            // The room has sent it on.
            (Effect::Share(..), _) => {}
            (Effect::Sound(_), _) if is_crowd => {}
            (Effect::Sound(sound), _) => cx.sound(sound),
            (Effect::Animate(seat, animation), _) => cx.notices.cue(Cue::Animate(seat, animation)),
            (Effect::Notify(notice), _) if is_crowd && !notice.is_attack() => {}
            (Effect::Notify(Notice::NowAssisted | Notice::Pauses(_)), _)
                if cx.options.settings.simple_look => {}
            (Effect::Notify(notice), _) => live.notify(cx, session, notice),
            (Effect::Search(id, search), _) => {
                let worker = if search.is_long() { Worker::Proofs } else { Worker::Hints };
                let token = live.searches.entry(id).or_default().weak();
                let task = cx.run(worker, cx.solver.search(search, token.clone()));
                task.tied_to(token).then(move |screen, cx, answer| {
                    screen.carry_out(cx, Effect::Cancel(id));
                    screen.send(cx, Input::Answer(id, answer));
                });
            }
            (Effect::Cancel(id), _) => drop(live.searches.remove(&id)),
        }
    }
}

fn stored_of<S: LiveScreen>(screen: &mut S) -> Option<&mut Stored> {
    Some(&mut screen.live()?.0.stored)
}

impl Live {
    pub(in crate::app) fn new(names: Vec<Message>) -> Self {
        Self { names, ..Self::default() }
    }

    /// It tells this session from every other.
    pub fn token(&self) -> WeakToken {
        self.token.weak()
    }

    pub fn attack_on(&self, seat: usize, time: Millis) -> Option<&Message> {
        let (words, at) = self.attacks.get(&seat)?;
        (time < at + ATTACK_SHOWN).then_some(words)
    }

    /// A victim here is told at the board. Attacks among others are told only to those who watch.
    fn notify(&mut self, services: &mut Services, session: &Session, mut notice: Notice) {
        let is_here = |seat: usize| session.seats().get(seat).and_then(|it| it.person()).is_some();
        let mut victim = None;
        if let Notice::Hit { seat, by, .. } = &mut notice {
            victim = Some(*seat).filter(|&seat| is_here(seat));
            if victim.is_none() && !is_here(*by) && (0..session.seats().len()).any(is_here) {
                return;
            }
            *seat += self.first_seat;
        }
        let name = |seat: usize| match self.names.get(seat) {
            _ if victim == Some(seat) => msg!("you"),
            name => name.cloned().unwrap_or(msg!("Guest")),
        };
        match (wording::notice(notice, session.mode(), name), victim) {
            (Cue::Say(words), Some(seat)) => {
                let time = session.match_time();
                self.attacks.insert(seat, (words.clone(), time));
                services.notices.cue(Cue::Announce(words));
            }
            // The journey has nothing to read, and the board shows the same.
            (Cue::Say(words), None) if session.mode().step().is_some() => {
                services.notices.cue(Cue::Announce(words));
            }
            (cue, _) => services.notices.cue(cue),
        }
    }
}
