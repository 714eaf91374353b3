//! The list of the player's own levels.

use slint::ComponentHandle;

use super::cards;
use super::context::ViewContext;
use crate::app::workshop::{Entry, Shelf, shelving};
use crate::app::{Dialog, Screen};
use crate::formats::level::{Level, line};
use crate::game::json;
use crate::gui::{format, rows, ui};
use crate::i18n::{Message, msg};

pub fn show(context: ViewContext) {
    let Screen::Workshop(shelf) = &context.app.navigation.screen else {
        return;
    };
    let view = context.window.global::<ui::ShelfView>();
    let card = |(row, entry): (usize, &Entry)| {
        let level = entry.level.as_ref().ok().map(|it| &it.0);
        let name = match level.and_then(|level| best(shelf, level)) {
            Some(best) => context.say(&format::dotted([entry.name().into(), best])),
            None => entry.name().into(),
        };
        let card = level.map(|it| cards::of_plan(name.clone(), &it.plan, &it.tiles));
        ui::CourseCard {
            name,
            chosen: row == shelf.selected,
            ..card.unwrap_or_default()
        }
    };
    view.set_levels(rows::updated(
        view.get_levels(),
        shelf.entries.iter().enumerate().map(card),
    ));
    view.set_shows_deleted(shelf.shows_deleted);
    view.set_has_deleted(shelf.deleted_count > 0);
    view.set_has_draft(shelf.draft.is_some());
    view.set_draft(
        (shelf.draft.as_ref())
            .map_or("", |it| &it.sketch.name)
            .into(),
    );
    if let Some(entry) = shelf.chosen() {
        let level = entry.level.as_ref().map(|it| &it.0);
        view.set_name(entry.name().into());
        view.set_note(context.say(&level.map_or_else(Message::clone, |it| note(shelf, it))));
        view.set_is_playable(level.is_ok());
        view.set_line(level.map(line::write).unwrap_or_default().into());
    }

    let is_choosing = matches!(context.app.navigation.top(), Some(Dialog::Templates));
    if is_choosing {
        let templates = shelving::templates();
        let card = |it: &Level| cards::of_plan(context.name(&it.name), &it.plan, &it.tiles);
        view.set_templates(rows::updated(view.get_templates(), templates.map(card)));
    }
}

fn best(shelf: &Shelf, level: &Level) -> Option<Message> {
    let plan = json(&level.plan);
    let best = shelf.bests.iter().find(|best| best.0 == plan)?;
    Some(msg!("Best {}", best.1))
}

fn note(shelf: &Shelf, level: &Level) -> Message {
    let tiles = msg!("{} tiles", level.plan.cells().len());
    let terms = format::dotted([tiles, format::time_limit(level.plan.rules.seconds())]);
    terms.and(best(shelf, level).unwrap_or(msg!("You have not won it yet.")))
}
