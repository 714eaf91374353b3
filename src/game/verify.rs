//! Checks that a record is the game that it claims to be.

use super::{Action, Outcome, Record, Replay, Setup, Source};
use crate::i18n::{Message, msg};
use crate::rules::link;

impl Replay {
    /// Plays the record again, and names the first thing that disagrees.
    ///
    /// This is no proof against cheating: a program can write a legal record with any times.
    pub fn verify(&self) -> Result<(), Message> {
        check_setup(&self.record)?;
        let game = self.record.replay()?;
        check_stages(&self.record)?;
        if !game.is_over() {
            return Err(msg!("The record stops before its game is finished."));
        }
        check_outcome(self.outcome, game.outcome())
    }
}

fn check_setup(record: &Record) -> Result<(), Message> {
    let code = record.code;
    let dealt = match (&record.setup, code.mode.family().source) {
        (Setup::Link(setup), Source::OwnRules) => Setup::custom(setup.plan.clone(), code.seed),
        (_, Source::Given(_)) => return Ok(()),
        _ => Setup::of(code)?,
    };
    match (&record.setup, &dealt) {
        (Setup::Link(recorded), Setup::Link(dealt)) if recorded.plan != dealt.plan => Err(msg!(
            "The record's rules are not those of {}.",
            code.to_string()
        )),
        (recorded, dealt) if recorded != dealt => Err(msg!(
            "The record's opening layout is not the one that {} deals.",
            code.to_string()
        )),
        _ => Ok(()),
    }
}

/// A code fixes the board of every stage. It does not fix refreshes, which may improve.
fn check_stages(record: &Record) -> Result<(), Message> {
    let Setup::Link(setup) = &record.setup else {
        return Ok(());
    };
    let boards = record.steps.iter().filter_map(|step| match &step.action {
        Action::Link(link::Action::NextStage(board)) => Some(board),
        _ => None,
    });
    for (board, stage) in boards.zip(1..u8::MAX) {
        if *board != link::deal(&setup.plan, record.code.seed, stage).board {
            return Err(msg!(
                "The record's layout for stage {} is not the one that {} deals.",
                stage + 1,
                record.code.to_string()
            ));
        }
    }
    Ok(())
}

fn check_outcome(stated: Outcome, played: Outcome) -> Result<(), Message> {
    Err(if stated == played {
        return Ok(());
    } else if stated.won && !played.won {
        msg!("The record states a win, but its game is not won.")
    } else if played.won && !stated.won {
        msg!("The record states a loss, but its game is won.")
    } else if stated.score != played.score {
        msg!(
            "The record states a score of {}, but its steps give {}.",
            stated.score,
            played.score
        )
    } else if stated.ms != played.ms {
        msg!(
            "The record states a time of {} ms, but its steps give {} ms.",
            stated.ms,
            played.ms
        )
    } else if stated.moves != played.moves {
        msg!(
            "The record states {} moves, but its steps give {}.",
            stated.moves,
            played.moves
        )
    } else if stated.stars != played.stars {
        msg!(
            "The record states {} stars, but its steps give {}.",
            stated.stars,
            played.stars
        )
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
    })
}
