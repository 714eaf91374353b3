//! How a move is shown and heard, whoever made it.

use super::effect::{Animation, Effect, Notice};
use crate::game::Event;
use crate::rules::{link, slide};
use crate::sound::Sound;

/// The end of a game is left to the session, which knows whether it wins a race too.
pub(super) fn to(event: Event, seat: usize) -> Vec<Effect> {
    use link::Event as Link;
    use slide::Event as Slide;
    let used = |item| Effect::Animate(seat, Animation::Used(item));
    match event {
        Event::Link(Link::Matched { path, kind, points, combo, bombed }) => {
            let sound = if bombed { Sound::Bomb } else { Sound::Match(combo.max(1)) };
            let animation = Animation::Matched { path, kind, points, combo, bombed };
            vec![Effect::Sound(sound), Effect::Animate(seat, animation)]
        }
        Event::Link(Link::Refreshed { free }) => {
            let notice = free.then_some(Effect::Notify(Notice::FreeRefresh));
            [Effect::Sound(Sound::Refresh), used(link::Item::Tool(link::Tool::Refresh))]
                .into_iter()
                .chain(notice)
                .collect()
        }
        Event::Link(Link::Gained(item)) => {
            vec![Effect::Sound(Sound::Gain), Effect::Notify(Notice::Gained(seat, item))]
        }
        Event::Link(Link::GainedTime(ms)) => {
            vec![Effect::Sound(Sound::Gain), Effect::Notify(Notice::GainedTime(ms))]
        }
        Event::Link(Link::Thawed) => vec![Effect::Sound(Sound::Thaw)],
        Event::Link(Link::Unlocked) => {
            vec![Effect::Sound(Sound::Unlock), Effect::Notify(Notice::Unlocked)]
        }
        Event::Link(Link::ShieldRaised) => {
            vec![Effect::Sound(Sound::Shield), used(link::Item::Shield)]
        }
        Event::Link(Link::Thrown { attack, .. }) => {
            vec![Effect::Sound(Sound::Throw), used(link::Item::Attack(attack))]
        }
        Event::Link(Link::Hit { attack, by, impact }) => {
            let (sound, animation) = match impact {
                link::Impact::Landed => (Sound::Hit, Animation::Struck(attack)),
                link::Impact::Shielded | link::Impact::Sheltered => {
                    (Sound::Shield, Animation::Used(link::Item::Shield))
                }
            };
            let by = by.into();
            vec![
                Effect::Sound(sound),
                Effect::Animate(seat, animation),
                Effect::Notify(Notice::Hit { seat, by, attack, impact }),
            ]
        }
        Event::Slide(Slide::NextBoard) => vec![Effect::Sound(Sound::Gain)],
        Event::Link(Link::StageCleared) => vec![Effect::Sound(Sound::Win)],
        Event::Link(Link::Stepped) | Event::Slide(Slide::Slid { .. }) => {
            vec![Effect::Sound(Sound::Slide)]
        }
        Event::Link(
            Link::Hinted | Link::Assisted | Link::StageStarted | Link::Won { .. } | Link::Lost,
        )
        | Event::Slide(Slide::Hinted | Slide::Assisted | Slide::Solved { .. }) => Vec::new(),
    }
}

/// A rival's move is seen, but not heard.
pub(super) fn to_rivals(events: Vec<Event>, seat: usize) -> impl Iterator<Item = Effect> {
    let all = events.into_iter().flat_map(move |event| to(event, seat));
    all.filter(|it| matches!(it, Effect::Animate(..) | Effect::Notify(Notice::Hit { .. })))
}
