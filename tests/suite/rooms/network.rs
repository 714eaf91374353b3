//! Rooms on a pretend network, with its own time: delay, stalls, broken connections and returns.

use std::collections::{BTreeMap, HashMap};

use chrono::DateTime;
use linkslide::internals::game::versus::{Entrant, Map, Match, MatchRules, Recorded};
use linkslide::internals::room::{
    Choice, Connection, Effect, Event, Incoming, Input, Order, Outgoing, Room, RoomCode, Unanswered,
};
use linkslide::internals::rules::slide::Solver;
use linkslide::internals::rules::{Dice, Millis};
use linkslide::internals::session::{self, Moment};

pub const CODE: &str = "123456";
pub const HOST: usize = 0;
/// No round is longer than an hour.
const PATIENCE: Millis = 4 * 3_600_000;

pub struct Machine {
    pub room: Room,
    pub events: Vec<Event>,
    /// The program has ended, or hangs.
    pub is_stopped: bool,
    /// It has no network, and can tell.
    is_unplugged: bool,
    /// Nothing gets through before then.
    stalled_until: Millis,
    wake_at: Option<Millis>,
    /// No two machines were switched on at once.
    uptime: Millis,
    line: Option<Connection>,
}

pub struct Network {
    pub now: Millis,
    pub machines: Vec<Machine>,
    /// The most that a message takes.
    pub delay: Millis,
    /// All that has been sent, by whom.
    pub traffic: Vec<(usize, Vec<u8>)>,
    pub dice: Dice,
    in_flight: BTreeMap<(Millis, u64), (usize, Incoming)>,
    /// Each live connection's guest, and when its latest message is due.
    lines: HashMap<Connection, (usize, Millis)>,
    count: u64,
}

impl Network {
    /// A room that is open. With `starts_at`, it starts by itself.
    pub fn new(seed: u64, starts_at: Option<usize>, game: Option<&str>, rules: MatchRules) -> Self {
        let mut network = Self {
            now: 0,
            machines: Vec::new(),
            delay: 20,
            traffic: Vec::new(),
            dice: Dice::new(seed, 0),
            in_flight: BTreeMap::new(),
            lines: HashMap::new(),
            count: 0,
        };
        network.add(|now, seed| Room::host(now, starts_at, seed));
        let map = game.map(|code| Map::of(code.parse().unwrap()).unwrap());
        network.order(Order::Choose(map.map_or(Choice::AnyMap, Choice::Deal)));
        network.order(Order::Rule(rules));
        network.order(Order::Open(RoomCode::parse(CODE).unwrap()));
        network
    }

    pub fn join(&mut self, code: &str, entrant: Entrant, pace: Option<Millis>) -> usize {
        let code = RoomCode::parse(code).unwrap();
        self.add(|now, _| Room::join(now, code, entrant, pace, None))
    }

    /// A guest's program is started again.
    pub fn rejoin(&mut self, guest: usize, entrant: Entrant) -> usize {
        let (code, former) = (RoomCode::parse(CODE).unwrap(), self.machines[guest].room.ticket());
        self.add(|now, _| Room::join(now, code, entrant, None, former))
    }

    /// What a machine has in its store by now.
    pub fn kept(&self, machine: usize) -> &Match {
        let mut events = self.machines[machine].events.iter().rev();
        events
            .find_map(|it| if let Event::Keep(played, _) = it { Some(played) } else { None })
            .unwrap()
    }

    pub fn order(&mut self, order: Order) {
        self.send(HOST, Input::Order(order));
    }

    pub fn played(&self, machine: usize) -> &Match {
        self.machines[machine].room.client().played.as_ref().unwrap()
    }

    pub fn send(&mut self, number: usize, input: Input) {
        let machine = &mut self.machines[number];
        let effects = machine.room.handle(moment(machine.uptime + self.now), input);
        machine.wake_at = machine.room.next_wake().map(|ms| self.now + ms.max(1));
        for effect in effects {
            match effect {
                Effect::Net(outgoing) => self.carry_out(number, outgoing),
                Effect::Event(event) => self.machines[number].events.push(event),
                Effect::Play(session::Effect::Search(id, search)) => {
                    let answer = search.run(&Solver::default(), &|| true, &|| false);
                    self.send(number, Input::Play(session::Input::Answer(id, answer)));
                }
                Effect::Play(_) => {}
            }
        }
    }

    /// Sends bytes on a guest's connection, as if that end had.
    pub fn forge(&mut self, from: usize, guest: usize, bytes: &[u8]) {
        let line = self.machines[guest].line.unwrap();
        self.carry_out(from, Outgoing::Send(line, bytes.into()));
    }

    /// Holds up all that goes to or from a guest.
    pub fn stall(&mut self, guest: usize, ms: Millis) {
        self.machines[guest].stalled_until = self.now + ms;
    }

    /// Loses what is on its way, and tells neither end.
    pub fn sever(&mut self, guest: usize) {
        let line = self.machines[guest].line;
        self.lines.retain(|connection, _| Some(*connection) != line);
        self.in_flight
            .retain(|_, (_, it)| !matches!(it, Incoming::Message(on, _) if Some(*on) == line));
    }

    /// For good, and with no word to the other end.
    pub fn unplug(&mut self, number: usize) {
        self.machines[number].is_unplugged = true;
        let guests = (1..self.machines.len()).filter(|&it| number == HOST || it == number);
        guests.for_each(|guest| self.sever(guest));
    }

    /// As when a program is killed: its connections close, and calls to it are refused.
    pub fn kill(&mut self, number: usize) {
        self.machines[number].is_stopped = true;
        let mut lines: Vec<_> =
            self.lines.iter().map(|(&line, &(guest, _))| (line, guest)).collect();
        lines.sort();
        for (line, _) in lines.into_iter().filter(|it| number == HOST || it.1 == number) {
            self.carry_out(number, Outgoing::Close(line));
        }
    }

    pub fn wait(&mut self, ms: Millis) {
        let end = self.now + ms;
        while self.advance(end) {}
        self.now = end;
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        let end = self.now + PATIENCE;
        while !is_so(self) {
            assert!(self.advance(end), "the room hangs");
        }
    }

    /// To the end of an unattended host's match.
    #[track_caller]
    pub fn finish(&mut self) {
        self.wait_until(|it| it.machines[HOST].room.is_done());
        self.wait(1_000);
    }

    fn add(&mut self, room: impl FnOnce(Moment, u64) -> Room) -> usize {
        let (number, uptime) = (self.machines.len(), self.dice.below(1_000_000) as Millis);
        self.machines.push(Machine {
            room: room(moment(uptime + self.now), self.dice.seed()),
            events: Vec::new(),
            is_stopped: false,
            is_unplugged: false,
            stalled_until: 0,
            wake_at: None,
            uptime,
            line: None,
        });
        self.send(number, Input::Tick);
        number
    }

    /// Does the next thing that is due by `end`, and tells whether there was one.
    fn advance(&mut self, end: Millis) -> bool {
        let running = self.machines.iter().enumerate().filter(|it| !it.1.is_stopped);
        let wake = running.filter_map(|(number, it)| Some((it.wake_at?, number))).min();
        let limit = wake.map_or(end, |(at, _)| at.min(end));
        if let Some(first) = self.in_flight.first_entry().filter(|it| it.key().0 <= limit) {
            let ((at, _), (to, incoming)) = first.remove_entry();
            self.now = self.now.max(at);
            if !self.machines[to].is_stopped {
                self.send(to, Input::Net(incoming));
            }
        } else if let Some((at, number)) = wake.filter(|&(at, _)| at <= end) {
            self.now = self.now.max(at);
            self.send(number, Input::Tick);
        } else {
            return false;
        }
        true
    }

    fn carry_out(&mut self, from: usize, outgoing: Outgoing) {
        match outgoing {
            Outgoing::CheckNetwork if self.machines[from].is_unplugged => {
                self.post(self.now, from, Incoming::Offline);
            }
            Outgoing::CheckNetwork => {}
            Outgoing::Call(_)
                if self.machines[from].stalled_until > self.now
                    || [from, HOST].iter().any(|&it| self.machines[it].is_unplugged) =>
            {
                self.post(self.now + 2_000, from, Incoming::NoAnswer(Unanswered::Silent));
            }
            Outgoing::Call(_) if self.machines[HOST].is_stopped => {
                self.post(self.now + 1, from, Incoming::NoAnswer(Unanswered::Refused));
            }
            // Every call gets through here, which leaves it to the host to check the secret.
            Outgoing::Accept(_) => {}
            Outgoing::Call(secret) => {
                let line = Connection(self.count);
                self.lines.insert(line, (from, 0));
                self.machines[from].line = Some(line);
                self.transmit(from, line, Incoming::Opened(line, secret.clone()));
                self.transmit(HOST, line, Incoming::Opened(line, secret));
            }
            Outgoing::Send(line, bytes) => {
                self.traffic.push((from, bytes.to_vec()));
                self.transmit(from, line, Incoming::Message(line, bytes.to_vec()));
            }
            Outgoing::Close(line) => {
                self.transmit(from, line, Incoming::Closed(line));
                self.lines.remove(&line);
            }
        }
    }

    /// In order, as TCP does.
    fn transmit(&mut self, from: usize, line: Connection, incoming: Incoming) {
        let delay = 1 + self.dice.below(self.delay as usize) as Millis;
        if let Some((guest, due)) = self.lines.get_mut(&line) {
            *due = (*due).max(self.now.max(self.machines[*guest].stalled_until) + delay);
            let (due, to) = (*due, if from == HOST { *guest } else { HOST });
            self.post(due, to, incoming);
        }
    }

    fn post(&mut self, at: Millis, to: usize, incoming: Incoming) {
        self.count += 1;
        self.in_flight.insert((at, self.count), (to, incoming));
    }
}

/// What came of [`troubled_match`].
pub struct Trouble {
    pub returns: usize,
    /// Players who were away too long.
    pub lost: usize,
    pub played: Match,
}

/// Six bots on six machines, under delay, stalls and broken connections. It panics unless all
/// who are still there agree with the host, and every machine's record verifies.
pub fn troubled_match(seed: u64) -> Trouble {
    let rules = MatchRules {
        items: seed % 4 != 3,
        teams: seed % 5 == 1,
        rounds: if seed % 10 == 2 { 3 } else { 1 },
        ..MatchRules::default()
    };
    let scramble = format!("slide-3x4-{seed}");
    let mut network = Network::new(seed, Some(6), (seed % 8 == 7).then_some(&scramble), rules);
    network.delay = 5 + network.dice.below(300) as Millis;
    for _ in 0..6 {
        let bot = Entrant::bot(3 + network.dice.below(3) as u8);
        network.join(CODE, bot, None);
    }
    network.wait_until(|it| it.machines.iter().all(|it| it.room.client().played.is_some()));
    let mut stayed_away = None;
    while !network.machines[HOST].room.is_done() {
        assert!(network.now < PATIENCE, "seed {seed} hangs");
        let guest = 1 + network.dice.below(6);
        let (fault, ms) = (network.dice.below(40), network.dice.below(15_000) as Millis);
        let machine = &network.machines[guest];
        // One that has only just come back is left in peace, so that no absences add up.
        if machine.stalled_until + 15_000 < network.now {
            match fault {
                0 if stayed_away.is_none() => {
                    stayed_away = Some(guest);
                    network.stall(guest, 60_000);
                }
                0..8 => network.stall(guest, ms),
                8..16 => {
                    network.sever(guest);
                    network.stall(guest, ms);
                }
                _ => {}
            }
        }
        network.wait(4_000);
    }
    network.wait(60_000);
    network.wait_until(|it| !it.machines.iter().any(|it| it.room.client().is_running()));

    let played = network.played(HOST).clone();
    assert!(played.is_decided(), "seed {seed}");
    let mut trouble = Trouble { returns: 0, lost: 0, played };
    for (number, machine) in network.machines.iter().enumerate() {
        let own = network.played(number);
        if machine.room.client().parting.is_some() {
            assert_eq!(
                Some(number),
                stayed_away,
                "seed {seed}: {:?}",
                machine.room.client().parting
            );
            trouble.lost += 1;
        } else {
            assert!(own.rounds == trouble.played.rounds, "seed {seed}: {number} disagrees");
            assert_eq!(own.verdict(), trouble.played.verdict(), "seed {seed}");
        }
        let file = Recorded::Match(Box::new(own.clone()));
        assert!(Recorded::parse(&file.to_text()) == Ok(file), "seed {seed}");
        assert!(own.rounds.is_empty() || own.verify().is_ok(), "seed {seed}");
        let entries = machine.events.iter().filter(|it| matches!(it, Event::Entered));
        trouble.returns += entries.count().saturating_sub(1);
    }
    trouble
}

/// A match on one machine, among bots alone.
pub fn bots_match(seed: u64, entrants: &[Entrant], game: Option<&str>, rules: MatchRules) -> Match {
    let mut network = Network::new(seed, None, game, rules);
    network.order(Order::Shut);
    entrants.iter().for_each(|it| network.order(Order::Add(it.clone())));
    network.order(Order::Start);
    network.wait_until(|it| it.played(HOST).is_decided());
    network.played(HOST).clone()
}

fn moment(steady: Millis) -> Moment {
    let wall = DateTime::from_timestamp_millis(steady as i64).unwrap();
    Moment { steady, wall }
}
