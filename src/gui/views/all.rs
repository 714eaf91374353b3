//! Showing the whole state.

use super::context::ViewContext;
use super::seats::Seats;
use super::{
    account, achievements, arena, briefing, choice, crop, daily, editor, help, history, home,
    leaderboard, lobby, modes, options, pages, prompts, rooms, shelf, shell, sliding, statistics,
    table,
};
use crate::app::{App, Cue};
use crate::gui::image_cache::ImageCache;
use crate::gui::ui;

/// What the adapters remember of what they have shown.
#[derive(Default)]
pub struct Views {
    shell: shell::Shown,
    table: table::Shown,
    arena: Seats,
}

impl Views {
    pub fn show(
        &mut self,
        window: &ui::AppWindow,
        app: &App,
        cues: &[Cue],
        images: &mut ImageCache,
    ) {
        let context = ViewContext {
            window,
            app,
            language: self.shell.settle_language(app),
        };
        images.take_own(&app.user_images);
        self.shell.show(context, cues);
        sliding::show_settings(context);
        options::show_sliding(context);
        self.table.show(context, cues, images);
        arena::show(&mut self.arena, context, cues, images);
        lobby::show(context);
        rooms::show(context);
        history::show(context);
        shelf::show(context);
        editor::show(context);
        modes::show(context);
        pages::show(context);
        home::show(context);
        daily::show(context);
        leaderboard::show(context);
        statistics::show(context);
        achievements::show(context);
        crop::show(context, images);
        choice::show(context);
        // From the bottom up, so that where two share a global, the top one has it.
        for dialog in app.navigation.dialogs() {
            account::show(context, dialog);
            briefing::show(context, dialog);
            help::show(context, dialog);
            options::show(context, dialog);
            prompts::show(context, dialog);
            sliding::show_lessons(context, dialog);
        }
    }

    pub fn end_flash(&mut self, id: i32) {
        self.table.seats.end_flash(id);
        self.arena.end_flash(id);
    }
}
