//! Why a replay link cannot be read or written.

use crate::formats::slidysim::{LinkFlaw, MOST_BYTES};
use crate::i18n::{Message, msg};

impl From<LinkFlaw> for Message {
    fn from(flaw: LinkFlaw) -> Self {
        match flaw {
            LinkFlaw::TooLong => {
                msg!("This replay link holds too much. The limit is {} MB.", MOST_BYTES >> 20)
            }
            LinkFlaw::Damaged => {
                msg!("This replay link is damaged or cut short. Copy the whole link again.")
            }
            LinkFlaw::NotOneSolve => msg!(
                "This replay link is of several solves, or of another mode. Copy the link of one standard solve."
            ),
            LinkFlaw::Size { columns, rows } => {
                msg!("This replay link is of a {}×{}. Boards go from 2×2 to 20×20.", columns, rows)
            }
            LinkFlaw::Solve(why) => msg!("This replay link holds no solve. {}", why),
            LinkFlaw::TimesOutOfOrder => msg!("The times in this replay link go backward."),
            LinkFlaw::TimeCount { times, moves } => {
                msg!("This replay link has {} times for {} moves.", times, moves)
            }
        }
    }
}

pub fn unsuitable() -> Message {
    msg!("A replay link holds one sliding board, solved to the end. This game is not one.")
}
