//! What each sound is made of. All notes are of one pentatonic scale, so any may overlap.

use super::synth::{CHIME, Track, WOOD};

/// Above this, a combo's notes would be shrill.
const HIGHEST_COMBO: u8 = 6;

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
    Gain,
    Shield,
    Throw,
    Hit,
    /// The end of a countdown.
    Go,
    Thaw,
    Unlock,
    /// These two follow [`Sound::Win`], and so begin with a rest.
    Record,
    Finale,
}

pub fn render(sound: Sound) -> Vec<f32> {
    let mut track = Track::default();
    match sound {
        Sound::Select => track.strike(0.0, 0.07, 0.22, note(2), WOOD),
        Sound::Match(combo) => {
            let step = i32::from(combo.clamp(1, HIGHEST_COMBO)) - 1;
            track.strike(0.0, 0.16, 0.26, note(step), CHIME);
            track.strike(0.06, 0.28, 0.28, note(step + 3), CHIME);
        }
        Sound::Miss => {
            track.strike(0.0, 0.10, 0.26, note(-4), WOOD);
            track.strike(0.08, 0.15, 0.26, note(-6), WOOD);
        }
        Sound::Bomb => {
            track.glide(0.0, 0.34, 0.28, [190.0, 55.0]);
            track.puff(0.40, 0.30, [1200.0, 160.0]);
        }
        Sound::Refresh => {
            track.swish(0.32, 0.10, [500.0, 2200.0]);
            for step in 0..5 {
                track.strike(0.05 * step as f32, 0.14, 0.15, note(step - 1), WOOD);
            }
        }
        Sound::Slide => {
            track.swish(0.05, 0.09, [700.0, 1500.0]);
            track.strike(0.015, 0.06, 0.20, note(-3), WOOD);
        }
        Sound::Tick => track.strike(0.0, 0.045, 0.24, note(5), WOOD),
        Sound::Gain => {
            track.strike(0.14, 0.10, 0.14, note(7), CHIME);
            track.strike(0.20, 0.22, 0.14, note(9), CHIME);
        }
        Sound::Shield => {
            track.strike(0.0, 0.40, 0.20, note(3), CHIME);
            track.strike(0.0, 0.40, 0.14, note(8), CHIME);
        }
        Sound::Throw => {
            track.swish(0.20, 0.10, [400.0, 2600.0]);
            track.glide(0.0, 0.20, 0.16, [330.0, 880.0]);
        }
        Sound::Hit => {
            track.glide(0.0, 0.26, 0.22, [660.0, 165.0]);
            track.strike(0.0, 0.12, 0.20, note(-5), WOOD);
        }
        Sound::Thaw => {
            track.swish(0.10, 0.08, [3000.0, 1500.0]);
            track.strike(0.04, 0.14, 0.12, note(10), CHIME);
        }
        Sound::Unlock => {
            track.strike(0.10, 0.06, 0.22, note(-2), WOOD);
            track.strike(0.18, 0.06, 0.22, note(1), WOOD);
            track.strike(0.26, 0.36, 0.18, note(8), CHIME);
        }
        Sound::Go => {
            track.strike(0.0, 0.40, 0.22, note(5), CHIME);
            track.strike(0.0, 0.40, 0.16, note(0), CHIME);
        }
        Sound::Win => {
            for (beat, step) in [0, 2, 3].into_iter().enumerate() {
                track.strike(0.11 * beat as f32, 0.35, 0.24, note(step), CHIME);
            }
            for (level, step) in [(0.22, 5), (0.09, 7), (0.09, 3), (0.09, -5)] {
                track.strike(0.36, 0.90, level, note(step), CHIME);
            }
        }
        Sound::Record => {
            for (beat, step) in [5, 7, 8, 10].into_iter().enumerate() {
                track.strike(0.6 + 0.07 * beat as f32, 0.45, 0.14, note(step), CHIME);
            }
        }
        Sound::Finale => {
            for (beat, step) in [3, 5, 3, 5, 7, 8].into_iter().enumerate() {
                track.strike(0.8 + 0.14 * beat as f32, 0.35, 0.2, note(step), CHIME);
            }
            for step in [-5, 3, 7, 10] {
                track.strike(1.7, 1.2, 0.11, note(step), CHIME);
            }
        }
        Sound::Loss => {
            for (at, length, step) in [(0.0, 0.35, -1), (0.2, 0.35, -3), (0.4, 0.70, -6)] {
                track.strike(at, length, 0.25, note(step), CHIME);
            }
        }
    }
    track.0
}

/// The pitch so many steps of C, D, E, G, A above the C of 523 Hz.
fn note(step: i32) -> f32 {
    const SEMITONES: [i32; 5] = [0, 2, 4, 7, 9];
    let semitones = 12 * step.div_euclid(5) + SEMITONES[step.rem_euclid(5) as usize];
    523.25 * (semitones as f32 / 12.0).exp2()
}
