//! A finished match that is being watched.

use std::rc::Rc;

use slint::ComponentHandle;

use super::match_view;
use crate::app::screens::match_replay::MatchReplayScreen;
use crate::gui::{Gui, ImageCache, Seats, View, ViewContext, input, place, ui};

impl View for MatchReplayScreen {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::MatchView>();
        view.on_show_round(input!(gui, |replay, cx, round| replay
            .show_round(cx, place(round - 1))));
    }

    fn draw(&self, context: ViewContext, seats: &mut Seats, images: &mut ImageCache) {
        match_view::draw(context, self.round(), None, seats, images);
    }

    fn scenery(&self, context: ViewContext) -> Option<String> {
        match_view::scenery(context, &self.round())
    }
}
