//! Every option, described once. Its field and default, its key, comment and check in the file,
//! and its row in a dialog all come from its entry here.

use std::convert::identity;
use std::ops::RangeInclusive;

use super::Bindings;
use super::entry::Column::{GeneralLeft, GeneralRight, SlidingLeft, SlidingRight, Sound, Tools};
use super::entry::{Entry, Row};
use super::field::Field;
use crate::art;
use crate::formats::text::Allowed;
use crate::i18n::{Language, Message, msg};
use crate::rules::link::{self, Allowance, Difficulty, Gravity, Pace, RELAX_SIZES};
use crate::rules::{Size, slide};

/// That of the tiles, and a bare table.
pub const PLAIN_SCENERIES: [&str; 2] = ["auto", "none"];

const DEFAULT_TILE_SET: &str = "classic";
const WINDOW_SIDES: RangeInclusive<u32> = 100..=16_000;
const WINDOW_PLACES: RangeInclusive<i32> = -1_000_000..=1_000_000;

/// Makes a struct, its `Default` and its `entries`, from lines of `name: Type = default => calls;`.
///
/// The key is the name, after the struct's prefix. The first call is one of [`Field`]'s, and gives
/// the kind of value and the file's comment. Any others are [`Entry`]'s.
macro_rules! options {
    ($(
        $(#[$attribute:meta])*
        struct $table:ident in $prefix:literal {$(
            $(#[$doc:meta])*
            $name:ident: $type:ty = $default:expr => $($call:ident($($argument:expr),* $(,)?)).+;
        )*}
    )*) => {$(
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $table {
            $($(#[$doc])* pub $name: $type,)*
        }

        impl Default for $table {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl $table {
            /// In the file's order.
            pub(super) fn entries<'a>(&'a mut self, tile_sets: &'a [String]) -> Vec<Entry<'a>> {
                let mut entries = Vec::new();
                $(
                    let (key, value) = (concat!($prefix, stringify!($name)), &mut self.$name);
                    entries.extend(Field { key, value, tile_sets }$(.$call($($argument),*))+);
                )*
                entries
            }
        }
    )*};
}

options! {
    struct Settings in "" {
        /// `None` follows the system.
        language: Option<Language> = None
            => choice(msg!("The language"), languages())
            .row(GeneralLeft, 1, msg!("Language"));
        pace: Pace = Pace::Standard
            => choice(
                msg!("The clocks of the games that you play alone"),
                Pace::ALL.map(|it| (it.key(), it, pace_name(it))),
            )
            .row(GeneralLeft, 5, msg!("Your pace"));
        theme: Theme = Theme::System
            => choice(msg!("The colours"), [
                ("system", Theme::System, msg!("System")),
                ("light", Theme::Light, msg!("Light theme")),
                ("dark", Theme::Dark, msg!("Dark theme")),
            ])
            .row(GeneralLeft, 2, msg!("Theme"));
        tile_set: String = DEFAULT_TILE_SET.into()
            => tile_set(msg!("The pictures on the tiles"));
        /// The key of the tile set whose scenery it is, or one of [`PLAIN_SCENERIES`].
        scenery: &'static str = PLAIN_SCENERIES[0]
            => word(msg!("The scenery behind the tiles"), sceneries().map(|(key, _)| (key, key)));
        text_size: u8 = 100
            => number(msg!("The size of the text, in per cent"), 100..=200)
            .stride(25)
            .text(|size| format!("{size}%").into())
            .row(GeneralLeft, 3, msg!("Text size"));
        /// The journey, and no figures.
        simple_look: bool = false
            => switch(msg!("A simple look, for small children"))
            .row(GeneralRight, 3, msg!("Simple look, for small children"));
        child: bool = false
            => switch(msg!("Deleting, exporting, passwords and rooms need a grown-up"));
        tile_size: TileSize = TileSize::Fit
            => choice(msg!("How large the tiles may grow"), [
                ("fit", TileSize::Fit, msg!("Fill")),
                ("large", TileSize::Large, msg!("Large")),
                ("medium", TileSize::Medium, msg!("Normal")),
                ("small", TileSize::Small, msg!("Small")),
            ])
            .row(GeneralLeft, 4, msg!("Tile size"));
        high_contrast: bool = false
            => switch(msg!("Use the high-contrast tiles"))
            .row(GeneralRight, 5, msg!("High-contrast tiles"));
        reduced_motion: bool = false
            => switch(msg!("Leave out the animations"))
            .row(GeneralRight, 4, msg!("Reduce motion"));
        volume: u8 = 70
            => number(msg!("How loud the sounds are"), 0..=100)
            .common()
            .slider()
            .stride(5)
            .row(Sound, 1, msg!("Volume"));
        muted: bool = false
            => switch(msg!("Play no sounds"))
            .common()
            .row(Sound, 4, msg!("Mute"));
        music: bool = true
            => switch(msg!("Play music"))
            .common()
            .row(Sound, 3, msg!("Music"));
        music_volume: u8 = 60
            => number(msg!("How loud the music is"), 0..=100)
            .common()
            .slider()
            .stride(5)
            .row(Sound, 2, msg!("Volume of the music"));
        pause_when_away: bool = true
            => switch(msg!("Pause when the window loses the focus"))
            .row(GeneralRight, 6, msg!("Pause when the window loses focus"));
        arrows_move_gap: bool = false
            => switch(msg!("The arrow keys move the gap, not a tile"))
            .row(SlidingRight, 1, msg!("Arrow keys move the gap"));
        hover_play: bool = false
            => switch(msg!("Tiles slide as the pointer passes over them"))
            .row(SlidingRight, 2, msg!("Tiles slide as the pointer passes"));
        numbers: Numbers = Numbers::Auto
            => choice(msg!("When to lay numbers over a sliding picture"), [
                ("auto", Numbers::Auto, msg!("Where alike")),
                ("always", Numbers::Always, msg!("Always")),
                ("never", Numbers::Never, msg!("Never")),
            ])
            .label(msg!("Numbers on sliding pictures"));
        /// A picture's key, `random` or `numbers`.
        picture: String = "random".into()
            => art_key(msg!("The sliding puzzle's picture"), pictures());
        slide_size: Size = Size::new(4, 4)
            => size(msg!("The sliding puzzle's size"), Allowed::SlideSize, |size| {
                slide::SIDES.contains(&size.columns) && slide::SIDES.contains(&size.rows)
            });
        difficulty: Difficulty = Difficulty::Easy
            => word(msg!("The difficulty of Stages"), Difficulty::ALL.map(|it| (it.name(), it)));
        relax_size: Size = RELAX_SIZES[0]
            => size(msg!("The size of a Relax board"), Allowed::one_of(&RELAX_SIZES), |size| {
                RELAX_SIZES.contains(&size)
            });
        relax_falling: bool = false => switch(msg!("Tiles fall in Relax"));
        rules_seen: bool = false => switch(msg!("The rules have been shown once"));
        sliding: Sliding = Sliding::default() => table(Sliding::entries);
        custom: Custom = Custom::default() => table(Custom::entries);
        window: Window = Window::default() => table(Window::entries);
    }

    struct Sliding in "sliding." {
        /// The first word of the codes that the gallery deals.
        kind: &'static str = "slide"
            => word(
                msg!("The kind of sliding game"),
                ["slide", "easy", "relay", "marathon", "blindfold", "fewest"].map(|it| (it, it)),
            );
        more: bool = false
            => switch(msg!("Offer relays, marathons, blindfold, fewest moves and sessions"));
        boards: u8 = 5 => number_among(msg!("How many boards a marathon has"), &slide::MARATHONS);
        panel: Panel = Panel::Picture
            => word(msg!("What stands beside the board"), [
                ("picture", Panel::Picture),
                ("coach", Panel::Coach),
                ("session", Panel::Session),
            ]);
        way: Way = Way::Rows
            => choice(msg!("The way that Hint and Solve follow"), [
                ("rows", Way::Rows, msg!("Row by row")),
                ("shortest", Way::Shortest, msg!("Shortest way")),
            ])
            .row(SlidingLeft, 2, msg!("Hint and Solve follow"));
        solve_speed: Speed = Speed::Normal
            => choice(msg!("How fast the solution plays"), [
                ("slow", Speed::Slow, msg!("Slow")),
                ("normal", Speed::Normal, msg!("Steady")),
                ("fast", Speed::Fast, msg!("Fast")),
            ])
            .label(msg!("Speed of Solve"));
        colours: Colours = Colours::Rows
            => choice(msg!("Which numbered tiles share a colour"), [
                ("rows", Colours::Rows, msg!("Row")),
                ("columns", Colours::Columns, msg!("Column")),
                ("fringes", Colours::Fringes, msg!("Fringe")),
                ("grids", Colours::Grids, msg!("Grid")),
            ])
            .row(SlidingLeft, 1, msg!("Numbered tiles have a colour for each"));
        animation: bool = true
            => switch(msg!("Tiles glide to their places"))
            .row(SlidingLeft, 3, msg!("Animate the tiles"));
        keys: Bindings = Bindings::default()
            => parts(|Bindings([up, down, left, right, next, solve, peek, coach])| [
                Field::new("keys.up", up).keystroke(msg!("Up")),
                Field::new("keys.down", down).keystroke(msg!("Down")),
                Field::new("keys.left", left).keystroke(msg!("Left")),
                Field::new("keys.right", right).keystroke(msg!("Right")),
                Field::new("keys.next", next).keystroke(msg!("Next scramble")),
                Field::new("keys.solve", solve).keystroke(msg!("Solve")),
                Field::new("keys.peek", peek).keystroke(msg!("Whole picture")),
                Field::new("keys.coach", coach).keystroke(msg!("Coach")),
            ]);
    }

    /// The Custom game, as its dialog was last filled in.
    struct Custom in "custom." {
        size: Size = Size::new(12, 8)
            => parts(|size| [
                Field::new("custom.columns", &mut size.columns)
                    .number(msg!("The Custom game's columns"), link::COLUMNS)
                    .label(msg!("Columns")),
                Field::new("custom.rows", &mut size.rows)
                    .number(msg!("The Custom game's rows"), link::ROWS)
                    .label(msg!("Rows")),
            ]);
        kinds: u8 = 24
            => number(msg!("How many kinds of tile there are"), link::KINDS)
            .label(msg!("Kinds of tile"));
        tile_set: String = DEFAULT_TILE_SET.into()
            => tile_set(msg!("The pictures on the tiles"));
        gravity: Gravity = Gravity::None
            => word(msg!("Which way the tiles fall"), Gravity::ALL.map(|it| (it.name(), it)));
        seconds: Option<u32> = None
            => number_or(msg!("The time limit in seconds"), link::SECONDS, "none", identity, identity)
            .stride(30)
            .text(time_limit)
            .label(msg!("Time limit"));
        /// Hints, bombs and refreshes.
        tools: [Allowance; 3] = [3, 1, 2].map(Allowance::Count)
            => parts(|[hints, bombs, refreshes]| [
                tool("custom.hints", hints, msg!("How many hints there are"))
                    .row(Tools, 1, msg!("Hints")),
                tool("custom.bombs", bombs, msg!("How many bombs there are"))
                    .row(Tools, 2, msg!("Bombs")),
                tool("custom.refreshes", refreshes, msg!("How many refreshes there are"))
                    .row(Tools, 3, msg!("Refreshes")),
            ]);
    }

    #[derive(Copy)]
    struct Window in "window." {
        /// In logical pixels, as is the height.
        width: u32 = 1100 => number(msg!("The window's width"), WINDOW_SIDES).common();
        height: u32 = 700 => number(msg!("The window's height"), WINDOW_SIDES).common();
        /// Of its top left corner, in physical pixels. `None` leaves it to the system.
        position: Option<(i32, i32)> = None
            => point(
                ("window.x", msg!("The window's left edge on the desktop")),
                ("window.y", msg!("The window's top edge on the desktop")),
                WINDOW_PLACES,
            )
            .map(Entry::common);
        maximized: bool = false => switch(msg!("The window is maximized")).common();
        full_screen: bool = false => switch(msg!("The window fills the screen")).common();
    }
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

impl Settings {
    /// Every option as a dialog shows it, in the order of their places.
    pub fn rows(&self, tile_sets: &[String]) -> Vec<Row> {
        let mut settings = self.clone();
        let entries = settings.entries(tile_sets).into_iter();
        let mut rows: Vec<Row> = entries.map(|entry| entry.row).collect();
        for row in rows.iter_mut().filter(|row| row.key == "custom.kinds") {
            row.most = self.custom.most_kinds().into();
        }
        rows.sort_by_key(|row| row.place);
        rows
    }

    /// Gives an option the [`Row::value`] that a player chose.
    pub fn set(&mut self, key: &str, value: i64, tile_sets: &[String]) {
        for entry in self.entries(tile_sets) {
            if entry.row.key == key {
                entry.set(value);
            }
        }
        if matches!(key, "custom.columns" | "custom.rows" | "custom.kinds") {
            self.custom.kinds = self.custom.kinds.min(self.custom.most_kinds());
        }
    }

    /// Takes those that belong to the computer, whoever plays at it.
    pub fn take_common(&mut self, other: &Self) {
        let mut other = other.clone();
        for (own, other) in self.entries(&[]).into_iter().zip(other.entries(&[])) {
            if own.is_common {
                own.copy(other);
            }
        }
    }
}

impl Custom {
    /// Each kind needs a pair.
    fn most_kinds(&self) -> u8 {
        (self.size.area() / 2).min((*link::KINDS.end()).into()) as u8
    }
}

/// Each with its key and its name.
pub fn sceneries() -> impl Iterator<Item = (&'static str, Message)> {
    let names = [msg!("With the tiles"), msg!("None")];
    let drawn = art::scenic_sets().map(|set| (set.key, Message::new(set.name, Vec::new())));
    PLAIN_SCENERIES.into_iter().zip(names).chain(drawn)
}

fn languages() -> impl Iterator<Item = (&'static str, Option<Language>, Message)> {
    let ours = Language::all().map(|it| (it.tag(), Some(it), it.own_name().into()));
    [("system", None, msg!("System"))].into_iter().chain(ours)
}

fn pictures() -> Vec<&'static str> {
    let built_in = art::pictures().iter().map(|picture| picture.key);
    ["random", "numbers"].into_iter().chain(built_in).collect()
}

fn time_limit(seconds: i64) -> Message {
    if seconds == 0 {
        return msg!("None");
    }
    format!("{}:{:02}", seconds / 60, seconds % 60).into()
}

fn tool<'a>(key: &'static str, allowance: &'a mut Allowance, help: Message) -> Entry<'a> {
    let count = |allowance| match allowance {
        Allowance::Count(count) => Some(u32::from(count)),
        Allowance::Unlimited => None,
    };
    let make =
        |count: Option<u32>| count.map_or(Allowance::Unlimited, |it| Allowance::Count(it as u8));
    Field::new(key, allowance)
        .number_or(help, 0..=link::MOST_TOOLS.into(), "unlimited", count, make)
        .text(|count| match count {
            ..0 => msg!("Unlimited"),
            _ => count.into(),
        })
}

pub fn pace_name(pace: Pace) -> Message {
    match pace {
        Pace::Standard => msg!("Standard"),
        Pace::Easygoing => msg!("Easygoing"),
        Pace::Untimed => msg!("Untimed"),
    }
}
