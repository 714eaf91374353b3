//! The host of a room: who may come in, who sits where, and what is played next.

use std::sync::Arc;

use super::code::RoomCode;
use super::lobby::{Chair, Choice, Lobby, Presence};
use super::members::{Member, Members, OWN};
use super::message::{
    self, Activity, Hello, News, Photo, Refusal, RoundId, Ticket, ToClient, ToHost,
};
use super::referee::Referee;
use super::traffic::{Connection, Incoming, Outgoing, Secret};
use crate::game::versus::{Entrant, Lineup, MatchRules};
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
    Open(RoomCode),
    /// Sends everyone on other machines away, and lets nobody in.
    Shut,
    /// The next round, or else a new match.
    Start,
    /// From a match's podium back to the lobby.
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
    tickets_given: u64,
    /// What the sockets were last told to accept.
    accepted: Vec<Secret>,
    referee: Option<Referee>,
    /// Of the match before, whose results someone who is away may still lack.
    earlier: Option<Referee>,
    /// Nobody is here to start the one match, so it starts when the chairs are full.
    is_unattended: bool,
    /// The lobby as it was last sent.
    told: Option<Lobby>,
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
            tickets_given: 0,
            accepted: Vec::new(),
            referee: None,
            earlier: None,
            is_unattended,
            told: None,
            now,
            dice,
        }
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

    /// Ends the room with no result: leaving is no way to win.
    pub fn close(&mut self) {
        (self.referee, self.is_unattended) = (None, false);
        self.obey(Order::Shut);
    }

    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Start => self.start(),
            Order::Adjourn if self.referee.as_ref().is_some_and(|it| it.played.is_decided()) => {
                self.adjourn();
            }
            Order::Open(code) => self.code = Some(code),
            Order::Shut => {
                self.code = None;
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
                Some(OWN) if self.referee.is_none() => drop(self.chairs.remove(chair)),
                Some(OWN) | None => {}
                Some(ticket) => {
                    self.dismiss(ticket, Refusal::Removed);
                    self.code = self.code.take().map(|_| RoomCode::random(&mut self.dice));
                }
            },
            Order::Adjourn => {}
            _ if self.referee.is_some() => {}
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
                }
            }
            Incoming::NoAnswer { .. } | Incoming::Refused(_) | Incoming::OtherVersion(_) => {}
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
                    self.members.send_to_all(ToClient::Moves { round, moves }, Some(ticket));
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
            ToHost::Leave => self.dismiss(ticket, Refusal::Closed),
        }
    }

    /// Does all that is due, and tells everyone what has changed.
    pub fn keep_up(&mut self) {
        let now = self.now.steady;
        let (silent, overdue) = self.members.pass_time(now);
        silent.into_iter().for_each(|it| self.disconnect(it));
        overdue.into_iter().for_each(|it| self.dismiss(it, Refusal::TooLate));
        for seat in 0..self.chairs.len() {
            if let (Some(ticket), Some(referee)) = (self.chairs[seat].1, &mut self.referee)
                && ticket != OWN
                && referee.is_stalling(now, seat, !self.members.is_away(ticket))
            {
                self.dismiss(ticket, Refusal::TooLate);
            }
        }
        if let Some(result) = self.referee.as_mut().and_then(|it| it.close_if_settled(now)) {
            self.members.send_to_all(result, None);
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

    /// One who has the code and the name of a player who is away is that player, whose program
    /// was started again.
    fn admit(&mut self, secret: Secret, hello: &Hello) -> Result<(Ticket, Activity), Refusal> {
        let code = self.code.as_ref().ok_or(Refusal::Closed)?;
        // The sockets took it when the call began, and the player may have been removed since.
        match secret {
            Secret::Ticket(ticket) => {
                self.members.get(ticket).ok_or(Refusal::TooLate)?;
                return Ok((ticket, Activity::Returned));
            }
            Secret::Code(proved) if proved != *code => return Err(Refusal::WrongCode),
            Secret::Code(_) => {}
        }
        let entrant = Entrant {
            name: hello.entrant.name.clone(),
            bot: hello.entrant.bot,
            ..Entrant::default()
        };
        let mut away = self.members.list.iter().filter(|it| it.connection.is_none());
        if let Some(member) = away.find(|member| member.entrant == entrant) {
            return Ok((member.ticket, Activity::Returned));
        }
        if self.spectators().len() >= MOST_SPECTATORS {
            return Err(Refusal::Full);
        }
        self.tickets_given += 1;
        let ticket = Ticket { number: self.tickets_given, secret: self.dice.seed() };
        self.members.list.push(Member {
            ticket,
            entrant,
            connection: None,
            since: self.now.steady,
            noted: None,
            spoke_at: None,
        });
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
        let mut mail = vec![ToClient::Welcome { ticket }];
        let earlier = self.earlier.iter().filter(|_| activity == Activity::Returned);
        mail.extend(earlier.flat_map(Referee::results));
        mail.push(ToClient::Lobby(Box::new(self.lobby(ticket))));
        let lacks = |it: &Photo| Some(it.checksum()) != photo;
        mail.extend(self.photo.clone().filter(lacks).map(ToClient::Photo));
        if let Some(referee) = &self.referee {
            mail.push(self.lineup_for(ticket, referee));
            mail.extend(referee.results().chain(referee.round(self.now.steady)));
        }
        mail.into_iter().for_each(|it| self.members.send(ticket, it));
        self.tell_of(ticket, activity);
    }

    fn disconnect(&mut self, ticket: Ticket) {
        self.members.disconnect(ticket, self.now.steady);
        self.tell_of(ticket, Activity::Dropped);
    }

    fn dismiss(&mut self, ticket: Ticket, why: Refusal) {
        self.tell_of(ticket, Activity::Left);
        self.members.remove(ticket, why);
        self.vacate(ticket);
    }

    fn vacate(&mut self, ticket: Ticket) {
        for seat in self.seats_of(ticket) {
            self.chairs[seat].1 = None;
            self.referee.iter_mut().for_each(|it| it.leave(seat));
        }
        if self.referee.is_none() {
            self.chairs.retain(|chair| chair.1.is_some());
        }
    }

    /// Seats the entrant in the smaller team, if there is a chair.
    fn seat(&mut self, mut entrant: Entrant, owner: Ticket) {
        let second = self.chairs.iter().filter(|it| it.0.is_second_team).count();
        entrant.is_second_team = 2 * second < self.chairs.len();
        if self.chairs.len() < self.most_chairs && self.referee.is_none() {
            self.chairs.push((entrant, Some(owner)));
        }
    }

    fn seat_spectators(&mut self) {
        self.spectators().into_iter().for_each(|(entrant, ticket)| self.seat(entrant, ticket));
    }

    fn adjourn(&mut self) {
        self.earlier = self.referee.take().or(self.earlier.take());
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
            let referee = Referee::new(lineup, self.now.wall);
            for ticket in self.members.tickets() {
                self.members.send(ticket, self.lineup_for(ticket, &referee));
            }
            self.referee = Some(referee);
            self.tell_lobby();
        }
        let Some(referee) = self.referee.as_mut().filter(|it| !it.is_running()) else {
            return;
        };
        let last = referee.played.rounds.last().map(|round| &round.map);
        referee.begin(self.now.steady, self.choice.draw(last, &mut self.dice));
        let gone = self.chairs.iter().enumerate().filter(|(_, chair)| chair.1.is_none());
        gone.for_each(|(seat, _)| referee.leave(seat));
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

    fn lineup_for(&self, ticket: Ticket, referee: &Referee) -> ToClient {
        let (lineup, yours) = (referee.played.lineup.clone(), self.seats_of(ticket));
        ToClient::Match { lineup, yours }
    }

    fn lobby(&self, reader: Ticket) -> Lobby {
        let chair = |(entrant, owner): &(Entrant, Option<Ticket>)| Chair {
            entrant: entrant.clone(),
            presence: match *owner {
                Some(ticket) if self.members.is_away(ticket) => Presence::Away,
                Some(_) => Presence::Here,
                None => Presence::Gone,
            },
            is_yours: *owner == Some(reader),
        };
        Lobby {
            choice: self.choice.clone(),
            rules: self.rules,
            chairs: self.chairs.iter().map(chair).collect(),
            most_chairs: self.most_chairs,
            spectators: self.spectators().len(),
            is_playing: self.referee.is_some(),
        }
    }

    fn tell_lobby(&mut self) {
        let lobby = Some(self.lobby(OWN));
        if self.told != lobby {
            self.told = lobby;
            for ticket in self.members.tickets() {
                self.members.send(ticket, ToClient::Lobby(Box::new(self.lobby(ticket))));
            }
        }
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
