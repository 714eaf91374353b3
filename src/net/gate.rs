//! The secrets that a host takes, and the wait after too many wrong codes.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use crate::room::{Refusal, Secret};

const WRONG_CODES_FOR_A_WAIT: u8 = 5;
const WAIT: Duration = Duration::from_secs(60);
/// While this many addresses have guessed of late, every other one waits too. One machine can
/// take many addresses.
const MOST_GUESSERS: usize = 16;

#[derive(Default)]
pub struct Gate {
    pub secrets: Vec<Secret>,
    /// How many wrong codes each has tried, and when those are forgotten.
    guesses: HashMap<IpAddr, (u8, Instant)>,
}

impl Gate {
    /// The ticket with this number, or with none the room's code.
    pub fn secret(&self, ticket: Option<u64>) -> Result<Secret, Refusal> {
        if self.secrets.is_empty() {
            return Err(Refusal::Closed);
        }
        let found = self.secrets.iter().find(|it| it.ticket_number() == ticket);
        found.cloned().ok_or(Refusal::TooLate)
    }

    /// Checks and counts a guess in one step, so that many connections at once gain nothing.
    /// During a wait `check` is not run, so not even its time tells whether the code was right.
    pub fn try_code<T>(
        &mut self,
        now: Instant,
        from: IpAddr,
        check: impl FnOnce() -> Option<T>,
    ) -> Result<T, Refusal> {
        self.guesses.retain(|_, (_, until)| now < *until);
        let wait = |left: Duration| Refusal::Wait(left.as_millis().div_ceil(1000) as u32);
        let count = match self.guesses.get(&from) {
            Some(&(WRONG_CODES_FOR_A_WAIT.., until)) => return Err(wait(until - now)),
            Some(&(count, _)) => count,
            None if self.guesses.len() >= MOST_GUESSERS => return Err(wait(WAIT)),
            None => 0,
        };
        check().ok_or_else(|| {
            self.guesses.insert(from, (count + 1, now + WAIT));
            Refusal::WrongCode
        })
    }
}
