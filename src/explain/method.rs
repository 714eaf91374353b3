//! What the coach says, and what the lessons teach. The words are enough without the marks.

use crate::i18n::{Message, msg};
use crate::rules::Direction;
use crate::rules::slide::Board;
use crate::rules::slide::method::{Advice, Aim, Stage};

/// What the next few moves are for.
pub fn aim(advice: &Advice, board: &Board) -> Message {
    let (tile, columns) = (advice.tile, board.size().columns);
    match advice.aim {
        Aim::Place if tile == 1 => msg!("Bring 1 to the top left corner."),
        Aim::Place if advice.target.column == 1 => {
            msg!("Bring {} to the place below {}.", tile, tile - columns)
        }
        Aim::Place => msg!("Bring {} to the right of {}.", tile, tile - 1),
        Aim::Pair { stage, tiles: [first, second], is_row } => {
            let corner = board.home(second);
            match (stage, is_row) {
                (Stage::Free, _) => msg!(
                    "{} is in the way of {}. Move it out of their corner first.",
                    second,
                    first
                ),
                (Stage::Corner, true) if corner.row == 1 => {
                    msg!("Bring {} to the top right corner, then {} below it.", first, second)
                }
                (Stage::Corner, true) => msg!(
                    "Bring {} to the right end of row {}, then {} below it.",
                    first,
                    corner.row,
                    second
                ),
                (Stage::Corner, false) => msg!(
                    "Bring {} to the bottom of column {}, then {} to its right.",
                    first,
                    corner.column,
                    second
                ),
                (Stage::Follow, true) => {
                    msg!("Leave {} there, and bring {} below it.", first, second)
                }
                (Stage::Follow, false) => {
                    msg!("Leave {} there, and bring {} to its right.", first, second)
                }
                (Stage::Turn, _) => msg!("Turn {} and {} into place together.", first, second),
            }
        }
        Aim::Round { clockwise: true } => msg!("Turn the last three tiles clockwise."),
        Aim::Round { clockwise: false } => msg!("Turn the last three tiles anticlockwise."),
    }
}

/// How to make the next slide that matters.
pub fn step(advice: &Advice) -> Message {
    let tile = advice.tile;
    let (side, slide) = match advice.direction {
        Direction::Up => (msg!("above {}", tile), msg!("Slide {} up.", tile)),
        Direction::Down => (msg!("below {}", tile), msg!("Slide {} down.", tile)),
        Direction::Left => (msg!("to the left of {}", tile), msg!("Slide {} left.", tile)),
        Direction::Right => (msg!("to the right of {}", tile), msg!("Slide {} right.", tile)),
    };
    match advice.spared {
        _ if advice.route.len() == 1 => slide,
        None => {
            msg!("Get the gap {}, moving neither {} nor a finished tile. {}", side, tile, slide)
        }
        Some(other) => msg!(
            "Get the gap {}, moving neither {} nor {} nor a finished tile. {}",
            side,
            tile,
            other,
            slide
        ),
    }
}

/// The title and the teaching of a lesson, counted from 1.
pub fn lesson(number: u8) -> (Message, Message) {
    match number {
        1 => (
            msg!("The gap"),
            msg!(
                "A tile beside the gap can slide into it. Click the tile, or press the arrow key for the way that it goes."
            ),
        ),
        2 => (
            msg!("Moving one tile"),
            msg!(
                "A tile moves only when the gap is in front of it. After each slide the gap is behind it, so take the gap round again."
            ),
        ),
        3 => (
            msg!("The top row"),
            msg!(
                "A row’s last two tiles go in together. Park the first at the row’s end with the second below it, then turn both in."
            ),
        ),
        4 => (
            msg!("A swapped pair"),
            msg!(
                "Sometimes a row’s last tile is caught in its neighbour’s place. Take it well out of the way, and the trick works again."
            ),
        ),
        5 => (
            msg!("The last two rows"),
            msg!(
                "Do these column by column, with the same trick on its side. The three tiles that are left only need turning."
            ),
        ),
        6 => (
            msg!("A whole 3×3"),
            msg!(
                "The top row, then the left column, then the last three. Try to guess each step before you read it."
            ),
        ),
        7 => (
            msg!("A longer row"),
            msg!(
                "A longer row is no harder. Place its tiles one by one, and its last two together."
            ),
        ),
        _ => (
            msg!("A whole 4×4"),
            msg!(
                "Row by row until two are left, then column by column. This solves a board of any size."
            ),
        ),
    }
}
