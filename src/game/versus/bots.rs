//! The ladder of bots, each with a speed and a style of its own.

use crate::i18n::{Message, msg};
use Temper::{Eager, Gentle, Patient};
use Tempo::{Bursts, FastFinish, FastStart, Steady};

/// For one move of a short solution. People slide faster, but make more than twice as many moves.
pub const SLIDE_MS: f64 = 1_300.0;

pub struct Bot {
    /// As records hold it. 1 to 5 are the strengths of the command line.
    pub number: u8,
    pub name: fn() -> Message,
    /// The name of a tile face.
    pub face: &'static str,
    /// What it multiplies the model's times by. `cargo bench -- versus` shows how they fare.
    pub slowness: f64,
    pub tempo: Tempo,
    pub temper: Temper,
}

/// How its speed varies through a board. Each comes to the same on average.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tempo {
    Steady,
    FastStart,
    FastFinish,
    Bursts,
}

/// When it attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Temper {
    Eager,
    /// In the second half of its board.
    Patient,
    /// Never.
    Gentle,
}

/// The slowest first.
#[rustfmt::skip]
pub static LADDER: [Bot; 12] = [
    row(1, || msg!("Snail"), "snail", 1.78, Steady, Patient),
    row(6, || msg!("Turtle"), "turtle", 1.54, FastFinish, Gentle),
    row(2, || msg!("Panda"), "panda", 1.33, Steady, Eager),
    row(7, || msg!("Penguin"), "penguin", 1.15, Bursts, Patient),
    row(3, || msg!("Hare"), "rabbit", 1.0, FastStart, Eager),
    row(8, || msg!("Monkey"), "monkey", 0.87, Bursts, Eager),
    row(4, || msg!("Tiger"), "tiger", 0.75, FastFinish, Patient),
    row(9, || msg!("Fox"), "fox", 0.65, FastStart, Patient),
    row(5, || msg!("Falcon"), "eagle", 0.56, FastFinish, Eager),
    row(10, || msg!("Owl"), "owl", 0.44, Steady, Gentle),
    row(11, || msg!("Octopus"), "octopus", 0.35, FastStart, Gentle),
    row(12, || msg!("Dragon"), "dragon", 0.27, Bursts, Gentle),
];

const fn row(
    number: u8,
    name: fn() -> Message,
    face: &'static str,
    slowness: f64,
    tempo: Tempo,
    temper: Temper,
) -> Bot {
    Bot { number, name, face, slowness, tempo, temper }
}

/// A bot's place on the ladder, from 0.
pub fn rung(number: u8) -> Option<usize> {
    LADDER.iter().position(|bot| bot.number == number)
}

pub fn numbered(number: u8) -> &'static Bot {
    &LADDER[rung(number).unwrap_or(0)]
}

impl Tempo {
    /// What the time for a move is multiplied by, with this share of the board done.
    pub fn factor(self, done: f32, moves: u32) -> f64 {
        match self {
            Steady => 1.0,
            FastStart => 0.7 + 0.6 * f64::from(done),
            FastFinish => 1.3 - 0.6 * f64::from(done),
            Bursts if moves.is_multiple_of(5) => 2.6,
            Bursts => 0.6,
        }
    }
}

impl Temper {
    pub fn attacks(self, done: f32) -> bool {
        self == Eager || self == Patient && done >= 0.5
    }
}
