//! The keys of the sliding puzzle that a player may choose. The arrow keys always work.

use crate::rules::Direction;

/// The keys for up, down, left and right: none but the arrows, WASD and IJKL.
pub const PRESETS: [[Option<char>; 4]; 3] = [
    [None; 4],
    [Some('w'), Some('s'), Some('a'), Some('d')],
    [Some('i'), Some('k'), Some('j'), Some('l')],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    Move(Direction),
    NextScramble,
    Solve,
    Peek,
    Coach,
}

/// One for each of [`Binding::ALL`], in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindings(pub(super) [Option<char>; 8]);

impl Binding {
    pub const ALL: [Self; 8] = [
        Self::Move(Direction::Up),
        Self::Move(Direction::Down),
        Self::Move(Direction::Left),
        Self::Move(Direction::Right),
        Self::NextScramble,
        Self::Solve,
        Self::Peek,
        Self::Coach,
    ];

    /// A letter, a digit or the space bar. P pauses every game.
    pub fn allows(key: char) -> bool {
        key == ' ' || key.is_ascii_digit() || key.is_ascii_lowercase() && key != 'p'
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self([None, None, None, None, Some('n'), Some('w'), Some('a'), Some('c')])
    }
}

impl Bindings {
    /// Where two share a key, the earlier has it. So WASD takes W and A, and gives them back.
    pub fn meaning(self, key: char) -> Option<Binding> {
        let place = self.0.iter().position(|&bound| bound == Some(key))?;
        Some(Binding::ALL[place])
    }

    pub fn key(self, binding: Binding) -> Option<char> {
        let mut keys = self.0.into_iter().flatten();
        keys.find(|&key| self.meaning(key) == Some(binding))
    }

    /// Takes the key from whatever had it.
    pub fn bind(&mut self, binding: Binding, key: Option<char>) {
        for (bound, other) in self.0.iter_mut().zip(Binding::ALL) {
            if other == binding {
                *bound = key;
            } else if *bound == key {
                *bound = None;
            }
        }
    }

    /// Its place among [`PRESETS`].
    pub fn preset(self) -> Option<usize> {
        PRESETS.iter().position(|preset| self.0.starts_with(preset))
    }

    pub fn use_preset(&mut self, preset: [Option<char>; 4]) {
        self.0[..4].copy_from_slice(&preset);
    }
}
