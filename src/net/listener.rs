//! A thread that takes calls until it is told to stop.

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::thread::JoinHandle;
use std::time::Duration;

use mio::{Events, Interest, Poll, Token, Waker};

use super::threads::small_thread;

const CALL: Token = Token(0);
const STOP: Token = Token(1);
/// So that a stream of calls cannot hold up the order to stop.
const MOST_CALLS_AT_ONCE: usize = 16;
/// After an error, such as too many open files.
const PAUSE: Duration = Duration::from_millis(200);

/// The port is free as soon as this is dropped.
pub struct Listener {
    pub address: SocketAddr,
    stop: Waker,
    thread: Option<JoinHandle<()>>,
}

impl Listener {
    /// `answer` must not block.
    pub fn start(
        address: SocketAddr,
        answer: impl Fn(TcpStream) + Send + 'static,
    ) -> io::Result<Self> {
        let socket = TcpListener::bind(address)?;
        let address = socket.local_addr()?;
        socket.set_nonblocking(true)?;
        let mut socket = mio::net::TcpListener::from_std(socket);
        let mut poll = Poll::new()?;
        poll.registry().register(&mut socket, CALL, Interest::READABLE)?;
        let stop = Waker::new(poll.registry(), STOP)?;
        let thread = small_thread("net-listen").spawn(move || {
            let mut events = Events::with_capacity(4);
            let mut timeout = None;
            loop {
                match poll.poll(&mut events, timeout) {
                    Err(error) if error.kind() != ErrorKind::Interrupted => return,
                    _ if events.iter().any(|event| event.token() == STOP) => return,
                    _ => timeout = take_calls(&socket, &answer),
                }
            }
        })?;
        Ok(Self { address, stop, thread: Some(thread) })
    }
}

/// Returns when to look again, if calls may be left waiting.
fn take_calls(socket: &mio::net::TcpListener, answer: impl Fn(TcpStream)) -> Option<Duration> {
    for _ in 0..MOST_CALLS_AT_ONCE {
        match socket.accept() {
            Ok((stream, _)) => answer(stream.into()),
            Err(error) if error.kind() == ErrorKind::WouldBlock => return None,
            Err(_) => return Some(PAUSE),
        }
    }
    Some(Duration::ZERO)
}

impl Drop for Listener {
    fn drop(&mut self) {
        if let (Ok(()), Some(thread)) = (self.stop.wake(), self.thread.take()) {
            let _ = thread.join();
        }
    }
}
