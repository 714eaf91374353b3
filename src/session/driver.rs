//! A match of seats. Playing alone is one person; watching is a recording; a race is both.
//! A contest is a round of Versus, with any mix of people, bots and seats that are played elsewhere.

use super::clock::Moment;
use super::contest::Contest;
use super::effect::Effect;
use super::input::{Input, Intent, Preferences};
use super::live::Live;
use super::person::{Person, Then};
use super::race::RaceResult;
use super::reactions;
use super::seat::{self, Seat};
use super::turn::Context;
use super::viewer::Viewer;
use crate::game::{Mode, Record, likeness};
use crate::rules::Millis;
use crate::sound::Sound;

pub const MOST_SEATS: usize = 6;

pub struct Session {
    /// Never empty. The first is the one that the window shows large.
    seats: Vec<Seat>,
    timing: Timing,
    now: Moment,
    on_screen: bool,
    preferences: Preferences,
}

enum Timing {
    Live(Live),
    Watched(Viewer),
    Contest(Contest),
}

impl Session {
    /// `played` is the clock of a match that is resumed. Others past [`MOST_SEATS`] get no seat.
    pub fn start(
        now: Moment,
        first: Seat,
        others: Vec<Seat>,
        played: Millis,
    ) -> (Self, Vec<Effect>) {
        let seats: Vec<Seat> = [first].into_iter().chain(others).take(MOST_SEATS).collect();
        let people = || seats.iter().filter_map(Seat::person);
        let played = people().fold(played, |ms, person| ms.max(person.game().outcome().ms));
        let timing = match people().next() {
            None => Timing::Watched(Viewer::new(&seats)),
            Some(_) => Timing::Live(Live::new(played)),
        };
        Self::seated(now, seats, timing)
    }

    /// `sides` has one for each seat, and `elapsed` is below 0 during the countdown.
    pub fn start_contest(
        now: Moment,
        mut seats: Vec<Seat>,
        sides: Vec<usize>,
        elapsed: i64,
    ) -> (Self, Vec<Effect>) {
        seat::people(&mut seats).skip(1).for_each(Person::disguise);
        let contest = Contest::new(now.steady, elapsed, sides, &seats);
        let (mut session, mut effects) = Self::seated(now, seats, Timing::Contest(contest));
        effects.retain(|effect| !matches!(effect, Effect::SaveResult(_)));
        session.on_screen = true;
        (session, effects)
    }

    fn seated(now: Moment, seats: Vec<Seat>, timing: Timing) -> (Self, Vec<Effect>) {
        let mut session =
            Self { seats, timing, now, on_screen: false, preferences: Preferences::default() };
        let mut effects = Vec::new();
        for number in 0..session.seats.len() {
            session.with_person(number, &mut effects, |person, context| {
                person.sit_down(context);
                // A save may hold a game's last step, and then its result is still owed.
                if person.game().is_over() {
                    context.effects.push(Effect::SaveResult(number));
                }
                Then::GoOn
            });
        }
        if let Timing::Live(live) = &session.timing {
            // The rivals' steps from before this moment are neither shown nor announced.
            live.move_rivals(&mut session.seats);
        }
        (session, effects)
    }

    /// Brings the match up to `now`, and then takes the input.
    pub fn handle(&mut self, now: Moment, input: Input) -> Vec<Effect> {
        let were_over: Vec<bool> = self.seats.iter().map(|it| it.game().is_over()).collect();
        let (is_seeking, mut effects) = (matches!(input, Input::Control(_)), self.advance(now));
        let is_hidden = matches!(input, Input::Covered | Input::Leave);
        if let Timing::Live(live) = &mut self.timing {
            // A sleep is a pause, even if this very input ends it.
            live.count_pauses(false, &mut self.seats, &mut effects);
        }
        self.take(input, &mut effects);
        let in_view = self.is_in_view();
        if !in_view {
            seat::people(&mut self.seats).for_each(Person::look_away);
        }
        if let Timing::Live(live) = &mut self.timing {
            effects.extend(live.run_or_stop(in_view, now.steady, &self.seats));
            live.count_pauses(is_hidden, &mut self.seats, &mut effects);
            effects.extend(live.move_rivals(&mut self.seats));
        }
        self.play_contest(&mut effects);
        for (number, was_over) in were_over.into_iter().enumerate() {
            if !was_over && self.seats[number].game().is_over() && !is_seeking {
                effects.extend(self.finish(number));
            }
        }
        effects
    }

    /// This has been watched meanwhile, so a first try at its deal is one no longer.
    pub fn mark_seen(&mut self, seen: &Record) {
        for person in seat::people(&mut self.seats) {
            if !person.game().is_over() && likeness::gives_away(seen, person.record()) {
                person.conditions.mark_seen();
            }
        }
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn first(&self) -> &Seat {
        &self.seats[0]
    }

    pub fn mode(&self) -> Mode {
        self.first().record().code.mode
    }

    /// Present when the match is watched, not played.
    pub fn viewer(&self) -> Option<&Viewer> {
        match &self.timing {
            Timing::Watched(viewer) => Some(viewer),
            Timing::Live(_) | Timing::Contest(_) => None,
        }
    }

    pub fn contest(&self) -> Option<&Contest> {
        match &self.timing {
            Timing::Contest(contest) => Some(contest),
            Timing::Live(_) | Timing::Watched(_) => None,
        }
    }

    /// The time to show for a seat, which stands still once its game is over.
    pub fn time(&self, seat: usize) -> Millis {
        let game = self.seats[seat].game();
        if game.is_over() { game.outcome().ms } else { self.match_time() }
    }

    pub fn is_paused(&self) -> bool {
        matches!(&self.timing, Timing::Live(live) if live.paused)
    }

    /// Whether leaving the game just now would count as a pause.
    pub fn is_running(&self) -> bool {
        matches!(&self.timing, Timing::Live(live) if live.pauses.is_in_play)
    }

    pub fn can_pause(&self) -> bool {
        matches!(&self.timing, Timing::Live(live) if live.can_pause(&self.seats))
    }

    /// Whether the boards can be seen. A pause hides them.
    pub fn is_in_view(&self) -> bool {
        self.on_screen && !self.is_paused()
    }

    /// Whether bots are still in a round, and each of them has its next move.
    pub fn waits_for_bots(&self) -> bool {
        let Some(contest) = self.contest().filter(|it| it.is_running()) else {
            return false;
        };
        let moves = || {
            self.seats.iter().enumerate().filter_map(|(number, seat)| match seat {
                Seat::Bot(bot) if contest.is_in_play(number, &self.seats) => {
                    Some(bot.next_move_at())
                }
                _ => None,
            })
        };
        moves().count() > 0 && moves().all(|at| at.is_some())
    }

    pub fn race_result(&self, seat: usize) -> Option<RaceResult> {
        RaceResult::of(seat, &self.seats)
    }

    /// How soon the session needs a [`Input::Tick`], if at all.
    pub fn next_wake(&self) -> Option<Millis> {
        match &self.timing {
            Timing::Live(live) => live.next_wake(self.now.steady, &self.seats),
            Timing::Watched(viewer) => viewer.next_wake().filter(|_| self.on_screen),
            Timing::Contest(contest) => contest.next_wake(&self.seats),
        }
    }

    pub fn match_time(&self) -> Millis {
        match &self.timing {
            Timing::Live(live) => live.time,
            Timing::Watched(viewer) => viewer.time,
            Timing::Contest(contest) => contest.time,
        }
    }

    fn advance(&mut self, now: Moment) -> Vec<Effect> {
        let (before, earlier) = (std::mem::replace(&mut self.now, now), self.match_time());
        let mut effects = match &mut self.timing {
            Timing::Live(live) => live.advance(before, now, &self.seats),
            Timing::Watched(viewer) if self.on_screen => {
                viewer.pass_time(now.steady.saturating_sub(before.steady), &mut self.seats)
            }
            Timing::Watched(_) => Vec::new(),
            Timing::Contest(contest) => contest.advance(now.steady, &self.seats),
        };
        if !self.is_paused() {
            for number in 0..self.seats.len() {
                self.with_person(number, &mut effects, |person, context| {
                    person.pass_time(earlier, context);
                    Then::GoOn
                });
            }
        }
        effects
    }

    fn take(&mut self, input: Input, effects: &mut Vec<Effect>) {
        let in_view = self.is_in_view();
        match (input, &mut self.timing) {
            (Input::Intent(seat, Intent::Aim(target)), Timing::Contest(contest)) => {
                contest.aim(seat, target)
            }
            (Input::Intent(_, Intent::Aim(_)), _) => {}
            (Input::Intent(seat, _), Timing::Contest(contest))
                if !contest.is_running() || contest.has_left(seat) => {}
            (Input::Intent(seat, intent), _) if in_view => {
                self.with_person(seat, effects, |person, with| person.intend(intent, with));
            }
            // Intents that were given with the board in view count, even in a pause.
            (Input::Answer(id, answer), _) => {
                if let Some(Seat::Bot(bot)) = self.seats.get_mut(id.seat) {
                    return bot.hear(answer);
                }
                self.with_person(id.seat, effects, |person, with| person.hear(id, answer, with));
            }
            (Input::OnScreen(on_screen), _) => self.on_screen = on_screen,
            (Input::Covered, _) => self.on_screen = false,
            (Input::TogglePause, _) => self.set_paused(!self.is_paused()),
            (Input::Away, _) => {
                let mut people = self.seats.iter().filter_map(Seat::person);
                if people.any(|person| person.game().takes_time()) {
                    self.set_paused(true);
                }
            }
            (Input::Control(control), Timing::Watched(viewer)) => {
                effects.extend(viewer.control(control, &mut self.seats));
            }
            (Input::Prefer(preferences), _) => self.preferences = preferences,
            (Input::Step(seat, step), _) => {
                if let Some(Seat::Remote(remote)) = self.seats.get_mut(seat) {
                    effects.extend(reactions::to_rivals(remote.apply(step), seat));
                }
            }
            (Input::Left(seat), Timing::Contest(contest)) => contest.leave(seat),
            (Input::Elapsed(elapsed), Timing::Contest(contest)) => {
                contest.catch_up(self.now.steady, elapsed)
            }
            (Input::Leave, timing) => {
                self.on_screen = false;
                seat::people(&mut self.seats).for_each(|person| person.leave(effects));
                match timing {
                    Timing::Live(live) => {
                        effects.extend(live.set_running(false, self.now.steady, &self.seats))
                    }
                    Timing::Contest(contest) => contest.stop(),
                    Timing::Watched(_) => {}
                }
            }
            (Input::Tick | Input::Intent(..), _) => {}
            (Input::Control(_) | Input::Left(_) | Input::Elapsed(_), _) => {}
        }
    }

    fn set_paused(&mut self, paused: bool) {
        if let Timing::Live(live) = &mut self.timing {
            live.paused = paused && live.can_pause(&self.seats);
        }
    }

    fn with_person(
        &mut self,
        seat: usize,
        effects: &mut Vec<Effect>,
        act: impl FnOnce(&mut Person, &mut Context) -> Then,
    ) {
        let mut context = self.context(seat, effects);
        if let Some(Seat::Person(person)) = self.seats.get_mut(seat)
            && act(person, &mut context) == Then::Pause
        {
            self.set_paused(true);
        }
    }

    fn context<'a>(&self, seat: usize, effects: &'a mut Vec<Effect>) -> Context<'a> {
        Context {
            seat,
            at: self.match_time(),
            now: self.now.steady,
            preferences: self.preferences,
            is_contest: self.contest().is_some(),
            target: self.contest().and_then(|contest| contest.target(seat, &self.seats)),
            effects,
        }
    }

    /// Lets the bots move, and brings attacks to the seats that are played here.
    fn play_contest(&mut self, effects: &mut Vec<Effect>) {
        for number in 0..self.seats.len() {
            let is_running = self.contest().is_some_and(Contest::is_running);
            if is_running && matches!(self.seats[number], Seat::Bot(_)) {
                let mut context = self.context(number, effects);
                if let Seat::Bot(bot) = &mut self.seats[number] {
                    bot.play(&mut context);
                }
            }
        }
        for number in 0..self.seats.len() {
            // One at a time: any others come with the next input, which is due within a tick.
            if let Some((by, attack)) = self.contest().and_then(|it| it.due(number, &self.seats)) {
                let mut context = self.context(number, effects);
                match &mut self.seats[number] {
                    Seat::Person(person) => drop(person.suffer(attack, by, &mut context)),
                    Seat::Bot(bot) => bot.suffer(attack, by, &mut context),
                    Seat::Recording(_) | Seat::Remote(_) => {}
                }
            }
        }
    }

    /// A seat's game has just ended.
    fn finish(&mut self, number: usize) -> Vec<Effect> {
        if self.contest().is_some() {
            return Contest::finish(number, &self.seats);
        }
        // A pause ends with the last game in play.
        self.set_paused(self.is_paused());
        let seat = &self.seats[number];
        let (game, race) = (seat.game(), self.race_result(number));
        let sound = match race.map(|race| race.order) {
            Some(order) if order.is_ne() => Some(order.is_gt()),
            // To watch the solver finish is no defeat.
            _ => Some(game.outcome().won).filter(|&won| won || game.link().is_some()),
        };
        let sound = sound.map(|won| Effect::Sound(if won { Sound::Win } else { Sound::Loss }));
        match seat {
            Seat::Person(_) => [Effect::SaveResult(number)].into_iter().chain(sound).collect(),
            _ => sound.into_iter().filter(|_| self.viewer().is_some()).collect(),
        }
    }
}
