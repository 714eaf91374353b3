//! The boards that a search has proved lost, by their 64-bit keys.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

/// Keeps the table under 64 MB.
const CAPACITY: usize = 3_500_000;

#[derive(Default)]
pub struct Memory(HashSet<u64, BuildHasherDefault<AlreadyHashed>>);

impl Memory {
    pub fn holds(&self, key: u64) -> bool {
        self.0.contains(&key)
    }

    pub fn add(&mut self, key: u64) {
        if self.0.len() == CAPACITY {
            self.0.clear();
        }
        self.0.insert(key);
    }
}

#[derive(Default)]
struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = self.0 << 8 | u64::from(byte);
        }
    }
}
