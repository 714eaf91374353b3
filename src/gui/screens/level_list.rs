//! The list of the player's own levels.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::dialogs::plain_board;
use crate::app::levels::Entry;
use crate::app::screens::level_list::{
    LevelListScreen, RenameLevelDialog, TemplatesDialog, templates,
};
use crate::app::{Context, Go};
use crate::explain::format;
use crate::formats::level::{Level, line};
use crate::game::json;
use crate::gui::{Gui, View, ViewContext, cards, input, place, rows, ui};
use crate::i18n::{Message, msg};

impl View for LevelListScreen {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::LevelListView>();
        view.on_run(input!(gui, |list, cx, command| run(list, cx, command)));
        view.on_select(input!(gui, |list, _, row| list.select(place(row))));
        view.on_start_from(input!(gui, |list, cx, row| list.start_from(cx, place(row))));
        view.on_rename(input!(gui, |list, cx, name| list.rename(cx, &name)));
    }

    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::LevelListView>();
        let card = |(row, entry): (usize, &Entry)| {
            let level = entry.level.as_ref().ok().map(|it| &it.0);
            let name = match level.and_then(|level| best(self, level)) {
                Some(best) => context.say(&format::dotted([entry.name().into(), best])),
                None => entry.name().into(),
            };
            let card = level.map(|it| cards::of_plan(name.clone(), &it.plan, &it.tiles));
            ui::MapCard { name, chosen: row == self.selected, ..card.unwrap_or_default() }
        };
        let (plain, name) =
            (plain_board::level(&context.services.options.settings), msg!("A plain board"));
        let plain_card = (!self.shows_deleted).then(|| {
            let card = plain.as_ref().map(|it| cards::of_plan("".into(), &it.plan, &it.tiles));
            let (name, chosen) = (context.say(&name), self.is_plain_chosen());
            ui::MapCard { name, chosen, ..card.unwrap_or_default() }
        });
        let cards = self.entries.iter().enumerate().map(card).chain(plain_card);
        view.set_levels(rows::updated(view.get_levels(), cards));
        view.set_is_plain(self.is_plain_chosen());
        view.set_shows_deleted(self.shows_deleted);
        view.set_has_deleted(self.deleted_count > 0);
        view.set_has_draft(self.draft.is_some());
        view.set_draft(self.draft.as_ref().map_or("", |it| &it.sketch.name).into());
        if let Some(entry) = self.chosen() {
            let level = entry.level.as_ref().map(|it| &it.0);
            view.set_name(entry.name().into());
            view.set_note(context.say(&level.map_or_else(Message::clone, |it| note(self, it))));
            view.set_is_playable(level.is_ok());
            view.set_line(level.map(line::write).unwrap_or_default().into());
        } else {
            let advice = msg!(
                "Choose New level to draw one of your own. A friend’s level can be pasted here."
            );
            view.set_name(context.say(&name));
            view.set_note(
                context.say(&plain.map_or_else(|why| why, |it| note(self, &it)).and(advice)),
            );
            view.set_is_playable(true);
        }
    }
}

impl View for TemplatesDialog {
    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::LevelListView>();
        let card = |it: &Level| cards::of_plan(context.name(&it.name), &it.plan, &it.tiles);
        view.set_templates(rows::updated(view.get_templates(), templates().map(card)));
    }
}

fn run(
    list: &LevelListScreen,
    cx: &mut Context<LevelListScreen>,
    command: ui::LevelListCommand,
) -> Go {
    use ui::LevelListCommand as C;
    match command {
        C::NewLevel => Go::push(TemplatesDialog),
        C::Rename => Go::push(RenameLevelDialog),
        C::ResumeDraft => list.resume_draft(cx).into(),
        C::Play => list.play(cx).into(),
        C::Edit => list.edit(cx).into(),
        C::Copy => list.copy(cx).into(),
        C::Export => list.export().into(),
        C::Delete => list.delete(cx).into(),
        C::ShowDeleted => list.show_deleted(cx).into(),
        C::BringBack => list.bring_back(cx).into(),
    }
}

fn best(list: &LevelListScreen, level: &Level) -> Option<Message> {
    let plan = json(&level.plan);
    let best = list.bests.iter().find(|best| best.0 == plan)?;
    Some(msg!("Best {}", best.1))
}

fn note(list: &LevelListScreen, level: &Level) -> Message {
    let tiles = msg!("{} tiles", level.plan.cells().len());
    let terms = format::dotted([tiles, format::time_limit(level.plan.rules.seconds())]);
    terms.and(best(list, level).unwrap_or(msg!("You have not won it yet.")))
}
