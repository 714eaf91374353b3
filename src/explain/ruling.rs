//! What a game counts for, in words.

use crate::game::{GameKind, Mode, Ruling, judge};
use crate::i18n::{Message, msg};

/// For a game that begins. Most need no word.
pub fn at_the_start(ruling: Ruling, mode: Mode, is_race: bool) -> Option<Message> {
    match ruling {
        Ruling::Repeat if is_race => {
            Some(msg!("A race shows you the way, so it counts as practice."))
        }
        Ruling::Repeat => {
            Some(msg!("You have seen this deal before, so it goes on the practice leaderboard."))
        }
        Ruling::Void => Some(msg!("This level is still locked, so the game will not count.")),
        Ruling::Unranked if mode.family().is_ranked() => {
            Some(msg!("One slide solves this scramble, so it goes on no leaderboard."))
        }
        Ruling::Clean | Ruling::Paused | Ruling::Assisted | Ruling::Unranked => None,
    }
}

/// For a first try with no help, after so many pauses.
pub fn pauses(mode: Mode, pauses: u32) -> Option<Message> {
    let allowed = judge::pauses_allowed(mode)?;
    match mode.game() {
        _ if pauses == 0 || pauses < allowed => None,
        GameKind::Slide => {
            Some(msg!("A paused solve counts in your averages, but sets no record."))
        }
        GameKind::Link if pauses == allowed => {
            Some(msg!("That is your third pause. One more makes this game practice."))
        }
        GameKind::Link => Some(msg!("After more than three pauses, this game is practice.")),
    }
}

/// Why a finished game is practice.
pub fn reason(ruling: Ruling) -> Option<Message> {
    match ruling {
        Ruling::Paused => Some(msg!("paused")),
        Ruling::Assisted => Some(msg!("assisted")),
        Ruling::Repeat => Some(msg!("seen before")),
        Ruling::Clean | Ruling::Unranked | Ruling::Void => None,
    }
}
