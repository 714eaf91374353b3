//! What the lessons say. The reasons, which have pictures, are in `reasons.rs`.

use crate::game::Help;
use crate::game::lessons::{self, COURSE, Mistake, PASSES, Standing};
use crate::i18n::{Message, msg};

/// A lesson's title, and its task.
pub fn teaching(number: u8) -> (Message, Message) {
    match number {
        1 => (
            msg!("The gap"),
            msg!("Put 1, 2 and 3 in order. Click a tile beside the gap, or use the arrow keys."),
        ),
        2 => (
            msg!("Moving one tile"),
            msg!(
                "Bring 1 to the top left corner. Take the gap round in front of it, again and again."
            ),
        ),
        3 => (
            msg!("The top row"),
            msg!("Finish the top row. Its last two tiles, 2 and 3, go in together."),
        ),
        4 => (msg!("A swapped pair"), msg!("Finish the top row. First take 3 well away from 2.")),
        5 => (
            msg!("The last two rows"),
            msg!("Solve it, and leave the top row alone. 4 and 7 go in together."),
        ),
        9 => (
            msg!("A swapped column"),
            msg!("Solve it, and leave the top row alone. First take 7 well away from 4."),
        ),
        6 => (
            msg!("A whole 3×3"),
            msg!("Solve it: the top row, then the left column, then the last three."),
        ),
        7 => (msg!("A longer row"), msg!("Finish the top row: 1, then 2, then 3 and 4 together.")),
        10 => (
            msg!("The end of a 4×4"),
            msg!(
                "Solve it, and leave the top two rows alone: 9 with 13, then 10 with 14, then the last three."
            ),
        ),
        _ => (
            msg!("A whole 4×4"),
            msg!(
                "Solve it: row by row until two are left, then column by column. This works for any size."
            ),
        ),
    }
}

/// The heading of a board that has this much help.
pub fn stage(help: Help, passes: u32) -> Message {
    match help {
        Help::Watch => msg!("First, watch"),
        Help::Guided => msg!("With the coach"),
        Help::Aim => msg!("With only the aim"),
        Help::Alone => msg!("Alone: board {} of {}", (passes + 1).min(PASSES), PASSES),
    }
}

/// Of a lesson that has been begun.
pub fn progress(standing: &Standing) -> Option<Message> {
    match standing.help {
        _ if standing.is_learned() => Some(msg!("Learned")),
        Help::Watch => None,
        help => Some(stage(help, standing.passes)),
    }
}

pub fn mistake(mistake: Mistake) -> Message {
    match mistake {
        Mistake::MovedFinished => {
            msg!("That tile was home for good, and must stay. Here is a little more help.")
        }
        Mistake::TooManyMoves => msg!("That is a long way round. Here is a little more help."),
    }
}

/// The heading, the remark and the main button at the end of a board. `passes` include it.
pub fn verdict(number: u8, help: Help, won: bool, passes: u32) -> [Message; 3] {
    let (heading, remark) = match (help, won) {
        (Help::Watch, _) => (msg!("That is the way"), msg!("Now you do it, with the coach.")),
        (Help::Guided | Help::Aim, false) => (
            msg!("That took some help"),
            msg!("Try another board with the coach, and make every move yourself."),
        ),
        (Help::Alone, false) => {
            (msg!("That took some help"), msg!("Try one with the aim again. Your passes are kept."))
        }
        (Help::Guided, true) => {
            (msg!("Well done!"), msg!("Next, you are told the aim, and find the way yourself."))
        }
        (Help::Aim, true) => (
            msg!("Well done!"),
            msg!("Now try it alone. To pass, move no finished tile, and take no long way round."),
        ),
        (Help::Alone, true) if passes < PASSES => {
            (msg!("Well done!"), msg!("Passed alone: {} of {}.", passes, PASSES))
        }
        (Help::Alone, true) if lessons::after(number).is_none() => {
            let remark = msg!(
                "That was the last lesson. The coach is beside every board, whenever you want it."
            );
            return [msg!("You can solve a 4×4!"), remark, msg!("Play a 4×4")];
        }
        (Help::Alone, true) => {
            let remark =
                msg!("Lesson {} of {} is learned.", lessons::place_in_course(number), COURSE.len());
            return [msg!("Well done!"), remark, msg!("Next lesson")];
        }
    };
    [heading, remark, msg!("Next board")]
}
