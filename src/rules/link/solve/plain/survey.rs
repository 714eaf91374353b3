//! The open pairs of a position, and the keys of those that they lead to.
//!
//! A tile with a neighbour on every side can only be joined to one of those. So neighbours are
//! compared in bulk, and paths are sought only between the other tiles, which are *exposed*.

use super::super::budget::Budget;
use super::frame::{CHUNK, Frame, SPOTS, Spot};
use super::position::{KINDS, Position};

const NONE: Spot = Spot::MAX;

/// Kept from one position to the next, for its buffers.
pub struct Survey {
    pub pairs: Vec<[Spot; 2]>,
    /// Of the positions that the pairs lead to.
    pub keys: Vec<u64>,
    scratch: [u8; SPOTS],
    /// For an exposed tile, the one of its kind before it.
    earlier: [Spot; SPOTS],
    /// The exposed tiles that have one.
    later: [Spot; SPOTS],
}

impl Survey {
    pub fn new() -> Self {
        Self {
            pairs: Vec::new(),
            keys: Vec::new(),
            scratch: [0; SPOTS],
            earlier: [NONE; SPOTS],
            later: [NONE; SPOTS],
        }
    }

    pub fn take(&mut self, position: &Position, frame: &Frame, budget: &mut Budget) {
        self.pairs.clear();
        self.add_neighbours(position, frame);
        let count = self.chain_exposed(position, frame);
        let mut tests = 0;
        for &spot in &self.later[..count] {
            let mut twin = self.earlier[usize::from(spot)];
            while twin != NONE {
                let (a, b) = (frame.cell(twin), frame.cell(spot));
                if position.connects(a, b) && a.steps_to(b) > 1 {
                    self.pairs.push([twin, spot]);
                }
                tests += 1;
                twin = self.earlier[usize::from(twin)];
            }
        }
        budget.spend(20 + frame.chunks + tests);
    }

    /// Like `take`, but a safe pair leaves out all others, and each pair gets its key.
    pub fn take_moves(&mut self, position: &Position, frame: &Frame, budget: &mut Budget) {
        self.take(position, frame, budget);
        if let Some(&safe) = self.pairs.iter().find(|&&pair| position.is_safe(pair, frame)) {
            self.pairs.clear();
            self.pairs.push(safe);
        }
        let key = |&pair| position.key_after(pair, frame, &mut self.scratch);
        self.keys.clear();
        self.keys.extend(self.pairs.iter().map(key));
        budget.spend(self.keys.len() * (7 + frame.chunks / 16));
    }

    fn add_neighbours(&mut self, position: &Position, frame: &Frame) {
        for start in (0..frame.chunks).map(|chunk| chunk * CHUNK) {
            for step in [1, frame.stride] {
                let mut equal = position.twins(start, step);
                while equal != 0 {
                    let spot = start + (equal.trailing_zeros() / u8::BITS) as usize;
                    self.pairs.push([spot as Spot, (spot + step) as Spot]);
                    equal &= equal - 1;
                }
            }
        }
    }

    /// Fills `earlier` and `later`, and gives the length of the second.
    fn chain_exposed(&mut self, position: &Position, frame: &Frame) -> usize {
        let mut latest = [NONE; KINDS];
        let mut count = 0;
        let rows = position.rows.windows(3).take(frame.size.rows.into());
        for (index, rows) in rows.enumerate() {
            let buried = rows[0] & rows[2] & rows[1] << 1 & rows[1] >> 1;
            let mut exposed = (rows[1] & !buried) >> 1;
            while exposed != 0 {
                let spot = index * frame.stride + exposed.trailing_zeros() as usize;
                let kind = usize::from(position.kinds[spot]) % KINDS;
                let twin = std::mem::replace(&mut latest[kind], spot as Spot);
                self.earlier[spot] = twin;
                // Written and perhaps written over, since a branch here could not be predicted.
                self.later[count] = spot as Spot;
                count += usize::from(twin != NONE);
                exposed &= exposed - 1;
            }
        }
        count
    }
}
