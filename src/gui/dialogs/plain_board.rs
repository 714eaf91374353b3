//! A plain board by the rules in the settings.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::dialogs::plain_board::PlainBoardDialog;
use crate::formats::settings::Column;
use crate::gui::boards::falls::gravity;
use crate::gui::option_rows::{Rows, show_tile_sets};
use crate::gui::{Gui, View, ViewContext, input, rows, ui};
use crate::rules::link::Gravity;

impl View for PlainBoardDialog {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::PlainBoardView>();
        view.on_play(input!(gui, |dialog, cx| dialog.play(cx)));
    }

    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::PlainBoardView>();
        let all = Rows::new(context);
        view.set_columns(all.one("custom.columns", view.get_columns()));
        view.set_rows(all.one("custom.rows", view.get_rows()));
        view.set_kinds(all.one("custom.kinds", view.get_kinds()));
        view.set_seconds(all.one("custom.seconds", view.get_seconds()));
        view.set_tools(all.column(Column::Tools, view.get_tools()));
        view.set_tile_set(all.one("custom.tile_set", view.get_tile_set()));
        view.set_gravity(all.one("custom.gravity", view.get_gravity()));
        let gravities = Gravity::ALL.map(|one| gravity(context, one));
        view.set_gravities(rows::updated(view.get_gravities(), gravities));
        view.set_problem(context.say_if_any(self.problem()));
        show_tile_sets(context);
    }
}
