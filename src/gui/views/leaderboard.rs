//! The leaderboard and its podium.

use slint::ComponentHandle;

use super::context::{ViewContext, index_of, int, portrait};
use crate::app::{Period, Screen};
use crate::game::Measure;
use crate::gui::{format, rows, ui};
use crate::store::{Entry, Ranked, Ranking};

pub fn show(context: ViewContext) {
    let Screen::Leaderboard(board) = &context.app.navigation.screen else {
        return;
    };
    let (view, mode) = (
        context.window.global::<ui::LeaderboardView>(),
        board.filter.mode,
    );
    let count = if mode.has_score() {
        Measure::Score
    } else {
        Measure::Moves
    };
    let row = |Ranked { rank, entry }: &Ranked| ui::ScoreRow {
        place: place(context, *rank as usize, count, entry),
        time: format::time(mode, entry.outcome.ms).into(),
        date: format::date(entry.finished_at).into(),
        won: entry.outcome.won,
    };
    view.set_rows(rows::updated(view.get_rows(), board.rows.iter().map(row)));
    let by_moves = board.filter.ranking == Ranking::Moves;
    let measure = if by_moves {
        Measure::Moves
    } else {
        mode.measure()
    };
    let podium = (1..)
        .zip(&board.podium)
        .map(|(rank, entry)| place(context, rank, measure, entry));
    view.set_podium(rows::updated(view.get_podium(), podium));
    view.set_clean(board.filter.clean);
    view.set_by_moves(by_moves);
    view.set_period(index_of(&Period::ALL, &board.period));
    view.set_selected(int(board.selected));
}

pub fn place(context: ViewContext, rank: usize, measure: Measure, entry: &Entry) -> ui::Place {
    ui::Place {
        rank: int(rank),
        name: context.say(&format::player(&entry.name)),
        portrait: portrait(entry.portrait),
        figure: format::figure(measure, entry.outcome).into(),
        mine: entry.profile == context.app.profile.id,
        clean: entry.is_clean(),
    }
}
