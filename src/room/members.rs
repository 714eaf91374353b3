//! The machines in a host's room, their connections, and the mail for them.

use super::message::{
    self, HEARTBEAT, Refusal, RoundId, SILENCE, TIME_TO_RETURN, Ticket, ToClient,
};
use super::outage::Outage;
use super::traffic::{Connection, Outgoing, Secret};
use crate::game::versus::Entrant;
use crate::game::versus::even::Speeds;
use crate::rules::Millis;

/// Of the client on the host's own machine, which needs no connection.
pub(super) const OWN: Ticket = Ticket { number: 0, secret: 0 };

pub(super) struct Member {
    pub ticket: Ticket,
    pub entrant: Entrant,
    /// `None` while it is away.
    pub connection: Option<Connection>,
    /// When it was last heard, or when it dropped.
    pub since: Millis,
    /// Its own end closed the connection, so its program has ended.
    pub has_ended: bool,
    pub noted: Option<RoundId>,
    pub spoke_at: Option<Millis>,
    pub is_ready: bool,
    pub speeds: Speeds,
}

/// A connection that has not said hello yet.
struct Caller {
    connection: Connection,
    secret: Secret,
    since: Millis,
}

#[derive(Default)]
pub(super) struct Members {
    /// The other machines, in the order in which they came.
    pub list: Vec<Member>,
    callers: Vec<Caller>,
    tickets_given: u64,
    last_heartbeat: Millis,
    pub outage: Outage,
    pub outgoing: Vec<Outgoing>,
    pub for_own_client: Vec<ToClient>,
}

impl Members {
    pub fn is_empty(&self) -> bool {
        self.list.is_empty() && self.callers.is_empty()
    }

    /// With the host's own.
    pub fn tickets(&self) -> Vec<Ticket> {
        let others = self.list.iter().map(|member| member.ticket);
        [OWN].into_iter().chain(others).collect()
    }

    pub fn add(&mut self, entrant: Entrant, secret: u64, now: Millis) -> Ticket {
        self.tickets_given += 1;
        let ticket = Ticket { number: self.tickets_given, secret };
        self.list.push(Member {
            ticket,
            entrant,
            connection: None,
            since: now,
            has_ended: false,
            noted: None,
            spoke_at: None,
            is_ready: false,
            speeds: Speeds::default(),
        });
        ticket
    }

    /// Whether it is this machine's fault that a member is missing.
    pub fn is_excused(&self, ticket: Ticket) -> bool {
        let mut away = self.list.iter().filter(|it| it.connection.is_none());
        away.any(|it| it.ticket == ticket && !it.has_ended && self.outage.explains(it.since))
    }

    pub fn get(&mut self, ticket: Ticket) -> Option<&mut Member> {
        self.list.iter_mut().find(|member| member.ticket == ticket)
    }

    pub fn on(&mut self, connection: Connection) -> Option<&mut Member> {
        self.list.iter_mut().find(|member| member.connection == Some(connection))
    }

    pub fn is_away(&self, ticket: Ticket) -> bool {
        self.list.iter().any(|member| member.ticket == ticket && member.connection.is_none())
    }

    pub fn add_caller(&mut self, connection: Connection, secret: Secret, since: Millis) {
        self.callers.push(Caller { connection, secret, since });
    }

    /// A caller has one message in which to say who it is.
    pub fn take_caller(&mut self, connection: Connection) -> Option<Secret> {
        let place = self.callers.iter().position(|it| it.connection == connection)?;
        Some(self.callers.remove(place).secret)
    }

    pub fn send(&mut self, ticket: Ticket, message: ToClient) {
        if ticket == OWN {
            self.for_own_client.push(message);
        } else if let Some(connection) = self.get(ticket).and_then(|member| member.connection) {
            self.outgoing.push(Outgoing::Send(connection, message::write(&message)));
        }
    }

    pub fn send_to_all(&mut self, message: ToClient, except: Option<Ticket>) {
        let others = self.list.iter().filter(|it| Some(it.ticket) != except);
        let mut bytes = None;
        for connection in others.filter_map(|member| member.connection) {
            let bytes = bytes.get_or_insert_with(|| message::write(&message));
            self.outgoing.push(Outgoing::Send(connection, bytes.clone()));
        }
        self.for_own_client.extend((except != Some(OWN)).then_some(message));
    }

    pub fn refuse(&mut self, connection: Connection, why: Refusal) {
        let last = message::write(&ToClient::Refused(why));
        self.outgoing.extend([Outgoing::Send(connection, last), Outgoing::Close(connection)]);
    }

    /// It keeps its place for a while.
    pub fn disconnect(&mut self, ticket: Ticket, now: Millis) {
        let Some(member) = self.get(ticket) else {
            return;
        };
        (member.since, member.has_ended) = (now, false);
        let connection = member.connection.take();
        self.outgoing.extend(connection.map(Outgoing::Close));
    }

    pub fn remove(&mut self, ticket: Ticket, why: Refusal) {
        if let Some(connection) = self.get(ticket).and_then(|member| member.connection) {
            self.refuse(connection, why);
        }
        self.list.retain(|member| member.ticket != ticket);
    }

    /// Sends heartbeats. Gives those who have fallen silent, and those who have stayed away.
    pub fn pass_time(&mut self, now: Millis) -> (Vec<Ticket>, Vec<Ticket>) {
        let mute = self.callers.extract_if(.., |it| now > it.since + SILENCE);
        self.outgoing.extend(mute.map(|caller| Outgoing::Close(caller.connection)));
        if now >= self.last_heartbeat + HEARTBEAT {
            self.last_heartbeat = now;
            self.send_to_all(ToClient::Alive, Some(OWN));
        }
        if self.list.iter().any(|it| it.connection.is_none()) {
            self.outgoing.extend(self.outage.check(now));
        }
        let overdue = |is_connected: bool, limit: Millis| {
            let members = self.list.iter().filter(|it| now > it.since + limit);
            let members = members.filter(|it| it.connection.is_some() == is_connected);
            members.map(|member| member.ticket).collect()
        };
        (overdue(true, SILENCE), overdue(false, TIME_TO_RETURN))
    }
}
