//! What stands in for the app: it turns the time, runs searches when told to, and keeps a save.

use chrono::DateTime;

use crate::game::{Action, Attempt, Code, GameRef, Outcome, Record, Replay, Setup};
use crate::rules::link::Tool;
use crate::rules::slide::Solver;
use crate::rules::{Millis, Step};
use crate::session::{Effect, Input, Intent, Moment, Search, SearchId, Seat, Session};

pub struct Rig {
    pub session: Session,
    /// All since the start, but for those below.
    pub effects: Vec<Effect>,
    /// Asked for, and neither answered nor cancelled.
    pub searches: Vec<(SearchId, Search)>,
    pub cancelled: Vec<(SearchId, Search)>,
    /// What a store would hold of the first seat.
    pub saved_steps: Vec<Step<Action>>,
    pub saved_ms: Millis,
    now: Millis,
}

pub fn record(code: &str) -> Record {
    let code: Code = code.parse().unwrap();
    with_setup(code, Setup::of(code).unwrap())
}

pub fn with_setup(code: Code, setup: Setup) -> Record {
    Record { code, title: String::new(), look: String::new(), setup, steps: Vec::new() }
}

pub fn person(record: Record) -> Seat {
    Seat::for_person(record, Attempt::First.into()).unwrap()
}

/// A game that is won by hints, each move after `pace`.
pub fn recording(code: &str, pace: Millis) -> Seat {
    let mut rig = Rig::alone(record(code));
    rig.win(0, pace);
    Seat::for_recording(rig.replay(0)).unwrap()
}

fn moment(steady: Millis) -> Moment {
    let wall = DateTime::from_timestamp_millis(steady as i64).unwrap();
    Moment { steady, wall }
}

impl Rig {
    pub fn alone(record: Record) -> Self {
        Self::new(person(record), Vec::new(), 0)
    }

    pub fn new(first: Seat, others: Vec<Seat>, played: Millis) -> Self {
        let (session, effects) = Session::start(moment(0), first, others, played);
        let mut rig = Self {
            session,
            effects: Vec::new(),
            searches: Vec::new(),
            cancelled: Vec::new(),
            saved_steps: Vec::new(),
            saved_ms: 0,
            now: 0,
        };
        rig.take(effects);
        rig.send(Input::OnScreen(true));
        rig
    }

    pub fn send(&mut self, input: Input) {
        let effects = self.session.handle(moment(self.now), input);
        self.take(effects);
    }

    pub fn intend(&mut self, intent: Intent) {
        self.send(Input::Intent(0, intent));
    }

    /// Wakes the session only when it asks to be, and at the end.
    pub fn wait(&mut self, ms: Millis) {
        let end = self.now + ms;
        while self.now < end {
            let wake = self.session.next_wake().unwrap_or(ms);
            assert!(wake > 0, "it would spin");
            self.now = end.min(self.now + wake);
            self.send(Input::Tick);
        }
    }

    pub fn sleep(&mut self, ms: Millis) {
        self.now += ms;
        self.send(Input::Tick);
    }

    /// Answers the searches that a player waits for.
    pub fn answer(&mut self) {
        while let Some(place) = self.searches.iter().position(|it| !it.1.is_long()) {
            let search = self.searches.remove(place);
            self.answer_one(search);
        }
    }

    pub fn answer_one(&mut self, (id, search): (SearchId, Search)) {
        let answer = search.run(&Solver::default(), &|| true, &|| true);
        self.send(Input::Answer(id, answer));
    }

    pub fn game(&self, seat: usize) -> GameRef<'_> {
        self.session.seats()[seat].game()
    }

    pub fn outcome(&self, seat: usize) -> Outcome {
        self.game(seat).outcome()
    }

    pub fn count(&self, is_wanted: impl Fn(&Effect) -> bool) -> usize {
        self.effects.iter().filter(|it| is_wanted(it)).count()
    }

    /// One move toward a win, found outside the session so that no tool is spent.
    pub fn play_well(&mut self, seat: usize) {
        let seed = self.session.seats()[seat].record().code.seed;
        let intents = match self.game(seat) {
            game if game.is_between_stages() => vec![Intent::AnyKey],
            GameRef::Link(game) => {
                let guide = crate::rules::link::Guide::recover(game, seed);
                match guide.next(game.board()) {
                    Some(pair) => vec![Intent::Click(pair.from), Intent::Click(pair.to)],
                    None => return self.follow_hint(seat),
                }
            }
            GameRef::Slide(game) if game.boards() > 1 || game.rules().is_exercise => {
                let tile = crate::rules::slide::method::solve(game.board())[0];
                vec![Intent::Click(game.board().cell_of(tile))]
            }
            GameRef::Slide(game) => {
                let mut way = Solver::default().short(game.start()).tiles;
                let tile = way.remove(game.moves() as usize);
                vec![Intent::Click(game.board().cell_of(tile))]
            }
        };
        intents.into_iter().for_each(|intent| self.send(Input::Intent(seat, intent)));
    }

    pub fn follow_hint(&mut self, seat: usize) {
        self.send(Input::Intent(seat, Intent::Use(Tool::Hint)));
        self.answer();
        let cells = match self.game(seat) {
            GameRef::Link(game) => game.hint().map(|pair| vec![pair.from, pair.to]),
            GameRef::Slide(game) => game.hint().map(|tile| vec![game.board().cell_of(tile)]),
        };
        for cell in cells.expect("a hint") {
            self.send(Input::Intent(seat, Intent::Click(cell)));
        }
    }

    pub fn win(&mut self, seat: usize, pace: Millis) {
        while !self.game(seat).is_over() {
            self.wait(pace);
            self.play_well(seat);
        }
        assert!(self.outcome(seat).won);
    }

    pub fn replay(&self, seat: usize) -> Replay {
        Replay {
            is_challenge: false,
            profile: String::new(),
            finished_at: moment(self.now).wall,
            outcome: self.outcome(seat),
            record: self.session.seats()[seat].record().clone(),
        }
    }

    fn take(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Search(id, search) => self.searches.push((id, search)),
                Effect::Cancel(id) => {
                    let place = self.searches.iter().position(|it| it.0 == id);
                    self.cancelled.push(self.searches.remove(place.expect("a running search")));
                }
                Effect::SaveStep(0, step) => self.saved_steps.push(step),
                Effect::SaveClock(0, ms) => self.saved_ms = ms,
                other => self.effects.push(other),
            }
        }
    }
}
