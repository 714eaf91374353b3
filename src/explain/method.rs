//! What the coach says. The words are enough without the marks.

use crate::i18n::{Message, msg};
use crate::rules::Direction;
use crate::rules::slide::Board;
use crate::rules::slide::method::{Advice, Aim, Stage};

/// What the next few moves are for.
pub fn aim(advice: &Advice, board: &Board) -> Message {
    let (tile, columns) = (advice.tile, u16::from(board.size().columns));
    let is_smallest = board.size().area() == 4;
    match advice.aim {
        Aim::Place if tile == 1 => msg!("Bring 1 to the top left corner."),
        Aim::Place if advice.target.column == 1 => {
            msg!("Bring {} to the place below {}.", tile, tile - columns)
        }
        Aim::Place => msg!("Bring {} to the right of {}.", tile, tile - 1),
        Aim::Pair { stage, tiles: [first, second], is_row } => {
            let corner = board.home(second);
            match (stage, is_row) {
                (Stage::Free, _) => {
                    msg!("{} is caught. Take it well away, even if {} has to move.", second, first)
                }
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
        Aim::Round { clockwise: true } if is_smallest => msg!("Turn the tiles clockwise."),
        Aim::Round { clockwise: false } if is_smallest => msg!("Turn the tiles anticlockwise."),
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
        None => msg!("Get the gap {}. {}", side, slide),
        Some(other) => msg!("Get the gap {}, without moving {}. {}", side, other, slide),
    }
}
