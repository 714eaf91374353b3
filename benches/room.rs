//! `cargo bench -- room`: how soon a rival's move is on screen, and what six seats cost.
//!
//! The host is the real program. Five bots and the real window join it over loopback.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Command, Stdio};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use linkslide::internals::app::opening::{Invitation, Target};
use linkslide::internals::app::screens::room::RoomScreen;
use linkslide::internals::game::versus::Entrant;
use linkslide::internals::net::Sockets;
use linkslide::internals::room::{Client, Effect, Input, Room, RoomCode};
use linkslide::internals::session::Moment;

use crate::measure::{report, status};
use crate::screen::Screen;

const CODE: &str = "123456";
const PACES: [u64; 5] = [290, 310, 330, 350, 370];

/// A round, a seat, and a step of that seat's.
type Move = (usize, usize, usize);

pub fn run(_: &[String]) {
    let options =
        "room host --listen 127.0.0.1:0 --seats 6 --rounds 3 --items --game versus-18-1 --json";
    let mut host = Command::new(env!("CARGO_BIN_EXE_linkslide"))
        .args(options.split(' ').chain(["--code", CODE]))
        .stdout(Stdio::piped())
        .spawn()
        .expect("the program");
    let mut lines = BufReader::new(host.stdout.take().expect("a pipe")).lines();
    let first: serde_json::Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
    let address: SocketAddr = first["listening"].as_str().unwrap().parse().unwrap();

    let (made, mut shown, mut memory) = (Mutex::new(HashMap::new()), HashMap::new(), 0);
    thread::scope(|scope| {
        for pace in PACES {
            let made = &made;
            scope.spawn(move || play(address, pace, made));
        }
        let invitation = Invitation { addresses: vec![address], code: code(), name: None };
        Screen::live(Target::Room(invitation), |screen| {
            screen.resize(1920, 1080);
            loop {
                screen.live_frame();
                let (now, app) = (Instant::now(), screen.gui.app.borrow());
                let Some(room) = app.find::<RoomScreen>() else {
                    assert!(app.status().is_binding, "the room turned the call down");
                    continue;
                };
                let client = room.room().client();
                for one in moves(client, |seat| !client.yours.contains(&seat)) {
                    shown.entry(one).or_insert(now);
                }
                memory = memory.max(status("VmRSS").unwrap_or(0));
                if client.parting.is_some() {
                    break;
                }
            }
        });
    });
    host.wait().expect("the host's end");
    let made: HashMap<Move, Instant> = made.into_inner().unwrap();
    let delays =
        made.iter().filter_map(|(one, &at)| Some((*shown.get(one)? - at).as_secs_f64() * 1000.0));
    println!("Moves made: {}", made.len());
    report("From a move to a rival's frame at 1920x1080", delays.collect());
    println!("Most memory, with the five bots in it: {:.1} MB", memory as f64 / 1024.0);
}

fn play(address: SocketAddr, pace: u64, made: &Mutex<HashMap<Move, Instant>>) {
    let (epoch, (ring, bell)) = (Instant::now(), mpsc::sync_channel(1));
    let now = || Moment { steady: epoch.elapsed().as_millis() as u64, wall: chrono::Utc::now() };
    let mut sockets = Sockets::to_host(vec![address], move || _ = ring.try_send(()));
    let mut room = Room::join(now(), code(), Entrant::bot(3), Some(pace), None);
    while !room.is_done() {
        _ = bell.recv_timeout(Duration::from_millis(room.next_wake().unwrap_or(0)));
        let before = Instant::now();
        let inputs = sockets.take().into_iter().map(Input::Net).chain([Input::Tick]);
        for effect in inputs.flat_map(|input| room.handle(now(), input)) {
            if let Effect::Net(outgoing) = effect {
                sockets.carry_out(outgoing);
            }
        }
        let mut made = made.lock().unwrap();
        for one in moves(room.client(), |seat| room.client().yours.contains(&seat)) {
            made.entry(one).or_insert(before);
        }
    }
}

/// All that a guest knows of these seats in its latest round.
fn moves(client: &Client, is_wanted: impl Fn(usize) -> bool) -> Vec<Move> {
    let seats = client.session().map_or(&[][..], |it| it.seats()).iter().enumerate();
    let of_seat = |(number, seat): (usize, &linkslide::internals::session::Seat)| {
        let round = seat.record().code.seed as usize;
        (0..seat.record().steps.len()).map(move |step| (round, number, step))
    };
    seats.filter(|it| is_wanted(it.0)).flat_map(of_seat).collect()
}

fn code() -> RoomCode {
    RoomCode::parse(CODE).expect("six digits")
}
