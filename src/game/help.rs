//! How much help a board of a lesson has.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Help {
    #[default]
    Watch,
    Guided,
    /// The coach says what to do next, but not how.
    Aim,
    Alone,
}

impl Help {
    pub const ALL: [Self; 4] = [Self::Watch, Self::Guided, Self::Aim, Self::Alone];

    pub(super) fn name(self) -> &'static str {
        ["watch", "guided", "aim", "alone"][self as usize]
    }

    /// After a mistake. Nobody is made to watch again.
    pub fn more(self) -> Self {
        if self == Self::Alone { Self::Aim } else { self.min(Self::Guided) }
    }

    pub(super) fn next(self, is_passed: bool) -> Self {
        match self {
            Self::Watch => Self::Guided,
            _ if !is_passed => self.more(),
            Self::Guided => Self::Aim,
            Self::Aim | Self::Alone => Self::Alone,
        }
    }
}
