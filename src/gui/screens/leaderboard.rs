//! The leaderboard and its podium.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::mode_choice;
use crate::app::screens::leaderboard::{LeaderboardScreen, Period};
use crate::explain::format;
use crate::formats::settings::pace_name;
use crate::game::{Measure, Mode};
use crate::gui::mode_choice::show_modes;
use crate::gui::{Gui, View, ViewContext, index_of, input, int, place, portrait, rows, ui};
use crate::i18n::msg;
use crate::rules::link::Pace;
use crate::store::{Entry, Ranked, Ranking};

impl View for LeaderboardScreen {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::LeaderboardView>();
        view.on_select(input!(gui, |board, _, row| board.select(place(row))));
        view.on_choose_pace(
            input!(gui, |board, cx, pace| board.show_pace(cx, Pace::ALL[place(pace).min(2)]))
        );
        view.on_show(input!(gui, |board, cx, is_clean, ranking, period| {
            let by = Ranking::of(board.filter.mode).get(place(ranking)).copied();
            board.show_only(
                cx,
                is_clean,
                by.unwrap_or(Ranking::Usual),
                Period::ALL[place(period).min(2)],
            )
        }));
    }

    fn show(&self, context: ViewContext) {
        let families = mode_choice::families(self.filter.mode).filter(|it| it.is_ranked());
        show_modes(context, self.filter.mode, families);
        let (view, mode) = (context.window.global::<ui::LeaderboardView>(), self.filter.mode);
        let has_tools = self.filter.ranking == Ranking::TimeWithTools;
        let ms = |entry: &Entry| if has_tools { entry.time_with_tools } else { entry.outcome.ms };
        let all = || self.rows.iter().map(|row| &row.entry).chain(&self.podium).map(ms);
        let time = |entry: &Entry| format::time_among(mode, ms(entry), all());
        let count = |entry: &Entry| {
            if mode.has_score() { entry.outcome.score } else { entry.outcome.moves }.to_string()
        };
        let row = |Ranked { rank, entry }: &Ranked| ui::ScoreRow {
            place: ranked(context, *rank as usize, count(entry), entry),
            time: time(entry).into(),
            date: format::date(entry.finished_at).into(),
            won: entry.outcome.won,
        };
        view.set_rows(rows::updated(view.get_rows(), self.rows.iter().map(row)));
        let by_time = measure(mode, self.filter.ranking) == Measure::Time;
        let podium = (1..).zip(&self.podium).map(|(rank, entry)| {
            ranked(context, rank, if by_time { time(entry) } else { count(entry) }, entry)
        });
        view.set_podium(rows::updated(view.get_podium(), podium));
        let rankings = Ranking::of(mode).iter().map(|&ranking| {
            context.say(&match measure(mode, ranking) {
                Measure::Score => msg!("Score"),
                Measure::Time => msg!("Time"),
                Measure::Moves => msg!("Moves"),
            })
        });
        view.set_rankings(rows::updated(view.get_rankings(), rankings));
        view.set_ranking(index_of(Ranking::of(mode), &self.filter.ranking));
        view.set_pace(index_of(&Pace::ALL, &self.filter.pace));
        view.set_pace_name(
            context.say_if_any(self.has_paces.then(|| pace_name(self.filter.pace)).as_ref()),
        );
        view.set_has_tools(has_tools);
        view.set_clean(self.filter.clean);
        view.set_period(index_of(&Period::ALL, &self.period));
        view.set_selected(int(self.selected));
    }
}

fn measure(mode: Mode, ranking: Ranking) -> Measure {
    match ranking {
        Ranking::Usual => mode.measure(),
        Ranking::Moves => Measure::Moves,
        Ranking::TimeWithTools => Measure::Time,
    }
}

pub fn ranked(context: ViewContext, rank: usize, figure: String, entry: &Entry) -> ui::Place {
    ui::Place {
        rank: int(rank),
        name: context.say(&format::player(&entry.name)),
        portrait: portrait(entry.portrait),
        figure: figure.into(),
        mine: entry.profile == context.services.profile.id,
        clean: entry.is_clean(),
    }
}
