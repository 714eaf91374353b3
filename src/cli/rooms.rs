//! `room host` and `room join`: a room with no window.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::arguments::{HostOptions, JoinOptions};
use super::commentary::Commentary;
use super::report::{Exit, Report};
use super::usage::{number, wrong_value};
use crate::app::opening::Invitation;
use crate::explain::rooms;
use crate::formats::text::narrow;
use crate::game::versus::{Entrant, MOST_ROUNDS, Map, MatchRules, SEATS, STRENGTHS};
use crate::i18n::{Language, Message, msg};
use crate::net::{self, Announcement, DEFAULT_PORT, Listing, Sockets};
use crate::room::{Choice, Effect, Input, Order, Parting, Room, RoomCode};
use crate::rules::Dice;
use crate::rules::slide::Solver;
use crate::session::{self, Moment};

/// The strength of the bots that `--bots` seats.
const STRENGTH: u8 = 3;
const SLOWEST_PACE: u64 = 600_000;
/// How long the others get to take the last messages.
const LAST_WORDS: Duration = Duration::from_secs(2);

/// Feeds a room with the time and with what its sockets bring.
struct Runner {
    room: Room,
    sockets: Sockets,
    bell: Receiver<()>,
    epoch: Instant,
    commentary: Commentary,
}

pub fn host(options: &HostOptions, language: Language) -> Result<Report, Message> {
    let (least, most) = (*SEATS.start() as u64, *SEATS.end() as u64);
    let count = |option, typed: &Option<String>, allowed| {
        typed.as_ref().map(|it| number(option, it, allowed)).transpose()
    };
    let seats = count("--seats", &options.seats, least..=most)?;
    let bots = count("--bots", &options.bots, 0..=seats.unwrap_or(most))?.unwrap_or(0);
    let seats = seats.unwrap_or((bots + 1).clamp(least, most));
    let rules = MatchRules {
        items: options.items,
        teams: false,
        rounds: count("--rounds", &options.rounds, 1..=MOST_ROUNDS.into())?.unwrap_or(1) as u8,
        plays_all: true,
        ..MatchRules::default()
    };
    let choice = options.game.as_deref().map_or(Ok(Choice::AnyMap), choice)?;
    let mut dice = Dice::new(rand::random(), 0);
    let code = options.code.as_deref().map_or(Ok(RoomCode::random(&mut dice)), room_code)?;
    let anywhere = (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into();
    let address = options.listen.as_deref().map_or(Ok(anywhere), listen_address)?;

    let (wake, bell) = bell();
    let sockets =
        Sockets::listen(address, wake).map_err(|error| rooms::cannot_listen(address, &error))?;
    let commentary = Commentary { is_json: options.json, language };
    let room = |now| Room::host(now, Some(seats as usize), dice.seed());
    let mut runner = Runner::new(room, sockets, bell, commentary);
    for order in [Order::Rule(rules), Order::Choose(choice), Order::Open(code.clone())] {
        runner.send(Input::Order(order));
    }
    // Only now would a caller be let in.
    runner.commentary.listening(runner.sockets.address(), &code);
    for _ in 0..bots {
        runner.send(Input::Order(Order::Add(Entrant::bot(STRENGTH))));
    }

    let listing = |room: &Room| room.client().lobby.as_ref().map(Listing::of);
    let mut announcement = listing(&runner.room).and_then(|listing| {
        let started = Announcement::start(runner.sockets.address(), &listing);
        started.inspect_err(|why| runner.commentary.warn(why)).ok().flatten()
    });
    while !runner.room.is_done() {
        runner.wait();
        if let Some((announcement, listing)) = announcement.as_mut().zip(listing(&runner.room)) {
            announcement.update(&listing);
        }
    }
    drop(announcement);
    runner.finish();
    Ok(Report::default())
}

/// What `room join` asks for, with a bot or without.
pub fn invitation(options: &JoinOptions) -> Result<Invitation, Message> {
    Ok(Invitation {
        code: room_code(&options.code)?,
        addresses: net::resolve(&options.address)?,
        name: options.name.clone(),
    })
}

/// The bot stays for as long as the room is open.
pub fn play_bot(
    options: &JoinOptions,
    strength: &str,
    language: Language,
) -> Result<Report, Message> {
    let strengths = (*STRENGTHS.start()).into()..=(*STRENGTHS.end()).into();
    let bot = Some(number("--bot", strength, strengths)? as u8);
    let pace = options.pace.as_ref().map(|typed| number("--pace", typed, 0..=SLOWEST_PACE));
    // At no pace at all, a whole round would be played at one instant.
    let pace = pace.transpose()?.map(|ms| ms.max(1));
    let Invitation { addresses, code, name } = invitation(options)?;
    let entrant = Entrant { bot, ..Entrant::person(&name.unwrap_or_default()) };

    let (wake, bell) = bell();
    let room = |now| Room::join(now, code, entrant, pace, None);
    let commentary = Commentary { is_json: options.json, language };
    let mut runner = Runner::new(room, Sockets::to_host(addresses, wake), bell, commentary);
    runner.send(Input::Tick);
    while !runner.room.is_done() {
        runner.wait();
    }
    let client = runner.room.client();
    let is_settled = client.played.as_ref().is_none_or(|it| it.is_decided() && !it.is_cut_short);
    let status = match client.parting {
        _ if client.lobby.is_none() => Exit::BadInput,
        Some(Parting::HostGone) if is_settled => Exit::Done,
        _ => Exit::No,
    };
    let parting = client.parting.filter(|_| status != Exit::Done);
    let remark = parting.and_then(|it| rooms::at_length(it).into_iter().reduce(Message::and));
    runner.finish();
    Ok(Report { status, remark, ..Report::default() })
}

impl Runner {
    fn new(
        room: impl FnOnce(Moment) -> Room,
        sockets: Sockets,
        bell: Receiver<()>,
        commentary: Commentary,
    ) -> Self {
        let epoch = Instant::now();
        Self { room: room(now(epoch)), sockets, bell, epoch, commentary }
    }

    /// Waits for the next messages, or for the time at which the room has something to do.
    fn wait(&mut self) {
        let patience = self.room.next_wake().map_or(Duration::MAX, Duration::from_millis);
        if self.bell.recv_timeout(patience).is_err() {
            self.send(Input::Tick);
        }
        for incoming in self.sockets.take() {
            self.send(Input::Net(incoming));
        }
    }

    fn send(&mut self, input: Input) {
        let mut searches = Vec::new();
        for effect in self.room.handle(now(self.epoch), input) {
            match effect {
                Effect::Net(outgoing) => self.sockets.carry_out(outgoing),
                Effect::Event(event) => self.commentary.tell(&event, self.room.client()),
                Effect::Play(session::Effect::Search(id, search)) => searches.push((id, search)),
                Effect::Play(_) => {}
            }
        }
        // A bot's way through a sliding puzzle, which takes a few milliseconds.
        for (id, search) in searches {
            let answer = search.run(&Solver::default(), &|| true, &|| false);
            self.send(Input::Play(session::Input::Answer(id, answer)));
        }
    }

    fn finish(mut self) {
        self.send(Input::Leave);
        self.sockets.finish(LAST_WORDS);
    }
}

fn now(epoch: Instant) -> Moment {
    Moment { steady: epoch.elapsed().as_millis() as u64, wall: chrono::Utc::now() }
}

fn bell() -> (impl Fn() + Send + Sync, Receiver<()>) {
    let (ring, bell) = mpsc::sync_channel(1);
    (move || _ = ring.try_send(()), bell)
}

fn choice(typed: &str) -> Result<Choice, Message> {
    Map::of(typed.parse()?).map(Choice::Deal).ok_or_else(|| {
        let allowed = msg!("a Versus, Classic or sliding code, such as versus-07-42");
        wrong_value("--game", typed, allowed)
    })
}

fn room_code(typed: &str) -> Result<RoomCode, Message> {
    RoomCode::parse(typed).ok_or_else(|| wrong_value("--code", typed, msg!("six digits")))
}

fn listen_address(typed: &str) -> Result<SocketAddr, Message> {
    let plain = narrow(typed).trim().to_lowercase().replace("localhost", "127.0.0.1");
    let with_port = || Some(SocketAddr::new(plain.parse().ok()?, DEFAULT_PORT));
    plain.parse().ok().or_else(with_port).ok_or_else(|| {
        let allowed = msg!("an address and a port, such as 0.0.0.0:27474");
        wrong_value("--listen", typed, allowed)
    })
}
