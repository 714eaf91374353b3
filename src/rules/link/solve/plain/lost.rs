//! The keys of the positions that are proved lost. Unlike `Memory`, it finds a key with one read of
//! memory, and when it is full, new keys push out old ones.

const FIRST_SLOTS: usize = 1 << 10;
/// 32 MB.
const MOST_SLOTS: usize = 1 << 22;
/// A key lies within this many slots of its own.
const REACH: usize = 8;
const FREE: u64 = 0;

pub struct Lost {
    slots: Vec<u64>,
    count: usize,
}

impl Lost {
    pub fn new() -> Self {
        Self {
            slots: vec![FREE; FIRST_SLOTS],
            count: 0,
        }
    }

    /// Reads the keys' slots all at once, so that the waits for memory overlap.
    pub fn warm(&self, keys: &[u64]) {
        let slots = keys.iter().map(|&key| self.slots[self.slot(key, 0)]);
        std::hint::black_box(slots.fold(0, |all, slot| all ^ slot));
    }

    pub fn holds(&self, key: u64) -> bool {
        let slots = (0..REACH).map(|step| self.slots[self.slot(key, step)]);
        slots.take_while(|&it| it != FREE).any(|it| it == key)
    }

    pub fn add(&mut self, key: u64) {
        if 3 * self.count > self.slots.len() && self.slots.len() < MOST_SLOTS {
            self.grow();
        }
        let mut slots = (0..REACH).map(|step| self.slot(key, step));
        let free = slots.find(|&slot| self.slots[slot] == FREE);
        let slot = free.unwrap_or(self.slot(key, (key >> u32::BITS) as usize % REACH));
        self.slots[slot] = key;
        self.count += 1;
    }

    fn grow(&mut self) {
        let larger = vec![FREE; 4 * self.slots.len()];
        self.count = 0;
        for key in std::mem::replace(&mut self.slots, larger) {
            if key != FREE {
                self.add(key);
            }
        }
    }

    fn slot(&self, key: u64, step: usize) -> usize {
        (key as usize).wrapping_add(step) & (self.slots.len() - 1)
    }
}
