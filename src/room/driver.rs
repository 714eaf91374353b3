//! A room as one machine has it: a client, joined either to its own host or to another's.

use super::client::Client;
use super::code::RoomCode;
use super::event::{Effect, Parting};
use super::host::{Host, Order};
use super::lobby::Choice;
use super::members::OWN;
use super::message::{Phrase, SILENCE, Ticket, ToHost};
use super::traffic::{Incoming, Secret};
use super::uplink::Uplink;
use crate::game::versus::even::Speeds;
use crate::game::versus::{Entrant, SEATS, Unfinished};
use crate::rules::{Dice, Millis};
use crate::session::{self, Moment};

/// How often heartbeats and silences are looked after, while there is anyone to talk to.
const NETWORK_TICK: Millis = 250;
/// A running round is looked at every tick. After a gap this long, the machine was asleep.
const SLEEP: Millis = 3_000;

#[derive(Clone, Debug)]
pub enum Input {
    /// Nothing but the passing of time.
    Tick,
    Net(Incoming),
    /// For the round's session: an intent, a search's answer or the preferences.
    Play(session::Input),
    Order(Order),
    Say(Phrase),
    Ready(bool),
    /// Of each person at this screen.
    Speeds(Vec<Speeds>),
    Pause(bool),
    /// The room is about to be dropped.
    Leave,
}

pub struct Room {
    client: Client,
    role: Role,
    /// The room's own time, which a pause stops.
    now: Moment,
    last_look: Moment,
    is_paused: bool,
}

enum Role {
    Host(Box<Host>),
    Client(Box<Uplink>),
}

impl Room {
    /// With no seats yet, and shut. With `starts_at` it has that many chairs, and starts its match
    /// by itself when they are full.
    pub fn host(now: Moment, starts_at: Option<usize>, seed: u64) -> Self {
        let chairs = starts_at.unwrap_or(*SEATS.end());
        let host = Host::new(now, chairs, starts_at.is_some(), Dice::new(seed, 0));
        Self::new(now, Role::Host(Box::new(host)), None)
    }

    /// A private room that goes on with a match, paused. Its first input brings the boards.
    pub fn resume(now: Moment, saved: Unfinished, choice: Choice, seed: u64) -> Self {
        let mut room = Self::host(now, None, seed);
        if let Role::Host(host) = &mut room.role {
            host.resume(saved, choice);
        }
        Self { is_paused: true, ..room }
    }

    /// The first input makes the call. `pace` is for an entrant that is a bot, and `former` for one
    /// who was in this room when the program ended.
    pub fn join(
        now: Moment,
        code: RoomCode,
        entrant: Entrant,
        pace: Option<Millis>,
        former: Option<Ticket>,
    ) -> Self {
        Self::new(
            now,
            Role::Client(Box::new(Uplink::new(Secret::Code(code), entrant, former))),
            pace,
        )
    }

    /// For one who was in the room when the program ended, whatever its code is by now.
    pub fn rejoin(now: Moment, ticket: Ticket) -> Self {
        let uplink = Uplink::new(Secret::Ticket(ticket), Entrant::default(), None);
        Self::new(now, Role::Client(Box::new(uplink)), None)
    }

    fn new(now: Moment, role: Role, pace: Option<Millis>) -> Self {
        Self { client: Client::new(pace), role, now, last_look: now, is_paused: false }
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    pub fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    /// Present while this machine hosts, and others may come in.
    pub fn code(&self) -> Option<&RoomCode> {
        match &self.role {
            Role::Host(host) => host.code.as_ref(),
            Role::Client(_) => None,
        }
    }

    /// What proves this machine's place in another's room.
    pub fn ticket(&self) -> Option<Ticket> {
        match &self.role {
            Role::Client(uplink) => uplink.ticket(),
            Role::Host(_) => None,
        }
    }

    /// Whether no other machine can be in it.
    pub fn is_private(&self) -> bool {
        self.is_host() && self.code().is_none()
    }

    /// Whether a host's match is decided and all its players know, or a client is out of the room.
    pub fn is_done(&self) -> bool {
        match &self.role {
            Role::Host(host) => host.is_done(),
            Role::Client(uplink) => uplink.is_ended(),
        }
    }

    /// Present while a dropped connection is being made again.
    pub fn time_to_return(&self) -> Option<Millis> {
        match &self.role {
            Role::Client(uplink) => uplink.time_to_return(self.now.steady),
            Role::Host(_) => None,
        }
    }

    /// A pause stops it.
    pub fn time(&self) -> Millis {
        self.now.steady
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn can_pause(&self) -> bool {
        self.is_private() && (self.client.is_running() || self.client.is_sharing())
    }

    /// How soon the room needs an [`Input::Tick`], if at all.
    pub fn next_wake(&self) -> Option<Millis> {
        let (is_waiting, can_send) = match &self.role {
            Role::Host(host) => (host.is_waiting(), true),
            Role::Client(uplink) => (!uplink.is_ended(), uplink.is_up()),
        };
        let client = self.client.next_wake(self.now.steady, can_send);
        let all = client.into_iter().chain(is_waiting.then_some(NETWORK_TICK));
        all.min().filter(|_| !self.is_paused)
    }

    /// Brings the room up to `now`, and then takes the input.
    pub fn handle(&mut self, now: Moment, input: Input) -> Vec<Effect> {
        let before = std::mem::replace(&mut self.last_look, now);
        self.is_paused |= self.can_pause() && now.since(before) > SLEEP;
        if !self.is_paused {
            self.now.steady += now.steady.saturating_sub(before.steady);
        }
        self.now.wall = now.wall;
        if let Role::Host(host) = &mut self.role {
            host.now = self.now;
        }
        let mut effects = Vec::new();
        if now.since(before) > SILENCE && self.has_company() {
            // It has slept for so long that the others have dropped it.
            self.take(Input::Net(Incoming::Offline), &mut effects).ok();
        }
        self.run(input, &mut effects);
        self.is_paused &= self.can_pause();
        effects
    }

    fn has_company(&self) -> bool {
        match &self.role {
            Role::Host(host) => !host.members.is_empty(),
            Role::Client(uplink) => uplink.ticket().is_some(),
        }
    }

    fn run(&mut self, input: Input, effects: &mut Vec<Effect>) {
        let now = self.now;
        if !matches!(input, Input::Play(_)) || self.is_paused {
            self.client.play(now, session::Input::Tick, effects);
        }
        let mut parting = Ok(());
        if matches!(input, Input::Leave | Input::Order(Order::GiveUp(_))) {
            // Its last moves count, even if they were made only just now.
            self.client.flush();
            parting = self.exchange(effects);
        }
        let parting =
            parting.and_then(|()| self.take(input, effects)).and_then(|()| self.exchange(effects));
        if let (Err(why), Role::Client(uplink)) = (parting, &mut self.role) {
            uplink.end(effects);
            self.client.part(now, why, uplink.is_to_blame(now.steady, why), effects);
        }
    }

    fn take(&mut self, input: Input, effects: &mut Vec<Effect>) -> Result<(), Parting> {
        let now = self.now;
        match (input, &mut self.role) {
            (Input::Tick, _) | (Input::Order(_), Role::Client(_)) => {}
            (Input::Play(session::Input::Intent(..)), _) if self.is_paused => {}
            (Input::Play(input), _) => self.client.play(now, input, effects),
            (Input::Net(incoming), Role::Host(host)) => host.receive(incoming),
            (Input::Net(incoming), Role::Client(uplink)) => {
                if let Some(message) = uplink.receive(now.steady, incoming, effects)? {
                    self.client.hear(now, message, effects)?;
                    uplink.throttle.check(now.steady, effects)?;
                }
            }
            (Input::Order(order), Role::Host(host)) => host.obey(order),
            (Input::Say(phrase), _) => self.send(ToHost::Say(phrase), effects),
            (Input::Ready(is_ready), _) => self.send(ToHost::Ready(is_ready), effects),
            (Input::Speeds(speeds), _) => self.send(ToHost::Speeds(speeds), effects),
            (Input::Pause(paused), _) => self.is_paused = paused,
            (Input::Leave, Role::Host(host)) => {
                host.close();
                self.exchange(effects)?;
                self.client.walk_out(now, effects);
            }
            (Input::Leave, Role::Client(uplink)) => {
                uplink.send(&ToHost::Leave { is_safe: !self.client.is_at_risk() }, effects);
                uplink.end(effects);
                self.client.walk_out(now, effects);
            }
        }
        Ok(())
    }

    fn send(&mut self, message: ToHost, effects: &mut Vec<Effect>) {
        match &mut self.role {
            Role::Host(host) => host.hear(OWN, message),
            Role::Client(uplink) => uplink.send(&message, effects),
        }
    }

    /// Passes the mail between the client and its host, until there is none.
    fn exchange(&mut self, effects: &mut Vec<Effect>) -> Result<(), Parting> {
        let now = self.now;
        match &mut self.role {
            Role::Client(uplink) => {
                uplink.pass_time(now.steady, effects)?;
                if uplink.is_up() {
                    self.client.mail(now.steady).iter().for_each(|it| uplink.send(it, effects));
                }
                Ok(())
            }
            Role::Host(host) => loop {
                self.client.mail(now.steady).into_iter().for_each(|it| host.hear(OWN, it));
                host.keep_up();
                effects.extend(host.members.outgoing.drain(..).map(Effect::Net));
                if host.members.for_own_client.is_empty() {
                    let skipped =
                        if host.waits_only_for_bots() { self.client.skip(now, effects) } else { 0 };
                    if skipped == 0 {
                        return Ok(());
                    }
                    host.skip(skipped);
                    self.client.flush();
                }
                for message in host.members.for_own_client.split_off(0) {
                    self.client.hear(now, message, effects)?;
                }
            },
        }
    }
}
