//! Quick pairs in a row, which multiply a pair's points.

use crate::rules::Millis;

/// A pair within this time of the last always raises the combo.
const WINDOW: Millis = 3_000;
/// After that, the most that a falling combo can be drops by one in each such time.
const STEP: Millis = 1_000;
const HIGHEST: u32 = 5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Combo {
    /// Otherwise it ends with its window.
    falls: bool,
    stretch: Millis,
    length: u32,
    last_pair: Millis,
}

impl Combo {
    pub fn new(falls: bool, stretch: Millis) -> Self {
        Self { falls, stretch, length: 0, last_pair: 0 }
    }

    /// Gives the length with this pair, which may be above the highest factor.
    pub fn add_pair(&mut self, at: Millis) -> u32 {
        (self.length, self.last_pair) = ((self.length + 1).min(self.ceiling(at)).max(1), at);
        self.length
    }

    pub fn end(&mut self) {
        self.length = 0;
    }

    /// 0 if none is running.
    pub fn factor(self, at: Millis) -> u8 {
        self.length.min(self.ceiling(at)).min(HIGHEST) as u8
    }

    /// The share that is left of the time in which a pair keeps any of it.
    pub fn share_left(self, at: Millis) -> f32 {
        let steps = if self.falls { Millis::from(HIGHEST) - 2 } else { 0 };
        let whole = (WINDOW + steps * STEP) * self.stretch;
        let left = whole.saturating_sub(at.saturating_sub(self.last_pair));
        if self.length == 0 { 0.0 } else { left as f32 / whole as f32 }
    }

    fn ceiling(self, at: Millis) -> u32 {
        match at.saturating_sub(self.last_pair).saturating_sub(WINDOW * self.stretch) {
            0 => u32::MAX,
            late if self.falls => {
                Millis::from(HIGHEST).saturating_sub(late.div_ceil(STEP * self.stretch)) as u32
            }
            _ => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_ten_pairs(mut combo: Combo, gap: Millis) -> u8 {
        (1..=10).for_each(|pair| _ = combo.add_pair(pair * gap));
        combo.factor(10 * gap)
    }

    #[test]
    fn a_slower_player_loses_one_step_for_each_second() {
        let gaps = [2_800, 3_000, 3_300, 4_300, 5_300, 6_300, 60_000];
        let factors = |falls, stretch| {
            gaps.map(|gap| after_ten_pairs(Combo::new(falls, stretch), gap * stretch))
        };
        assert_eq!(factors(true, 1), [5, 5, 4, 3, 2, 1, 1]);
        assert_eq!(factors(true, 2), factors(true, 1));
        assert_eq!(factors(false, 1), [5, 5, 1, 1, 1, 1, 1]);
    }
}
