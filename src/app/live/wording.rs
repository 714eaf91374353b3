//! What is said of a session's notices, and whether to all or only to screen readers.

use crate::app::services::Cue;
use crate::explain::lessons;
use crate::explain::ruling;
use crate::formats::text;
use crate::game::{Feature, Mode, Replay};
use crate::i18n::{Message, msg};
use crate::rules::link::{Attack, Impact, Item, Tool};
use crate::session::Notice;

/// `name` gives that of a seat's player.
pub(super) fn notice(notice: Notice, mode: Mode, name: impl Fn(usize) -> Message) -> Cue {
    match notice {
        Notice::DifferentKinds => Cue::Announce(msg!("Those two are different.")),
        Notice::TooManyBends => Cue::Say(msg!("That path needs more than two bends.")),
        Notice::NoWay => Cue::Say(msg!("Other tiles block every way between those two.")),
        Notice::InIce => Cue::Say(msg!("That tile is in ice. Clear one beside it first.")),
        Notice::Locked => Cue::Say(msg!("That tile is locked. Clear the keys first.")),
        Notice::Unlocked => Cue::Say(msg!("The locks are open.")),
        Notice::ShortFuse(1) => Cue::Say(msg!("The next pair must clear the fuse!")),
        Notice::ShortFuse(pairs) => Cue::Say(msg!("A fuse runs out in {} pairs!", pairs)),
        Notice::GainedTime(ms) => Cue::Say(msg!("A gift: {} more seconds.", ms / 1000)),
        Notice::Gained(_, item) if !mode.family().has(Feature::Items) => {
            Cue::Say(msg!("New item: {}.", item_name(item)))
        }
        Notice::FreeRefresh => {
            Cue::Say(msg!("No pair was left, so the tiles were refreshed for free."))
        }
        Notice::LifeLost => Cue::Say(msg!("No pair was left. The refresh has cost a life.")),
        Notice::HintedPair(pair) => Cue::Announce(msg!(
            "Hint: row {}, column {} and row {}, column {}.",
            pair.from.row,
            pair.from.column,
            pair.to.row,
            pair.to.column
        )),
        Notice::HintedTile(tile) => Cue::Announce(msg!("Hint: slide tile {}.", tile)),
        Notice::Mistake(mistake) => Cue::Announce(lessons::mistake(mistake)),
        Notice::NowAssisted if mode.family().is_ranked() => {
            Cue::Say(msg!("This game is now assisted, so it goes on the practice leaderboard."))
        }
        Notice::NowAssisted => Cue::Announce(msg!("This game is now assisted.")),
        Notice::Pauses(count) => Cue::Say(ruling::pauses(mode, count).unwrap_or(msg!("Paused"))),
        Notice::Gained(_, item) => Cue::Announce(msg!("New item: {}.", item_name(item))),
        Notice::Hit { seat, by, attack, impact } => {
            Cue::Say(hit(name(by), name(seat), attack, impact))
        }
        Notice::Sheltered(seat) => {
            Cue::Say(msg!("{} has just been hit, and is safe for a few seconds.", name(seat)))
        }
        Notice::NothingWinnable => Cue::Say(msg!("No earlier position could be proved clearable.")),
        Notice::RivalFinished(seat) => Cue::Announce(msg!("{} has finished.", name(seat))),
    }
}

/// Whose game a record is.
pub fn name_on(replay: &Replay) -> Message {
    match replay.profile.as_str() {
        "" => msg!("Guest"),
        name => text::excerpt(name).into(),
    }
}

fn item_name(item: Item) -> Message {
    match item {
        Item::Tool(Tool::Hint) => msg!("Hint"),
        Item::Tool(Tool::Refresh) => msg!("Refresh"),
        Item::Tool(Tool::Bomb) => msg!("Bomb"),
        Item::Shield => msg!("Shield"),
        Item::Attack(Attack::Mirror) => msg!("Mirror"),
        Item::Attack(Attack::Blindfold) => msg!("Blindfold"),
        Item::Attack(Attack::Freeze) => msg!("Freeze"),
        Item::Attack(Attack::ExtraPairs) => msg!("Extra pairs"),
    }
}

fn hit(by: Message, victim: Message, attack: Attack, impact: Impact) -> Message {
    match (impact, attack) {
        (Impact::Shielded, _) => msg!("{} attacked {}, but hit the shield.", by, victim),
        (Impact::Sheltered, _) => msg!("{} attacked {}, but too soon.", by, victim),
        (Impact::Landed, Attack::Mirror) => msg!("{} mirrored {}!", by, victim),
        (Impact::Landed, Attack::Blindfold) => msg!("{} blindfolded {}!", by, victim),
        (Impact::Landed, Attack::Freeze) => msg!("{} froze {}!", by, victim),
        (Impact::Landed, Attack::ExtraPairs) => msg!("{} sent {} extra pairs!", by, victim),
    }
}
