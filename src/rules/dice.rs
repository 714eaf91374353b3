//! Seeded randomness that is the same on every machine and in every release.
//!
//! Game codes depend on it, so it takes only ChaCha8's raw words from `rand_chacha`: the way
//! `rand` samples and shuffles may change between its versions.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// `purpose` keeps apart the uses of one seed, such as the stages of a run.
    pub fn new(seed: u64, purpose: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&purpose.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A uniform number in `0..bound`, where `bound` is from 1 to `u32::MAX`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        // Words past the last whole multiple of the bound would favour small results.
        let fair = u32::MAX - u32::MAX % bound;
        loop {
            let word = self.0.next_u32();
            if word < fair {
                return (word % bound) as usize;
            }
        }
    }

    /// Uniform, above 0 and up to 1.
    pub fn fraction(&mut self) -> f64 {
        const STEPS: usize = 1 << 24;
        (self.below(STEPS) + 1) as f64 / STEPS as f64
    }

    /// Fisher and Yates's shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// For other dice, which then go their own way.
    pub fn seed(&mut self) -> u64 {
        let mut half = || self.below(u32::MAX as usize) as u64;
        half() << 32 | half()
    }
}
