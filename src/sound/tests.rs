use std::f32::consts::TAU;

use super::mix::Mix;
use super::score::{Sound, render};
use super::synth::RATE;

const EVERY_SOUND: [Sound; 11] = [
    Sound::Select,
    Sound::Match(0),
    Sound::Match(1),
    Sound::Match(u8::MAX),
    Sound::Miss,
    Sound::Bomb,
    Sound::Refresh,
    Sound::Slide,
    Sound::Tick,
    Sound::Win,
    Sound::Loss,
];

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn heard(mix: &Mix) -> Vec<f32> {
    let mut samples = vec![1.0; RATE as usize];
    mix.take(&mut samples);
    samples
}

/// The strongest semitone above 220 Hz.
fn semitone(samples: &[f32]) -> i32 {
    let strength = |semitone: &i32| {
        let turn = TAU * 220.0 * (*semitone as f32 / 12.0).exp2() / RATE;
        let (mut sine, mut cosine) = (0.0, 0.0);
        for (index, sample) in samples.iter().enumerate() {
            sine += sample * (turn * index as f32).sin();
            cosine += sample * (turn * index as f32).cos();
        }
        f32::hypot(sine, cosine) as u32
    };
    (0..48).max_by_key(strength).unwrap()
}

#[test]
fn every_sound_is_short_soft_and_free_of_clicks() {
    for sound in EVERY_SOUND {
        let samples = render(sound);
        let longest = if matches!(sound, Sound::Win | Sound::Loss) { 1.3 } else { 0.45 };
        assert!(samples.len() as f32 / RATE < longest, "{sound:?}");
        assert!((0.1..0.6).contains(&peak(&samples)), "{sound:?}");
        let ends = [&samples[..4], &samples[samples.len() - 4..]].concat();
        assert!(peak(&ends) < 0.001, "{sound:?}");
        let steps: Vec<f32> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(peak(&steps) < 0.12, "{sound:?}");
    }
}

#[test]
fn a_match_rises_with_the_combo() {
    let pitches = [1, 2, 3, 4, 5].map(|combo| semitone(&render(Sound::Match(combo))));
    assert!(pitches.is_sorted_by(|lower, higher| lower < higher), "{pitches:?}");
}

#[test]
fn the_volume_scales_and_a_pile_of_sounds_does_not_clip() {
    let bomb = render(Sound::Bomb);
    let loudness = |volume, times| {
        let mix = Mix::default();
        (0..times).for_each(|_| mix.add(&bomb, volume));
        let loudness = peak(&heard(&mix));
        assert_eq!(peak(&heard(&mix)), 0.0);
        loudness
    };
    assert!(loudness(50, 1) > 0.0 && loudness(50, 1) < loudness(100, 1) / 3.0);
    assert_eq!(loudness(u8::MAX, 1), loudness(100, 1));
    assert!(loudness(100, 8) > loudness(100, 1) && loudness(100, 8) < 1.0);
}
