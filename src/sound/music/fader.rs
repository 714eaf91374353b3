//! Fading pieces in, out and over one another.

use super::player::{Place, Player};
use crate::sound::synth::RATE;

/// In samples.
pub const FADE: usize = RATE as usize * 3 / 10;
const BLOCK: usize = 256;

/// The last channel has the present piece. Any before it are fading out.
#[derive(Default)]
pub struct Fader(Vec<Channel>);

struct Channel {
    player: Player,
    gain: f32,
    goal: f32,
    /// The samples until the gain is at its goal.
    left: usize,
}

impl Fader {
    pub fn place(&self) -> Option<Place> {
        self.0.last().map(|channel| channel.player.place())
    }

    /// Fades the present piece out. The new one waits for [`Fader::fade_to`].
    pub fn change(&mut self, player: Player) {
        self.fade_to(0.0);
        // Here, so that the device's thread frees nothing.
        self.0.retain(|channel| channel.gain > 0.0);
        self.0.push(Channel { player, gain: 0.0, goal: 0.0, left: 0 });
    }

    /// A piece that has faded to nothing stands still.
    pub fn fade_to(&mut self, goal: f32) {
        if let Some(channel) = self.0.last_mut().filter(|channel| channel.goal != goal) {
            (channel.goal, channel.left) = (goal, FADE);
        }
    }

    /// Never allocates.
    pub fn add_to(&mut self, out: &mut [f32]) {
        for channel in &mut self.0 {
            out.chunks_mut(BLOCK).for_each(|block| channel.add_to(block));
        }
    }
}

impl Channel {
    fn add_to(&mut self, out: &mut [f32]) {
        let count = if self.goal > 0.0 { out.len() } else { out.len().min(self.left) };
        let samples = &mut [0.0; BLOCK][..count];
        self.player.play(samples);
        let step = (self.goal - self.gain) / self.left.max(1) as f32;
        for (sum, sample) in out.iter_mut().zip(samples) {
            self.left = self.left.saturating_sub(1);
            self.gain = self.goal - step * self.left as f32;
            *sum += *sample * self.gain;
        }
    }
}
