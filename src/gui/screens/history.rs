//! A profile's past matches, and its record against each rival.

use std::rc::Rc;
use std::slice;

use slint::ComponentHandle;

use crate::app::screens::history::HistoryScreen;
use crate::explain::{format, rooms};
use crate::game::versus::{self, Fate};
use crate::gui::{Gui, View, ViewContext, input, int, place, rows, ui};
use crate::i18n::msg;
use crate::store::{HeadToHead, MatchSummary};

impl View for HistoryScreen {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::HistoryView>();
        view.on_watch(input!(gui, |history, cx, row| history.watch(cx, place(row))));
    }

    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::HistoryView>();
        view.set_wins(int(self.tally.wins));
        view.set_losses(int(self.tally.losses));
        view.set_draws(int(self.tally.draws));
        let rivals =
            self.tally.rivals.iter().map(|HeadToHead { rival, wins, losses }| ui::RivalRow {
                name: context.say(&versus::label(slice::from_ref(rival), 0)),
                wins: int(*wins),
                losses: int(*losses),
            });
        view.set_rivals(rows::updated(view.get_rivals(), rivals));
        let matches = self.matches.iter().map(|summary| row(context, summary));
        view.set_matches(rows::updated(view.get_matches(), matches));
    }
}

fn row(context: ViewContext, summary: &MatchSummary) -> ui::MatchRow {
    let (entrants, own) = (&summary.entrants, summary.seat);
    ui::MatchRow {
        verdict: context.say(&match summary.fate {
            Some(Fate::Won) => msg!("Victory"),
            Some(Fate::Drew) => msg!("Draw"),
            Some(Fate::Lost) if entrants.len() > 2 => msg!("Place {}", summary.place),
            Some(Fate::Lost) => msg!("Defeat"),
            None => msg!("Unfinished"),
        }),
        won: summary.fate == Some(Fate::Won),
        rivals: context.say(&rooms::rivals(entrants, own)),
        game: context.say(&format::map_name(summary.mode, &summary.title)),
        date: format::date(summary.finished_at).into(),
    }
}
