//! Modes as the window names them.

use super::{byte, int, place};
use crate::app::App;
use crate::game::{Family, Mode};
use crate::gui::ui;
use crate::rules::Size;
use crate::rules::link::{CAMPAIGN_LEVELS, Difficulty, RELAX_SIZES};
use crate::rules::slide::SIDES;

const FAMILIES: [(ui::Family, Family); 7] = [
    (ui::Family::Classic, Family::Classic),
    (ui::Family::Stages, Family::Stages),
    (ui::Family::Campaign, Family::Campaign),
    (ui::Family::Relax, Family::Relax),
    (ui::Family::Numbers, Family::Numbers),
    (ui::Family::Custom, Family::Custom),
    (ui::Family::Slide, Family::Slide),
];

pub fn family(named: ui::Family) -> Family {
    let pair = FAMILIES.into_iter().find(|pair| pair.0 == named);
    pair.map_or(Family::Classic, |pair| pair.1)
}

pub fn slide_size(columns: i32, rows: i32) -> Size {
    let side = |length| byte(length).clamp(*SIDES.start(), *SIDES.end());
    Size::new(side(columns), side(rows))
}

/// A key whose details name no mode means the one that the player last set up.
pub fn from_key(app: &App, key: &ui::ModeKey) -> Mode {
    let (family, size) = (
        family(key.family),
        Size::new(byte(key.columns), byte(key.rows)),
    );
    let difficulty = Difficulty::ALL
        .get(place(key.difficulty))
        .filter(|_| key.difficulty >= 0);
    match (family, difficulty) {
        (Family::Stages, Some(&difficulty)) => Mode::Stages(difficulty),
        (Family::Campaign, _) => Mode::Campaign(byte(key.level).clamp(1, CAMPAIGN_LEVELS)),
        (Family::Relax, _) if RELAX_SIZES.contains(&size) => Mode::Relax {
            size,
            falling: key.falling,
        },
        (Family::Slide, _) if size.area() > 0 => Mode::Slide(slide_size(key.columns, key.rows)),
        _ => app.usual_mode(family),
    }
}

pub fn to_key(mode: Mode) -> ui::ModeKey {
    let pair = FAMILIES.into_iter().find(|pair| pair.1 == mode.family());
    let mut key = ui::ModeKey {
        family: pair.map(|pair| pair.0).unwrap_or_default(),
        ..Default::default()
    };
    match mode {
        Mode::Stages(difficulty) => key.difficulty = int(difficulty as u8),
        Mode::Campaign(level) => key.level = level.into(),
        Mode::Relax { size, .. } | Mode::Slide(size) => {
            (key.columns, key.rows) = (size.columns.into(), size.rows.into());
            key.falling = matches!(mode, Mode::Relax { falling: true, .. });
        }
        Mode::Classic | Mode::Numbers | Mode::Custom => {}
    }
    key
}
