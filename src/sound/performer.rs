//! Carrying out a speaker's requests, with the device open only while it is needed.

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::mix::Mix;
use super::music::{Piece, Place};
use super::score::{self, Sound};

/// A sound that a slow device has held up for longer no longer belongs to its cause.
const LATE: Duration = Duration::from_millis(400);

pub enum Request {
    Play { sound: Sound, volume: u8, given: Instant },
    Music(Option<(Piece, u8)>),
}

/// What is remembered while the device is closed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Performer {
    music: Option<(Piece, u8)>,
    left_off: Option<Place>,
}

impl Performer {
    /// Plays until `next` times out with no music to be heard, or the speaker is dropped.
    pub fn perform<D>(
        &mut self,
        first: Request,
        mut next: impl FnMut() -> Result<Request, RecvTimeoutError>,
        mut open: impl FnMut(Mix) -> Option<D>,
    ) {
        let mut request = Ok(first);
        let mut is_wanted = true;
        while is_wanted {
            let mix = Mix::default();
            let device = open(mix.clone());
            let mut last_seen = None;
            is_wanted = loop {
                match request {
                    Ok(Request::Music(music)) => self.music = music,
                    Ok(Request::Play { sound, volume, given }) => {
                        if device.is_some() && given.elapsed() < LATE {
                            mix.add(&score::render(sound), volume);
                        }
                    }
                    Err(RecvTimeoutError::Timeout) if device.is_some() && self.music.is_some() => {
                        // Music that stands still has lost its device, so another is opened.
                        if mix.place() == last_seen {
                            break true;
                        }
                        last_seen = mix.place();
                    }
                    Err(_) => break false,
                }
                if device.is_some() {
                    mix.set_music(self.music, self.left_off);
                }
                request = next();
            };
            self.left_off = mix.place().or(self.left_off);
            request = Ok(Request::Music(self.music));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::sound::synth::RATE;
    use crate::sound::tests::{heard, peak};

    const ON: Step = Step::Ask(Request::Music(Some((Piece::Sakura, 100))));
    const OFF: Step = Step::Ask(Request::Music(None));
    const SECOND: usize = RATE as usize;

    enum Step {
        Ask(Request),
        /// The device takes a second of the mix.
        Listen,
        /// The idle time passes with no request.
        Quiet,
    }

    #[derive(Default)]
    struct Outcome {
        openings: usize,
        peaks: Vec<f32>,
    }

    fn tick(given: Instant) -> Step {
        Step::Ask(Request::Play { sound: Sound::Tick, volume: 100, given })
    }

    fn never_late() -> Instant {
        Instant::now() + Duration::from_secs(3600)
    }

    /// Fails unless the performance ends with the last step.
    fn run<const N: usize>(performer: &mut Performer, plugged: bool, steps: [Step; N]) -> Outcome {
        let (mut steps, mut outcome) = (steps.into_iter(), Outcome::default());
        let Some(Step::Ask(first)) = steps.next() else { panic!("no first request") };
        let playing = RefCell::new(Mix::default());
        let next = || loop {
            match steps.next().expect("the device is still open") {
                Step::Ask(request) => return Ok(request),
                Step::Listen => outcome.peaks.push(peak(&heard(&playing.borrow()))),
                Step::Quiet => return Err(RecvTimeoutError::Timeout),
            }
        };
        performer.perform(first, next, |mix| {
            outcome.openings += 1;
            playing.replace(mix);
            plugged.then_some(())
        });
        assert!(steps.next().is_none(), "the device closed early");
        outcome
    }

    #[test]
    fn the_device_closes_when_idle_and_stale_sounds_are_dropped() {
        for (given, is_heard) in [(never_late(), true), (Instant::now() - LATE, false)] {
            let steps = [tick(given), Step::Listen, Step::Quiet];
            assert_eq!(run(&mut Performer::default(), true, steps).peaks[0] > 0.1, is_heard);
        }
    }

    #[test]
    fn music_holds_the_device_open_and_keeps_its_place_once_it_is_closed() {
        let mut performer = Performer::default();
        for seconds in [2, 4] {
            let steps =
                [ON, Step::Listen, Step::Quiet, Step::Listen, Step::Quiet, OFF, Step::Quiet];
            assert_eq!(run(&mut performer, true, steps).openings, 1);
            run(&mut performer, true, [tick(never_late()), Step::Listen, Step::Quiet]);
            assert_eq!(performer.left_off.unwrap().sample, seconds * SECOND);
        }
    }

    #[test]
    fn a_missing_device_is_left_alone_until_the_next_request_brings_the_music_back() {
        let mut performer = Performer::default();
        let missing = run(&mut performer, false, [ON, Step::Listen, Step::Quiet]);
        assert_eq!((missing.openings, missing.peaks[0]), (1, 0.0));
        let steps = [tick(Instant::now() - LATE), Step::Listen, OFF, Step::Quiet];
        assert!(run(&mut performer, true, steps).peaks[0] > 0.01);
    }

    #[test]
    fn a_device_that_stops_under_the_music_is_opened_again() {
        let mut performer = Performer::default();
        let steps = [ON, Step::Listen, Step::Quiet, Step::Quiet, Step::Listen, OFF, Step::Quiet];
        assert_eq!(run(&mut performer, true, steps).openings, 2);
        assert_eq!(performer.left_off.unwrap().sample, 2 * SECOND);
    }
}
