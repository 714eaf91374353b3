//! Rooms on real sockets, with a proxy between them that sees every byte.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use linkslide::internals::game::versus::{Entrant, Map};
use linkslide::internals::net::Sockets;
use linkslide::internals::room::{
    Choice, Effect, Event, Input, Order, Outgoing, Parting, Phrase, Refusal, Room, RoomCode,
};
use linkslide::internals::rules::slide::Solver;
use linkslide::internals::rules::{Dice, Millis};
use linkslide::internals::session::{self, Moment};

const CODE: &str = "481516";
const NAMES: [&str; 3] = ["Annabel Lee", "欧阳小明", "Cyrano"];
/// Only a failing test waits so long.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
struct Tap {
    /// To the host, and from it.
    seen: [Vec<u8>; 2],
    /// Whether to change the next byte that goes each way.
    spoils: [bool; 2],
}

struct Machine {
    room: Room,
    sockets: Sockets,
    events: Vec<Event>,
    /// Its messages, before the sockets had them.
    said: Vec<u8>,
}

/// The first machine is the host. Their clock runs only in [`Self::run_until`].
struct Household {
    machines: Vec<Machine>,
    now: Millis,
    proxy: SocketAddr,
    tap: Arc<Mutex<Tap>>,
}

impl Household {
    /// Its proxy takes this many calls.
    fn new(calls: usize) -> Self {
        let sockets = Sockets::listen(([127, 0, 0, 1], 0).into(), || {}).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (proxy, host) = (listener.local_addr().unwrap(), sockets.address());
        let tap = Arc::<Mutex<Tap>>::default();
        let shared = tap.clone();
        thread::spawn(move || {
            for near in listener.incoming().take(calls) {
                let (near, far) = (near.unwrap(), TcpStream::connect(host).unwrap());
                relay(&near, &far, 0, shared.clone());
                relay(&far, &near, 1, shared.clone());
            }
        });
        let mut household = Self { machines: Vec::new(), now: 0, proxy, tap };
        household.add(Room::host(moment(0), None, 1), sockets);
        household.order(Order::Open(RoomCode::parse(CODE).unwrap()));
        household
    }

    fn add(&mut self, room: Room, sockets: Sockets) {
        let (events, said) = (Vec::new(), Vec::new());
        self.machines.push(Machine { room, sockets, events, said });
    }

    /// Returns when it is in, or has been turned away.
    fn join(&mut self, code: &str, name: &str) -> Option<Parting> {
        let (code, number) = (RoomCode::parse(code).unwrap(), self.machines.len());
        let entrant = Entrant { bot: Some(5), ..Entrant::person(name) };
        let room = Room::join(moment(self.now), code, entrant, Some(20), None);
        self.add(room, Sockets::to_host(vec![self.proxy], || {}));
        self.run_until(|machines| {
            let guest = machines[number].room.client();
            guest.lobby.is_some() || guest.parting.is_some()
        });
        self.machines[number].room.client().parting
    }

    fn order(&mut self, order: Order) {
        self.machines[0].send(self.now, Input::Order(order));
    }

    #[track_caller]
    fn run_until(&mut self, is_so: impl Fn(&[Machine]) -> bool) {
        let start = Instant::now();
        while !is_so(&self.machines) {
            assert!(start.elapsed() < PATIENCE, "it never came to pass");
            thread::sleep(Duration::from_millis(3));
            self.now += 10;
            for machine in &mut self.machines {
                let arrived = machine.sockets.take().into_iter().map(Input::Net);
                for input in arrived.chain([Input::Tick]) {
                    machine.send(self.now, input);
                }
            }
        }
    }
}

impl Machine {
    fn send(&mut self, now: Millis, input: Input) {
        for effect in self.room.handle(moment(now), input) {
            match effect {
                Effect::Net(outgoing) => {
                    if let Outgoing::Send(_, message) = &outgoing {
                        self.said.extend_from_slice(message);
                    }
                    self.sockets.carry_out(outgoing);
                }
                Effect::Event(event) => self.events.push(event),
                Effect::Play(session::Effect::Search(id, search)) => {
                    let answer = search.run(&Solver::default(), &|| true, &|| false);
                    self.send(now, Input::Play(session::Input::Answer(id, answer)));
                }
                Effect::Play(_) => {}
            }
        }
    }

    fn entries(&self) -> usize {
        let is_entry = |event: &&Event| matches!(event, Event::Entered);
        self.events.iter().filter(is_entry).count()
    }
}

fn relay(from: &TcpStream, to: &TcpStream, way: usize, tap: Arc<Mutex<Tap>>) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    thread::spawn(move || {
        let mut buffer = [0; 4_096];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            let mut tap = tap.lock().unwrap();
            tap.seen[way].extend_from_slice(&buffer[..count]);
            buffer[0] ^= u8::from(std::mem::take(&mut tap.spoils[way]));
            drop(tap);
            to.write_all(&buffer[..count]).ok();
        }
        to.shutdown(Shutdown::Write).ok();
    });
}

fn moment(steady: Millis) -> Moment {
    let wall = Default::default();
    Moment { steady, wall }
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|it| it == part)
}

#[test]
fn a_whole_match_with_a_photo_shows_a_listener_no_name_code_or_photo() {
    let mut dice = Dice::new(7, 0);
    let photo: Vec<u8> = (0..90_000).map(|_| dice.below(256) as u8).collect();
    let mut household = Household::new(2);
    let map = Map::of("slide-3x3-5".parse().unwrap()).unwrap();
    household.order(Order::Choose(Choice::Deal(map)));
    household.order(Order::Photo(photo.clone().into()));
    for name in &NAMES[..2] {
        assert_eq!(household.join(CODE, name), None);
    }
    household.machines[1].send(household.now, Input::Say(Phrase::GoodLuck));
    household.order(Order::Start);
    household.run_until(|machines| machines[0].room.is_done());

    let played = |machine: &Machine| machine.room.client().played.clone().unwrap().rounds;
    assert!(played(&household.machines[0])[0].places[0].cleared);
    for guest in &household.machines[1..] {
        assert_eq!(played(guest), played(&household.machines[0]));
        let is_it = |event: &Event| matches!(event, Event::Photo(got) if **got == *photo);
        assert!(guest.events.iter().any(is_it));
    }
    let said: Vec<u8> = household.machines.iter().flat_map(|it| it.said.clone()).collect();
    let seen = household.tap.lock().unwrap().seen.concat();
    assert!(seen.len() > 2 * photo.len() && holds(&seen, b"linkslide_room"));
    let text = BASE64_STANDARD.encode(&photo);
    let pieces = [0, 60_000, 119_984].map(|at| &text[at..at + 16]);
    let words = [NAMES[0], NAMES[1], "slide-3x3-5", "good_luck", "\"moves\"", "\"secret\""];
    for private in words.into_iter().chain(pieces) {
        assert!(holds(&said, private.as_bytes()), "{private} was never sent");
        assert!(!holds(&seen, private.as_bytes()), "{private}");
    }
    assert!(!holds(&seen, CODE.as_bytes()) && !holds(&seen, &photo[..16]));
}

#[test]
fn one_seated_under_an_earlier_code_comes_back_after_a_changed_byte_either_way() {
    let mut household = Household::new(6);
    for name in &NAMES[..2] {
        assert_eq!(household.join(CODE, name), None);
    }
    household.order(Order::Remove(1));
    household.run_until(|machines| machines[2].room.is_done());
    let refused = Some(Parting::Refused(Refusal::WrongCode));
    assert_eq!(household.join(CODE, NAMES[1]), refused);

    for way in 0..2 {
        household.tap.lock().unwrap().spoils[way] = true;
        household.run_until(|machines| machines[1].entries() == 2 + way);
    }
    let new = household.machines[0].room.code().unwrap().to_string();
    assert_eq!(household.join(&new, NAMES[2]), None);
    let lobby = household.machines[0].room.client().lobby.as_ref().unwrap();
    let names: Vec<_> = lobby.entrants().into_iter().map(|it| it.name).collect();
    assert_eq!(names, [NAMES[0], NAMES[2]]);
}
