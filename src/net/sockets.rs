//! The connections of a host or of a guest.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::Duration;

use super::limits::{
    LONGEST_CALL, Limits, MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS, TO_GUEST, TO_HOST,
};
use super::line::Line;
use super::listener::Listener;
use super::threads::{held, small_thread};
use crate::room::{Connection, Incoming, Outgoing};

static NEXT_CONNECTION: AtomicU64 = AtomicU64::new(1);

/// Dropping it frees the port, and closes each connection after its queued messages.
pub struct Sockets {
    shared: Arc<Shared>,
    listener: Option<Listener>,
}

struct Shared {
    deliver: Box<dyn Fn(Incoming) + Send + Sync>,
    limits: Limits,
    state: Mutex<State>,
    line_ended: Condvar,
}

#[derive(Default)]
struct State {
    lines: HashMap<Connection, Arc<Line>>,
    /// In the order in which a guest tries them.
    host_addresses: Vec<SocketAddr>,
    is_stopped: bool,
}

impl Sockets {
    /// For a host. `deliver` is called on other threads.
    pub fn listen(
        address: SocketAddr,
        deliver: impl Fn(Incoming) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let shared = Shared::new(TO_HOST, Box::new(deliver));
        let answering = Arc::clone(&shared);
        let listener = Listener::start(address, move |stream| answering.answer(stream))?;
        Ok(Self {
            shared,
            listener: Some(listener),
        })
    }

    /// For a guest. Nothing happens until [`Outgoing::Call`].
    pub fn to_host(
        addresses: Vec<SocketAddr>,
        deliver: impl Fn(Incoming) + Send + Sync + 'static,
    ) -> Self {
        let shared = Shared::new(TO_GUEST, Box::new(deliver));
        shared.state().host_addresses = addresses;
        Self {
            shared,
            listener: None,
        }
    }

    /// Where the host listens. For a guest, the address that it will call first.
    pub fn address(&self) -> SocketAddr {
        (self.listener.as_ref().map(|listener| listener.address))
            .or_else(|| self.shared.state().host_addresses.first().copied())
            .unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into())
    }

    /// Never blocks. If no thread can be had for a call, `NoAnswer` is delivered from here.
    pub fn carry_out(&mut self, outgoing: Outgoing) {
        match outgoing {
            Outgoing::Call => {
                let shared = Arc::clone(&self.shared);
                if small_thread("net-call")
                    .spawn(move || shared.call())
                    .is_err()
                {
                    (self.shared.deliver)(Incoming::NoAnswer { is_refused: false });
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
        }
    }

    /// Drops it, and waits until each peer has taken its last messages and closed its end.
    pub fn finish(self, at_most: Duration) {
        let shared = Arc::clone(&self.shared);
        drop(self);
        let has_lines = |state: &mut State| !state.lines.is_empty();
        drop((shared.line_ended).wait_timeout_while(shared.state(), at_most, has_lines));
    }
}

impl Drop for Sockets {
    fn drop(&mut self) {
        let mut state = self.shared.state();
        state.is_stopped = true;
        state.lines.values().for_each(|line| line.close());
    }
}

impl Shared {
    fn new(limits: Limits, deliver: Box<dyn Fn(Incoming) + Send + Sync>) -> Arc<Self> {
        Arc::new(Self {
            deliver,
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
        let serve = move || shared.serve(connection, &line);
        if small_thread("net-read").spawn(serve).is_err() {
            self.forget(connection);
        }
    }

    fn call(&self) {
        let addresses = self.state().host_addresses.clone();
        let mut is_refused = false;
        for address in addresses {
            if self.state().is_stopped {
                return;
            }
            match connect(address) {
                Ok(stream) => {
                    (self.state().host_addresses).sort_by_key(|other| *other != address);
                    if let Some((connection, line)) = self.admit(stream)
                        && self.serve(connection, &line).is_ok()
                    {
                        return;
                    }
                }
                Err(error) => is_refused |= error.kind() == ErrorKind::ConnectionRefused,
            }
        }
        if !self.state().is_stopped {
            (self.deliver)(Incoming::NoAnswer { is_refused });
        }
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

    fn serve(&self, connection: Connection, line: &Line) -> io::Result<()> {
        let served = line.serve(connection, self.limits, &self.deliver);
        self.forget(connection);
        served
    }

    fn forget(&self, connection: Connection) {
        self.state().lines.remove(&connection);
        self.line_ended.notify_all();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        held(self.state.lock())
    }
}

fn connect(address: SocketAddr) -> io::Result<TcpStream> {
    let stream = TcpStream::connect_timeout(&address, LONGEST_CALL)?;
    // Calling a free port of this machine, TCP may pick that very port and answer itself.
    if stream.local_addr()? == address {
        return Err(ErrorKind::ConnectionRefused.into());
    }
    Ok(stream)
}
