//! Changing the mode that a page or a dialog is about.

use super::services::Options;
use crate::game::{Family, Mode, modes};

#[derive(Clone, Copy, Debug)]
pub enum ModeChoice {
    /// As the player last set it up.
    Family(&'static Family),
    /// By the axis's place among its family's.
    Axis(usize, u8),
}

impl ModeChoice {
    pub fn apply(self, mode: Mode, options: &Options) -> Mode {
        match self {
            Self::Family(family) => options.usual_mode(family),
            Self::Axis(place, value) => {
                let axis = mode.family().axes.get(place);
                axis.map_or(mode, |&axis| mode.with(axis, value))
            }
        }
    }
}

/// Those that the tables list, and the one that is shown. One stands for all the sliding kinds.
pub fn families(shown: Mode) -> impl Iterator<Item = &'static Family> {
    modes::FAMILIES.iter().copied().filter(move |&family| {
        (family.listed_as() == family || family == shown.family())
            && !modes::SLIDING[1..].contains(&family)
    })
}
