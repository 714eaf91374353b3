//! One TCP connection, with a thread that reads it and a thread that writes it.

use std::collections::VecDeque;
use std::io::{self, BufReader, ErrorKind, Write};
use std::net::{IpAddr, Shutdown, TcpStream};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::Instant;

use super::deadline::Deadline;
use super::limits::{
    Allowance, LONGEST_CLOSING, LONGEST_HANDSHAKE, LONGEST_SILENCE, LONGEST_STALL, Limits,
    MOST_UNSENT,
};
use super::records::{Keys, Opener, Sealer, sealed_length};
use super::threads::{held, small_thread};
use crate::room::{Connection, Incoming, Secret};

/// A write has stalled if so much does not go out in time.
const PIECE_BYTES: usize = 16 << 10;

pub struct Line {
    pub peer: IpAddr,
    stream: TcpStream,
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    queue: VecDeque<Arc<[u8]>>,
    unsent: usize,
    has_keys: bool,
    /// Set when this side closes.
    close_by: Option<Instant>,
    is_cut: bool,
    has_peer_closed: bool,
}

impl Line {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(LONGEST_STALL))?;
        Ok(Self {
            peer: stream.peer_addr()?.ip().to_canonical(),
            stream,
            state: Mutex::default(),
            changed: Condvar::new(),
        })
    }

    /// For agreeing the keys that [`Self::serve`] needs.
    pub fn in_clear(&self) -> Deadline<'_> {
        Deadline { stream: &self.stream, at: Instant::now() + LONGEST_HANDSHAKE }
    }

    pub fn send(&self, message: Arc<[u8]>) {
        let mut state = self.state();
        if state.is_cut || state.close_by.is_some() {
            return;
        }
        state.unsent += sealed_length(message.len());
        if state.unsent > MOST_UNSENT {
            drop(state);
            return self.cut();
        }
        state.queue.push_back(message);
        self.changed.notify_one();
    }

    /// After what is queued. A handshake is broken off.
    pub fn close(&self) {
        let mut state = self.state();
        state.close_by.get_or_insert_with(|| Instant::now() + LONGEST_CLOSING);
        if !state.has_keys {
            drop(state);
            return self.cut();
        }
        self.changed.notify_one();
    }

    /// Returns when the connection has ended. Only this thread delivers, which keeps the order.
    /// After an error nothing has been delivered.
    pub fn serve(
        &self,
        connection: Connection,
        keys: Keys,
        secret: Secret,
        limits: Limits,
        deliver: impl Fn(Incoming),
    ) -> io::Result<()> {
        self.stream.set_read_timeout(Some(LONGEST_SILENCE))?;
        self.state().has_keys = true;
        let deliver = |incoming| {
            if self.state().close_by.is_none() {
                deliver(incoming);
            }
        };
        thread::scope(|scope| {
            small_thread("net-write").spawn_scoped(scope, || {
                if self.write_queue(&keys).is_ok() {
                    self.linger();
                }
                self.cut();
            })?;
            deliver(Incoming::Opened(connection, secret));
            self.read_all(&keys, limits, |bytes| deliver(Incoming::Message(connection, bytes)));
            deliver(Incoming::Closed(connection));
            Ok(())
        })
    }

    fn read_all(&self, keys: &Keys, limits: Limits, take: impl Fn(Vec<u8>)) {
        let mut reader = Opener::new(keys, BufReader::new(&self.stream));
        let mut allowance = Allowance::new(limits, Instant::now());
        let end = loop {
            match reader.next_message(|length| allowance.take(length, Instant::now())) {
                Ok(message) => take(message),
                Err(error) => break error.kind(),
            }
        };
        // If both sides close at once, this one's last messages are still due.
        if end == ErrorKind::UnexpectedEof && self.state().close_by.is_some() {
            self.state().has_peer_closed = true;
            self.changed.notify_one();
        } else {
            self.cut();
        }
    }

    fn write_queue(&self, keys: &Keys) -> io::Result<()> {
        let mut sealer = Sealer::new(keys);
        while let Some(message) = self.next_message() {
            for piece in sealer.seal(&message)?.chunks(PIECE_BYTES) {
                let began = Instant::now();
                (&self.stream).write_all(piece)?;
                let mut state = self.state();
                state.unsent -= piece.len();
                let is_overdue = state.close_by.is_some_and(|time| time < Instant::now());
                if is_overdue || began.elapsed() >= LONGEST_STALL {
                    return Err(ErrorKind::TimedOut.into());
                }
            }
        }
        self.stream.shutdown(Shutdown::Write)
    }

    fn next_message(&self) -> Option<Arc<[u8]>> {
        let is_idle =
            |state: &mut State| state.queue.is_empty() && state.close_by.is_none() && !state.is_cut;
        held(self.changed.wait_while(self.state(), is_idle)).queue.pop_front()
    }

    /// Input to a closed socket resets the connection, and the peer may lose what it has not yet
    /// read. So the reader goes on until the peer has closed too.
    fn linger(&self) {
        let state = self.state();
        if let Some(close_by) = state.close_by {
            let left = close_by.saturating_duration_since(Instant::now());
            let is_open = |state: &mut State| !state.has_peer_closed && !state.is_cut;
            drop(self.changed.wait_timeout_while(state, left, is_open));
        }
    }

    /// Ends both threads, and forgets what is queued.
    fn cut(&self) {
        let mut state = self.state();
        state.is_cut = true;
        state.queue.clear();
        self.changed.notify_one();
        // It fails only if the connection has already ended.
        let _ = self.stream.shutdown(Shutdown::Both);
        // There, a read or a write that has begun would go on waiting.
        #[cfg(windows)]
        // SAFETY: the socket is open for as long as the stream lives.
        unsafe {
            let socket = std::os::windows::io::AsRawSocket::as_raw_socket(&self.stream);
            windows_sys::Win32::System::IO::CancelIoEx(socket as _, std::ptr::null());
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        held(self.state.lock())
    }
}
