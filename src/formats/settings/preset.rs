//! The options that a new profile starts with, by whom it is for.

use super::Settings;
use crate::rules::link::Pace;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preset {
    #[default]
    GrownUp,
    Child,
    LargeAndEasy,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::GrownUp, Self::Child, Self::LargeAndEasy];

    /// What it does not name stays as Guest has it.
    pub fn apply(self, settings: &mut Settings) {
        (settings.child, settings.simple_look) = (self == Self::Child, self == Self::Child);
        match self {
            Self::GrownUp => {}
            Self::Child => settings.pace = Pace::Untimed,
            Self::LargeAndEasy => {
                (settings.pace, settings.text_size) =
                    (Pace::Easygoing, settings.text_size.max(150));
            }
        }
    }
}
