//! What the rules of link-match refuse.

use crate::i18n::{Message, msg};
use crate::rules::link::{
    COLUMNS, Goal, IllegalMove, KINDS, LONGEST_SIDE, MOST_TOOLS, NotARectangle, Pair, PlanError,
    ROWS, SECONDS, SetupError, Tool,
};

impl From<IllegalMove> for Message {
    fn from(error: IllegalMove) -> Self {
        match error {
            IllegalMove::GameOver => msg!("The game is already over."),
            IllegalMove::BackInTime => msg!("Its time is earlier than that of the step before it."),
            IllegalMove::BetweenStages => msg!("The next stage has not begun."),
            IllegalMove::TimeLeft => msg!("The time has not run out."),
            IllegalMove::TooLate => msg!("The time had already run out."),
            IllegalMove::StageNotCleared => msg!("This stage is not cleared yet."),
            IllegalMove::NextStage(error) => error.into(),
            IllegalMove::NotJoinable(Pair { from, to }) => msg!(
                "Row {}, column {} and row {}, column {} are not a pair that can be joined.",
                from.row,
                from.column,
                to.row,
                to.column
            ),
            IllegalMove::NoneLeft(Tool::Hint) => msg!("There are no hints left."),
            IllegalMove::NoneLeft(Tool::Bomb) => msg!("There are no bombs left."),
            IllegalMove::NoneLeft(Tool::Refresh) => msg!("There are no refreshes left."),
            IllegalMove::RefreshChangesTiles => {
                msg!("A refresh must leave the same faces in the same set of cells.")
            }
            IllegalMove::RefreshNotFree => {
                msg!("A refresh is free only in a timed game in which no pair can be joined.")
            }
            IllegalMove::NoUndo => msg!("A timed game has no undo."),
            IllegalMove::NothingToUndo => msg!("There are not that many moves to undo."),
            IllegalMove::Frozen => msg!("The board was frozen."),
            IllegalMove::NoItem => msg!("That item cannot be used."),
            IllegalMove::NoHelpDue => msg!("The handicap gives no pair there."),
            IllegalMove::NothingToRedo => msg!("There is no move to redo."),
        }
    }
}

impl From<SetupError> for Message {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Plan(error) => error.into(),
            SetupError::Outline => {
                msg!("The layout does not have the size and shape that the rules give.")
            }
            SetupError::KindAbove(last) => {
                msg!("The layout has a kind above {}, which is the last in these rules.", last)
            }
            SetupError::Unpaired => msg!("The layout has a tile without a partner."),
        }
    }
}

impl From<PlanError> for Message {
    fn from(error: PlanError) -> Self {
        match error {
            PlanError::Size => msg!(
                "A board must have from {} to {} columns and from {} to {} rows.",
                *COLUMNS.start(),
                *COLUMNS.end(),
                *ROWS.start(),
                *ROWS.end()
            ),
            PlanError::Kinds => {
                msg!("A board must have from {} to {} kinds.", *KINDS.start(), *KINDS.end())
            }
            PlanError::Seconds => msg!(
                "A time limit must be from {} to {} seconds.",
                *SECONDS.start(),
                *SECONDS.end()
            ),
            PlanError::Tools => {
                msg!("A game can have at most {} of each tool, or no limit.", MOST_TOOLS)
            }
            PlanError::Unclearable => msg!("No order of pairs clears this board."),
            PlanError::ShapeDoesNotFit => msg!("The shape does not fit the size of the board."),
            PlanError::OddTiles(tiles) => msg!(
                "The shape has an odd number of tiles ({}), so one would be left over. Add or remove one.",
                tiles
            ),
            PlanError::NoRoomForKinds { tiles, kinds } => msg!(
                "A board of {} tiles has room for at most {} kinds, not {}. Choose fewer kinds or a larger board.",
                tiles,
                tiles / 2,
                kinds
            ),
            PlanError::NoRoomForMarks { wanted, plain } => msg!(
                "The special tiles need {} plain tiles, with two for the keys of any locks, but there are only {}.",
                wanted,
                plain
            ),
            PlanError::NoGoal(Goal::Ice) => msg!("The goal is to thaw the ice, but there is none."),
            PlanError::NoGoal(_) => msg!("The goal is to open the gifts, but there are none."),
            PlanError::NoDeal => msg!(
                "No deal was found that can be cleared. Stones, ice or locks shut some tiles in, so use fewer, or leave a way between them."
            ),
            PlanError::NoTiles => msg!("The board has no tiles."),
            PlanError::Unpaired(cell) => msg!(
                "The kind at row {}, column {} occurs an odd number of times, so one tile would be left over.",
                cell.row,
                cell.column
            ),
        }
    }
}

impl From<NotARectangle> for Message {
    fn from(_: NotARectangle) -> Self {
        msg!("A board must be a rectangle with sides from 1 to {}.", LONGEST_SIDE)
    }
}
