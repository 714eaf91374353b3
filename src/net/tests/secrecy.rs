//! What a listener, a meddler and a guesser can do to a connection.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{ANY_PORT, PATIENCE, Side, code, dial, right};
use crate::net::deadline::Deadline;
use crate::net::frame::{self, HEADER_BYTES, framed};
use crate::net::gate::Gate;
use crate::net::handshake;
use crate::net::records::RECORD_BYTES;
use crate::room::{Connection, Incoming, Outgoing, PROTOCOL, Refusal, Secret, Ticket, Unanswered};

const CLIENT: usize = 0;
const HOST: usize = 1;
const TICKET: Ticket = Ticket { number: 1, secret: 99 };

/// It stands between a client and a host, and passes on only what the test tells it to.
struct Proxy {
    client: Side,
    /// To the client, and to the host.
    ends: [TcpStream; 2],
}

impl Proxy {
    fn to(host: &Side, secret: Secret) -> Self {
        let (client, near) = called_with(secret);
        Self { client, ends: [near, dial(host.sockets.address())] }
    }

    /// With the client's name for the connection, and the host's.
    fn open(host: &Side) -> (Self, [Connection; 2]) {
        let mut proxy = Self::to(host, right());
        proxy.pass(&[CLIENT, HOST, CLIENT, HOST]);
        let connections = [proxy.client.opened(), host.opened()];
        (proxy, connections)
    }

    /// A frame in clear from each of these, in turn.
    fn pass(&mut self, senders: &[usize]) -> Vec<Vec<u8>> {
        let pass = |&from: &usize| {
            let frame = self.frame(from);
            self.forward(from, &frame);
            frame
        };
        senders.iter().map(pass).collect()
    }

    fn frame(&mut self, from: usize) -> Vec<u8> {
        framed(&frame::read(&mut self.ends[from], |_| true).unwrap()).unwrap()
    }

    fn record(&mut self, from: usize) -> Vec<u8> {
        let mut record = vec![0; RECORD_BYTES];
        self.ends[from].read_exact(&mut record).unwrap();
        record
    }

    fn forward(&mut self, from: usize, bytes: &[u8]) {
        self.ends[1 - from].write_all(bytes).unwrap();
    }
}

/// A client, and the far end of its call.
fn called_with(secret: Secret) -> (Side, TcpStream) {
    let listener = TcpListener::bind(ANY_PORT).unwrap();
    let client = Side::calling_with(secret, &[listener.local_addr().unwrap()]);
    let (stream, _) = listener.accept().unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    (client, stream)
}

fn knock(host: &Side, secret: Secret) -> Incoming {
    Side::calling_with(secret, &[host.sockets.address()]).next()
}

fn read_json(stream: &mut TcpStream) -> Value {
    serde_json::from_slice(&frame::read(stream, |_| true).unwrap()).unwrap()
}

fn write_json(stream: &mut TcpStream, value: Value) {
    stream.write_all(&framed(value.to_string().as_bytes()).unwrap()).unwrap();
}

/// One end sends "one" and "two". The other gets what `meddle` makes of their records and of one
/// of its own. It must take only the `expected` messages, and then hang up.
fn meddled(expected: &[&[u8]], meddle: impl Fn([Vec<u8>; 2], Vec<u8>) -> Vec<u8>) {
    for (from, to) in [(CLIENT, HOST), (HOST, CLIENT)] {
        let mut host = Side::host();
        let (mut proxy, connections) = Proxy::open(&host);
        let sides = [&mut proxy.client, &mut host];
        sides[from].send(connections[from], b"one");
        sides[from].send(connections[from], b"two");
        sides[to].send(connections[to], b"own");
        let mut record = |end: usize| {
            let mut record = vec![0; RECORD_BYTES];
            proxy.ends[end].read_exact(&mut record).unwrap();
            record
        };
        let bytes = meddle([record(from), record(from)], record(to));
        proxy.ends[to].write_all(&bytes).unwrap();
        for message in expected {
            sides[to].expect(connections[to], message);
        }
        assert_eq!(sides[to].next(), Incoming::Closed(connections[to]));
    }
}

#[test]
fn a_changed_byte_drops_the_connection_in_either_direction() {
    // In the length, the message, the padding and the tag.
    for place in [0, 3, 4, 300, RECORD_BYTES - 1] {
        meddled(&[b"one"], |[one, mut two], _| {
            two[place] ^= 1;
            [one, two].concat()
        });
    }
}

#[test]
fn a_record_that_is_replayed_left_out_or_sent_back_drops_the_connection() {
    meddled(&[b"one", b"two"], |[one, two], _| [&one[..], &two, &one].concat());
    meddled(&[], |[_, two], _| two);
    meddled(&[], |_, own| own);
}

#[test]
fn a_recorded_handshake_lets_nobody_in_again_at_either_end() {
    let host = Side::host();
    let mut proxy = Proxy::to(&host, right());
    let frames = proxy.pass(&[CLIENT, HOST, CLIENT, HOST]);
    host.opened();

    let mut again = dial(host.sockets.address());
    again.write_all(&[&frames[0][..], &frames[2]].concat()).unwrap();
    read_json(&mut again);
    assert_eq!(read_json(&mut again), json!({"refused": "wrong_code"}));

    let (client, mut false_host) = called_with(right());
    false_host.write_all(&[&frames[1][..], &frames[3]].concat()).unwrap();
    assert_eq!(client.next(), Incoming::NoAnswer(Unanswered::BrokenOff));
}

#[test]
fn a_handshake_with_any_frame_changed_opens_nothing_for_the_client() {
    for changed in 0..4 {
        let host = Side::host();
        let mut proxy = Proxy::to(&host, right());
        for (number, from) in [CLIENT, HOST, CLIENT, HOST].into_iter().enumerate() {
            let mut message = proxy.frame(from).split_off(HEADER_BYTES);
            if number == changed && number < 2 {
                // It means the same, so only the prologue can tell.
                message.push(b' ');
            } else if number == changed {
                let mut proof: Value = serde_json::from_slice(&message).unwrap();
                proof["noise"][40] = (proof["noise"][40].as_u64().unwrap() ^ 1).into();
                message = proof.to_string().into();
            }
            proxy.forward(from, &framed(&message).unwrap());
        }
        let expected = match changed {
            3 => Incoming::NoAnswer(Unanswered::BrokenOff),
            _ => Incoming::Refused(Refusal::WrongCode),
        };
        assert_eq!(proxy.client.next(), expected);
    }
}

#[test]
fn short_messages_all_take_one_record_and_no_two_look_alike() {
    let host = Side::host();
    let (mut proxy, connections) = Proxy::open(&host);
    let mut records = Vec::new();
    for length in [0, 7, 7, 508] {
        proxy.client.send(connections[CLIENT], &vec![b'a'; length]);
        let record = proxy.record(CLIENT);
        proxy.forward(CLIENT, &record);
        host.expect(connections[HOST], &vec![b'a'; length]);
        assert!(!records.contains(&record));
        records.push(record);
    }
}

#[test]
fn many_connections_at_once_get_five_guesses_between_them() {
    let mut host = Side::host();
    host.sockets.carry_out(Outgoing::Accept(vec![right(), Secret::Ticket(TICKET)]));
    let wrong = (0..9).map(|guess| code(&format!("00000{guess}")));
    let secrets = wrong.chain([right()]);
    let mut proxies: Vec<_> = secrets.map(|it| Proxy::to(&host, it)).collect();
    for proxy in &mut proxies {
        proxy.pass(&[CLIENT, HOST]);
    }
    for (number, proxy) in proxies.iter_mut().enumerate() {
        proxy.pass(&[CLIENT, HOST]);
        match proxy.client.next() {
            Incoming::Refused(Refusal::WrongCode) if number < 5 => {}
            Incoming::Refused(Refusal::Wait(1..=60)) if number >= 5 => {}
            other => panic!("{number}: {other:?}"),
        }
    }
    assert_eq!(host.sockets.take(), []);
    assert!(matches!(knock(&host, Secret::Ticket(TICKET)), Incoming::Opened(..)));
}

#[test]
fn a_caller_that_proves_nothing_gets_nothing_to_test_a_code_on() {
    let host = Side::host();
    for _ in 0..6 {
        let mut proxy = Proxy::to(&host, right());
        proxy.pass(&[CLIENT]);
        proxy.ends[HOST].shutdown(Shutdown::Write).unwrap();
        let half = read_json(&mut proxy.ends[HOST]);
        assert_eq!(half, json!({"spake2": half["spake2"].as_array().unwrap()[..33]}));
        assert_eq!(proxy.ends[HOST].read(&mut [0]).unwrap(), 0);
    }
    // Nor has it used up the tries of others at its address.
    assert!(matches!(knock(&host, right()), Incoming::Opened(..)));
}

#[test]
fn a_client_tries_its_code_on_only_one_of_a_rooms_addresses() {
    let (mut other, host) = (Side::host(), Side::host());
    other.sockets.carry_out(Outgoing::Accept(vec![code("000000")]));
    let client = Side::calling(&[other.sockets.address(), host.sockets.address()]);
    assert_eq!(client.next(), Incoming::Refused(Refusal::WrongCode));
}

#[test]
fn only_the_secrets_that_the_room_last_gave_are_taken() {
    let mut host = Side::host();
    let (ticket, new) = (Secret::Ticket(TICKET), code("654321"));
    host.sockets.carry_out(Outgoing::Accept(vec![new.clone(), ticket.clone()]));
    let _clients = [new, ticket].map(|secret| {
        let client = Side::calling_with(secret.clone(), &[host.sockets.address()]);
        assert!(matches!(host.next(), Incoming::Opened(_, proved) if proved == secret));
        client
    });
    for (secret, why) in [
        (right(), Refusal::WrongCode),
        (Secret::Ticket(Ticket { secret: 98, ..TICKET }), Refusal::TooLate),
        (Secret::Ticket(Ticket { number: 2, ..TICKET }), Refusal::TooLate),
    ] {
        assert_eq!(knock(&host, secret), Incoming::Refused(why));
    }
    host.sockets.carry_out(Outgoing::Accept(Vec::new()));
    assert_eq!(knock(&host, right()), Incoming::Refused(Refusal::Closed));
}

#[test]
fn five_wrong_codes_make_that_address_wait_a_minute_and_no_other() {
    let (mut gate, start) = (Gate::default(), Instant::now());
    let mut guess = |seconds, from: u8, is_right: bool| {
        let (now, from) = (start + Duration::from_secs(seconds), [10, 0, 0, from].into());
        let mut is_checked = false;
        let verdict = gate.try_code(now, from, || {
            is_checked = true;
            is_right.then_some(())
        });
        assert_eq!(is_checked, !matches!(verdict, Err(Refusal::Wait(_))));
        verdict
    };
    for second in 0..5 {
        // The right code in between forgives nothing.
        assert_eq!(guess(second, 1, true), Ok(()));
        assert_eq!(guess(second, 1, false), Err(Refusal::WrongCode));
    }
    assert_eq!(guess(5, 1, true), Err(Refusal::Wait(59)));
    assert_eq!(guess(5, 2, true), Ok(()));
    assert_eq!(guess(63, 1, false), Err(Refusal::Wait(1)));
    assert_eq!(guess(64, 1, true), Ok(()));

    let tries = (0..=255).flat_map(|from| [from; 9]);
    let counted = tries.filter(|&from| guess(64, from, false) == Err(Refusal::WrongCode));
    assert_eq!(counted.count(), 80);
}

#[test]
fn another_version_is_told_ours_and_ours_is_told_theirs() {
    let host = Side::host();
    for theirs in [PROTOCOL - 1, PROTOCOL + 1] {
        let mut stream = dial(host.sockets.address());
        write_json(&mut stream, json!({"linkslide_room": theirs, "code": "123456"}));
        assert_eq!(read_json(&mut stream), json!({"linkslide_room": PROTOCOL}));
        assert_eq!(stream.read(&mut [0]).unwrap(), 0);

        let (client, mut stream) = called_with(right());
        let greeting = read_json(&mut stream);
        let half = &greeting["spake2"].as_array().unwrap()[..33];
        assert_eq!(greeting, json!({"linkslide_room": PROTOCOL, "ticket": null, "spake2": half}));
        write_json(&mut stream, json!({"linkslide_room": theirs}));
        assert_eq!(client.next(), Incoming::OtherVersion(theirs));
        assert_eq!(stream.read(&mut [0]).unwrap(), 0);
    }
}

#[test]
fn a_handshake_that_trickles_in_is_given_up() {
    let listener = TcpListener::bind(ANY_PORT).unwrap();
    let mut slow = dial(listener.local_addr().unwrap());
    let (stream, from) = listener.accept().unwrap();
    let trickle = thread::spawn(move || {
        framed(&[b' '; 4_000]).unwrap().iter().all(|&byte| {
            thread::sleep(Duration::from_millis(2));
            slow.write_all(&[byte]).is_ok()
        })
    });
    let at = Instant::now() + Duration::from_millis(20);
    let mut limited = Deadline { stream: &stream, at };
    assert!(handshake::answer(&mut limited, &Mutex::default(), from.ip()).is_none());
    drop(stream);
    assert!(!trickle.join().unwrap(), "it was heard to its end");
}
