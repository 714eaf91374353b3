//! The options.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::dialogs::options::{OptionsDialog, OptionsTab};
use crate::explain::format;
use crate::formats::settings::{self, Column, PLAIN_SCENERIES};
use crate::gui::option_rows::{Rows, picture, show_tile_sets};
use crate::gui::{Gui, View, ViewContext, input, place, rows, ui};
use crate::i18n::msg;

impl View for OptionsDialog {
    fn connect(gui: &Rc<Gui>) {
        use OptionsTab::{Data, General, Scenery, Sound, Tiles};
        let (view, tabs) =
            (gui.window.global::<ui::OptionsView>(), [General, Sound, Tiles, Scenery, Data]);
        view.on_show_tab(
            input!(gui, |dialog, _, tab| dialog.tab = tabs[place(tab).min(tabs.len() - 1)])
        );
    }

    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::OptionsView>();
        let all = Rows::new(context);
        view.set_tab(self.tab as i32);
        view.set_general_left(all.column(Column::GeneralLeft, view.get_general_left()));
        view.set_general_right(all.column(Column::GeneralRight, view.get_general_right()));
        view.set_sound(all.column(Column::Sound, view.get_sound()));
        view.set_tile_set(all.one("tile_set", view.get_tile_set()));
        view.set_importing(context.imports.running > 0);
        show_tile_sets(context);
        show_own_set(context);
        let sceneries = settings::sceneries().map(|(key, name)| {
            let is_plain = PLAIN_SCENERIES.contains(&key);
            picture(if is_plain { "" } else { key }, &context.say(&name))
        });
        view.set_sceneries(rows::updated(view.get_sceneries(), sceneries));
        view.set_scenery(all.one("scenery", view.get_scenery()));
    }
}

/// What can be done with the chosen tile set, and what is amiss with it.
fn show_own_set(context: ViewContext) {
    const MOST_TWINS: usize = 3;
    let view = context.window.global::<ui::OptionsView>();
    let own = OptionsDialog::chosen_tile_set(context.services);
    view.set_set_is_own(own.is_some_and(|(item, _)| item.is_mine));
    view.set_set_is_shared(own.is_some_and(|(item, _)| item.is_shared));
    let twins = own.map_or(&[][..], |(_, set)| &set.twins);
    let named = twins.iter().take(MOST_TWINS).map(|[one, other]| msg!("{} and {}", one, other));
    let more = (twins.len() > MOST_TWINS).then(|| "…".into());
    let words = (!twins.is_empty())
        .then(|| msg!("Hard to tell apart: {}", format::dotted(named.chain(more))));
    view.set_twins(context.say_if_any(words.as_ref()));
}
