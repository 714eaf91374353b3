//! How each gravity is named and shown.

use crate::formats::board;
use crate::gui::{ViewContext, rows, ui};
use crate::i18n::msg;
use crate::rules::Cell;
use crate::rules::link::Gravity;

/// `shown` is the one that the window has.
pub fn demo(context: ViewContext, way: Gravity, shown: ui::Falls) -> ui::Falls {
    let words = match way {
        Gravity::Down => msg!("Tiles fall after each pair."),
        Gravity::Up => msg!("Tiles rise after each pair."),
        Gravity::Left => msg!("Tiles move left after each pair."),
        Gravity::Right => msg!("Tiles move right after each pair."),
        _ => msg!("Tiles move after each pair: {}", gravity(context, way).name.as_str()),
    };
    ui::Falls { words: context.say(&words), tiles: rows::updated(shown.tiles, falls(way)) }
}

pub fn gravity(context: ViewContext, gravity: Gravity) -> ui::GravityName {
    let (name, arrows) = match gravity {
        Gravity::None => (msg!("None"), "M7 7h10v10H7z"),
        Gravity::Down => (msg!("Down"), "M12 4v16M6 14l6 6 6-6"),
        Gravity::Up => (msg!("Up"), "M12 20V4M6 10l6-6 6 6"),
        Gravity::Left => (msg!("Left"), "M20 12H4M10 6l-6 6 6 6"),
        Gravity::Right => (msg!("Right"), "M4 12h16M14 6l6 6-6 6"),
        Gravity::SplitVertical => {
            (msg!("Apart, up and down"), "M12 9.5V2M8 6l4-4 4 4M12 14.5V22M8 18l4 4 4-4")
        }
        Gravity::SplitHorizontal => {
            (msg!("Apart, left and right"), "M9.5 12H2M6 8l-4 4 4 4M14.5 12H22M18 8l4 4-4 4")
        }
        Gravity::GatherVertical => {
            (msg!("To the middle row"), "M12 2v7.5M8 5.5l4 4 4-4M12 22v-7.5M8 18.5l4-4 4 4")
        }
        Gravity::GatherHorizontal => {
            (msg!("To the middle column"), "M2 12h7.5M5.5 8l4 4-4 4M22 12h-7.5M18.5 8l-4 4 4 4")
        }
        Gravity::ShearVertical => {
            (msg!("Left down, right up"), "M7 4v16M3 16l4 4 4-4M17 20V4M13 8l4-4 4 4")
        }
        Gravity::ShearHorizontal => {
            (msg!("Top left, bottom right"), "M20 7H4M8 3L4 7l4 4M4 17h16M16 13l4 4-4 4")
        }
        Gravity::Outward => (
            msg!("Outward"),
            "M9 9L3 3M3 8V3h5M15 9l6-6M16 3h5v5M9 15l-6 6M3 16v5h5M15 15l6 6M21 16v5h-5",
        ),
        Gravity::Inward => (
            msg!("Inward"),
            "M3 3l6 6M9 4v5H4M21 3l-6 6M15 4v5h5M3 21l6-6M4 15h5v5M21 21l-6-6M20 15h-5v5",
        ),
    };
    ui::GravityName { name: context.say(&name), arrows: arrows.into() }
}

/// How the tiles of a small board fall, unless none does.
fn falls(gravity: Gravity) -> Vec<ui::Fall> {
    let before =
        board::link("1 . . 2\n. 3 . .\n. . 4 .\n5 . . 6").ok().filter(|_| gravity != Gravity::None);
    let Some(before) = before else {
        return Vec::new();
    };
    let mut after = before.clone();
    after.settle(gravity);
    let spot = |cell: Cell| ui::Spot { row: cell.row.into(), column: cell.column.into() };
    let fall = |from| {
        let kind = before.kind(from)?;
        let to = after.size().cells().find(|&to| after.kind(to) == Some(kind))?;
        Some(ui::Fall { from: spot(from), to: spot(to) })
    };
    before.size().cells().filter_map(fall).collect()
}
