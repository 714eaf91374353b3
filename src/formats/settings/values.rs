//! Every option, with its default.

use super::Bindings;
use crate::i18n::Language;
use crate::rules::Size;
use crate::rules::link::{Allowance, Difficulty, Gravity, RELAX_SIZES};
use std::ops::RangeInclusive;

/// Starts the key of a picture or tile set that is in an album, and not built in.
pub const ALBUM_PREFIX: &str = "own:";

const DEFAULT_TILE_SET: &str = "classic";
/// That of the tiles, and a bare table.
pub const PLAIN_SCENERIES: [&str; 2] = ["auto", "none"];
pub const TEXT_SIZES: RangeInclusive<u8> = 100..=200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    /// Per cent.
    pub text_size: u8,
    /// For small children: three games, and no figures.
    pub simple_look: bool,
    /// The key of the tile set whose scenery it is, or one of [`PLAIN_SCENERIES`].
    pub scenery: &'static str,
    pub tile_set: String,
    pub tile_size: TileSize,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    pub pause_when_away: bool,
    pub arrows_move_gap: bool,
    pub hover_play: bool,
    pub numbers: Numbers,
    /// A picture's key, `random` or `numbers`.
    pub picture: String,
    pub slide_size: Size,
    pub difficulty: Difficulty,
    pub relax_size: Size,
    pub relax_falling: bool,
    pub rules_seen: bool,
    pub sliding: Sliding,
    pub custom: Custom,
    pub window: Window,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// The most that tiles may grow to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileSize {
    Fit,
    Large,
    Medium,
    Small,
}

/// When numbers are laid over a sliding picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// Wherever two tiles look alike.
    Auto,
    Always,
    Never,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sliding {
    /// The first word of the codes that the gallery deals.
    pub kind: &'static str,
    /// Of a marathon.
    pub boards: u8,
    pub panel: Panel,
    pub way: Way,
    pub solve_speed: Speed,
    pub colours: Colours,
    pub animation: bool,
    pub keys: Bindings,
}

/// What stands beside a sliding board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Panel {
    #[default]
    Picture,
    Coach,
    Session,
}

/// What Hint and Solve follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Way {
    #[default]
    Rows,
    Shortest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

/// Which numbered tiles share a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colours {
    #[default]
    Rows,
    Columns,
    Fringes,
    /// Halves of the board, and halves of what remains.
    Grids,
}

/// The Custom game, as its dialog was last filled in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Custom {
    pub size: Size,
    pub kinds: u8,
    pub tile_set: String,
    pub gravity: Gravity,
    pub seconds: Option<u32>,
    /// Hints, bombs and refreshes.
    pub tools: [Allowance; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// In logical pixels, as is the height.
    pub width: u32,
    pub height: u32,
    /// Of its top left corner, in physical pixels. `None` leaves it to the system.
    pub position: Option<(i32, i32)>,
    pub maximized: bool,
    pub full_screen: bool,
}

impl Settings {
    /// Takes those that belong to the computer, whoever plays at it.
    pub fn take_common(&mut self, other: &Self) {
        (self.window, self.volume, self.muted) = (other.window, other.volume, other.muted);
    }
}

/// Whether the key is one of those of [`Settings::take_common`].
pub(super) fn is_common(key: &str) -> bool {
    key.starts_with("window.") || key == "volume" || key == "muted"
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            text_size: 100,
            simple_look: false,
            scenery: PLAIN_SCENERIES[0],
            tile_set: DEFAULT_TILE_SET.into(),
            tile_size: TileSize::Fit,
            high_contrast: false,
            reduced_motion: false,
            volume: 70,
            muted: false,
            pause_when_away: true,
            arrows_move_gap: false,
            hover_play: false,
            numbers: Numbers::Auto,
            picture: "random".into(),
            slide_size: Size::new(4, 4),
            difficulty: Difficulty::Easy,
            relax_size: RELAX_SIZES[0],
            relax_falling: false,
            rules_seen: false,
            sliding: Sliding {
                kind: "slide",
                boards: 5,
                panel: Panel::Picture,
                way: Way::Rows,
                solve_speed: Speed::Normal,
                colours: Colours::Rows,
                animation: true,
                keys: Bindings::default(),
            },
            custom: Custom {
                size: Size::new(12, 8),
                kinds: 24,
                tile_set: DEFAULT_TILE_SET.into(),
                gravity: Gravity::None,
                seconds: None,
                tools: [3, 1, 2].map(Allowance::Count),
            },
            window: Window {
                width: 1100,
                height: 700,
                position: None,
                maximized: false,
                full_screen: false,
            },
        }
    }
}
