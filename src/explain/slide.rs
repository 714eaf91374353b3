//! What the rules of the sliding puzzle refuse.

use crate::i18n::{Message, msg};
use crate::rules::slide::{IllegalMove, NotABoard, SetupError, Unsolvable};

impl From<IllegalMove> for Message {
    fn from(error: IllegalMove) -> Self {
        match error {
            IllegalMove::GameOver => msg!("The game is already over."),
            IllegalMove::BackInTime => msg!("Its time is earlier than that of the move before it."),
            IllegalMove::OutOfLine(tile) => {
                msg!("Tile {} is not in the gap's row or column.", tile)
            }
            IllegalMove::NothingToUndo => msg!("There is nothing to undo."),
            IllegalMove::NothingToRedo => msg!("There is nothing to redo."),
        }
    }
}

impl From<SetupError> for Message {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Unsolvable(why) => why.into(),
            SetupError::Solved => msg!("This board is already solved."),
        }
    }
}

impl From<Unsolvable> for Message {
    fn from(why: Unsolvable) -> Self {
        let parity = msg!(
            "This board cannot be solved: its parity is wrong. With the gap slid to the last cell, an odd number of pairs of tiles are out of order, and no slides can make that number even. Exchanging any two tiles, such as {} and {}, would make it solvable.",
            why.last_tile - 1,
            why.last_tile
        );
        if !why.reaches_gap_first {
            return parity;
        }
        parity.and(msg!(
            "It would be solvable toward a goal with the gap first, which some programs use. Here the goal has the gap last."
        ))
    }
}

impl From<NotABoard> for Message {
    fn from(_: NotABoard) -> Self {
        msg!("a sliding board needs 2 to 20 equal rows, with each tile once")
    }
}
