//! Checks that a record is the game that it claims to be.

use super::{Action, Code, CodeError, Outcome, Record, ReplayError, Setup, Source};
use crate::rules::link;

/// The first thing in a record that disagrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VerifyError {
    Code(CodeError),
    Rules(Code),
    Opening(Code),
    /// The board of this stage, counted from 0.
    Stage(Code, u8),
    Replay(ReplayError),
    Unfinished,
    Outcome {
        stated: Outcome,
        played: Outcome,
    },
}

pub fn check(record: &Record, stated: Outcome) -> Result<(), VerifyError> {
    check_setup(record)?;
    let game = record.replay().map_err(VerifyError::Replay)?;
    check_stages(record)?;
    match game.outcome() {
        _ if !game.is_over() => Err(VerifyError::Unfinished),
        played if played != stated => Err(VerifyError::Outcome { stated, played }),
        _ => Ok(()),
    }
}

fn check_setup(record: &Record) -> Result<(), VerifyError> {
    let code = record.code;
    let expected = match (&record.setup, code.mode.family().source) {
        (setup, _) if setup.game() != code.mode.game() => return Err(VerifyError::Rules(code)),
        (Setup::Link(setup), Source::OwnRules) => Setup::custom(setup.plan.clone(), code.seed),
        (Setup::Link(setup), Source::Given(_)) => link::Setup::given(setup.board.clone())
            .map(Setup::Link)
            .map_err(|_| VerifyError::Rules(code))?,
        (Setup::Slide(_) | Setup::Series(_), Source::Given(_)) => return Ok(()),
        _ => Setup::of(code).map_err(VerifyError::Code)?,
    };
    match (&record.setup, &expected) {
        (Setup::Link(recorded), Setup::Link(expected)) if !recorded.has_rules_of(expected) => {
            Err(VerifyError::Rules(code))
        }
        (Setup::Link(recorded), Setup::Link(expected)) if recorded.board == expected.board => {
            Ok(())
        }
        (recorded, expected) if recorded != expected => Err(VerifyError::Opening(code)),
        _ => Ok(()),
    }
}

/// A code fixes the board of every stage. It does not fix refreshes, which may improve.
fn check_stages(record: &Record) -> Result<(), VerifyError> {
    let Setup::Link(setup) = &record.setup else {
        return Ok(());
    };
    let boards = record.steps.iter().filter_map(|step| match &step.action {
        Action::Link(link::Action::NextStage(board)) => Some(board),
        _ => None,
    });
    for (board, stage) in boards.zip(1..u8::MAX) {
        if *board != link::deal(&setup.plan, record.code.seed, stage).board {
            return Err(VerifyError::Stage(record.code, stage));
        }
    }
    Ok(())
}
