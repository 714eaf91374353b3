//! The code that lets a client in.

use std::fmt;

use crate::formats::text;
use crate::rules::Dice;

const DIGITS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomCode(String);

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
