//! Who holds what, and what has changed this week.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::screens::family::{FamilyScreen, Holding};
use crate::explain::format;
use crate::game::progress::Best;
use crate::gui::{Gui, View, ViewContext, input, place, portrait, rows, ui};
use crate::i18n::{Message, msg};
use crate::store::Entry;
use crate::store::holders::Holder;

impl View for FamilyScreen {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::FamilyView>();
        view.on_open_holding(input!(gui, |page, _, row| page.open_holding(place(row))));
        view.on_open_news(input!(gui, |page, _, row| page.open_news(place(row))));
    }

    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::FamilyView>();
        let holdings = self.holdings().into_iter().map(|holding| match holding {
            Holding::Record(entry) => {
                line(context, entry, game(entry), who(entry), figure(entry, None))
            }
            Holding::Most(entry, held) => {
                let name = (entry.code.mode.family().name)();
                let words = msg!("{} has the most records", who(entry));
                line(context, entry, name, words, format!("×{held}"))
            }
        });
        view.set_holdings(rows::updated(view.get_holdings(), holdings));
        let news = self.news().into_iter().map(|Holder { first, beaten, .. }| {
            let words = match beaten {
                Some(old) if old.profile == first.profile => {
                    msg!("{} did better than {}", who(first), figure(old, Some(first)))
                }
                Some(old) => msg!("{} took it from {}", who(first), who(old)),
                None => msg!("A new record by {}", who(first)),
            };
            line(context, first, game(first), words, figure(first, beaten.as_ref()))
        });
        view.set_news(rows::updated(view.get_news(), news));
    }
}

fn line(
    context: ViewContext,
    entry: &Entry,
    game: Message,
    words: Message,
    figure: String,
) -> ui::RecordLine {
    ui::RecordLine {
        portrait: portrait(entry.portrait),
        game: context.say(&game),
        words: context.say(&words),
        figure: figure.into(),
        mine: entry.profile == context.services.profile.id,
    }
}

fn who(entry: &Entry) -> Message {
    format::player(&entry.name)
}

fn game(entry: &Entry) -> Message {
    let name = format::game(entry.code.mode, "");
    if entry.code.mode.is_paced() { format::at_pace(name, entry.pace) } else { name }
}

fn figure(Entry { code, outcome, .. }: &Entry, beside: Option<&Entry>) -> String {
    let best =
        Best { score: Some(outcome.score), ms: Some(outcome.ms), moves: Some(outcome.moves) };
    format::best_in_brief(code.mode, best, beside.map(|it| it.outcome.ms)).unwrap_or_default()
}
