//! A map's or a level's card: its name, and its shape in small.

use std::fmt::Write;

use slint::SharedString;

use crate::gui::ui;
use crate::rules::Cell;
use crate::rules::link::Plan;

pub fn of_plan(name: SharedString, plan: &Plan, set: &str) -> ui::MapCard {
    let drawn = plan.words().filter(|(_, word)| *word != Default::default());
    ui::MapCard {
        name,
        outline: outline(drawn.map(|(cell, _)| cell)),
        columns: plan.size.columns.into(),
        rows: plan.size.rows.into(),
        set: set.into(),
        ..Default::default()
    }
}

/// A path with a square for each cell.
pub fn outline(cells: impl Iterator<Item = Cell>) -> SharedString {
    cells.fold(SharedString::new(), |mut path, cell| {
        write!(path, "M{}.08 {}.08h.84v.84h-.84z", cell.column - 1, cell.row - 1).ok();
        path
    })
}
