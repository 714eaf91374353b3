//! Reading a score.
//!
//! ```text
//! # A comment. The tempo is in beats a minute, and `beats` are those of a bar.
//! tempo 72
//! beats 4
//!
//! zither e eg ac' c'a | g -a g -
//! harp   C G c e | A, . F# -
//! ```
//!
//! The lines of a paragraph sound together. Each names its voice and gives its bars. A word is one
//! beat, shared evenly among its signs: a note, `-` to hold the last one, or `.` to rest. `C` is
//! middle C and `c` the octave above. After a note, `#` sharpens it, and `'` and `,` move it an
//! octave up and down. The harp sounds an octave lower than it is written.

use super::voice::{Note, Voice};
use crate::sound::synth::RATE;

/// Times are in samples.
pub struct Score {
    /// In the order of their starts.
    pub notes: Vec<Note>,
    pub length: usize,
}

/// The error names the line at fault.
pub fn read(text: &str) -> Result<Score, String> {
    let mut reader = Reader::default();
    for (number, line) in (1..).zip(text.lines()) {
        reader.line(line.trim()).map_err(|fault| format!("line {number}: {fault}"))?;
    }
    reader.end_paragraph();
    if reader.notes.is_empty() {
        return Err("no notes".into());
    }
    reader.notes.sort_by_key(|note| note.start);
    Ok(Score { notes: reader.notes, length: reader.paragraph_start })
}

#[derive(Default)]
struct Reader {
    notes: Vec<Note>,
    beat_length: usize,
    beats: usize,
    paragraph_start: usize,
    paragraph_bars: Option<usize>,
}

impl Reader {
    fn line(&mut self, line: &str) -> Result<(), &'static str> {
        let (name, rest) = line.split_once(' ').unwrap_or((line, ""));
        let number = || rest.trim().parse().ok().filter(|&it: &usize| it > 0).ok_or("no number");
        match name {
            "" => self.end_paragraph(),
            "#" => {}
            "tempo" => self.beat_length = 60 * RATE as usize / number()?,
            "beats" => self.beats = number()?,
            _ if self.beat_length == 0 => return Err("no tempo"),
            _ => self.part(Voice::named(name).ok_or("unknown voice")?, rest)?,
        }
        Ok(())
    }

    fn end_paragraph(&mut self) {
        let bars = self.paragraph_bars.take().unwrap_or(0);
        self.paragraph_start += bars * self.beats * self.beat_length;
    }

    fn part(&mut self, voice: &'static Voice, text: &str) -> Result<(), &'static str> {
        let bars = text.split('|');
        if bars.clone().any(|bar| bar.split_whitespace().count() != self.beats) {
            return Err("a bar does not add up");
        }
        if *self.paragraph_bars.get_or_insert(bars.clone().count()) != bars.clone().count() {
            return Err("not as many bars as the line above");
        }
        let mut is_sounding = false;
        for (beat, word) in bars.flat_map(str::split_whitespace).enumerate() {
            let signs = signs(word).ok_or("unknown sign")?;
            let beat_start = self.paragraph_start + beat * self.beat_length;
            let time = |index| beat_start + index * self.beat_length / signs.len();
            for (index, sign) in signs.iter().enumerate() {
                let (start, length) = (time(index), time(index + 1) - time(index));
                match *sign {
                    Sign::Key(key) => {
                        let stress = stress(beat % self.beats, index);
                        self.notes.push(Note { voice, key, stress, start, length });
                        is_sounding = true;
                    }
                    Sign::Hold => {
                        let held = self.notes.last_mut().filter(|_| is_sounding);
                        held.ok_or("no note to hold")?.length += length;
                    }
                    Sign::Rest => is_sounding = false,
                }
            }
        }
        Ok(())
    }
}

/// Notes that are all equally loud sound mechanical.
fn stress(beat: usize, index_in_beat: usize) -> f32 {
    match (beat, index_in_beat) {
        (0, 0) => 1.0,
        (_, 0) => 0.86,
        _ => 0.72,
    }
}

enum Sign {
    /// In semitones above middle C.
    Key(i32),
    Hold,
    Rest,
}

fn signs(word: &str) -> Option<Vec<Sign>> {
    let mut signs = Vec::new();
    for letter in word.chars() {
        match (letter, signs.last_mut()) {
            ('#', Some(Sign::Key(key))) => *key += 1,
            ('\'', Some(Sign::Key(key))) => *key += 12,
            (',', Some(Sign::Key(key))) => *key -= 12,
            ('-', _) => signs.push(Sign::Hold),
            ('.', _) => signs.push(Sign::Rest),
            _ => signs.push(Sign::Key("C D EF G A Bc d ef g a b".find(letter)? as i32)),
        }
    }
    Some(signs)
}
