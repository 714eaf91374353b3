//! What is said of challenges.

use std::cmp::Ordering;

use super::format;
use crate::formats::line::LineFlaw;
use crate::game::challenge::{Challenge, ChallengeError, LONGEST_CHALLENGE};
use crate::i18n::{Message, msg};
use crate::session::RaceResult;
use crate::store::challenges::Score;

impl From<ChallengeError> for Message {
    fn from(error: ChallengeError) -> Self {
        match error {
            ChallengeError::Line(LineFlaw::TooLong) => msg!(
                "This game is too long for a challenge, which has at most {} characters.",
                LONGEST_CHALLENGE
            ),
            ChallengeError::Line(LineFlaw::Damaged) => {
                msg!("This challenge is damaged or cut short. Copy the whole line again.")
            }
            ChallengeError::Line(LineFlaw::NewerVersion) => {
                msg!("This challenge is from a newer Linkslide. Please update Linkslide.")
            }
            ChallengeError::Code(error) => msg!("No challenge can be made of this game. {}", error),
        }
    }
}

/// The game and its result. For an answer, both results and who won.
pub fn summary(Challenge { replay, answered }: &Challenge) -> Message {
    let (mode, name) = (replay.record.code.mode, format::player(&replay.profile));
    let game = format::at_pace(format::game(mode, &replay.record.title), replay.record.pace());
    let result =
        |name: &Message, outcome| msg!("{}: {}", name.clone(), format::result(mode, outcome));
    let mut parts = vec![game, result(&name, replay.outcome)];
    if let Some(answered) = answered {
        let other = format::player(&answered.name);
        parts.push(result(&other, answered.outcome()));
        parts.push(match RaceResult::compare(mode, replay.outcome, answered.outcome()).0 {
            Ordering::Greater => msg!("{} wins the race", name),
            Ordering::Less => msg!("{} wins the race", other),
            Ordering::Equal => msg!("A dead heat"),
        });
    }
    format::dotted(parts)
}

pub fn tally(friend: &str, score: Score) -> Message {
    msg!("All challenges: you {} : {} {}", score.wins, score.losses, format::player(friend))
}
