//! The leaderboard and its podium.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::mode_choice;
use crate::app::screens::leaderboard::{LeaderboardScreen, Period};
use crate::explain::format;
use crate::game::Measure;
use crate::gui::mode_choice::show_modes;
use crate::gui::{Gui, View, ViewContext, index_of, input, int, place, portrait, rows, ui};
use crate::store::{Entry, Ranked, Ranking};

impl View for LeaderboardScreen {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::LeaderboardView>();
        view.on_select(input!(gui, |board, _, row| board.select(place(row))));
        view.on_show(input!(gui, |board, cx, is_clean, by_moves, period| {
            let by = if by_moves { Ranking::Moves } else { Ranking::Usual };
            board.show_only(cx, is_clean, by, Period::ALL[place(period).min(2)])
        }));
    }

    fn show(&self, context: ViewContext) {
        let families = mode_choice::families(self.filter.mode).filter(|it| it.is_ranked());
        show_modes(context, self.filter.mode, families);
        let (view, mode) = (context.window.global::<ui::LeaderboardView>(), self.filter.mode);
        let count = if mode.has_score() { Measure::Score } else { Measure::Moves };
        let row = |Ranked { rank, entry }: &Ranked| ui::ScoreRow {
            place: ranked(context, *rank as usize, count, entry),
            time: format::time(mode, entry.outcome.ms).into(),
            date: format::date(entry.finished_at).into(),
            won: entry.outcome.won,
        };
        view.set_rows(rows::updated(view.get_rows(), self.rows.iter().map(row)));
        let by_moves = self.filter.ranking == Ranking::Moves;
        let measure = if by_moves { Measure::Moves } else { mode.measure() };
        let podium =
            (1..).zip(&self.podium).map(|(rank, entry)| ranked(context, rank, measure, entry));
        view.set_podium(rows::updated(view.get_podium(), podium));
        view.set_clean(self.filter.clean);
        view.set_by_moves(by_moves);
        view.set_period(index_of(&Period::ALL, &self.period));
        view.set_selected(int(self.selected));
    }
}

pub fn ranked(context: ViewContext, rank: usize, measure: Measure, entry: &Entry) -> ui::Place {
    ui::Place {
        rank: int(rank),
        name: context.say(&format::player(&entry.name)),
        portrait: portrait(entry.portrait),
        figure: format::figure(measure, entry.outcome).into(),
        mine: entry.profile == context.services.profile.id,
        clean: entry.is_clean(),
    }
}
