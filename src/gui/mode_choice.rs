//! The mode that a screen or a dialog lets the player choose.

use std::rc::Rc;

use slint::{ComponentHandle, Model, ModelRc, SharedString};

use super::context::{ViewContext, byte, index_of, int, place};
use super::view::callback;
use super::window::Gui;
use crate::app::Command;
use crate::app::mode_choice::{self, ModeChoice};
use crate::explain::format;
use crate::game::{Axis, Family, Mode, modes};
use crate::gui::{rows, ui};
use crate::i18n::msg;
use crate::rules::link::RELAX_SIZES;

pub fn connect(gui: &Rc<Gui>) {
    let view = gui.window.global::<ui::ModeView>();
    let choose_family =
        |gui: &Gui, family| gui.command(Command::Choose(ModeChoice::Family(family)));
    view.on_choose_family(callback!(gui, |gui, row| {
        let key = gui.window.global::<ui::ModeView>().get_family_keys().row_data(place(row));
        key.and_then(|key| modes::named(&key)).into_iter().for_each(|it| choose_family(&gui, it))
    }));
    view.on_choose_kind(callback!(gui, |gui, row| {
        let key = gui.window.global::<ui::ModeView>().get_kind_keys().row_data(place(row));
        key.and_then(|key| modes::named(&key)).into_iter().for_each(|it| choose_family(&gui, it))
    }));
    view.on_choose(callback!(gui, |gui, axis, value| {
        gui.command(Command::Choose(ModeChoice::Axis(place(axis), byte(value))))
    }));
    view.on_play(callback!(gui, |gui| gui.command(Command::Yes)));
}

/// `families` are those that the player can change to. One of them may stand for several kinds.
pub fn show_modes(
    context: ViewContext,
    mode: Mode,
    families: impl IntoIterator<Item = &'static Family>,
) {
    let (view, family) = (context.window.global::<ui::ModeView>(), mode.family());
    let mut kinds = mode_choice::kinds(family);
    let (first, kind) = (kinds.first().copied(), index_of(&kinds, &family));
    let is_plain = modes::SLIDING[..modes::PLAIN_SLIDING].contains(&family);
    if is_plain && !context.services.options.shows_more_sliding() {
        kinds.truncate(modes::PLAIN_SLIDING);
    }
    let name =
        |it: &&'static Family| if Some(*it) == first { msg!("Standard") } else { (it.name)() };
    view.set_kinds(rows::updated(view.get_kinds(), kinds.iter().map(|it| context.say(&name(it)))));
    view.set_kind_keys(rows::updated(view.get_kind_keys(), kinds.iter().map(|it| it.key.into())));
    view.set_kind(kind);
    view.set_note(context.say(&(family.help)()));
    let families: Vec<_> = families.into_iter().collect();
    show_tabs(context, mode, families.iter().copied());
    view.set_family(index_of(&families, &first.unwrap_or(family)));
}

/// Each of `families` stands only for itself.
pub fn show_tabs(
    context: ViewContext,
    mode: Mode,
    families: impl IntoIterator<Item = &'static Family>,
) {
    let (view, family) = (context.window.global::<ui::ModeView>(), mode.family());
    let families: Vec<_> = families.into_iter().collect();
    let keys = families.iter().map(|it| it.key.into());
    view.set_family_keys(rows::updated(view.get_family_keys(), keys));
    let names = families.iter().map(|it| context.say(&(it.name)()));
    view.set_families(rows::updated(view.get_families(), names));
    view.set_family(index_of(&families, &family));
    view.set_has_score(mode.has_score());
    let sizes = RELAX_SIZES.iter().filter(|_| family.axes.contains(&Axis::BoardSize));
    let sizes = sizes.map(|size| ui::Spot { row: size.rows.into(), column: size.columns.into() });
    view.set_sizes(rows::updated(view.get_sizes(), sizes));
    let shown = view.get_axes();
    let axes = family.axes.iter().enumerate().map(|(place, &axis)| {
        let options = shown.row_data(place).unwrap_or_default().options;
        choice(context, mode, axis, options)
    });
    view.set_axes(rows::updated(shown.clone(), axes));
}

fn choice(
    context: ViewContext,
    mode: Mode,
    axis: Axis,
    options: ModelRc<SharedString>,
) -> ui::AxisChoice {
    use ui::AxisKind::{Segments, Stepper, Toggle};
    let (kind, label) = match axis {
        Axis::Difficulty => (Segments, msg!("Difficulty")),
        Axis::Level => (Stepper, msg!("Level")),
        Axis::Map | Axis::Special => (Stepper, msg!("Map")),
        Axis::BoardSize => (Segments, msg!("Size")),
        Axis::Falling => (Toggle, msg!("Tiles fall")),
        Axis::Columns => (Stepper, msg!("Columns")),
        Axis::Rows => (Stepper, msg!("Rows")),
        Axis::Side => (Stepper, msg!("Size")),
        Axis::Boards => (Stepper, msg!("Boards")),
        Axis::Puzzle => (Stepper, msg!("Puzzles")),
        Axis::Step => (Stepper, msg!("Step")),
        Axis::Lesson | Axis::Help => (Stepper, msg!("Lesson")),
    };
    let name = |value| context.say(&format::choice(axis, mode.with(axis, value).variant()));
    let (value, all) = (axis.get(mode.variant()), axis.range());
    ui::AxisChoice {
        kind,
        label: context.say(&label),
        value: value.into(),
        least: int(*all.start()),
        most: int(*all.end()),
        text: name(value),
        options: rows::updated(options, all.filter(|_| kind == Segments).map(name)),
    }
}
