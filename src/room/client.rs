//! This machine's part in a room: the match so far, and the session of the round.

use super::event::{Effect, Event, Parting};
use super::lobby::{Lobby, Presence};
use super::message::{Move, RoundId, ToClient, ToHost};
use super::outbox::Outbox;
use crate::game::versus::{Lineup, Log, MOST_STEPS, Map, Match, RoundRecord, SEATS};
use crate::game::{Attempt, Record};
use crate::rules::{Dice, Millis};
use crate::session::{self, Moment, Seat, Session};

pub struct Client {
    /// `None` until the host has told of it.
    pub lobby: Option<Lobby>,
    /// The latest match, with the rounds that are over.
    pub played: Option<Match>,
    /// Its seats that are played here.
    pub yours: Vec<usize>,
    /// Why it is no longer in the room.
    pub parting: Option<Parting>,
    round: Option<Playing>,
    outbox: Outbox,
    /// The pace of the bots that are played here.
    pace: Option<Millis>,
    dice: Dice,
}

/// The latest round. Its boards stay to be seen behind its places.
struct Playing {
    id: RoundId,
    map: Map,
    session: Session,
    /// The host had gone before there was a winner.
    is_void: bool,
}

impl Client {
    pub(super) fn new(pace: Option<Millis>, dice: Dice) -> Self {
        Self {
            lobby: None,
            played: None,
            yours: Vec::new(),
            parting: None,
            round: None,
            outbox: Outbox::default(),
            pace,
            dice,
        }
    }

    pub fn session(&self) -> Option<&Session> {
        Some(&self.round.as_ref()?.session)
    }

    /// Whether the session's round has no result yet.
    pub fn is_running(&self) -> bool {
        self.running().is_some()
    }

    /// Whether a seat here that `which` takes has a move to make.
    pub fn is_in_play(&self, which: impl Fn(&Seat) -> bool) -> bool {
        self.running().is_some_and(|Playing { session, .. }| {
            let in_play =
                |seat| session.contest().is_some_and(|it| it.is_in_play(seat, session.seats()));
            self.yours.iter().any(|&seat| which(&session.seats()[seat]) && in_play(seat))
        })
    }

    /// Whether it has a seat in the latest match, and a round or a move behind it there.
    pub fn has_played(&self) -> bool {
        let seats = self.running().map_or(&[][..], |it| it.session.seats());
        let has_moved = |&seat: &usize| {
            seats.get(seat).is_some_and(|it| it.person().is_some() && it.game().outcome().moves > 0)
        };
        let has_rounds = self.played.as_ref().is_some_and(|it| !it.rounds.is_empty());
        self.yours.iter().any(|seat| has_rounds || has_moved(seat))
    }

    pub(super) fn next_wake(&self, now: Millis, can_send: bool) -> Option<Millis> {
        let mail = self.outbox.due_at().filter(|_| can_send);
        let round = self.session().and_then(Session::next_wake);
        mail.map(|at| at.saturating_sub(now)).into_iter().chain(round).min()
    }

    pub(super) fn mail(&mut self, now: Millis) -> Vec<ToHost> {
        let running = self.running().map(|it| (it.id, it.session.match_time()));
        let noted = self.played.as_ref().and_then(RoundId::last_in);
        self.outbox.take(now, running, noted)
    }

    pub(super) fn play(&mut self, now: Moment, input: session::Input, effects: &mut Vec<Effect>) {
        let Some(Playing { session, .. }) = &mut self.round else {
            return;
        };
        let is_running = |session: &Session| session.contest().is_some_and(|it| it.is_running());
        let was_running = is_running(session);
        let done = session.handle(now, input);
        if was_running && !is_running(session) {
            self.outbox.hurry();
        }
        self.share(done, effects);
    }

    pub(super) fn hear(
        &mut self,
        now: Moment,
        message: ToClient,
        effects: &mut Vec<Effect>,
    ) -> Result<(), Parting> {
        match message {
            ToClient::Welcome { .. } => self.outbox.send_all_again(),
            ToClient::Alive | ToClient::Refused(_) => {}
            ToClient::News(news) => effects.push(Effect::Event(Event::News(news))),
            ToClient::Photo(photo) => effects.push(Effect::Event(Event::Photo(photo.0))),
            ToClient::Lobby(lobby) => {
                require(lobby.chairs.len() <= *SEATS.end())?;
                self.lobby = Some(*lobby);
                self.note_who_has_left(now, effects);
            }
            ToClient::Match { lineup, yours } => self.enter(now, lineup, yours, effects)?,
            ToClient::Round { round, map, elapsed, logs } => {
                if self.running().is_some_and(|running| running.id == round) {
                    self.play(now, session::Input::Elapsed(elapsed), effects);
                    self.take_moves(now, as_moves(logs), effects)?;
                } else {
                    self.begin(now, round, *map, elapsed, logs, effects)?;
                }
                self.note_who_has_left(now, effects);
            }
            ToClient::Moves { round, moves } => {
                require(self.running().is_some_and(|running| running.id == round))?;
                self.take_moves(now, moves.into_iter(), effects)?;
            }
            ToClient::Result { round, record } if self.next_round() == Some(round) => {
                self.add(now, *record, effects)?;
            }
            ToClient::Result { .. } => {}
        }
        Ok(())
    }

    /// The round goes on for the seats here. It counts only if the host knew who had won it.
    pub(super) fn part(&mut self, now: Moment, why: Parting, effects: &mut Vec<Effect>) {
        self.parting = Some(why);
        effects.push(Effect::Event(Event::Parted(why)));
        let Some(Playing { session, is_void, .. }) = &mut self.round else {
            return;
        };
        let seats = 0..session.seats().len();
        let is_known = |seat: &usize| why == Parting::HostGone || !self.yours.contains(seat);
        let has_cleared = |seat: usize| session.seats()[seat].game().outcome().won;
        *is_void = !seats.clone().filter(is_known).any(has_cleared);
        for seat in seats {
            if !self.yours.contains(&seat) {
                self.play(now, session::Input::Left(seat), effects);
            }
        }
    }

    /// With no host to do it, gives a round its places once the seats here are done.
    pub(super) fn finish_alone(&mut self, now: Moment, effects: &mut Vec<Effect>) {
        let is_done = self.parting.is_some() && !self.is_in_play(|_| true);
        if is_done && let Some(running) = self.running() {
            self.judge(now, running.is_void, false, effects);
        }
    }

    /// A match that is not decided by then is lost, unless nobody here has made a move in it.
    pub(super) fn walk_out(&mut self, now: Moment, effects: &mut Vec<Effect>) {
        let seats = self.running().map_or(&[][..], |it| it.session.seats());
        let has_played = self.has_played();
        let has_winner = seats.iter().any(|seat| seat.game().outcome().won);
        let is_void = self.running().map(|it| it.is_void || !has_winner);
        let is_open = |it: &&mut Match| !it.is_decided() && has_played;
        if let Some(played) = self.played.as_mut().filter(is_open) {
            let gives_up = self.parting.is_none();
            if gives_up {
                played.given_up.clone_from(&self.yours);
            }
            match is_void {
                Some(is_void) => self.judge(now, is_void, gives_up, effects),
                None => {
                    let event = Event::GivenUp(Box::new(played.clone()), self.yours.clone());
                    effects.push(Effect::Event(event));
                }
            }
        }
        self.play(now, session::Input::Leave, effects);
    }

    fn running(&self) -> Option<&Playing> {
        self.round.as_ref().filter(|round| self.next_round() == Some(round.id))
    }

    fn next_round(&self) -> Option<RoundId> {
        self.played.as_ref().map(RoundId::next_in)
    }

    fn enter(
        &mut self,
        now: Moment,
        lineup: Lineup,
        yours: Vec<usize>,
        effects: &mut Vec<Effect>,
    ) -> Result<(), Parting> {
        if self.played.as_ref().is_none_or(|it| it.lineup != lineup) {
            let is_seat = |&seat: &usize| seat < lineup.entrants.len();
            require(lineup.is_playable())?;
            require(yours.is_sorted_by(|a, b| a < b) && yours.iter().all(is_seat))?;
            self.play(now, session::Input::Leave, effects);
            (self.played, self.yours, self.round) =
                (Some(Match::new(lineup, now.wall)), yours, None);
        }
        Ok(())
    }

    fn begin(
        &mut self,
        now: Moment,
        id: RoundId,
        map: Map,
        elapsed: i64,
        logs: Vec<Log>,
        effects: &mut Vec<Effect>,
    ) -> Result<(), Parting> {
        let played = self.played.as_ref().filter(|it| !it.is_decided());
        let lineup = &played.ok_or(Parting::Garbled)?.lineup;
        require(self.next_round() == Some(id) && logs.len() == lineup.entrants.len())?;
        let seat = |(number, steps): (usize, Log)| {
            let entrant = &lineup.entrants[number];
            let unplayed = map.record(lineup.rules.items, entrant.handicap);
            let record = Record { steps, ..unplayed };
            match entrant.bot {
                _ if !self.yours.contains(&number) => Seat::for_remote(record),
                None => Seat::for_person(record, Attempt::Unranked.into()),
                Some(strength) => {
                    let dice = Dice::new(self.dice.seed(), 0);
                    Seat::for_bot(record, strength, self.pace, dice)
                }
            }
        };
        let seats = logs.into_iter().enumerate().map(seat).collect::<Result<_, _>>();
        let seats = seats.map_err(|_| Parting::Garbled)?;
        let (session, done) = Session::start_contest(now, seats, lineup.sides(), elapsed);
        effects.push(Effect::Event(Event::Round(id.1 + 1, map.code())));
        self.round = Some(Playing { id, map, session, is_void: false });
        self.outbox = Outbox::default();
        self.share(done, effects);
        Ok(())
    }

    fn take_moves(
        &mut self,
        now: Moment,
        moves: impl Iterator<Item = Move>,
        effects: &mut Vec<Effect>,
    ) -> Result<(), Parting> {
        for Move { seat, index, step } in moves {
            require(index < MOST_STEPS)?;
            if !self.yours.contains(&seat) && self.steps(seat) == Some(index) {
                self.play(now, session::Input::Step(seat, step), effects);
            }
            require(self.steps(seat).is_some_and(|steps| steps > index))?;
        }
        Ok(())
    }

    fn steps(&self, seat: usize) -> Option<usize> {
        Some(self.session()?.seats().get(seat)?.record().steps.len())
    }

    /// The steps among a session's effects are for the host, and the rest for the caller.
    fn share(&mut self, done: Vec<session::Effect>, effects: &mut Vec<Effect>) {
        for (place, effect) in done.iter().enumerate() {
            let &session::Effect::Share(seat, ref step) = effect else {
                effects.push(Effect::Play(effect.clone()));
                continue;
            };
            let is_its =
                |it: &&session::Effect| matches!(it, session::Effect::Share(of, _) if *of == seat);
            let index = self.steps(seat).unwrap_or(0) - done[place..].iter().filter(is_its).count();
            self.outbox.add(Move { seat, index, step: step.clone() });
        }
    }

    fn note_who_has_left(&mut self, now: Moment, effects: &mut Vec<Effect>) {
        let chairs = self.lobby.iter().flat_map(|lobby| lobby.chairs.iter().enumerate());
        let gone = chairs.filter(|(_, chair)| chair.presence == Presence::Gone);
        for seat in gone.map(|(seat, _)| seat).collect::<Vec<_>>() {
            self.play(now, session::Input::Left(seat), effects);
        }
    }

    /// Does the host's work, on the steps that are known here.
    fn judge(&mut self, now: Moment, is_void: bool, gives_up: bool, effects: &mut Vec<Effect>) {
        let (Some(played), Some(running)) = (&self.played, self.running()) else {
            return;
        };
        let mut round = played.lineup.round(running.map.clone());
        let logs = running.session.seats().iter().map(|it| it.record().steps.clone());
        // Only a dishonest host sends steps that do not fit. Those that do are kept.
        round.apply_all(&logs.collect::<Vec<_>>()).ok();
        self.yours.iter().filter(|_| gives_up).for_each(|&seat| round.leave(seat));
        if self.add(now, round.close(is_void), effects).is_err() {
            self.play(now, session::Input::Leave, effects);
            self.round = None;
        }
    }

    /// The client plays the round again too, so it keeps nothing that would not verify.
    fn add(
        &mut self,
        now: Moment,
        record: RoundRecord,
        effects: &mut Vec<Effect>,
    ) -> Result<(), Parting> {
        let played = self.played.as_mut().ok_or(Parting::Garbled)?;
        played.add(record).map_err(|_| Parting::Garbled)?;
        played.finished_at = now.wall;
        let event = Event::Played(Box::new(played.clone()), self.yours.clone());
        self.play(now, session::Input::Leave, effects);
        effects.push(Effect::Event(event));
        self.outbox.hurry();
        Ok(())
    }
}

fn as_moves(logs: Vec<Log>) -> impl Iterator<Item = Move> {
    logs.into_iter().enumerate().flat_map(|(seat, log)| {
        log.into_iter().enumerate().map(move |(index, step)| Move { seat, index, step })
    })
}

fn require(is_sound: bool) -> Result<(), Parting> {
    is_sound.then_some(()).ok_or(Parting::Garbled)
}
