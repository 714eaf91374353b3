//! A finished game as one line for a chat, which a friend races.

mod line;
mod moves;
#[cfg(test)]
mod tests;

pub use line::{Answered, Challenge, ChallengeError, LONGEST_CHALLENGE};
