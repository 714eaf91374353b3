//! This machine's part in a room: the match so far, and the session of the round.

use super::event::{Effect, Event, Parting};
use super::lobby::Lobby;
use super::message::{Laid, Move, RoundId, ToClient, ToHost};
use super::outbox::Outbox;
use super::shared_board::SharedBoard;
use crate::game::versus::{
    Lineup, Log, MOST_STEPS, Map, Match, RoundRecord, SEATS, UnderWay, Unfinished,
};
use crate::game::{Attempt, Record};
use crate::rules::Millis;
use crate::session::{self, Moment, Seat, Session};

/// A shared board's clock shows seconds.
const SHARED_TICK: Millis = 250;

pub struct Client {
    /// `None` until the host has told of it.
    pub lobby: Option<Lobby>,
    /// The latest match, with the rounds that are over.
    pub played: Option<Match>,
    /// Its seats that are played here.
    pub yours: Vec<usize>,
    /// Those that are played on the host's machine.
    hosts: Vec<usize>,
    /// Why it is no longer in the room.
    pub parting: Option<Parting>,
    /// The latest shared board, unless a match has come since.
    pub shared: Option<SharedBoard>,
    has_walked_out: bool,
    round: Option<Playing>,
    outbox: Outbox,
    /// The pace of the bots that are played here.
    pace: Option<Millis>,
}

/// The latest round. Its boards stay to be seen behind its places.
struct Playing {
    id: RoundId,
    map: Map,
    session: Session,
    /// How many of each seat's steps the host has passed on.
    heard: Vec<usize>,
    /// The seats that may leave without giving up.
    safe: Vec<usize>,
}

impl Client {
    pub(super) fn new(pace: Option<Millis>) -> Self {
        Self {
            lobby: None,
            played: None,
            yours: Vec::new(),
            hosts: Vec::new(),
            parting: None,
            shared: None,
            has_walked_out: false,
            round: None,
            outbox: Outbox::default(),
            pace,
        }
    }

    pub fn session(&self) -> Option<&Session> {
        Some(&self.round.as_ref()?.session)
    }

    /// Whether the session's round has no result yet.
    pub fn is_running(&self) -> bool {
        self.running().is_some()
    }

    /// Whether a shared board is in play.
    pub fn is_sharing(&self) -> bool {
        self.parting.is_none() && self.shared.as_ref().is_some_and(|it| !it.is_over())
    }

    /// Whether all the seats of the latest match are played here.
    pub fn is_local(&self) -> bool {
        self.played.as_ref().is_some_and(|it| it.lineup.entrants.len() == self.yours.len())
    }

    /// Whether leaving now would give up a match.
    pub fn is_at_risk(&self) -> bool {
        self.parting.is_none()
            && !self.has_walked_out
            && self.undecided().is_some()
            && !self.at_risk(&self.yours).is_empty()
    }

    /// The latest match, unless it is decided.
    pub fn unfinished(&self) -> Option<Unfinished> {
        let round = self.running().map(|Playing { map, session, .. }| UnderWay {
            map: map.clone(),
            steps: session.seats().iter().map(|it| it.record().steps.clone()).collect(),
            ms: session.match_time(),
        });
        Some(Unfinished { played: self.undecided()?.clone(), round })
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
        let clock = self.is_sharing().then_some(SHARED_TICK);
        mail.map(|at| at.saturating_sub(now)).into_iter().chain(round).chain(clock).min()
    }

    pub(super) fn mail(&mut self, now: Millis) -> Vec<ToHost> {
        let running = self.running().map(|it| (it.id, it.session.match_time()));
        let noted = self.played.as_ref().and_then(RoundId::last_in);
        let mut mail = self.outbox.take(now, running, noted);
        self.shared.iter_mut().for_each(|it| mail.append(&mut it.mail));
        mail
    }

    /// The next mail has all the moves that were made here.
    pub(super) fn flush(&mut self) {
        self.outbox.flush();
    }

    /// Lets the bots here play the round to its end, unseen and unheard. Gives the time that they took.
    pub(super) fn skip(&mut self, now: Moment, effects: &mut Vec<Effect>) -> Millis {
        use session::Effect::{Animate, Notify, Sound};
        let (mut skipped, mut unseen) = (0, Vec::new());
        while let Some(session) = self.session()
            && let Some(wait) = session.next_wake().filter(|_| session.waits_for_bots())
        {
            let time = session.match_time() + wait;
            self.play(now, session::Input::Elapsed(time.cast_signed()), &mut unseen);
            self.play(now, session::Input::Tick, &mut unseen);
            unseen.retain(|it| !matches!(it, Effect::Play(Animate(..) | Notify(_) | Sound(_))));
            skipped += wait;
        }
        effects.append(&mut unseen);
        skipped
    }

    pub(super) fn play(&mut self, now: Moment, input: session::Input, effects: &mut Vec<Effect>) {
        if let (Some(board), session::Input::Intent(device, intent)) = (&mut self.shared, &input) {
            effects
                .extend(board.intend(now.steady, *device, *intent).into_iter().map(Effect::Play));
        }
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
            }
            ToClient::Match { lineup, yours, hosts } => {
                self.enter(now, lineup, [yours, hosts], effects)?;
            }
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
            ToClient::Table(laid) => self.sit_at(now, *laid, effects).ok_or(Parting::Garbled)?,
            ToClient::TableSteps { steps, turn } => {
                let taken = self.shared.as_mut().and_then(|it| it.take(steps, turn, effects));
                taken.ok_or(Parting::Garbled)?;
            }
            ToClient::Hold { seat, cell } => {
                self.shared.iter_mut().for_each(|it| it.show_hold(seat, cell));
            }
            ToClient::Safe { round, seats } => {
                let running = self.round.as_mut().filter(|it| it.id == round);
                running.ok_or(Parting::Garbled)?.safe = seats;
                if !self.is_local() {
                    self.keep(now, effects);
                }
            }
            ToClient::GivenUp { lineup, seats, is_cut_short } => {
                let Some(mut played) = self.played.clone().filter(|it| it.lineup.id == lineup)
                else {
                    return Ok(());
                };
                require(are_seats(&seats, &played.lineup))?;
                played.give_up(&seats);
                played.is_cut_short |= is_cut_short;
                if self.played.as_ref() != Some(&played) {
                    self.change(now, played, effects);
                }
            }
        }
        Ok(())
    }

    /// A match that is not decided is lost by whoever is to blame. Without its host it ends there.
    pub(super) fn part(
        &mut self,
        now: Moment,
        why: Parting,
        is_own_fault: bool,
        effects: &mut Vec<Effect>,
    ) {
        self.parting = Some(why);
        let ended = if is_own_fault {
            self.if_left_now(now)
        } else {
            self.as_all_heard_it().map(|it| it.cut_short(&self.at_risk(&self.hosts), now.wall))
        };
        ended.into_iter().for_each(|played| self.change(now, played, effects));
        effects.push(Effect::Event(Event::Parted(why)));
    }

    /// A match on one machine can be continued later. Any other is given up.
    pub(super) fn walk_out(&mut self, now: Moment, effects: &mut Vec<Effect>) {
        if self.parting.is_none() && self.undecided().is_some() && !self.is_local() {
            self.keep(now, effects);
            self.has_walked_out = true;
        }
        self.play(now, session::Input::Leave, effects);
    }

    fn if_left_now(&self, now: Moment) -> Option<Match> {
        Some(self.unfinished()?.walk_out(&self.at_risk(&self.yours), now.wall))
    }

    /// Own moves that never reached the other guests cannot count against them.
    fn as_all_heard_it(&self) -> Option<Unfinished> {
        let mut unfinished = self.unfinished()?;
        let Match { lineup, given_up, .. } = &unfinished.played;
        let is_other =
            |seat| ![&self.yours, &self.hosts, given_up].iter().any(|it| it.contains(&seat));
        if (0..lineup.entrants.len()).any(is_other)
            && let Some((round, running)) = unfinished.round.as_mut().zip(self.running())
        {
            round
                .steps
                .iter_mut()
                .zip(&running.heard)
                .for_each(|(log, &heard)| log.truncate(heard));
        }
        Some(unfinished)
    }

    fn at_risk(&self, seats: &[usize]) -> Vec<usize> {
        let is_safe = |seat: &usize| self.running().is_some_and(|it| it.safe.contains(seat));
        seats.iter().copied().filter(|seat| !is_safe(seat)).collect()
    }

    fn undecided(&self) -> Option<&Match> {
        self.played.as_ref().filter(|it| !it.is_decided())
    }

    fn running(&self) -> Option<&Playing> {
        self.round.as_ref().filter(|round| self.next_round() == Some(round.id))
    }

    fn next_round(&self) -> Option<RoundId> {
        self.played.as_ref().map(RoundId::next_in)
    }

    /// One who comes back takes the steps that were missed, and so learns of the end too.
    fn sit_at(&mut self, now: Moment, mut laid: Laid, effects: &mut Vec<Effect>) -> Option<()> {
        if let Some(known) = self.shared.as_mut().filter(|it| it.id == laid.id) {
            let missed = laid.steps.drain(..).skip(known.shared.record.steps.len()).collect();
            let mut caught_up = Vec::new();
            known.mail.clear();
            known.take(missed, laid.turn, &mut caught_up)?;
            effects.extend(caught_up.into_iter().filter(|it| !matches!(it, Effect::Play(_))));
            return Some(());
        }
        self.undecided().is_none().then_some(())?;
        self.shared = Some(SharedBoard::new(now.steady, laid)?);
        (self.played, self.round) = (None, None);
        self.yours.clear();
        effects.push(Effect::Event(Event::Shared));
        Some(())
    }

    fn enter(
        &mut self,
        now: Moment,
        lineup: Lineup,
        [yours, hosts]: [Vec<usize>; 2],
        effects: &mut Vec<Effect>,
    ) -> Result<(), Parting> {
        if self.played.as_ref().is_none_or(|it| it.lineup != lineup) {
            require(lineup.is_playable())?;
            require(are_seats(&yours, &lineup) && are_seats(&hosts, &lineup))?;
            self.play(now, session::Input::Leave, effects);
            (self.played, self.round) = (Some(Match::new(lineup, now.wall)), None);
            (self.yours, self.hosts, self.shared) = (yours, hosts, None);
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
        let lineup = &self.undecided().ok_or(Parting::Garbled)?.lineup;
        require(self.next_round() == Some(id) && logs.len() == lineup.entrants.len())?;
        let seat = |(number, steps): (usize, Log)| {
            let entrant = &lineup.entrants[number];
            let unplayed = map.record(lineup.rules.item_set(), entrant.handicap);
            let record = Record { steps, ..unplayed };
            match entrant.bot {
                _ if !self.yours.contains(&number) => Seat::for_remote(record),
                None => Seat::for_person(record, Attempt::Unranked.into()),
                Some(strength) => {
                    // The same each time, so that continuing a match draws no slower rival.
                    let seed = u64::from(id.0) << 32 | (id.1 * SEATS.end() + number) as u64;
                    Seat::for_bot(record, strength, self.pace, seed)
                }
            }
        };
        let heard = logs.iter().map(Vec::len).collect();
        let seats = logs.into_iter().enumerate().map(seat).collect::<Result<_, _>>();
        let seats = seats.map_err(|_| Parting::Garbled)?;
        let (session, done) = Session::start_contest(now, seats, lineup.sides(), elapsed);
        effects.push(Effect::Event(Event::Round(id.1 + 1, map.code())));
        self.round = Some(Playing { id, map, session, heard, safe: Vec::new() });
        self.outbox = Outbox::default();
        self.share(done, effects);
        if !self.is_local() {
            self.keep(now, effects);
        }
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
            self.round.iter_mut().for_each(|it| it.heard[seat] = it.heard[seat].max(index + 1));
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
        for seat in self.played.as_ref().map(|it| it.given_up.clone()).unwrap_or_default() {
            self.play(now, session::Input::Left(seat), effects);
        }
    }

    /// The client plays the round again too, so it keeps nothing that would not verify.
    fn add(
        &mut self,
        now: Moment,
        record: RoundRecord,
        effects: &mut Vec<Effect>,
    ) -> Result<(), Parting> {
        let mut played = self.played.clone().ok_or(Parting::Garbled)?;
        played.add(record).map_err(|_| Parting::Garbled)?;
        self.change(now, played, effects);
        self.outbox.hurry();
        Ok(())
    }

    /// Takes a later state of the match, and tells what is new in it.
    fn change(&mut self, now: Moment, mut played: Match, effects: &mut Vec<Effect>) {
        played.finished_at = now.wall;
        let (was_decided, next_round) = (self.undecided().is_none(), self.next_round());
        self.played = Some(played.clone());
        self.note_who_has_left(now, effects);
        if self.next_round() != next_round {
            effects.push(Effect::Event(Event::Played(Box::new(played.clone()))));
        } else if self.is_running() && (played.is_decided() || self.parting.is_some()) {
            // Nobody had moved in it, so it is in no record.
            self.round = None;
        }
        if !self.is_running() {
            self.play(now, session::Input::Leave, effects);
        }
        self.keep(now, effects);
        if played.is_decided() && !was_decided {
            effects.push(Effect::Event(Event::Decided(Box::new(played))));
        }
    }

    fn keep(&self, now: Moment, effects: &mut Vec<Effect>) {
        if self.yours.is_empty() {
            return;
        }
        let is_shared = self.parting.is_none() && !self.is_local();
        let played =
            is_shared.then(|| self.if_left_now(now)).flatten().or_else(|| self.played.clone());
        effects
            .extend(played.map(|it| Effect::Event(Event::Keep(Box::new(it), self.yours.clone()))));
    }
}

fn are_seats(seats: &[usize], lineup: &Lineup) -> bool {
    seats.is_sorted_by(|a, b| a < b) && seats.iter().all(|&seat| seat < lineup.entrants.len())
}

fn as_moves(logs: Vec<Log>) -> impl Iterator<Item = Move> {
    logs.into_iter().enumerate().flat_map(|(seat, log)| {
        log.into_iter().enumerate().map(move |(index, step)| Move { seat, index, step })
    })
}

fn require(is_sound: bool) -> Result<(), Parting> {
    is_sound.then_some(()).ok_or(Parting::Garbled)
}
