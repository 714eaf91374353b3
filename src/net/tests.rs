mod finding;

use std::io::{Read, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use super::frame::{self, framed};
use super::limits::{
    Allowance, MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS, MOST_UNSENT, TO_GUEST, TO_HOST,
};
use super::*;
use crate::room::{Connection, Incoming, MOST_TO_GUEST, MOST_TO_HOST, Outgoing};

/// Only a failing test waits so long.
const PATIENCE: Duration = Duration::from_secs(10);
const ANY_PORT: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

struct Side {
    sockets: Sockets,
    inbox: Receiver<Incoming>,
}

impl Side {
    fn host() -> Self {
        let (sender, inbox) = channel();
        let sockets = Sockets::listen(ANY_PORT, move |incoming| drop(sender.send(incoming)));
        Self {
            sockets: sockets.unwrap(),
            inbox,
        }
    }

    fn calling(addresses: &[SocketAddr]) -> Self {
        let (sender, inbox) = channel();
        let mut sockets = Sockets::to_host(addresses.into(), move |incoming| {
            drop(sender.send(incoming))
        });
        sockets.carry_out(Outgoing::Call);
        Self { sockets, inbox }
    }

    fn next(&self) -> Incoming {
        self.inbox.recv_timeout(PATIENCE).unwrap()
    }

    fn opened(&self) -> Connection {
        match self.next() {
            Incoming::Opened(connection, ip) if ip.is_loopback() => connection,
            other => panic!("{other:?}"),
        }
    }

    fn send(&mut self, connection: Connection, message: &[u8]) {
        self.sockets
            .carry_out(Outgoing::Send(connection, message.into()));
    }

    fn expect(&self, connection: Connection, message: &[u8]) {
        assert!(self.next() == Incoming::Message(connection, message.into()));
    }

    /// A peer that the test drives byte by byte.
    fn caller(&self) -> (TcpStream, Connection) {
        (dial(self.sockets.address()), self.opened())
    }
}

fn dial(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// The near end of a connection holds a port that nothing listens on.
fn refusing_port() -> (SocketAddr, impl Sized) {
    let listener = TcpListener::bind(ANY_PORT).unwrap();
    let stream = dial(listener.local_addr().unwrap());
    (stream.local_addr().unwrap(), (listener, stream))
}

#[test]
fn messages_pass_both_ways_whole_and_in_order() {
    let mut host = Side::host();
    let mut guest = Side::calling(&[host.sockets.address()]);
    let (to_guest, to_host) = (host.opened(), guest.opened());
    let messages = |longest| (0..300).chain([longest]).map(|n| vec![n as u8; n]);
    messages(MOST_TO_HOST).for_each(|message| guest.send(to_host, &message));
    messages(MOST_TO_GUEST).for_each(|message| host.send(to_guest, &message));
    messages(MOST_TO_HOST).for_each(|message| host.expect(to_guest, &message));
    messages(MOST_TO_GUEST).for_each(|message| guest.expect(to_host, &message));
    drop(guest);
    assert_eq!(host.next(), Incoming::Closed(to_guest));
}

#[test]
fn a_frame_may_be_split_anywhere() {
    let host = Side::host();
    let (mut stream, connection) = host.caller();
    let frame = b"\0\0\0\x03abc";
    stream.write_all(frame).unwrap();
    host.expect(connection, b"abc");
    for cut in 0..frame.len() {
        stream.write_all(&[frame, &frame[..cut]].concat()).unwrap();
        host.expect(connection, b"abc");
        stream.write_all(&frame[cut..]).unwrap();
        host.expect(connection, b"abc");
    }
}

#[test]
fn noise_or_an_oversize_header_drops_only_that_connection() {
    let host = Side::host();
    let (mut good, kept) = host.caller();
    let oversize = (MOST_TO_HOST as u32 + 1).to_be_bytes();
    for noise in [&oversize[..], &[0xff; 9], b"GET / HTTP/1.1\r\n\r\n"] {
        let (mut bad, dropped) = host.caller();
        bad.write_all(noise).unwrap();
        assert_eq!(host.next(), Incoming::Closed(dropped));
        good.write_all(&framed(b"here").unwrap()).unwrap();
        host.expect(kept, b"here");
    }
}

#[test]
fn a_guest_drops_a_host_that_sends_too_long_a_frame() {
    let mut host = Side::host();
    let guest = Side::calling(&[host.sockets.address()]);
    let (to_guest, to_host) = (host.opened(), guest.opened());
    host.send(to_guest, &vec![0; MOST_TO_GUEST + 1]);
    assert_eq!(guest.next(), Incoming::Closed(to_host));
}

#[test]
fn a_flood_drops_only_that_connection() {
    let host = Side::host();
    let (mut good, kept) = host.caller();
    for (length, burst) in [(0, 2_000), (MOST_TO_HOST, 64)] {
        let (mut bad, dropped) = host.caller();
        // The host may hang up before all is written.
        let _ = bad.write_all(&framed(&vec![0; length]).unwrap().repeat(burst * 5));
        let taken = (0..)
            .take_while(|_| host.next() != Incoming::Closed(dropped))
            .count();
        assert!((burst..burst * 5).contains(&taken), "{taken}");
        good.write_all(&framed(b"here").unwrap()).unwrap();
        host.expect(kept, b"here");
    }
}

#[test]
fn an_allowance_refills_at_its_rate_up_to_its_burst() {
    let start = Instant::now();
    for (limits, length, burst, per_second) in [
        (TO_HOST, 1, 2_000, 200),
        (TO_HOST, 1 << 16, 64, 16),
        (TO_GUEST, 1, 20_000, 5_000),
        (TO_GUEST, 1 << 20, 16, 8),
    ] {
        for (seconds, expected) in [(0, 0), (1, per_second), (3_600, burst)] {
            let mut allowance = Allowance::new(limits, start);
            assert!((0..burst).all(|_| allowance.take(length, start)));
            let later = start + Duration::from_secs(seconds);
            assert_eq!(
                (0..).take_while(|_| allowance.take(length, later)).count(),
                expected
            );
        }
    }
}

#[test]
fn a_peer_that_does_not_read_is_dropped_alone() {
    let mut host = Side::host();
    let (mut good, kept) = host.caller();
    let (_deaf, dropped) = host.caller();
    let message: Arc<[u8]> = vec![0; MOST_UNSENT / 16].into();
    for _ in 0..64 {
        host.sockets
            .carry_out(Outgoing::Send(dropped, message.clone()));
    }
    assert_eq!(host.next(), Incoming::Closed(dropped));
    // What has been read no longer counts.
    for _ in 0..20 {
        host.send(kept, &message);
        assert_eq!(
            frame::read(&mut good, |_| true).unwrap().len(),
            message.len()
        );
    }
}

#[test]
fn a_call_that_comes_to_nothing_says_whether_it_was_refused() {
    let (refusing, _held) = refusing_port();
    assert_eq!(
        Side::calling(&[refusing]).next(),
        Incoming::NoAnswer { is_refused: true }
    );
    assert_eq!(
        Side::calling(&[]).next(),
        Incoming::NoAnswer { is_refused: false }
    );
}

#[test]
fn the_address_that_answered_is_called_first_next_time() {
    let (refusing, _held) = refusing_port();
    let host = Side::host();
    let mut guest = Side::calling(&[refusing, host.sockets.address()]);
    let first = guest.opened();
    assert_eq!(guest.sockets.address(), host.sockets.address());
    guest.sockets.carry_out(Outgoing::Call);
    assert_ne!(guest.opened(), first);
}

#[test]
fn the_last_message_arrives_though_the_peer_keeps_sending() {
    let mut host = Side::host();
    let (mut stream, connection) = host.caller();
    let last = vec![7; 1 << 20];
    host.send(connection, &last);
    host.sockets.carry_out(Outgoing::Close(connection));
    host.send(connection, b"too late");
    let mut received = Vec::new();
    while (&stream).take(4_096).read_to_end(&mut received).unwrap() > 0 {
        stream
            .write_all(&framed(b"still talking").unwrap())
            .unwrap();
    }
    assert!(received == framed(&last).unwrap());
    drop(stream);
    host.sockets.finish(PATIENCE);
    assert_eq!(host.inbox.try_iter().count(), 0);
}

#[test]
fn dropping_frees_the_port_and_sends_what_is_queued() {
    let mut host = Side::host();
    let address = host.sockets.address();
    let guest = Side::calling(&[address]);
    let (to_guest, to_host) = (host.opened(), guest.opened());
    host.send(to_guest, b"bye");
    drop(host);
    assert!(TcpStream::connect(address).is_err());
    assert_eq!(Sockets::listen(address, drop).unwrap().address(), address);
    guest.expect(to_host, b"bye");
    assert_eq!(guest.next(), Incoming::Closed(to_host));
}

#[test]
fn finishing_waits_for_the_peer_but_not_for_ever() {
    let mut host = Side::host();
    let (mut stream, connection) = host.caller();
    let (_deaf, _) = host.caller();
    host.send(connection, &vec![7; MOST_TO_GUEST]);
    let reader = thread::spawn(move || stream.read_to_end(&mut Vec::new()).unwrap());
    host.sockets.finish(Duration::from_millis(50));
    assert_eq!(reader.join().unwrap(), 4 + MOST_TO_GUEST);
}

#[test]
fn one_address_has_only_so_many_connections() {
    let host = Side::host();
    let mut callers: Vec<_> = (0..MOST_FROM_ONE_ADDRESS).map(|_| host.caller()).collect();
    assert_eq!(dial(host.sockets.address()).read(&mut [0]).unwrap(), 0);
    let (stream, connection) = &mut callers[0];
    stream.write_all(&framed(b"here").unwrap()).unwrap();
    host.expect(*connection, b"here");
}

#[test]
fn a_connection_that_has_ended_leaves_its_place_free() {
    let host = Side::host();
    for _ in 0..2 * MOST_CONNECTIONS {
        let (_, connection) = host.caller();
        assert_eq!(host.next(), Incoming::Closed(connection));
    }
}

/// Other systems have only one loopback address.
#[cfg(target_os = "linux")]
#[test]
fn a_host_has_only_so_many_connections() {
    use socket2::{Domain, Socket, Type};
    let host = Side::host();
    let dial_from = |number: usize| {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        let from = SocketAddr::from(([127, 0, 1, number as u8], 0));
        socket.bind(&from.into()).unwrap();
        socket.connect(&host.sockets.address().into()).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket
    };
    let _open: Vec<_> = (1..=MOST_CONNECTIONS)
        .map(|n| (dial_from(n), host.opened()))
        .collect();
    assert_eq!(dial_from(MOST_CONNECTIONS + 1).read(&mut [0]).unwrap(), 0);
}
