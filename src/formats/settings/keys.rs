//! Every key of the file, in its order. Reading, writing and the comments all come from here.

use std::ops::RangeInclusive;

use super::slot::Slot;
use super::values::{PLAIN_SCENERIES, TEXT_SIZES};
use super::{
    Colours, Custom, Numbers, Panel, Settings, Sliding, Speed, Theme, TileSize, Way, Window,
};
use crate::art;
use crate::formats::text::Allowed;
use crate::i18n::{Language, Message, msg};
use crate::rules::Size;
use crate::rules::link::{self, Allowance, Difficulty, Gravity, RELAX_SIZES};
use crate::rules::slide;

const WINDOW_SIDES: RangeInclusive<u32> = 100..=16_000;
const WINDOW_PLACES: RangeInclusive<i32> = -1_000_000..=1_000_000;

/// A key, what it means, and its field.
pub type Key<'a> = (&'static str, Message, Slot<'a>);

pub fn keys<'a>(settings: &'a mut Settings, tile_sets: &'a [String]) -> Vec<Key<'a>> {
    let tile_sets: Vec<&str> = tile_sets.iter().map(String::as_str).collect();
    let languages = Language::all().map(|language| (language.tag(), Some(language)));
    let themes = [
        ("system", Theme::System),
        ("light", Theme::Light),
        ("dark", Theme::Dark),
    ];
    let tile_sizes = [
        ("fit", TileSize::Fit),
        ("large", TileSize::Large),
        ("medium", TileSize::Medium),
        ("small", TileSize::Small),
    ];
    let numbers = [
        ("auto", Numbers::Auto),
        ("always", Numbers::Always),
        ("never", Numbers::Never),
    ];
    let sceneries = PLAIN_SCENERIES
        .into_iter()
        .chain(art::scenic_sets().map(|set| set.key));
    let pictures = art::pictures().iter().map(|picture| picture.key);
    let mut keys = vec![
        (
            "language",
            msg!("The language"),
            Slot::choice(
                &mut settings.language,
                [("system", None)].into_iter().chain(languages),
            ),
        ),
        (
            "theme",
            msg!("The colours"),
            Slot::choice(&mut settings.theme, themes),
        ),
        (
            "tile_set",
            msg!("The pictures on the tiles"),
            Slot::key(&mut settings.tile_set, tile_sets.clone()),
        ),
        (
            "scenery",
            msg!("The scenery behind the tiles"),
            Slot::choice(&mut settings.scenery, sceneries.map(|key| (key, key))),
        ),
        (
            "text_size",
            msg!("The size of the text, in per cent"),
            Slot::number(&mut settings.text_size, TEXT_SIZES),
        ),
        (
            "simple_look",
            msg!("A simple look, for small children"),
            Slot::flag(&mut settings.simple_look),
        ),
        (
            "tile_size",
            msg!("How large the tiles may grow"),
            Slot::choice(&mut settings.tile_size, tile_sizes),
        ),
        (
            "high_contrast",
            msg!("Use the high-contrast tiles"),
            Slot::flag(&mut settings.high_contrast),
        ),
        (
            "reduced_motion",
            msg!("Leave out the animations"),
            Slot::flag(&mut settings.reduced_motion),
        ),
        (
            "volume",
            msg!("How loud the sounds are"),
            Slot::number(&mut settings.volume, 0..=100),
        ),
        (
            "muted",
            msg!("Play no sounds"),
            Slot::flag(&mut settings.muted),
        ),
        (
            "pause_when_away",
            msg!("Pause when the window loses the focus"),
            Slot::flag(&mut settings.pause_when_away),
        ),
        (
            "arrows_move_gap",
            msg!("The arrow keys move the gap, not a tile"),
            Slot::flag(&mut settings.arrows_move_gap),
        ),
        (
            "hover_play",
            msg!("Tiles slide as the pointer passes over them"),
            Slot::flag(&mut settings.hover_play),
        ),
        (
            "numbers",
            msg!("When to lay numbers over a sliding picture"),
            Slot::choice(&mut settings.numbers, numbers),
        ),
        (
            "picture",
            msg!("The sliding puzzle's picture"),
            Slot::key(
                &mut settings.picture,
                ["random", "numbers"].into_iter().chain(pictures).collect(),
            ),
        ),
        (
            "slide_size",
            msg!("The sliding puzzle's size"),
            slide_size(&mut settings.slide_size),
        ),
        (
            "difficulty",
            msg!("The difficulty of Stages"),
            Slot::choice(
                &mut settings.difficulty,
                Difficulty::ALL.map(|level| (level.name(), level)),
            ),
        ),
        (
            "relax_size",
            msg!("The size of a Relax board"),
            relax_size(&mut settings.relax_size),
        ),
        (
            "relax_falling",
            msg!("Tiles fall in Relax"),
            Slot::flag(&mut settings.relax_falling),
        ),
        (
            "rules_seen",
            msg!("The rules have been shown once"),
            Slot::flag(&mut settings.rules_seen),
        ),
    ];
    keys.extend(sliding(&mut settings.sliding));
    keys.extend(custom(&mut settings.custom, tile_sets));
    keys.extend(window(&mut settings.window));
    keys
}

fn sliding(sliding: &mut Sliding) -> [Key<'_>; 15] {
    let kinds = ["slide", "easy", "relay", "marathon", "blindfold", "fewest"].map(|it| (it, it));
    let panels = [
        ("picture", Panel::Picture),
        ("coach", Panel::Coach),
        ("session", Panel::Session),
    ];
    let ways = [("rows", Way::Rows), ("shortest", Way::Shortest)];
    let speeds = [
        ("slow", Speed::Slow),
        ("normal", Speed::Normal),
        ("fast", Speed::Fast),
    ];
    let colours = [
        ("rows", Colours::Rows),
        ("columns", Colours::Columns),
        ("fringes", Colours::Fringes),
        ("grids", Colours::Grids),
    ];
    let [up, down, left, right, next, solve, peek, coach] =
        sliding.keys.0.each_mut().map(Slot::keystroke);
    [
        (
            "sliding.kind",
            msg!("The kind of sliding game"),
            Slot::choice(&mut sliding.kind, kinds),
        ),
        (
            "sliding.boards",
            msg!("How many boards a marathon has"),
            Slot::number_among(&mut sliding.boards, &slide::MARATHONS),
        ),
        (
            "sliding.panel",
            msg!("What stands beside the board"),
            Slot::choice(&mut sliding.panel, panels),
        ),
        (
            "sliding.way",
            msg!("The way that Hint and Solve follow"),
            Slot::choice(&mut sliding.way, ways),
        ),
        (
            "sliding.solve_speed",
            msg!("How fast the solution plays"),
            Slot::choice(&mut sliding.solve_speed, speeds),
        ),
        (
            "sliding.colours",
            msg!("Which numbered tiles share a colour"),
            Slot::choice(&mut sliding.colours, colours),
        ),
        (
            "sliding.animation",
            msg!("Tiles glide to their places"),
            Slot::flag(&mut sliding.animation),
        ),
        ("keys.up", msg!("Up"), up),
        ("keys.down", msg!("Down"), down),
        ("keys.left", msg!("Left"), left),
        ("keys.right", msg!("Right"), right),
        ("keys.next", msg!("Next scramble"), next),
        ("keys.solve", msg!("Solve"), solve),
        ("keys.peek", msg!("Whole picture"), peek),
        ("keys.coach", msg!("Coach"), coach),
    ]
}

fn custom<'a>(custom: &'a mut Custom, tile_sets: Vec<&'a str>) -> [Key<'a>; 9] {
    let [hints, bombs, refreshes] = custom.tools.each_mut().map(tool);
    let seconds = custom.seconds;
    [
        (
            "custom.columns",
            msg!("The Custom game's columns"),
            Slot::number(&mut custom.size.columns, link::COLUMNS),
        ),
        (
            "custom.rows",
            msg!("The Custom game's rows"),
            Slot::number(&mut custom.size.rows, link::ROWS),
        ),
        (
            "custom.kinds",
            msg!("How many kinds of tile there are"),
            Slot::number(&mut custom.kinds, link::KINDS),
        ),
        (
            "custom.tile_set",
            msg!("The pictures on the tiles"),
            Slot::key(&mut custom.tile_set, tile_sets),
        ),
        (
            "custom.gravity",
            msg!("Which way the tiles fall"),
            Slot::choice(
                &mut custom.gravity,
                Gravity::ALL.map(|gravity| (gravity.name(), gravity)),
            ),
        ),
        (
            "custom.seconds",
            msg!("The time limit in seconds"),
            Slot::number_or(
                "none",
                &mut custom.seconds,
                link::SECONDS,
                seconds,
                |seconds| seconds,
            ),
        ),
        ("custom.hints", msg!("How many hints there are"), hints),
        ("custom.bombs", msg!("How many bombs there are"), bombs),
        (
            "custom.refreshes",
            msg!("How many refreshes there are"),
            refreshes,
        ),
    ]
}

fn window(window: &mut Window) -> [Key<'_>; 6] {
    let [x, y] = Slot::point(&mut window.position, "window.y", WINDOW_PLACES);
    [
        (
            "window.width",
            msg!("The window's width"),
            Slot::number(&mut window.width, WINDOW_SIDES),
        ),
        (
            "window.height",
            msg!("The window's height"),
            Slot::number(&mut window.height, WINDOW_SIDES),
        ),
        ("window.x", msg!("The window's left edge on the desktop"), x),
        ("window.y", msg!("The window's top edge on the desktop"), y),
        (
            "window.maximized",
            msg!("The window is maximized"),
            Slot::flag(&mut window.maximized),
        ),
        (
            "window.full_screen",
            msg!("The window fills the screen"),
            Slot::flag(&mut window.full_screen),
        ),
    ]
}

fn slide_size(size: &mut Size) -> Slot<'_> {
    Slot::size(size, Allowed::SlideSize, |size| {
        slide::SIDES.contains(&size.columns) && slide::SIDES.contains(&size.rows)
    })
}

fn relax_size(size: &mut Size) -> Slot<'_> {
    let allowed = Allowed::one_of(&RELAX_SIZES);
    Slot::size(size, allowed, |size| RELAX_SIZES.contains(&size))
}

fn tool(allowance: &mut Allowance) -> Slot<'_> {
    let now = match *allowance {
        Allowance::Count(count) => Some(count.into()),
        Allowance::Unlimited => None,
    };
    Slot::number_or(
        "unlimited",
        allowance,
        0..=link::MOST_TOOLS.into(),
        now,
        |count| count.map_or(Allowance::Unlimited, |count| Allowance::Count(count as u8)),
    )
}
