//! Playing sounds on a thread that opens the device only while it is needed.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::device;
use super::mix::Mix;
use super::score::{self, Sound};

/// An open device wakes a hundred times a second, so it is closed after this much quiet.
const IDLE: Duration = Duration::from_secs(5);
/// A sound that a slow device has held up for longer no longer belongs to its cause.
const LATE: Duration = Duration::from_millis(400);

/// Does nothing until the first sound. Without a device it is silent.
#[derive(Debug, Default)]
pub struct Speaker {
    requests: Option<Sender<PlayRequest>>,
}

struct PlayRequest {
    sound: Sound,
    volume: u8,
    given: Instant,
}

impl Speaker {
    /// Never waits. The volume is from 0 to 100.
    pub fn play(&mut self, sound: Sound, volume: u8) {
        if volume == 0 {
            return;
        }
        let requests = self.requests.get_or_insert_with(|| {
            let (sender, requests) = mpsc::channel();
            let thread = thread::Builder::new().name("sound".into());
            thread.spawn(move || perform(&requests, IDLE, device::open)).ok();
            sender
        });
        requests.send(PlayRequest { sound, volume, given: Instant::now() }).ok();
    }
}

/// Plays until the speaker is dropped. A device that is missing is looked for again after a
/// quiet spell, since headphones may have been plugged in.
fn perform<D>(
    requests: &Receiver<PlayRequest>,
    idle: Duration,
    mut open: impl FnMut(Mix) -> Option<D>,
) {
    while let Ok(first) = requests.recv() {
        let mix = Mix::default();
        let device = open(mix.clone());
        let mut next = Ok(first);
        while let Ok(request) = next {
            if device.is_some() && request.given.elapsed() < LATE {
                mix.add(&score::render(request.sound), request.volume);
            }
            next = requests.recv_timeout(idle);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::tests::{heard, peak};

    #[test]
    fn a_muted_speaker_starts_nothing() {
        let mut speaker = Speaker::default();
        speaker.play(Sound::Win, 0);
        assert!(speaker.requests.is_none());
    }

    /// Hands over what it was given to play when it is closed.
    struct Recorder(Mix, Sender<Vec<f32>>);

    impl Drop for Recorder {
        fn drop(&mut self) {
            self.1.send(heard(&self.0)).unwrap();
        }
    }

    #[test]
    fn the_device_closes_when_idle_opens_again_and_drops_stale_sounds() {
        let (sender, requests) = mpsc::channel();
        let (recordings, closed) = mpsc::channel();
        let open = move |mix| Some(Recorder(mix, recordings.clone()));
        let thread = thread::spawn(move || perform(&requests, Duration::ZERO, open));
        let never_late = Instant::now() + Duration::from_secs(3600);
        for (given, is_heard) in
            [(never_late, true), (Instant::now() - LATE, false), (never_late, true)]
        {
            sender.send(PlayRequest { sound: Sound::Tick, volume: 100, given }).unwrap();
            assert_eq!(peak(&closed.recv().unwrap()) > 0.1, is_heard);
        }
        drop(sender);
        thread.join().unwrap();
    }
}
