//! The samples that are yet to be heard, with every sound added in.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};

/// Clones share the samples.
#[derive(Clone, Default)]
pub struct Mix(Arc<Mutex<VecDeque<f32>>>);

impl Mix {
    /// Starts a sound now, over whatever is playing.
    pub fn add(&self, sound: &[f32], volume: u8) {
        // Squared, so that the slider's steps sound about even.
        let gain = (f32::from(volume.min(100)) / 100.0).powi(2);
        let mut ahead = self.ahead();
        let length = ahead.len().max(sound.len());
        ahead.resize(length, 0.0);
        for (sum, sample) in ahead.iter_mut().zip(sound) {
            *sum += sample * gain;
        }
    }

    /// Fills the device's buffer. Many sounds at once are rounded off, never clipped.
    pub fn take(&self, out: &mut [f32]) {
        let mut ahead = self.ahead();
        out.fill_with(|| ahead.pop_front().map_or(0.0, f32::tanh));
    }

    fn ahead(&self) -> MutexGuard<'_, VecDeque<f32>> {
        self.0.lock().expect("nothing panics while it holds the samples")
    }
}
