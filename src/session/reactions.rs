//! How a move is shown and heard, whoever made it.

use super::effect::{Animation, Effect, Notice};
use crate::game::Event;
use crate::rules::link::{self, Impact, Item, Tool};
use crate::rules::slide;
use crate::sound::Sound;

/// The end of a game is left to the session, which knows whether it wins a race too.
pub fn to(event: Event, seat: usize) -> Vec<Effect> {
    use slide::Event as Slide;
    match event {
        Event::Link(event) => to_link(event, seat),
        Event::Slide(Slide::Slid { .. }) => vec![Effect::Sound(Sound::Slide)],
        Event::Slide(Slide::NextBoard) => vec![Effect::Sound(Sound::Gain)],
        Event::Slide(Slide::Hinted | Slide::Assisted | Slide::Solved { .. }) => Vec::new(),
    }
}

fn to_link(event: link::Event, seat: usize) -> Vec<Effect> {
    use link::Event as Link;
    let (sound, notify) = (Effect::Sound, Effect::Notify);
    let used = |item| Effect::Animate(seat, Animation::Used(item));
    match event {
        Link::Matched { path, kind, points, combo, bombed } => {
            let heard = if bombed { Sound::Bomb } else { Sound::Match(combo.max(1)) };
            let animation = Animation::Matched { path, kind, points, combo, bombed };
            vec![sound(heard), Effect::Animate(seat, animation)]
        }
        Link::Refreshed { free } => {
            let mut effects = vec![sound(Sound::Refresh), used(Item::Tool(Tool::Refresh))];
            effects.extend(free.then_some(notify(Notice::FreeRefresh)));
            effects
        }
        Link::Gained(item) => vec![sound(Sound::Gain), notify(Notice::Gained(seat, item))],
        Link::GainedTime(ms) => vec![sound(Sound::Gain), notify(Notice::GainedTime(ms))],
        Link::Thawed => vec![sound(Sound::Thaw)],
        Link::Unlocked => vec![sound(Sound::Unlock), notify(Notice::Unlocked)],
        Link::ShieldRaised => vec![sound(Sound::Shield), used(Item::Shield)],
        Link::Thrown { attack, .. } => vec![sound(Sound::Throw), used(Item::Attack(attack))],
        Link::Hit { attack, by, impact } => {
            let notice = notify(Notice::Hit { seat, by: by.into(), attack, impact });
            let (heard, animation) = match impact {
                Impact::Landed => (Sound::Hit, Animation::Struck(attack)),
                Impact::Shielded | Impact::Sheltered => {
                    (Sound::Shield, Animation::Used(Item::Shield))
                }
            };
            vec![sound(heard), Effect::Animate(seat, animation), notice]
        }
        Link::StageCleared => vec![sound(Sound::Win)],
        Link::Stepped => vec![sound(Sound::Slide)],
        Link::Hinted | Link::Assisted | Link::StageStarted => Vec::new(),
        Link::Won { .. } | Link::Lost => Vec::new(),
    }
}

/// A rival's move is seen, but not heard.
pub(super) fn to_rivals(events: Vec<Event>, seat: usize) -> impl Iterator<Item = Effect> {
    let all = events.into_iter().flat_map(move |event| to(event, seat));
    all.filter(|it| matches!(it, Effect::Animate(..) | Effect::Notify(Notice::Hit { .. })))
}
