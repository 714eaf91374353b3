//! Playing one piece round and round.

use super::notation::{self, Score};
use super::piece::Piece;
use super::voice::Tone;
use crate::sound::synth::RATE;

/// More than any piece has ringing at once, so that playing never allocates.
pub const MOST_TONES: usize = 32;
/// In samples. Notes struck longer ago than this are as good as gone.
const RUN_UP: usize = 4 * RATE as usize;

/// All that is kept of a piece while it is not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub piece: Piece,
    pub sample: usize,
}

pub struct Player {
    score: Score,
    place: Place,
    next_note: usize,
    tones: Vec<Tone>,
}

impl Player {
    /// Takes a few milliseconds, as it plays up to the place to set the last notes ringing.
    pub fn new(place: Place) -> Player {
        let score = notation::read(place.piece.text()).expect("the scores are tested");
        let sample = place.sample.saturating_sub(RUN_UP);
        let mut player = Player {
            next_note: score.notes.partition_point(|note| note.start < sample),
            score,
            place: Place { sample, ..place },
            tones: Vec::with_capacity(MOST_TONES),
        };
        let mut unheard = [0.0; 512];
        for from in (sample..place.sample).step_by(unheard.len()) {
            let count = unheard.len().min(place.sample - from);
            player.play(&mut unheard[..count]);
        }
        player
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// Fills `out`. The last notes ring on into the beginning, so there is no seam.
    pub fn play(&mut self, mut out: &mut [f32]) {
        out.fill(0.0);
        while !out.is_empty() {
            let next = self.score.notes.get(self.next_note);
            let wait = next.map_or(self.score.length, |note| note.start) - self.place.sample;
            if wait > 0 {
                let (now, later) = out.split_at_mut(wait.min(out.len()));
                self.tones.retain_mut(|tone| tone.ring(now));
                self.place.sample += now.len();
                out = later;
            } else if let Some(note) = next {
                self.tones.push(Tone::new(note));
                self.next_note += 1;
            } else {
                (self.place.sample, self.next_note) = (0, 0);
            }
        }
    }

    #[cfg(test)]
    pub fn room_for_tones(&self) -> usize {
        self.tones.capacity()
    }
}
