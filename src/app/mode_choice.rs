//! Changing the mode that a page or a dialog is about.

use super::services::Options;
use crate::game::{Card, Family, Mode, modes};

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

/// Those that the tables list, and the one that is shown. One stands for all its [`kinds`].
pub fn families(shown: Mode) -> impl Iterator<Item = &'static Family> {
    modes::FAMILIES.iter().copied().filter(move |&family| {
        (family.listed_as() == family || family == shown.family())
            && kinds(family).first().is_none_or(|&first| first == family)
    })
}

/// The ways to play that lie behind one card with this one, if there are several.
pub fn kinds(family: &'static Family) -> Vec<&'static Family> {
    let card = if let Card::Beside(card) = family.card { card } else { family };
    let mut kinds: Vec<_> = modes::behind(card).collect();
    if modes::SLIDING.contains(&family) {
        kinds = modes::SLIDING.to_vec();
    }
    if kinds.len() > 1 { kinds } else { Vec::new() }
}
