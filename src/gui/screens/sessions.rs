//! The sessions of a sliding mode, past and present.

use std::rc::Rc;

use slint::ComponentHandle;

use super::play::solves;
use crate::app::screens::sessions::SessionsScreen;
use crate::explain::format;
use crate::game::averages::{self, Figure};
use crate::gui::{Gui, View, ViewContext, input, int, place, rows, ui};
use crate::i18n::{Message, msg};
use crate::store::sessions::Session;

impl View for SessionsScreen {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::SessionsView>();
        view.on_choose(input!(gui, |page, _, row| page.choose(place(row))));
        view.on_open_average(input!(gui, |page, _, row, column| match column {
            2 => page.open_best_ever(place(row)),
            _ => page.pick = solves::pick(row, column),
        }));
        view.on_list_all(input!(gui, |page, _| page.pick = None));
        view.on_rename(input!(gui, |page, cx, name| page.rename(cx, &name)));
        view.on_review(input!(gui, |page, cx, number| page.review(cx, place(number - 1))));
        view.on_delete(input!(gui, |page, cx, number| page.ask_to_delete(cx, place(number - 1))));
        view.on_export(input!(gui, |page, cx| page.export(cx)));
    }

    fn show(&self, context: ViewContext) {
        let (view, mode, metric) =
            (context.window.global::<ui::SessionsView>(), self.mode, self.metric);
        view.set_mode(context.say(&format::game(mode, "")));
        let sessions = self.sessions.iter().rev().map(|session| {
            let mean = format::average(mode, averages::mean(&session.solves(), metric), metric);
            ui::SessionRow {
                title: context.say(&title(session)),
                name: session.name.as_str().into(),
                detail: context.say(&msg!("Solves: {} · mean {}", session.listed.len(), mean)),
            }
        });
        view.set_sessions(rows::updated(view.get_sessions(), sessions));
        view.set_chosen(int(self.chosen));

        let list = self.session().map(Session::solves).unwrap_or_default();
        let (mut lines, mut listed) = solves::rows_of(context, mode, &list, metric);
        for (line, best) in lines.iter_mut().zip(self.best_ever) {
            line.ever = format::average(
                mode,
                best.map_or(Figure::TooFew, |it| Figure::Value(it.1)),
                metric,
            )
            .into();
        }
        view.set_averages(rows::updated(view.get_averages(), lines));
        listed.members = self.pick.map(|it| averages::members(&list, metric, it.span, it.is_best));
        view.set_solves(listed.or_same(view.get_solves()));
        let picked = self.pick.map(|pick| {
            let name = solves::span_name(pick.span);
            if pick.is_best { msg!("Best {}", name) } else { msg!("Current {}", name) }
        });
        view.set_picked(context.say_if_any(picked.as_ref()));
    }
}

fn title(session: &Session) -> Message {
    match session.listed.first() {
        _ if !session.name.is_empty() => session.name.clone().into(),
        Some(first) => format::date(first.made_at()).into(),
        None => msg!("New session"),
    }
}
