//! How a move is shown and heard, whoever made it.

use super::effect::{Animation, Effect, Notice};
use crate::game::Event;
use crate::rules::{link, slide};
use crate::sound::Sound;

/// The end of a game is left to the session, which knows whether it wins a race too.
pub(super) fn to(event: Event, seat: usize) -> Vec<Effect> {
    use link::Event as Link;
    use slide::Event as Slide;
    match event {
        Event::Link(Link::Matched {
            path,
            kind,
            points,
            combo,
            bombed,
        }) => {
            let sound = match bombed {
                true => Sound::Bomb,
                false => Sound::Match(combo.max(1)),
            };
            let animation = Animation::Matched {
                path,
                kind,
                points,
                bombed,
            };
            vec![Effect::Sound(sound), Effect::Animate(seat, animation)]
        }
        Event::Link(Link::Refreshed { free }) => {
            let notice = free.then_some(Effect::Notify(Notice::FreeRefresh));
            let sound = [Effect::Sound(Sound::Refresh)];
            sound.into_iter().chain(notice).collect()
        }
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
