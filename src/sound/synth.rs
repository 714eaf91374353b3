//! A very small synthesiser: struck notes, glides and puffs of air.

use std::f32::consts::{PI, TAU};

use crate::rules::Dice;

/// Samples a second, as the device is opened.
pub const RATE: f32 = 48_000.0;
/// In seconds. Anything more sudden clicks.
const ATTACK: f32 = 0.004;

/// Partials, each with its multiple of the pitch, its level, and how much faster it dies away.
pub type Timbre = &'static [(f32, f32, f32)];
pub const WOOD: Timbre = &[(1.0, 1.0, 1.0), (3.9, 0.16, 4.0)];
pub const CHIME: Timbre = &[(1.0, 1.0, 1.0), (2.0, 0.22, 1.6), (3.0, 0.06, 2.5)];

/// Times are in seconds and pitches in hertz.
#[derive(Default)]
pub struct Track(pub Vec<f32>);

impl Track {
    pub fn strike(&mut self, at: f32, length: f32, level: f32, pitch: f32, timbre: Timbre) {
        self.add(at, length, |time, done| {
            let partial = |&(multiple, share, haste): &(f32, f32, f32)| {
                share * (TAU * pitch * multiple * time).sin() * fading(time, done, haste)
            };
            level * timbre.iter().map(partial).sum::<f32>()
        });
    }

    /// A tone that bends from one pitch to another. Its octave lets small speakers carry it.
    pub fn glide(&mut self, at: f32, length: f32, level: f32, [from, to]: [f32; 2]) {
        let mut phase = 0.0_f32;
        self.add(at, length, |time, done| {
            phase += TAU * from * (to / from).powf(done) / RATE;
            level * (phase.sin() + 0.3 * (2.0 * phase).sin()) * fading(time, done, 0.7)
        });
    }

    /// Noise that bursts and dies away, with little above a pitch that moves.
    pub fn puff(&mut self, length: f32, level: f32, brightness: [f32; 2]) {
        let mut air = air(brightness);
        self.add(0.0, length, |time, done| level * air(done) * fading(time, done, 1.0));
    }

    /// The same noise, swelling and sinking.
    pub fn swish(&mut self, length: f32, level: f32, brightness: [f32; 2]) {
        let mut air = air(brightness);
        self.add(0.0, length, |_, done| level * air(done) * (PI * done).sin().powi(2));
    }

    /// `wave` is given the time since its start, and the share of its length that is done.
    fn add(&mut self, at: f32, length: f32, mut wave: impl FnMut(f32, f32) -> f32) {
        let (start, count) = ((at * RATE) as usize, (length * RATE) as usize);
        self.0.resize(self.0.len().max(start + count), 0.0);
        for (index, sample) in self.0[start..start + count].iter_mut().enumerate() {
            *sample += wave(index as f32 / RATE, index as f32 / count as f32);
        }
    }
}

/// Rises from exactly nothing and falls back to it.
fn fading(time: f32, done: f32, haste: f32) -> f32 {
    let rise = ((time / ATTACK).min(1.0) * PI / 2.0).sin().powi(2);
    rise * (-4.0 * haste * done).exp() * (1.0 - done * done)
}

/// White noise through two low-pass filters, about as loud at any brightness.
fn air([from, to]: [f32; 2]) -> impl FnMut(f32) -> f32 {
    let mut dice = Dice::new(0, 0);
    let (mut once, mut twice) = (0.0, 0.0);
    move |done| {
        let pull = 1.0 - (-TAU * from * (to / from).powf(done) / RATE).exp();
        let white = dice.below(2001) as f32 / 1000.0 - 1.0;
        once += pull * (white - once);
        twice += pull * (once - twice);
        twice / pull.sqrt()
    }
}
