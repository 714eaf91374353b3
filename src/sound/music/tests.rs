use std::f32::consts::TAU;
use std::fs;

use super::fader::FADE;
use super::notation::read;
use super::piece::Piece;
use super::player::{MOST_TONES, Place, Player};
use super::voice::Tone;
use crate::rules::Dice;
use crate::sound::mix::Mix;
use crate::sound::score::{Sound, render};
use crate::sound::synth::RATE;
use crate::sound::tests::{heard, peak};

const EVERY_PIECE: [Piece; 5] = [
    Piece::JasmineFlower,
    Piece::Sakura,
    Piece::Greensleeves,
    Piece::AuldLangSyne,
    Piece::Wiegenlied,
];
const SECOND: usize = RATE as usize;

fn length(piece: Piece) -> usize {
    read(piece.text()).unwrap().length
}

fn player(piece: Piece, sample: usize) -> Player {
    Player::new(Place { piece, sample })
}

/// In buffers of uneven sizes, as a device may ask for them.
fn played(player: &mut Player, count: usize) -> Vec<f32> {
    let (mut samples, mut dice) = (vec![1.0; count], Dice::new(count as u64, 0));
    let mut rest = &mut samples[..];
    while !rest.is_empty() {
        let (now, later) = rest.split_at_mut((1 + dice.below(1000)).min(rest.len()));
        player.play(now);
        rest = later;
    }
    samples
}

fn playing(piece: Piece, volume: u8) -> Mix {
    let mix = Mix::default();
    mix.set_music(Some((piece, volume)), None);
    mix
}

/// The root mean square, in decibels of full scale.
fn loudness(samples: &[f32]) -> f32 {
    let energy: f64 = samples.iter().map(|&sample| f64::from(sample * sample)).sum();
    10.0 * (energy / samples.len() as f64).log10() as f32
}

fn largest_step(samples: &[f32]) -> f32 {
    difference(samples, &samples[1..])
}

fn difference(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).fold(0.0, |most, (one, other)| most.max((one - other).abs()))
}

/// From the time between the first and the last rise through zero.
fn hertz(samples: &[f32]) -> f32 {
    let pairs = samples.windows(2).enumerate().filter(|(_, it)| it[0] < 0.0 && it[1] >= 0.0);
    let rises: Vec<f32> = pairs.map(|(at, it)| at as f32 + it[0] / (it[0] - it[1])).collect();
    RATE * (rises.len() - 1) as f32 / (rises[rises.len() - 1] - rises[0])
}

fn strength(samples: &[f32], hertz: f32) -> f32 {
    let along = |wave: fn(f32) -> f32| {
        let phases = (0..).map(|index| TAU * hertz * index as f32 / RATE);
        samples.iter().zip(phases).map(|(sample, phase)| sample * wave(phase)).sum()
    };
    f32::hypot(along(f32::sin), along(f32::cos))
}

#[test]
fn every_score_adds_up_lasts_a_minute_and_names_its_origin() {
    for piece in EVERY_PIECE {
        assert!(length(piece) >= 60 * SECOND, "{piece:?}");
        let origin = piece.text().lines().next().unwrap();
        let mut numbers = origin.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse::<u32>);
        assert!(origin.starts_with('#') && numbers.any(|year| (1500..1900).contains(&year)));
    }
}

#[test]
fn signs_share_their_beat_and_paragraphs_follow_one_another() {
    let score = read("tempo 60\r\nbeats 2\r\nbells C -f#\r\nharp . A,\r\n\r\nbells c' .").unwrap();
    let halves = |samples| 2 * samples / SECOND;
    let notes = score.notes.iter().map(|it| (it.key, halves(it.start), halves(it.length)));
    assert_eq!(notes.collect::<Vec<_>>(), [(0, 0, 3), (-3, 2, 2), (18, 3, 1), (24, 4, 2)]);
    assert_eq!(score.length, 4 * SECOND);
}

#[test]
fn a_faulty_score_is_refused() {
    for (lines, fault) in [
        ("harp C D | E", "line 3: a bar does not add up"),
        ("harp C D\nbells C D | E F", "line 4: not as many bars as the line above"),
        ("harp C H", "line 3: unknown sign"),
        ("harp C .-", "line 3: no note to hold"),
        ("tuba C D", "line 3: unknown voice"),
        ("tempo 0", "line 3: no number"),
        ("harp . .", "no notes"),
    ] {
        assert_eq!(read(&format!("tempo 60\nbeats 2\n{lines}")).err().unwrap(), fault);
    }
}

#[test]
fn every_piece_has_its_scenery() {
    assert_eq!(["classic", "unknown"].map(Piece::of_scenery), [Piece::JasmineFlower; 2]);
    let files = fs::read_dir("assets/backdrops").unwrap().map(|file| file.unwrap().path());
    let pieces: Vec<Piece> =
        files.map(|path| Piece::of_scenery(path.file_stem().unwrap().to_str().unwrap())).collect();
    assert!(EVERY_PIECE.iter().all(|piece| pieces.contains(piece)));
}

#[test]
fn every_voice_is_in_tune() {
    for (voice, octave) in [("zither", 1.0), ("bells", 1.0), ("echo", 1.0), ("harp", 0.5)] {
        for (name, written) in [("F,", 174.614), ("A", 440.0), ("g#", 830.609), ("e'", 1318.51)] {
            let score = read(&format!("tempo 60\nbeats 1\n{voice} {name}")).unwrap();
            let mut samples = vec![0.0; SECOND];
            Tone::new(&score.notes[0]).ring(&mut samples);
            let cents = 1200.0 * (hertz(&samples[SECOND / 4..]) / (written * octave)).log2();
            assert!(cents.abs() < 1.0, "{voice} {name}: {cents}");
        }
    }
}

#[test]
fn the_tune_of_jasmine_flower_stands_out_from_its_accompaniment() {
    let half_beat = SECOND * 30 / 72;
    let samples = played(&mut player(Piece::JasmineFlower, 0), 9 * half_beat);
    let tune = [0, 2, 3, 4, 5, 6, 7, 8].map(|step| {
        let note = &samples[step * half_beat..][SECOND / 10..SECOND / 5];
        let strength = |key: i32| strength(note, 523.25 * (key as f32 / 12.0).exp2());
        (-24..24).max_by(|&one, &other| strength(one).total_cmp(&strength(other))).unwrap()
    });
    assert_eq!(tune, [4, 4, 7, 9, 12, 12, 9, 7]);
}

#[test]
fn every_piece_is_soft_even_free_of_clicks_and_well_below_a_match() {
    let sound = render(Sound::Match(1));
    for piece in EVERY_PIECE {
        let mut player = player(piece, 0);
        let samples = played(&mut player, length(piece));
        assert!((-34.0..-30.0).contains(&loudness(&samples)), "{piece:?}");
        assert!(loudness(&samples) < loudness(&sound) - 9.0, "{piece:?}");
        assert!(peak(&samples) < peak(&sound) / 2.0, "{piece:?}");
        assert!(largest_step(&samples) < 0.02, "{piece:?}");
        assert!(samples.chunks_exact(SECOND).all(|second| loudness(second) > -46.0), "{piece:?}");
        assert_eq!(player.room_for_tones(), MOST_TONES, "{piece:?}");
    }
}

#[test]
fn the_end_rings_on_into_the_beginning() {
    for piece in EVERY_PIECE {
        let looped = played(&mut player(piece, length(piece) - SECOND), 7 * SECOND);
        let fresh = played(&mut player(piece, 0), 6 * SECOND);
        let (end, again) = looped.split_at(SECOND);
        // Without the new notes, what is left is the old ones dying away.
        let tail: Vec<f32> = again.iter().zip(&fresh).map(|(both, new)| both - new).collect();
        let [before, after] = [&end[SECOND - 2400..], &tail[..2400]];
        assert!(loudness(before) > -50.0, "{piece:?}");
        assert!((loudness(before) - loudness(after)).abs() < 3.0, "{piece:?}");
        assert!((before[2399] - after[0]).abs() < 1.1 * largest_step(before), "{piece:?}");
        assert!(peak(&tail[5 * SECOND..]) < 0.0002, "{piece:?}");
    }
}

#[test]
fn music_fades_out_and_goes_on_where_it_stopped() {
    let (mix, unbroken) = (playing(Piece::Sakura, 100), playing(Piece::Sakura, 100));
    (0..6).for_each(|_| assert_eq!(heard(&mix), heard(&unbroken)));
    let expected = [heard(&unbroken), heard(&unbroken)].concat();
    mix.set_music(None, None);
    let fading = heard(&mix);
    let faded = |(index, sample)| sample * (1.0 - index as f32 / FADE as f32);
    let ramp: Vec<f32> = expected[..FADE].iter().enumerate().map(faded).collect();
    assert!(difference(&fading, &ramp) < 0.0002);
    assert_eq!(peak(&fading[FADE..]), 0.0);

    let left_off = mix.place();
    for mix in [mix, Mix::default()] {
        mix.set_music(Some((Piece::Sakura, 100)), left_off);
        let resumed = heard(&mix);
        assert!(peak(&resumed[..48]) < 0.001);
        assert!(difference(&resumed[FADE..], &expected[2 * FADE..]) < 0.0002);
    }
}

#[test]
fn another_piece_fades_over_from_its_beginning() {
    let mix = playing(Piece::Sakura, 100);
    let (before, left_off) = (heard(&mix), mix.place());
    for piece in [Piece::Wiegenlied, Piece::Sakura] {
        mix.set_music(Some((piece, 100)), left_off);
    }
    let over = heard(&mix);
    assert!(peak(&over[..480]) > peak(&before[SECOND - 480..]) / 2.0);
    assert_eq!(over[FADE..], before[FADE..]);
}

#[test]
fn the_volume_scales_the_music_and_no_fiddling_clicks_or_clips() {
    let level = |volume| loudness(&heard(&playing(Piece::Sakura, volume)));
    assert!((level(100) - level(50) - 12.0).abs() < 0.1);
    assert_eq!(level(u8::MAX), level(100));

    let (mix, mut dice, mut samples) = (Mix::default(), Dice::new(1, 0), Vec::new());
    for _ in 0..200 {
        let music = EVERY_PIECE.get(dice.below(7)).map(|&piece| (piece, dice.below(101) as u8));
        mix.set_music(music, None);
        let mut buffer = vec![0.0; dice.below(FADE)];
        mix.take(&mut buffer);
        samples.extend(buffer);
    }
    assert!(peak(&samples) < 0.15 && largest_step(&samples) < 0.015);

    mix.set_music(Some((Piece::Sakura, 100)), None);
    (0..8).for_each(|_| mix.add(&render(Sound::Bomb), 100));
    assert!(peak(&heard(&mix)) < 1.0);
}
