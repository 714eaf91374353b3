//! What a round of Versus adds to a session: a countdown, a clock for all, and attacks.

use super::effect::{Effect, Notice};
use super::live::TICK;
use super::seat::Seat;
use super::turn::Target;
use crate::game::versus;
use crate::rules::Millis;
use crate::rules::link::Attack;
use crate::sound::Sound;

pub struct Contest {
    /// The time played. It stops at the last call.
    pub(super) time: Millis,
    /// The monotonic clock's reading at the countdown's end.
    zero: i64,
    /// Below 0 during the countdown.
    elapsed: i64,
    last_call: Millis,
    is_stopped: bool,
    sides: Vec<usize>,
    aims: Vec<Option<usize>>,
    has_left: Vec<bool>,
}

impl Contest {
    pub(super) fn new(now: Millis, elapsed: i64, sides: Vec<usize>, seats: &[Seat]) -> Self {
        let mut contest = Self {
            time: 0,
            zero: now.cast_signed().saturating_sub(elapsed),
            elapsed,
            last_call: 0,
            is_stopped: false,
            aims: vec![None; sides.len()],
            has_left: vec![false; sides.len()],
            sides,
        };
        contest.advance(now, seats);
        contest
    }

    /// The seconds until the start, if it is still to come.
    pub fn countdown(&self) -> Option<u64> {
        (self.elapsed < 0).then(|| self.elapsed.unsigned_abs().div_ceil(1000))
    }

    /// The time that the others have left, once someone has cleared.
    pub fn grace_left(&self) -> Option<Millis> {
        let left = self.last_call.saturating_sub(self.time);
        (self.last_call < versus::LONGEST_ROUND || left <= versus::GRACE).then_some(left)
    }

    pub fn is_running(&self) -> bool {
        !self.is_stopped && self.elapsed >= 0 && self.time < self.last_call
    }

    pub fn has_left(&self, seat: usize) -> bool {
        self.has_left.get(seat) == Some(&true)
    }

    /// Whether a seat has a move to make, now or after the countdown.
    pub fn is_in_play(&self, seat: usize, seats: &[Seat]) -> bool {
        let is_open = !self.is_stopped && self.time < self.last_call;
        is_open && !self.has_left[seat] && !seats[seat].game().is_over()
    }

    /// The rival that was chosen, or else the best placed of those who can be hit. `None` where nobody can attack.
    pub fn aimed_at(&self, seat: usize, seats: &[Seat]) -> Option<usize> {
        let rules = &seats.get(seat)?.game().link()?.plan().rules;
        let is_rival =
            |&it: &usize| self.sides[it] != self.sides[seat] && self.is_in_play(it, seats);
        let rivals = (0..seats.len()).filter(is_rival);
        let standing = |&rival: &usize| {
            let game = seats[rival].game();
            (
                game.link().is_some_and(|it| it.items().is_sheltered(self.time)),
                versus::tiles_left(game),
            )
        };
        let leader = || rivals.min_by_key(standing);
        let chosen = self.aims[seat].filter(is_rival).or_else(leader);
        chosen.filter(|_| rules.has_attacks())
    }

    pub(super) fn target(&self, seat: usize, seats: &[Seat]) -> Option<Target> {
        let target = self.aimed_at(seat, seats)?;
        Some(Target {
            seat: target as u8,
            is_sheltered: seats[target].game().link()?.items().is_sheltered(self.time),
        })
    }

    pub(super) fn aim(&mut self, seat: usize, target: usize) {
        if let Some(aim) = self.aims.get_mut(seat) {
            *aim = Some(target).filter(|&it| *aim != Some(it) && it < self.sides.len());
        }
    }

    pub(super) fn leave(&mut self, seat: usize) {
        self.has_left.get_mut(seat).into_iter().for_each(|it| *it = true);
    }

    pub(super) fn stop(&mut self) {
        self.is_stopped = true;
    }

    /// A clock that has fallen behind the host's, as in a sleep, is put forward. None is put back.
    pub(super) fn catch_up(&mut self, now: Millis, elapsed: i64) {
        self.zero = self.zero.min(now.cast_signed().saturating_sub(elapsed));
    }

    pub(super) fn advance(&mut self, now: Millis, seats: &[Seat]) -> Vec<Effect> {
        if self.is_stopped {
            return Vec::new();
        }
        let before = self.countdown();
        self.elapsed = now.cast_signed().saturating_sub(self.zero);
        self.last_call = versus::last_call(seats.iter().map(Seat::game));
        let played = self.elapsed.max(0).cast_unsigned();
        self.time = self.time.max(played.min(self.last_call));
        match self.countdown() {
            same if same == before => Vec::new(),
            Some(_) => vec![Effect::Sound(Sound::Tick)],
            None => vec![Effect::Sound(Sound::Go)],
        }
    }

    pub(super) fn next_wake(&self, seats: &[Seat]) -> Option<Millis> {
        let due = seats.iter().filter_map(|seat| match seat {
            Seat::Bot(bot) if self.is_running() => bot.next_move_at(),
            _ => None,
        });
        let tick = TICK - self.elapsed.rem_euclid(TICK.cast_signed()).cast_unsigned();
        let soonest = due.map(|at| at.saturating_sub(self.time).max(1)).fold(tick, Millis::min);
        (!self.is_stopped && self.time < self.last_call).then_some(soonest)
    }

    /// The attack that reaches a seat now, with its thrower. None lands before it was thrown.
    pub(super) fn due(&self, seat: usize, seats: &[Seat]) -> Option<(u8, Attack)> {
        let is_here = matches!(seats[seat], Seat::Person(_) | Seat::Bot(_)) && !self.has_left(seat);
        if !is_here || !self.is_running() || seats[seat].game().link()?.deadline().is_none() {
            return None;
        }
        let logs: Vec<_> = seats.iter().map(|seat| &seat.record().steps[..]).collect();
        let (at, by, attack) = versus::owed(&logs, seat)?;
        (at <= self.time).then_some((by as u8, attack))
    }

    /// A seat's game has just ended.
    pub(super) fn finish(seat: usize, seats: &[Seat]) -> Vec<Effect> {
        vec![match seats[seat].person() {
            Some(person) if person.game().outcome().won => Effect::Sound(Sound::Win),
            Some(_) => Effect::Sound(Sound::Loss),
            None => Effect::Notify(Notice::RivalFinished(seat)),
        }]
    }
}
