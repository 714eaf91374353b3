//! The host of a room: who may come in, who sits where, and what is played next.

mod leaving;
mod seating;
mod sharing;

use std::sync::Arc;

use super::admission;
use super::code::RoomCode;
use super::lobby::{Chair, Choice, Lobby, Presence, Sharing};
use super::members::{Members, OWN};
use super::message::{
    self, Activity, Hello, News, Photo, Refusal, RoundId, Ticket, ToClient, ToHost,
};
use super::referee::Referee;
use super::table::Table;
use super::traffic::{Connection, Incoming, Outgoing, Secret};
use crate::game::Record;
use crate::game::together::MOST_TOGETHER;
use crate::game::versus::even::Speeds;
use crate::game::versus::{Entrant, Lineup, Match, MatchRules, Unfinished};
use crate::rules::{Dice, Millis};
use crate::session::Moment;

const MOST_SPECTATORS: usize = 8;
/// How long an open room shows a round's places before the next begins by itself.
const INTERVAL: Millis = 6_000;
const TIME_BETWEEN_PHRASES: Millis = 1_000;

/// What whoever hosts can do. The chairs, the game and the rules change only between matches.
#[derive(Clone, Debug)]
pub enum Order {
    /// A person or a bot on this machine.
    Add(Entrant),
    /// Sends a player away. Since they know the code, the room gets a new one.
    Remove(usize),
    /// Of a chair on another machine, only the team and the handicap change.
    Change(usize, Entrant),
    Choose(Choice),
    /// The JPEG file that goes with a choice of one's own photo.
    Photo(Arc<[u8]>),
    Rule(MatchRules),
    Share(Option<Sharing>),
    /// Begins a shared board, or goes on with one from this time.
    Lay(Box<Record>, Millis),
    Open(RoomCode),
    /// Sends everyone on other machines away, and lets nobody in.
    Shut,
    /// The next round, or else a new match.
    Start,
    /// The person in this seat loses the match. It ends as it stands unless another plays on.
    GiveUp(usize),
    /// From a match's podium, or a cleared board, back to the lobby.
    Adjourn,
}

pub(super) struct Host {
    pub members: Members,
    /// With the machine that plays each, unless that has gone.
    chairs: Vec<(Entrant, Option<Ticket>)>,
    most_chairs: usize,
    choice: Choice,
    rules: MatchRules,
    photo: Option<Photo>,
    /// Present while the room is open.
    pub code: Option<RoomCode>,
    /// What the sockets were last told to accept.
    accepted: Vec<Secret>,
    referee: Option<Referee>,
    /// Of the match before, whose results someone who is away may still lack.
    earlier: Option<Referee>,
    sharing: Option<Sharing>,
    table: Option<Table>,
    /// The shared board before, whose end someone who is away may still lack.
    earlier_table: Option<Table>,
    /// Nobody is here to start the one match, so it starts when the chairs are full.
    is_unattended: bool,
    /// The lobby as it was last sent.
    told: Option<Lobby>,
    /// Of the people at this screen, in the order of their chairs.
    own_speeds: Vec<Speeds>,
    pub now: Moment,
    dice: Dice,
}

impl Host {
    pub fn new(now: Moment, most_chairs: usize, is_unattended: bool, dice: Dice) -> Self {
        Self {
            members: Members::default(),
            chairs: Vec::new(),
            most_chairs,
            choice: Choice::AnyMap,
            rules: MatchRules::default(),
            photo: None,
            code: None,
            accepted: Vec::new(),
            referee: None,
            earlier: None,
            sharing: None,
            table: None,
            earlier_table: None,
            is_unattended,
            told: None,
            own_speeds: Vec::new(),
            now,
            dice,
        }
    }

    /// Goes on with a match whose seats are all on this machine.
    pub fn resume(&mut self, saved: Unfinished, choice: Choice) {
        let Lineup { entrants, rules, .. } = saved.played.lineup.clone();
        self.chairs = entrants.into_iter().map(|entrant| (entrant, Some(OWN))).collect();
        (self.choice, self.rules) = (choice, MatchRules { holds_few: true, ..rules });
        self.referee = Some(Referee::resume(self.now.steady, saved));
        self.story_for(OWN).into_iter().for_each(|it| self.members.send(OWN, it));
    }

    /// Whether the match is decided, and every player has its result.
    pub fn is_done(&self) -> bool {
        self.referee.as_ref().is_some_and(|it| it.played.is_decided() && self.is_noted(it))
    }

    /// Whether time alone can make it do something.
    pub fn is_waiting(&self) -> bool {
        let goes_on = |referee: &Referee| !referee.played.is_decided();
        !self.members.is_empty()
            || self.code.is_some() && self.referee.as_ref().is_some_and(goes_on)
    }

    /// Whether all but this machine's bots are done with the round. Bots alone play for watchers.
    pub fn waits_only_for_bots(&self) -> bool {
        let is_own_bot =
            |seat: usize| matches!(self.chairs[seat], (Entrant { bot: Some(_), .. }, Some(OWN)));
        let others = || (0..self.chairs.len()).filter(|&seat| !is_own_bot(seat));
        let referee = self.referee.as_ref().filter(|it| it.is_running());
        others().count() > 0 && referee.is_some_and(|it| others().all(|seat| it.is_settled(seat)))
    }

    pub fn skip(&mut self, ms: Millis) {
        self.referee.iter_mut().for_each(|it| it.skip(ms));
    }

    /// Ends the room.
    pub fn close(&mut self) {
        self.is_unattended = false;
        self.obey(Order::Shut);
    }

    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Start if self.sharing.is_some() => {}
            Order::Start => self.start(),
            Order::Lay(record, played) => self.lay_table(&record, played),
            Order::Adjourn if self.table.as_ref().is_some_and(Table::is_over) => self.adjourn(),
            Order::Adjourn if self.referee.as_ref().is_some_and(|it| it.played.is_decided()) => {
                self.adjourn();
            }
            Order::GiveUp(seat) => self.concede(seat),
            Order::Open(code) => self.code = Some(code),
            Order::Shut => {
                self.code = None;
                self.walk_out();
                for ticket in self.members.tickets().split_off(1) {
                    self.members.remove(ticket, Refusal::Closed);
                    self.vacate(ticket);
                }
            }
            Order::Photo(jpeg) => {
                self.photo = Some(Photo(jpeg.clone()));
                self.members.send_to_all(ToClient::Photo(Photo(jpeg)), None);
            }
            Order::Remove(chair) => match self.chairs.get(chair).and_then(|chair| chair.1) {
                Some(OWN) if !self.is_playing() => drop(self.chairs.remove(chair)),
                Some(OWN) | None => {}
                Some(_) if self.referee.as_ref().is_some_and(|it| !it.played.is_decided()) => {}
                Some(ticket) => {
                    self.dismiss(ticket, Refusal::Removed);
                    self.code = self.code.take().map(|_| RoomCode::random(&mut self.dice));
                }
            },
            Order::Adjourn => {}
            _ if self.is_playing() => {}
            Order::Share(sharing) => self.share(sharing),
            Order::Add(entrant) => self.seat(entrant, OWN),
            Order::Change(chair, wanted) => match self.chairs.get_mut(chair) {
                Some((entrant, Some(OWN))) => *entrant = wanted,
                Some((entrant, _)) => {
                    (entrant.is_second_team, entrant.handicap) =
                        (wanted.is_second_team, wanted.handicap);
                }
                None => {}
            },
            Order::Choose(choice) => (self.choice, self.photo) = (choice, None),
            Order::Rule(rules) => self.rules = rules,
        }
    }

    pub fn receive(&mut self, incoming: Incoming) {
        let now = self.now.steady;
        match incoming {
            Incoming::Opened(connection, secret) => {
                self.members.add_caller(connection, secret, now)
            }
            Incoming::Message(connection, bytes) => {
                if let Some(secret) = self.members.take_caller(connection) {
                    self.greet(connection, secret, &bytes);
                } else if let Some(member) = self.members.on(connection) {
                    member.since = now;
                    let ticket = member.ticket;
                    match message::read(&bytes) {
                        Some(message) => self.hear(ticket, message),
                        None => self.disconnect(ticket),
                    }
                }
            }
            Incoming::Closed(connection) => {
                self.members.take_caller(connection);
                if let Some(ticket) = self.members.on(connection).map(|member| member.ticket) {
                    self.disconnect(ticket);
                    let has_ended = !self.members.is_excused(ticket);
                    self.members.get(ticket).into_iter().for_each(|it| it.has_ended = has_ended);
                }
            }
            Incoming::Offline => self.members.outage.note(now),
            Incoming::NoAnswer(_) | Incoming::Refused(_) | Incoming::OtherVersion(_) => {}
        }
    }

    pub fn hear(&mut self, ticket: Ticket, message: ToHost) {
        let now = self.now.steady;
        match message {
            ToHost::Alive(noted) => {
                self.members.get(ticket).into_iter().for_each(|it| it.noted = noted)
            }
            ToHost::Moves { round, mut moves, until } => {
                let seats = self.seats_of(ticket);
                let Some(referee) = &mut self.referee else {
                    return;
                };
                let verdict = referee.take(now, &seats, round, &mut moves, until);
                if !moves.is_empty() {
                    self.members.send_to_all(ToClient::Moves { round, moves }, None);
                }
                if verdict.is_err() {
                    self.dismiss(ticket, Refusal::IllegalMove);
                }
            }
            ToHost::Say(phrase) => {
                if let Some(member) = self.members.get(ticket) {
                    if member.spoke_at.is_some_and(|at| now < at + TIME_BETWEEN_PHRASES) {
                        return;
                    }
                    member.spoke_at = Some(now);
                }
                self.tell_of(ticket, Activity::Said(phrase));
            }
            ToHost::Ready(is_ready) => {
                self.members.get(ticket).into_iter().for_each(|it| it.is_ready = is_ready)
            }
            ToHost::Speeds(speeds) => match self.members.get(ticket) {
                Some(member) => member.speeds = speeds.first().copied().unwrap_or_default(),
                None if ticket == OWN => self.own_speeds = speeds,
                None => {}
            },
            ToHost::Reach { .. } | ToHost::Hold { .. } => self.hear_at_table(ticket, message),
            ToHost::HangUp => self.disconnect(ticket),
            ToHost::Leave { is_safe } => {
                if !is_safe {
                    self.give_up(&self.seats_of(ticket), false);
                }
                self.dismiss(ticket, Refusal::Closed);
            }
        }
    }

    /// Does all that is due, and tells everyone what has changed.
    pub fn keep_up(&mut self) {
        let now = self.now.steady;
        let (silent, overdue) = self.members.pass_time(now);
        silent.into_iter().for_each(|it| self.disconnect(it));
        overdue.into_iter().for_each(|it| self.go_on_without(it));
        for seat in 0..self.chairs.len() {
            if let (Some(ticket), Some(referee)) = (self.chairs[seat].1, &mut self.referee)
                && ticket != OWN
                && referee.is_stalling(now, seat, !self.members.is_away(ticket))
            {
                self.go_on_without(ticket);
            }
        }
        if let Some(news) = self.referee.as_mut().and_then(|it| it.keep_up(now)) {
            self.members.send_to_all(news, None);
        }
        let is_due = match &self.referee {
            Some(referee) => {
                let has_waited = self.code.is_some() && now >= referee.ended_at + INTERVAL;
                has_waited && !referee.played.is_decided() && self.is_noted(referee)
            }
            None => {
                self.seat_spectators();
                let is_here = |chair: &&Chair| chair.presence == Presence::Here;
                let here = || self.lobby(OWN).chairs.iter().filter(is_here).count();
                self.is_unattended && here() == self.most_chairs
            }
        };
        if is_due {
            self.start();
        }
        self.tell_table();
        self.tell_lobby();
        self.tell_secrets();
    }

    fn greet(&mut self, connection: Connection, secret: Secret, bytes: &[u8]) {
        let Some(hello) = message::read::<Hello>(bytes) else {
            return self.members.outgoing.push(Outgoing::Close(connection));
        };
        match self.admit(secret, &hello) {
            Ok((ticket, activity)) => self.welcome(connection, ticket, hello.photo, activity),
            Err(refusal) => self.members.refuse(connection, refusal),
        }
    }

    fn admit(&mut self, secret: Secret, hello: &Hello) -> Result<(Ticket, Activity), Refusal> {
        if let Some(known) = admission::recognise(&self.members, self.code.as_ref(), secret, hello)?
        {
            return Ok((known, Activity::Returned));
        }
        if self.spectators().len() >= MOST_SPECTATORS {
            return Err(Refusal::Full);
        }
        let Entrant { name, bot, .. } = hello.entrant.clone();
        let entrant = Entrant { name, bot, ..Entrant::default() };
        let ticket = self.members.add(entrant, self.dice.seed(), self.now.steady);
        self.seat_spectators();
        Ok((ticket, Activity::Joined))
    }

    /// Sends all that there is to know. A client passes over what it has already.
    fn welcome(
        &mut self,
        connection: Connection,
        ticket: Ticket,
        photo: Option<u32>,
        activity: Activity,
    ) {
        self.members.disconnect(ticket, self.now.steady);
        self.members.get(ticket).into_iter().for_each(|it| it.connection = Some(connection));
        if activity == Activity::Returned
            && self.members.list.iter().all(|it| it.connection.is_some())
        {
            self.members.outage.end();
        }
        let mut mail = vec![ToClient::Welcome { ticket }];
        let earlier = self.earlier.iter().filter(|_| activity == Activity::Returned);
        mail.extend(earlier.flat_map(|it| it.story(self.now.steady)));
        let earlier = self.earlier_table.iter().filter(|_| activity == Activity::Returned);
        mail.extend(earlier.map(|it| it.story(self.now.steady, ticket)));
        mail.push(ToClient::Lobby(Box::new(self.lobby(ticket))));
        let lacks = |it: &Photo| Some(it.checksum()) != photo;
        mail.extend(self.photo.clone().filter(lacks).map(ToClient::Photo));
        mail.extend(self.story_for(ticket));
        mail.extend(self.table.iter().map(|it| it.story(self.now.steady, ticket)));
        mail.into_iter().for_each(|it| self.members.send(ticket, it));
        self.tell_of(ticket, activity);
    }

    /// Seats the entrant in the smaller team, if there is a chair.
    fn seat(&mut self, mut entrant: Entrant, owner: Ticket) {
        let second = self.chairs.iter().filter(|it| it.0.is_second_team).count();
        entrant.is_second_team = 2 * second < self.chairs.len();
        if self.chairs.len() < self.chair_limit() && !self.is_playing() {
            self.chairs.push((entrant, Some(owner)));
        }
    }

    fn is_playing(&self) -> bool {
        self.referee.is_some() || self.table.is_some()
    }

    fn chair_limit(&self) -> usize {
        self.sharing.map_or(self.most_chairs, |_| MOST_TOGETHER)
    }

    fn seat_spectators(&mut self) {
        self.spectators().into_iter().for_each(|(entrant, ticket)| self.seat(entrant, ticket));
    }

    fn adjourn(&mut self) {
        // Only the last of the two is told again, since telling either puts the other away.
        if self.is_playing() {
            (self.earlier, self.earlier_table) = (self.referee.take(), self.table.take());
        }
        self.chairs.retain(|chair| chair.1.is_some());
        self.seat_spectators();
    }

    fn start(&mut self) {
        if self.referee.as_ref().is_none_or(|it| it.played.is_decided()) {
            self.adjourn();
            let lineup = Lineup {
                id: self.dice.below(u32::MAX as usize) as u32,
                rules: self.rules,
                entrants: self.lobby(OWN).entrants(),
            };
            if !lineup.is_playable() {
                return;
            }
            self.members.list.iter_mut().for_each(|it| it.is_ready = false);
            self.referee = Some(Referee::new(Match::new(lineup, self.now.wall)));
            for ticket in self.members.tickets() {
                self.story_for(ticket).into_iter().for_each(|it| self.members.send(ticket, it));
            }
            self.tell_lobby();
        }
        let is_split = self.has_split_screen();
        let Some(referee) = self.referee.as_mut().filter(|it| !it.is_running()) else {
            return;
        };
        let last = referee.played.rounds.last().map(|round| &round.map);
        referee.begin(self.now.steady, self.choice.draw(last, is_split, &mut self.dice));
        let round = referee.round(self.now.steady);
        round.into_iter().for_each(|round| self.members.send_to_all(round, None));
    }

    fn is_noted(&self, referee: &Referee) -> bool {
        let mut players =
            self.members.list.iter().filter(|it| !self.seats_of(it.ticket).is_empty());
        !referee.is_running()
            && players.all(|member| member.noted == RoundId::last_in(&referee.played))
    }

    fn seats_of(&self, ticket: Ticket) -> Vec<usize> {
        (0..self.chairs.len()).filter(|&seat| self.chairs[seat].1 == Some(ticket)).collect()
    }

    fn spectators(&self) -> Vec<(Entrant, Ticket)> {
        let standing = self.members.list.iter().filter(|it| self.seats_of(it.ticket).is_empty());
        standing.map(|it| (it.entrant.clone(), it.ticket)).collect()
    }

    fn story_for(&self, ticket: Ticket) -> Vec<ToClient> {
        let Some(referee) = &self.referee else {
            return Vec::new();
        };
        let (yours, hosts) = (self.seats_of(ticket), self.seats_of(OWN));
        let lineup = ToClient::Match { lineup: referee.played.lineup.clone(), yours, hosts };
        [lineup].into_iter().chain(referee.story(self.now.steady)).collect()
    }

    fn tell_secrets(&mut self) {
        let code = self.code.clone().map(Secret::Code);
        let tickets = self.members.list.iter().map(|it| Secret::Ticket(it.ticket));
        let secrets: Vec<_> = code.into_iter().chain(tickets).collect();
        if self.accepted != secrets {
            self.accepted.clone_from(&secrets);
            // Ahead of the mail, which may hold a new ticket or make someone call again.
            self.members.outgoing.insert(0, Outgoing::Accept(secrets));
        }
    }

    /// Tells everyone what a member did. The member itself hears only of its own phrases.
    fn tell_of(&mut self, ticket: Ticket, activity: Activity) {
        let seat = self.seats_of(ticket).first().copied();
        let seated = seat.map(|seat| self.chairs[seat].0.clone());
        let Some(who) = seated.or_else(|| Some(self.members.get(ticket)?.entrant.clone())) else {
            return;
        };
        let except = Some(ticket).filter(|_| !matches!(activity, Activity::Said(_)));
        self.members.send_to_all(ToClient::News(News { who, seat, activity }), except);
    }
}
