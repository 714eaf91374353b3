//! What a gift holds. Records depend on it.

use super::layout::Id;
use super::{Allowance, Event, Item, MOST_TOOLS, Tool};
use crate::rules::Millis;

const TIME: Millis = 15_000;

/// Gives more time or one of the counted tools. The tile's number picks among those the game has.
pub(super) fn open(
    tile: Id,
    left: &mut Option<Millis>,
    stretch: Millis,
    tools: &mut [Allowance; 3],
) -> Option<Event> {
    let counted = [Tool::Hint, Tool::Bomb, Tool::Refresh].into_iter();
    let counted = counted.filter(|&tool| tools[tool as usize] != Allowance::Unlimited);
    let gifts = counted.map(|tool| Event::Gained(Item::Tool(tool)));
    let gifts: Vec<Event> = gifts.chain(left.map(|_| Event::GainedTime(TIME * stretch))).collect();
    let gift = gifts[usize::from(tile).checked_rem(gifts.len())?].clone();
    match gift {
        Event::Gained(Item::Tool(tool)) => tools[tool as usize].gain(MOST_TOOLS),
        _ => *left = left.map(|left| left + TIME * stretch),
    }
    Some(gift)
}
