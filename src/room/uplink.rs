//! A client's connection to the host, which is made again when it drops.

use super::event::{Effect, Event, Parting};
use super::message::{self, Hello, Refusal, SILENCE, TIME_TO_RETURN, Ticket, ToClient, ToHost};
use super::outage::Outage;
use super::throttle::Throttle;
use super::traffic::{Connection, Incoming, Outgoing, Secret, Unanswered};
use crate::game::versus::Entrant;
use crate::rules::Millis;

const TIME_BETWEEN_CALLS: Millis = 500;

pub(super) struct Uplink {
    pub throttle: Throttle,
    /// The code, until the host has given a ticket.
    secret: Secret,
    hello: Hello,
    outage: Outage,
    state: State,
    /// When it dropped, until it is back.
    dropped_at: Option<Millis>,
}

#[derive(Clone, Copy)]
enum State {
    CallAt(Millis),
    Calling,
    Open { connection: Connection, heard_at: Millis, is_welcome: bool },
    Ended,
}

impl Uplink {
    pub fn new(secret: Secret, entrant: Entrant, former: Option<Ticket>) -> Self {
        Self {
            throttle: Throttle::default(),
            secret,
            hello: Hello { entrant, former, photo: None },
            outage: Outage::default(),
            state: State::CallAt(0),
            dropped_at: None,
        }
    }

    pub fn is_up(&self) -> bool {
        matches!(self.state, State::Open { is_welcome: true, .. })
    }

    pub fn ticket(&self) -> Option<Ticket> {
        match self.secret {
            Secret::Ticket(ticket) => Some(ticket),
            Secret::Code(_) => None,
        }
    }

    /// Whether it is this machine that has left, and not the host.
    pub fn is_to_blame(&self, now: Millis, why: Parting) -> bool {
        matches!(why, Parting::Refused(_)) || self.outage.explains(self.dropped_at.unwrap_or(now))
    }

    pub fn is_ended(&self) -> bool {
        matches!(self.state, State::Ended)
    }

    /// The time that is left to come back in, while it is trying to.
    pub fn time_to_return(&self, now: Millis) -> Option<Millis> {
        let dropped_at = self.dropped_at.filter(|_| !self.is_ended())?;
        Some((dropped_at + TIME_TO_RETURN).saturating_sub(now))
    }

    pub fn send(&self, message: &ToHost, effects: &mut Vec<Effect>) {
        if let State::Open { connection, is_welcome: true, .. } = self.state {
            effects.push(Effect::Net(Outgoing::Send(connection, message::write(message))));
        }
    }

    pub fn end(&mut self, effects: &mut Vec<Effect>) {
        self.close(effects);
        self.state = State::Ended;
    }

    pub fn pass_time(&mut self, now: Millis, effects: &mut Vec<Effect>) -> Result<(), Parting> {
        effects.extend(self.throttle.release(now));
        if self.time_to_return(now).is_some() {
            effects.extend(self.outage.check(now).map(Effect::Net));
        }
        match self.state {
            _ if self.time_to_return(now) == Some(0) => Err(Parting::Lost),
            State::CallAt(due) if now >= due => {
                self.state = State::Calling;
                effects.push(Effect::Net(Outgoing::Call(self.secret.clone())));
                Ok(())
            }
            State::Open { heard_at, .. } if now > heard_at + SILENCE => {
                self.send(&ToHost::HangUp, effects);
                self.retry(now, effects)
            }
            _ => Ok(()),
        }
    }

    /// Gives what the host has said, if it is for the client.
    pub fn receive(
        &mut self,
        now: Millis,
        incoming: Incoming,
        effects: &mut Vec<Effect>,
    ) -> Result<Option<ToClient>, Parting> {
        let is_ours = |it| matches!(self.state, State::Open { connection, .. } if connection == it);
        match incoming {
            Incoming::Opened(connection, _) if self.is_ended() => {
                effects.push(Effect::Net(Outgoing::Close(connection)));
            }
            _ if self.is_ended() => {}
            Incoming::Opened(connection, _) => {
                self.state = State::Open { connection, heard_at: now, is_welcome: false };
                let hello = message::write(&self.hello);
                effects.push(Effect::Net(Outgoing::Send(connection, hello)));
            }
            // Its machine answers, so it is the program that has ended.
            Incoming::NoAnswer(Unanswered::Refused) if self.has_entered() => {
                return Err(Parting::HostGone);
            }
            Incoming::NoAnswer(why) if !self.has_entered() => return Err(Parting::NoRoom(why)),
            Incoming::Offline => self.outage.note(now),
            Incoming::Refused(why) => return Err(self.parting(why)),
            Incoming::OtherVersion(theirs) => return Err(Parting::Version(theirs)),
            Incoming::NoAnswer(_) => self.retry(now, effects)?,
            Incoming::Closed(connection) if is_ours(connection) => self.retry(now, effects)?,
            Incoming::Message(connection, bytes) if is_ours(connection) => {
                let message = self.read(&bytes, effects)?;
                self.state = State::Open { connection, heard_at: now, is_welcome: true };
                return Ok(Some(message));
            }
            Incoming::Closed(_) | Incoming::Message(..) => {}
        }
        Ok(None)
    }

    fn read(&mut self, bytes: &[u8], effects: &mut Vec<Effect>) -> Result<ToClient, Parting> {
        match message::read(bytes) {
            Some(ToClient::Refused(why)) => Err(self.parting(why)),
            Some(ToClient::Welcome { ticket }) => {
                (self.secret, self.dropped_at) = (Secret::Ticket(ticket), None);
                self.outage.end();
                effects.push(Effect::Event(Event::Entered));
                Ok(ToClient::Welcome { ticket })
            }
            Some(message) if self.is_up() => {
                if let ToClient::Photo(photo) = &message {
                    self.hello.photo = Some(photo.checksum());
                }
                Ok(message)
            }
            _ => Err(Parting::Garbled),
        }
    }

    fn has_entered(&self) -> bool {
        self.ticket().is_some()
    }

    fn parting(&self, why: Refusal) -> Parting {
        if why == Refusal::Closed && self.has_entered() {
            Parting::HostGone
        } else {
            Parting::Refused(why)
        }
    }

    fn retry(&mut self, now: Millis, effects: &mut Vec<Effect>) -> Result<(), Parting> {
        self.close(effects);
        self.state = State::CallAt(now + TIME_BETWEEN_CALLS);
        // A code is tried only once: each try would give a false host a guess at it.
        if !self.has_entered() {
            return Err(Parting::NoRoom(Unanswered::BrokenOff));
        }
        if self.dropped_at.is_none() {
            self.dropped_at = Some(now);
            effects.push(Effect::Event(Event::Interrupted));
        }
        Ok(())
    }

    fn close(&self, effects: &mut Vec<Effect>) {
        if let State::Open { connection, .. } = self.state {
            effects.push(Effect::Net(Outgoing::Close(connection)));
        }
    }
}
