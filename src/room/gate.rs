//! The code that lets a guest in, and the wait after too many wrong ones.

use core::net::IpAddr;
use std::collections::HashMap;
use std::fmt;

use super::message::Refusal;
use crate::formats::text;
use crate::rules::{Dice, Millis};

const DIGITS: usize = 6;
const WRONG_CODES_FOR_A_WAIT: u8 = 5;
const WAIT: Millis = 60_000;
/// While this many addresses have guessed of late, every other one waits too.
const MOST_GUESSERS: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomCode(String);

pub(super) struct Gate {
    pub code: RoomCode,
    /// How many wrong codes each has sent, and when it sent the last.
    guesses: HashMap<IpAddr, (u8, Millis)>,
}

impl RoomCode {
    pub fn random(dice: &mut Dice) -> Self {
        Self((0..DIGITS).map(|_| dice.below(10).to_string()).collect())
    }

    /// Six digits of either width, with any spaces or hyphens between them.
    pub fn parse(typed: &str) -> Option<Self> {
        let mut code = text::narrow(typed).to_string();
        code.retain(|c| !c.is_whitespace() && c != '-');
        (code.len() == DIGITS && code.bytes().all(|it| it.is_ascii_digit())).then_some(Self(code))
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Gate {
    pub fn new(code: RoomCode) -> Self {
        let guesses = HashMap::new();
        Self { code, guesses }
    }

    /// During a wait the right code is refused too, or the answer would still tell which it is.
    pub fn admit(&mut self, now: Millis, from: IpAddr, code: &str) -> Result<(), Refusal> {
        self.guesses.retain(|_, (_, at)| now < *at + WAIT);
        let wait = |since: Millis| Refusal::Wait((since + WAIT - now).div_ceil(1000) as u32);
        match self.guesses.get(&from) {
            Some(&(count, at)) if count >= WRONG_CODES_FOR_A_WAIT => Err(wait(at)),
            None if self.guesses.len() >= MOST_GUESSERS => Err(wait(now)),
            _ if code == self.code.0 => Ok(()),
            earlier => {
                let count = earlier.map_or(0, |guesses| guesses.0);
                self.guesses.insert(from, (count + 1, now));
                Err(Refusal::WrongCode)
            }
        }
    }
}
