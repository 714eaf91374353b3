mod finding;
mod secrecy;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use super::frame::framed;
use super::inbox::Inbox;
use super::limits::{
    Allowance, MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS, MOST_UNREAD_BYTES, MOST_UNREAD_MESSAGES,
    MOST_UNSENT, TO_CLIENT, TO_HOST,
};
use super::records::{Opener, RECORD_BYTES, Sealer, sealed_length};
use super::*;
use crate::room::{
    Connection, Incoming, MOST_TO_CLIENT, MOST_TO_HOST, Outgoing, RoomCode, Secret, Unanswered,
};

/// Only a failing test waits so long.
const PATIENCE: Duration = Duration::from_secs(10);
const ANY_PORT: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

struct Side {
    sockets: Sockets,
    bell: Receiver<()>,
    taken: RefCell<VecDeque<Incoming>>,
}

/// A client that the test drives byte by byte, once it has keys.
struct Caller {
    stream: TcpStream,
    sealer: Sealer<'static>,
    opener: Opener<'static, TcpStream>,
}

impl Side {
    fn host() -> Self {
        let (ring, bell) = channel();
        let mut sockets = Sockets::listen(ANY_PORT, move || _ = ring.send(())).unwrap();
        sockets.carry_out(Outgoing::Accept(vec![right()]));
        Self { sockets, bell, taken: RefCell::default() }
    }

    fn calling(addresses: &[SocketAddr]) -> Self {
        Self::calling_with(right(), addresses)
    }

    fn calling_with(secret: Secret, addresses: &[SocketAddr]) -> Self {
        let (ring, bell) = channel();
        let mut sockets = Sockets::to_host(addresses.into(), move || _ = ring.send(()));
        sockets.carry_out(Outgoing::Call(secret));
        Self { sockets, bell, taken: RefCell::default() }
    }

    fn next(&self) -> Incoming {
        let mut taken = self.taken.borrow_mut();
        while taken.is_empty() {
            self.bell.recv_timeout(PATIENCE).unwrap();
            taken.extend(self.sockets.take());
        }
        taken.pop_front().unwrap()
    }

    fn opened(&self) -> Connection {
        match self.next() {
            Incoming::Opened(connection, secret) if secret == right() => connection,
            other => panic!("{other:?}"),
        }
    }

    fn send(&mut self, connection: Connection, message: &[u8]) {
        self.sockets.carry_out(Outgoing::Send(connection, message.into()));
    }

    fn expect(&self, connection: Connection, message: &[u8]) {
        assert!(self.next() == Incoming::Message(connection, message.into()));
    }

    fn caller(&self) -> (Caller, Connection) {
        (Caller::on(dial(self.sockets.address())), self.opened())
    }
}

impl Caller {
    fn on(mut stream: TcpStream) -> Self {
        let keys = Box::leak(Box::new(handshake::call(&mut stream, &right()).unwrap()));
        let opener = Opener::new(keys, stream.try_clone().unwrap());
        Self { stream, sealer: Sealer::new(keys), opener }
    }

    fn sealed(&mut self, message: &[u8]) -> Vec<u8> {
        self.sealer.seal(message).unwrap()
    }

    fn send(&mut self, message: &[u8]) {
        let sealed = self.sealed(message);
        self.stream.write_all(&sealed).unwrap();
    }
}

fn code(digits: &str) -> Secret {
    Secret::Code(RoomCode::parse(digits).unwrap())
}

fn right() -> Secret {
    code("123456")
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
    let mut client = Side::calling(&[host.sockets.address()]);
    let (to_client, to_host) = (host.opened(), client.opened());
    let messages = |longest| (0..300).chain(500..520).chain([longest]).map(|n| vec![n as u8; n]);
    messages(MOST_TO_HOST).for_each(|message| client.send(to_host, &message));
    messages(MOST_TO_CLIENT).for_each(|message| host.send(to_client, &message));
    messages(MOST_TO_HOST).for_each(|message| host.expect(to_client, &message));
    messages(MOST_TO_CLIENT).for_each(|message| client.expect(to_host, &message));
    drop(client);
    assert_eq!(host.next(), Incoming::Closed(to_client));
}

#[test]
fn a_record_may_be_split_anywhere() {
    let host = Side::host();
    let (mut caller, connection) = host.caller();
    for cut in 0..RECORD_BYTES {
        let both = [caller.sealed(b"abc"), caller.sealed(b"de")].concat();
        let (start, rest) = both.split_at(RECORD_BYTES + cut);
        caller.stream.write_all(start).unwrap();
        host.expect(connection, b"abc");
        caller.stream.write_all(rest).unwrap();
        host.expect(connection, b"de");
    }
}

#[test]
fn a_strangers_noise_never_reaches_the_room() {
    let host = Side::host();
    let (mut good, kept) = host.caller();
    let nonsense = framed(b"{}").unwrap();
    for noise in [&nonsense[..], &[0xff; 9], b"GET / HTTP/1.1\r\n\r\n"] {
        let mut bad = dial(host.sockets.address());
        bad.write_all(noise).unwrap();
        let end = bad.read(&mut [0]).map_err(|error| error.kind());
        assert!(matches!(end, Ok(0) | Err(ErrorKind::ConnectionReset)), "{end:?}");
        good.send(b"here");
        host.expect(kept, b"here");
    }
}

#[test]
fn too_long_a_message_drops_only_that_connection_at_its_first_record() {
    let host = Side::host();
    let ((mut good, kept), (mut bad, dropped)) = (host.caller(), host.caller());
    let oversize = bad.sealed(&vec![0; MOST_TO_HOST + 1]);
    bad.stream.write_all(&oversize[..RECORD_BYTES]).unwrap();
    assert_eq!(host.next(), Incoming::Closed(dropped));
    good.send(b"here");
    host.expect(kept, b"here");
}

#[test]
fn an_inbox_that_is_not_emptied_holds_only_so_much_and_loses_nothing() {
    for (length, most) in [(1, MOST_UNREAD_MESSAGES), (MOST_UNREAD_BYTES / 4, 4)] {
        let message = |number| Incoming::Message(Connection(number as u64), vec![0; length]);
        let inbox = Inbox::new(|| {});
        (0..most).for_each(|number| inbox.put(message(number)));
        thread::scope(|scope| {
            let late = scope.spawn(|| inbox.put(message(most)));
            thread::sleep(Duration::from_millis(50));
            assert!(inbox.take().into_iter().eq((0..most).map(message)));
            late.join().unwrap();
            assert!(inbox.take() == [message(most)]);
        });
        // Once it is closed, no reader is left waiting.
        inbox.close();
        (0..=most).for_each(|number| inbox.put(message(number)));
        assert!(inbox.take().is_empty());
    }
}

#[test]
fn a_client_drops_a_host_that_sends_too_long_a_frame() {
    let mut host = Side::host();
    let client = Side::calling(&[host.sockets.address()]);
    let (to_client, to_host) = (host.opened(), client.opened());
    host.send(to_client, &vec![0; MOST_TO_CLIENT + 1]);
    assert_eq!(client.next(), Incoming::Closed(to_host));
}

#[test]
fn a_flood_drops_only_that_connection() {
    let host = Side::host();
    let (mut good, kept) = host.caller();
    for (length, burst) in [(0, 2_000), (MOST_TO_HOST, 64)] {
        let (mut bad, dropped) = host.caller();
        let flood: Vec<_> = (0..burst * 5).map(|_| bad.sealed(&vec![0; length])).collect();
        // The host may hang up before all is written.
        thread::spawn(move || bad.stream.write_all(&flood.concat()));
        let taken = (0..).take_while(|_| host.next() != Incoming::Closed(dropped)).count();
        assert!((burst..burst * 5).contains(&taken), "{taken}");
        good.send(b"here");
        host.expect(kept, b"here");
    }
}

#[test]
fn an_allowance_refills_at_its_rate_up_to_its_burst() {
    let start = Instant::now();
    for (limits, length, burst, per_second) in [
        (TO_HOST, 1, 2_000, 200),
        (TO_HOST, 1 << 16, 64, 16),
        (TO_CLIENT, 1, 20_000, 5_000),
        (TO_CLIENT, 1 << 20, 16, 8),
    ] {
        for (seconds, expected) in [(0, 0), (1, per_second), (3_600, burst)] {
            let mut allowance = Allowance::new(limits, start);
            assert!((0..burst).all(|_| allowance.take(length, start)));
            let later = start + Duration::from_secs(seconds);
            assert_eq!((0..).take_while(|_| allowance.take(length, later)).count(), expected);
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
        host.sockets.carry_out(Outgoing::Send(dropped, message.clone()));
    }
    assert_eq!(host.next(), Incoming::Closed(dropped));
    // What has been read no longer counts.
    for _ in 0..20 {
        host.send(kept, &message);
        assert_eq!(good.opener.next_message(|_| true).unwrap().len(), message.len());
    }
}

#[test]
fn a_call_that_comes_to_nothing_says_whether_it_was_refused() {
    let (refusing, _held) = refusing_port();
    assert_eq!(Side::calling(&[refusing]).next(), Incoming::NoAnswer(Unanswered::Refused));
    assert_eq!(Side::calling(&[]).next(), Incoming::NoAnswer(Unanswered::NoRoute));
}

#[test]
fn the_address_that_answered_is_called_first_next_time() {
    let (refusing, _held) = refusing_port();
    let host = Side::host();
    let mut client = Side::calling(&[refusing, host.sockets.address()]);
    let first = client.opened();
    assert_eq!(client.sockets.address(), host.sockets.address());
    client.sockets.carry_out(Outgoing::Call(right()));
    assert_ne!(client.opened(), first);
}

#[test]
fn the_last_message_arrives_though_the_peer_keeps_sending() {
    let mut host = Side::host();
    let (mut caller, connection) = host.caller();
    let last = vec![7; 1 << 20];
    host.send(connection, &last);
    host.sockets.carry_out(Outgoing::Close(connection));
    host.send(connection, b"too late");
    let mut received = Vec::new();
    while (&caller.stream).take(4_096).read_to_end(&mut received).unwrap() > 0 {
        caller.send(b"still talking");
    }
    assert_eq!(received.len(), sealed_length(last.len()));
    assert_eq!(host.sockets.take(), []);
}

#[test]
fn dropping_frees_the_port_and_sends_what_is_queued() {
    let mut host = Side::host();
    let address = host.sockets.address();
    let client = Side::calling(&[address]);
    let (to_client, to_host) = (host.opened(), client.opened());
    host.send(to_client, b"bye");
    drop(host);
    assert!(TcpStream::connect(address).is_err());
    assert_eq!(Sockets::listen(address, || {}).unwrap().address(), address);
    client.expect(to_host, b"bye");
    assert_eq!(client.next(), Incoming::Closed(to_host));
}

#[test]
fn finishing_waits_for_the_peer_but_not_for_ever() {
    let mut host = Side::host();
    let (mut caller, connection) = host.caller();
    let (_deaf, _) = host.caller();
    host.send(connection, &vec![7; MOST_TO_CLIENT]);
    let reader = thread::spawn(move || caller.stream.read_to_end(&mut Vec::new()).unwrap());
    host.sockets.finish(Duration::from_millis(50));
    assert_eq!(reader.join().unwrap(), sealed_length(MOST_TO_CLIENT));
}

#[test]
fn one_address_has_only_so_many_connections() {
    let host = Side::host();
    let mut callers: Vec<_> = (0..MOST_FROM_ONE_ADDRESS).map(|_| host.caller()).collect();
    assert_eq!(dial(host.sockets.address()).read(&mut [0]).unwrap(), 0);
    let (caller, connection) = &mut callers[0];
    caller.send(b"here");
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
    let _open: Vec<_> =
        (1..=MOST_CONNECTIONS).map(|n| (Caller::on(dial_from(n).into()), host.opened())).collect();
    assert_eq!(dial_from(MOST_CONNECTIONS + 1).read(&mut [0]).unwrap(), 0);
}
