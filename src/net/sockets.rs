//! The connections of a host or of a client.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::Duration;

use super::calling::{TIME_TO_PERMIT, connect, get_through};
use super::gate::Gate;
use super::handshake;
use super::inbox::Inbox;
use super::limits::{Limits, MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS, TO_CLIENT, TO_HOST};
use super::line::Line;
use super::listener::Listener;
use super::route;
use super::threads::{held, small_thread};
use crate::room::{Connection, Incoming, Outgoing, Secret, Unanswered};

static NEXT_CONNECTION: AtomicU64 = AtomicU64::new(1);
const NO_ANSWER: Incoming = Incoming::NoAnswer(Unanswered::BrokenOff);

/// Dropping it frees the port, and closes each connection after its queued messages.
pub struct Sockets {
    shared: Arc<Shared>,
    listener: Option<Listener>,
}

struct Shared {
    inbox: Inbox,
    gate: Mutex<Gate>,
    limits: Limits,
    state: Mutex<State>,
    line_ended: Condvar,
}

#[derive(Default)]
struct State {
    lines: HashMap<Connection, Arc<Line>>,
    /// In the order in which a client tries them.
    host_addresses: Vec<SocketAddr>,
    /// Of the latest connection that proved a secret, from another machine.
    last_peer: Option<IpAddr>,
    is_stopped: bool,
}

impl Sockets {
    /// For a host. Nobody gets in until [`Outgoing::Accept`].
    /// `wake` is called, on other threads, when there is something to [`take`](Self::take).
    pub fn listen(
        address: SocketAddr,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let shared = Shared::new(TO_HOST, Inbox::new(wake));
        let answering = Arc::clone(&shared);
        let listener = Listener::start(address, move |stream| answering.answer(stream))?;
        Ok(Self { shared, listener: Some(listener) })
    }

    /// For a client. Nothing happens until [`Outgoing::Call`].
    pub fn to_host(addresses: Vec<SocketAddr>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let shared = Shared::new(TO_CLIENT, Inbox::new(wake));
        shared.state().host_addresses = addresses;
        Self { shared, listener: None }
    }

    /// Where the host listens. For a client, the address that it will call first.
    pub fn address(&self) -> SocketAddr {
        self.listener
            .as_ref()
            .map(|listener| listener.address)
            .or_else(|| self.shared.state().host_addresses.first().copied())
            .unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into())
    }

    /// All that has arrived, in order. It never blocks.
    pub fn take(&self) -> Vec<Incoming> {
        self.shared.inbox.take()
    }

    /// Never blocks.
    pub fn carry_out(&mut self, outgoing: Outgoing) {
        match outgoing {
            Outgoing::Accept(secrets) => held(self.shared.gate.lock()).secrets = secrets,
            Outgoing::Call(secret) => {
                let shared = Arc::clone(&self.shared);
                if small_thread("net-call").spawn(move || shared.call(secret)).is_err() {
                    self.shared.inbox.put_at_once(NO_ANSWER);
                }
            }
            Outgoing::Send(connection, message) => {
                if let Some(line) = self.shared.state().lines.get(&connection) {
                    line.send(message);
                }
            }
            Outgoing::Close(connection) => {
                if let Some(line) = self.shared.state().lines.get(&connection) {
                    line.close();
                }
            }
            Outgoing::CheckNetwork => {
                let peer = self.shared.state().last_peer;
                if peer.is_some_and(route::is_offline) {
                    self.shared.inbox.put_at_once(Incoming::Offline);
                }
            }
        }
    }

    /// Drops it, and waits until each peer has taken its last messages and closed its end.
    pub fn finish(self, at_most: Duration) {
        let shared = Arc::clone(&self.shared);
        drop(self);
        let has_lines = |state: &mut State| !state.lines.is_empty();
        drop(shared.line_ended.wait_timeout_while(shared.state(), at_most, has_lines));
    }
}

impl Drop for Sockets {
    fn drop(&mut self) {
        self.shared.inbox.close();
        let mut state = self.shared.state();
        state.is_stopped = true;
        state.lines.values().for_each(|line| line.close());
    }
}

impl Shared {
    fn new(limits: Limits, inbox: Inbox) -> Arc<Self> {
        Arc::new(Self {
            inbox,
            gate: Mutex::default(),
            limits,
            state: Mutex::default(),
            line_ended: Condvar::new(),
        })
    }

    fn answer(self: &Arc<Self>, stream: TcpStream) {
        let Some((connection, line)) = self.admit(stream) else {
            return;
        };
        let shared = Arc::clone(self);
        let serve = move || {
            let agreed = handshake::answer(&mut line.in_clear(), &shared.gate, line.peer);
            if let Some((keys, secret)) = agreed {
                shared.note_peer(line.peer);
                let deliver = |incoming| shared.inbox.put(incoming);
                // The room has not heard of a connection that could not be served.
                let _ = line.serve(connection, keys, secret, shared.limits, deliver);
            }
            shared.forget(connection);
        };
        if small_thread("net-read").spawn(serve).is_err() {
            self.forget(connection);
        }
    }

    fn call(&self, secret: Secret) {
        let addresses = self.state().host_addresses.clone();
        // A player who has been let in is called back by the room itself.
        let is_first = matches!(secret, Secret::Code(_));
        let patience = if is_first { TIME_TO_PERMIT } else { Duration::ZERO };
        match get_through(&addresses, patience, || !self.state().is_stopped, connect) {
            Ok((address, stream)) => {
                self.state().host_addresses.sort_by_key(|other| *other != address);
                // No other address is tried, or each could have a guess at the secret.
                if let Err(failure) = self.talk_to_host(stream, secret) {
                    self.inbox.put(failure);
                }
            }
            Err(why) => self.inbox.put(Incoming::NoAnswer(why)),
        }
    }

    /// Returns when the connection has ended, or with what to report if it never opened.
    fn talk_to_host(&self, stream: TcpStream, secret: Secret) -> Result<(), Incoming> {
        let (connection, line) = self.admit(stream).ok_or(NO_ANSWER)?;
        let agreed = handshake::call(&mut line.in_clear(), &secret);
        let served = agreed.map_err(Incoming::from).and_then(|keys| {
            self.note_peer(line.peer);
            let deliver = |incoming| self.inbox.put(incoming);
            let served = line.serve(connection, keys, secret, self.limits, deliver);
            served.map_err(|_| NO_ANSWER)
        });
        self.forget(connection);
        served
    }

    fn admit(&self, stream: TcpStream) -> Option<(Connection, Arc<Line>)> {
        let line = Arc::new(Line::new(stream).ok()?);
        let mut state = self.state();
        let from_there = state.lines.values().filter(|other| other.peer == line.peer);
        if state.is_stopped
            || state.lines.len() >= MOST_CONNECTIONS
            || from_there.count() >= MOST_FROM_ONE_ADDRESS
        {
            return None;
        }
        let connection = Connection(NEXT_CONNECTION.fetch_add(1, Ordering::Relaxed));
        state.lines.insert(connection, Arc::clone(&line));
        Some((connection, line))
    }

    fn note_peer(&self, peer: IpAddr) {
        if !peer.is_loopback() {
            self.state().last_peer = Some(peer);
        }
    }

    fn forget(&self, connection: Connection) {
        self.state().lines.remove(&connection);
        self.line_ended.notify_all();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        held(self.state.lock())
    }
}
