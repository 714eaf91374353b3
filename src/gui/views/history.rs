//! A profile's past matches, and its record against each rival.

use std::slice;

use slint::ComponentHandle;

use super::context::{ViewContext, int};
use crate::app::Screen;
use crate::game::versus;
use crate::gui::{format, rows, ui};
use crate::i18n::msg;
use crate::store::{HeadToHead, MatchSummary};

pub fn show(context: ViewContext) {
    let Screen::History(history) = &context.app.navigation.screen else {
        return;
    };
    let view = context.window.global::<ui::HistoryView>();
    view.set_wins(int(history.tally.wins));
    view.set_losses(int(history.tally.losses));
    let rivals = history.tally.rivals.iter().map(
        |HeadToHead {
             rival,
             wins,
             losses,
         }| ui::RivalRow {
            name: context.say(&versus::label(slice::from_ref(rival), 0)),
            wins: int(*wins),
            losses: int(*losses),
        },
    );
    view.set_rivals(rows::updated(view.get_rivals(), rivals));
    let matches = history.matches.iter().map(|summary| row(context, summary));
    view.set_matches(rows::updated(view.get_matches(), matches));
}

fn row(context: ViewContext, summary: &MatchSummary) -> ui::MatchRow {
    let (entrants, own) = (&summary.entrants, summary.seat);
    let first = versus::label(entrants, usize::from(own == 0).min(entrants.len() - 1));
    ui::MatchRow {
        verdict: context.say(&match summary.won {
            Some(true) => msg!("Victory"),
            Some(false) if entrants.len() > 2 => msg!("Place {}", summary.place),
            Some(false) => msg!("Defeat"),
            None => msg!("Unfinished"),
        }),
        won: summary.won == Some(true),
        rivals: context.say(&match entrants.len() {
            ..=2 => first,
            seats => msg!("{} and {} more", first, seats - 2),
        }),
        game: context.say(&format::course(summary.mode, &summary.title)),
        date: format::date(summary.finished_at).into(),
    }
}
