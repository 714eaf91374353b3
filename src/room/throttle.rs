//! How fast a client takes photos and rounds from its host. Each is work for another thread, which
//! would pile up if a host could send them at the speed of the network.

use std::sync::Arc;

use super::event::{Effect, Event, Parting};
use crate::game::versus::MOST_ROUNDS;
use crate::rules::Millis;

const TIME_BETWEEN_PHOTOS: Millis = 1_000;
/// For a round's start, and again for its result. A true round has a countdown of three seconds.
const TIME_FOR_A_ROUND: Millis = 1_000;
/// One who comes back may be owed the results of two whole matches.
const MOST_AHEAD: Millis = 2 * (MOST_ROUNDS as Millis + 1) * TIME_FOR_A_ROUND;

#[derive(Default)]
pub(super) struct Throttle {
    /// The latest, if it came too soon after another.
    photo: Option<Arc<[u8]>>,
    next_photo_at: Millis,
    /// When the rounds so far will have had their time.
    rounds_until: Millis,
}

impl Throttle {
    /// Takes the effects of a message from the host, and holds back any photo among them.
    pub fn check(&mut self, now: Millis, effects: &mut Vec<Effect>) -> Result<(), Parting> {
        effects.retain(|effect| {
            match effect {
                Effect::Event(Event::Photo(jpeg)) => {
                    self.photo = Some(jpeg.clone());
                    return false;
                }
                Effect::Event(Event::Round(..) | Event::Played(..)) => {
                    self.rounds_until = self.rounds_until.max(now) + TIME_FOR_A_ROUND;
                }
                _ => {}
            }
            true
        });
        if self.rounds_until > now + MOST_AHEAD {
            return Err(Parting::Garbled);
        }
        Ok(())
    }

    /// The photo that was held back, once it is due.
    pub fn release(&mut self, now: Millis) -> Option<Effect> {
        let jpeg = self.photo.take_if(|_| now >= self.next_photo_at)?;
        self.next_photo_at = now + TIME_BETWEEN_PHOTOS;
        Some(Effect::Event(Event::Photo(jpeg)))
    }
}
