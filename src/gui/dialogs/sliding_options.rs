//! The sliding puzzle's options.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::dialogs::sliding_options::SlidingOptionsDialog;
use crate::formats::settings::{Binding, Column, Row};
use crate::gui::boards::colours;
use crate::gui::option_rows::{KEY_PRESET, Rows};
use crate::gui::screens::key_name;
use crate::gui::{Gui, View, ViewContext, input, int, place, rows, ui};
use crate::i18n::msg;
use crate::rules::Size;
use crate::rules::slide::Grids;

const SAMPLE: Size = Size::new(6, 6);

impl View for SlidingOptionsDialog {
    fn connect(gui: &Rc<Gui>) {
        let (view, all) = (gui.window.global::<ui::OptionsView>(), Binding::ALL);
        view.on_bind(input!(gui, |it, cx, row, key| it.bind(
            cx,
            all[place(row) % all.len()],
            &key
        )));
    }

    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::OptionsView>();
        let all = Rows::new(context);
        let chosen = &context.services.options.settings.sliding;
        view.set_sliding_left(all.column(Column::SlidingLeft, view.get_sliding_left()));
        view.set_sliding_right(all.column(Column::SlidingRight, view.get_sliding_right()));
        let sample = colours::of(SAMPLE, chosen.colours, &Grids::new(SAMPLE));
        view.set_sample_colours(rows::updated(view.get_sample_colours(), sample));
        let preset = Row {
            key: KEY_PRESET,
            label: Some(msg!("Keys that move, beside the arrows")),
            choices: vec![msg!("None"), msg!("WASD"), msg!("IJKL")],
            value: chosen.keys.preset().map_or(-1, int).into(),
            ..Row::default()
        };
        view.set_key_preset(all.updated(&preset, view.get_key_preset()));
        let keys = Binding::ALL.map(|binding| key_name(context, binding));
        view.set_keys(rows::updated(view.get_keys(), keys));
        view.set_numbers(all.one("numbers", view.get_numbers()));
    }
}
