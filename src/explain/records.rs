//! What is wrong with a record.

use crate::game::versus::{Foul, MatchError, SEATS};
use crate::game::{
    IllegalMove, Outcome, RECORD_VERSION, RecordError, ReplayError, SetupError, VerifyError,
};
use crate::i18n::{Message, msg};

impl From<RecordError> for Message {
    fn from(error: RecordError) -> Self {
        match error {
            RecordError::NotARecord => msg!("This is not a Linkslide record."),
            RecordError::NewerVersion(version) => msg!(
                "It is a version {} record from a newer Linkslide, and this one reads version {}. Please update Linkslide.",
                version,
                RECORD_VERSION
            ),
            RecordError::CutShort { line } => msg!("Line {}: the record is cut short.", line),
            RecordError::NotJson { line, detail } => {
                msg!("Line {}: this is not valid JSON ({}).", line, detail)
            }
            RecordError::WrongValue { line, detail } => {
                msg!("Line {}: the record is incomplete or wrong ({}).", line, detail)
            }
            RecordError::Code(error) => error.into(),
        }
    }
}

impl From<SetupError> for Message {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Link(error) => error.into(),
            SetupError::Slide(error) => error.into(),
        }
    }
}

impl From<IllegalMove> for Message {
    fn from(error: IllegalMove) -> Self {
        match error {
            IllegalMove::Link(error) => error.into(),
            IllegalMove::Slide(error) => error.into(),
            IllegalMove::OtherGame => msg!("That move belongs to the other game."),
        }
    }
}

impl From<ReplayError> for Message {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::Setup(error) => error.into(),
            ReplayError::Step(number, cause) => {
                msg!("Step {} of the record is an illegal move. {}", number, cause)
            }
        }
    }
}

impl From<VerifyError> for Message {
    fn from(error: VerifyError) -> Self {
        match error {
            VerifyError::Code(error) => error.into(),
            VerifyError::Rules(code) => {
                msg!("The record's rules are not those of {}.", code.to_string())
            }
            VerifyError::Opening(code) => {
                msg!("The record's opening layout is not the one that {} deals.", code.to_string())
            }
            VerifyError::Stage(code, stage) => msg!(
                "The record's layout for stage {} is not the one that {} deals.",
                stage + 1,
                code.to_string()
            ),
            VerifyError::Replay(error) => error.into(),
            VerifyError::Unfinished => msg!("The record stops before its game is finished."),
            VerifyError::Outcome { stated, played } => first_difference(stated, played),
        }
    }
}

impl From<Foul> for Message {
    fn from(foul: Foul) -> Self {
        match foul {
            Foul::Illegal(error) => error.into(),
            Foul::NotInAMatch => msg!("A match does not allow it."),
            Foul::NoRival => msg!("The other seat is no rival."),
            Foul::NotThrown => msg!("Nobody had thrown that attack."),
        }
    }
}

impl From<MatchError> for Message {
    fn from(error: MatchError) -> Self {
        match error {
            MatchError::Lineup => msg!(
                "A match needs from {} to {} seats, two sides and at least one round.",
                *SEATS.start(),
                *SEATS.end()
            ),
            MatchError::Rounds => msg!("The record has no round, or one after the match's end."),
            MatchError::Step { round, seat, step, foul } => msg!(
                "In round {}, step {} of seat {} is an illegal move. {}",
                round,
                step,
                seat + 1,
                foul
            ),
            MatchError::Places(round) => {
                msg!("The places of round {} are not those that its steps give.", round)
            }
        }
    }
}

fn first_difference(stated: Outcome, played: Outcome) -> Message {
    if stated.won && !played.won {
        msg!("The record states a win, but its game is not won.")
    } else if played.won && !stated.won {
        msg!("The record states a loss, but its game is won.")
    } else if stated.score != played.score {
        msg!("The record states a score of {}, but its steps give {}.", stated.score, played.score)
    } else if stated.ms != played.ms {
        msg!("The record states a time of {} ms, but its steps give {} ms.", stated.ms, played.ms)
    } else if stated.moves != played.moves {
        msg!("The record states {} moves, but its steps give {}.", stated.moves, played.moves)
    } else if stated.stars != played.stars {
        msg!("The record states {} stars, but its steps give {}.", stated.stars, played.stars)
    } else if stated.stage != played.stage {
        msg!(
            "The record states stage {}, but its steps give {}.",
            u16::from(stated.stage) + 1,
            u16::from(played.stage) + 1
        )
    } else if played.assisted {
        msg!("The record states a clean game, but its steps show an assisted one.")
    } else {
        msg!("The record states an assisted game, but its steps show a clean one.")
    }
}
