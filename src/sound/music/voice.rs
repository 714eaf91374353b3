//! The instruments, and how one of their notes rings.

use std::array;
use std::f32::consts::TAU;

use crate::sound::synth::RATE;

/// As many as the processor works on at once.
const PARTIALS: usize = 4;
/// Less than the smallest step of a 16-bit output.
const INAUDIBLE: f32 = 1e-5;

/// Times are in seconds.
pub struct Voice {
    level: f32,
    /// How many semitones above the written note it sounds.
    shift: i32,
    attack: f32,
    /// The time in which A of 440 Hz sinks to a third: while it is held, and after that.
    ring: [f32; 2],
    /// Each with its multiple of the pitch, its level, and how much faster it dies away.
    partials: [(f32, f32, f32); PARTIALS],
}

const ZITHER: Voice = Voice {
    level: 0.046,
    shift: 0,
    attack: 0.006,
    ring: [1.1, 0.11],
    partials: [(1.0, 1.0, 1.0), (2.0, 0.36, 1.7), (3.0, 0.15, 2.8), (4.0, 0.06, 4.5)],
};
const BELLS: Voice = Voice {
    level: 0.044,
    shift: 0,
    attack: 0.005,
    ring: [1.3, 0.16],
    partials: [(1.0, 1.0, 1.0), (2.0, 0.10, 2.0), (4.0, 0.09, 5.0), (6.27, 0.02, 14.0)],
};
const ECHO: Voice = Voice { level: 0.019, attack: 0.014, ..BELLS };
/// Its overtones let small speakers carry the bass, and its notes overlap into chords.
const HARP: Voice = Voice {
    level: 0.017,
    shift: -12,
    attack: 0.009,
    ring: [0.9, 0.35],
    partials: [(1.0, 1.0, 1.0), (2.0, 0.45, 1.5), (3.0, 0.20, 2.2), (4.0, 0.08, 3.2)],
};

impl Voice {
    pub fn named(name: &str) -> Option<&'static Voice> {
        match name {
            "zither" => Some(&ZITHER),
            "bells" => Some(&BELLS),
            "echo" => Some(&ECHO),
            "harp" => Some(&HARP),
            _ => None,
        }
    }
}

/// Times are in samples.
pub struct Note {
    pub voice: &'static Voice,
    /// As written, in semitones above middle C.
    pub key: i32,
    pub stress: f32,
    pub start: usize,
    pub length: usize,
}

/// A note that sounds. Each partial is a point that spirals inward, so a sample takes no sine.
pub struct Tone {
    x: [f32; PARTIALS],
    y: [f32; PARTIALS],
    /// The turn of one sample, shrunk by its decay.
    cosine: [f32; PARTIALS],
    sine: [f32; PARTIALS],
    /// The further decay of each sample once the note is let go.
    damping: f32,
    attack: f32,
    age: usize,
    length: usize,
}

impl Tone {
    pub fn new(note: &Note) -> Tone {
        let Voice { level, shift, attack, ring: [held, let_go], partials } = *note.voice;
        let ratio = ((note.key + shift - 9) as f32 / 12.0).exp2();
        let turns = partials.map(|(multiple, ..)| TAU * 440.0 * ratio * multiple / RATE);
        // As on a string, high notes are shorter.
        let decays = partials.map(|(.., haste)| (-haste * ratio.cbrt() / (held * RATE)).exp());
        Tone {
            x: partials.map(|(_, share, _)| level * note.stress * share),
            y: [0.0; PARTIALS],
            cosine: array::from_fn(|index| decays[index] * turns[index].cos()),
            sine: array::from_fn(|index| decays[index] * turns[index].sin()),
            damping: (-ratio.cbrt() / (let_go * RATE)).exp(),
            attack: attack * RATE,
            age: 0,
            length: note.length,
        }
    }

    /// Adds its next samples, and says whether it can still be heard.
    pub fn ring(&mut self, out: &mut [f32]) -> bool {
        let (held, let_go) = out.split_at_mut(self.length.saturating_sub(self.age).min(out.len()));
        self.spiral(held, 1.0);
        self.spiral(let_go, self.damping);
        // Left to shrink, a partial would reach the subnormal numbers, which are very slow.
        for (x, y) in self.x.iter_mut().zip(&mut self.y) {
            if x.abs() + y.abs() < INAUDIBLE {
                (*x, *y) = (0.0, 0.0);
            }
        }
        [self.x, self.y] != [[0.0; PARTIALS]; 2]
    }

    fn spiral(&mut self, out: &mut [f32], damping: f32) {
        let [cosine, sine] = [self.cosine, self.sine].map(|all| all.map(|it| it * damping));
        let (mut x, mut y) = (self.x, self.y);
        let mut risen = self.age as f32 / self.attack;
        let step = self.attack.recip();
        self.age += out.len();
        for sample in out {
            let rise = if risen < 1.0 { risen * risen * (3.0 - 2.0 * risen) } else { 1.0 };
            risen += step;
            *sample += rise * y.iter().sum::<f32>();
            (x, y) = (
                array::from_fn(|index| x[index] * cosine[index] - y[index] * sine[index]),
                array::from_fn(|index| x[index] * sine[index] + y[index] * cosine[index]),
            );
        }
        (self.x, self.y) = (x, y);
    }
}
