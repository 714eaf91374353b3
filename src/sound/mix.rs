//! What is yet to be heard: the samples of every sound added up, and the music under them.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};

use super::music::{Fader, Piece, Place, Player};

/// Clones share what is played.
#[derive(Clone, Default)]
pub struct Mix(Arc<Mutex<Sources>>);

#[derive(Default)]
struct Sources {
    ahead: VecDeque<f32>,
    music: Fader,
}

impl Mix {
    /// Starts a sound now, over whatever is playing.
    pub fn add(&self, sound: &[f32], volume: u8) {
        let gain = gain(volume);
        let ahead = &mut self.sources().ahead;
        let length = ahead.len().max(sound.len());
        ahead.resize(length, 0.0);
        for (sum, sample) in ahead.iter_mut().zip(sound) {
            *sum += sample * gain;
        }
    }

    /// Fades to this music. `left_off` is where the music of an earlier mix stopped.
    pub fn set_music(&self, music: Option<(Piece, u8)>, left_off: Option<Place>) {
        let Some((piece, volume)) = music else {
            return self.sources().music.fade_to(0.0);
        };
        let present = self.place();
        if present.is_none_or(|place| place.piece != piece) {
            let kept = present.or(left_off).filter(|place| place.piece == piece);
            // Before the lock is taken, so that the device does not wait for it.
            let player = Player::new(kept.unwrap_or(Place { piece, sample: 0 }));
            self.sources().music.change(player);
        }
        self.sources().music.fade_to(gain(volume));
    }

    /// How far the music has got, if there has been any.
    pub fn place(&self) -> Option<Place> {
        self.sources().music.place()
    }

    /// Fills the device's buffer. Many sounds at once are rounded off, never clipped.
    pub fn take(&self, out: &mut [f32]) {
        let mut sources = self.sources();
        out.fill_with(|| sources.ahead.pop_front().unwrap_or(0.0));
        sources.music.add_to(out);
        out.iter_mut().for_each(|sample| *sample = sample.tanh());
    }

    fn sources(&self) -> MutexGuard<'_, Sources> {
        self.0.lock().expect("nothing panics while it holds the sources")
    }
}

/// Squared, so that the slider's steps sound about even.
fn gain(volume: u8) -> f32 {
    (f32::from(volume.min(100)) / 100.0).powi(2)
}
