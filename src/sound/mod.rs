//! The game's sounds. They are computed when they are played, so there are no sound files.

mod device;
mod mix;
mod score;
mod synth;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use mix::Mix;

/// An open device wakes a hundred times a second, so it is closed after this much quiet.
const IDLE: Duration = Duration::from_secs(5);
/// A sound that a slow device has held up for longer no longer belongs to its cause.
const LATE: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Select,
    /// With the combo, from 1.
    Match(u8),
    Miss,
    Bomb,
    Refresh,
    Slide,
    Tick,
    Win,
    Loss,
}

/// Does nothing until the first sound. Without a device it is silent.
#[derive(Debug, Default)]
pub struct Speaker {
    cues: Option<Sender<Cue>>,
}

struct Cue {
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
        let cues = self.cues.get_or_insert_with(|| {
            let (sender, cues) = mpsc::channel();
            let thread = thread::Builder::new().name("sound".into());
            thread
                .spawn(move || perform(&cues, IDLE, device::open))
                .ok();
            sender
        });
        let given = Instant::now();
        cues.send(Cue {
            sound,
            volume,
            given,
        })
        .ok();
    }
}

/// Plays until the speaker is dropped. A device that is missing is looked for again after a
/// quiet spell, since headphones may have been plugged in.
fn perform<D>(cues: &Receiver<Cue>, idle: Duration, mut open: impl FnMut(Mix) -> Option<D>) {
    while let Ok(first) = cues.recv() {
        let mix = Mix::default();
        let device = open(mix.clone());
        let mut next: Result<Cue, RecvTimeoutError> = Ok(first);
        while let Ok(cue) = next {
            if device.is_some() && cue.given.elapsed() < LATE {
                mix.add(&score::render(cue.sound), cue.volume);
            }
            next = cues.recv_timeout(idle);
        }
    }
}
