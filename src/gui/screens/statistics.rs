//! A profile's figures in one mode, and their trend.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::mode_choice;
use crate::app::screens::statistics::StatisticsScreen;
use crate::explain::format;
use crate::game::averages::Metric;
use crate::game::trend::{self, BANDS, Point, Scale, Span};
use crate::game::{GameKind, Measure, Mode};
use crate::gui::mode_choice::show_modes;
use crate::gui::{Gui, View, ViewContext, input, int, place, rows, ui};
use crate::i18n::msg;
use crate::rules::link::Pace;
use crate::store::Statistics;

impl View for StatisticsScreen {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::StatisticsView>();
        view.on_choose_span(input!(gui, |page, cx, span| page
            .choose_span(cx, [Span::Game, Span::Day, Span::Month][place(span).min(2)])));
    }

    fn show(&self, context: ViewContext) {
        show_modes(context, self.mode, mode_choice::families(self.mode));
        show_figures(context, self.mode, &self.figures);
        let pace = if self.mode.is_paced() {
            context.services.options.settings.pace
        } else {
            Pace::Standard
        };
        show_trend(context, trend::measure(self.mode), pace, self.span, &self.points);
    }
}

fn show_figures(context: ViewContext, mode: Mode, statistics: &Statistics) {
    let view = context.window.global::<ui::StatisticsView>();
    let time = |ms: Option<u64>| format::or_dash(ms.map(|ms| format::time(mode, ms)));
    let count = |count: Option<u32>| format::or_dash(count.map(|count| count.to_string()));
    let average = |figure| format::average(mode, figure, Metric::Time);
    let mut facts = vec![
        (msg!("Games"), statistics.games.to_string()),
        (msg!("Wins"), statistics.wins.to_string()),
        (msg!("Losses"), statistics.losses.to_string()),
        (msg!("Time played"), format::seconds(statistics.total_ms)),
        (msg!("Winning streak"), statistics.streak.to_string()),
        (msg!("Longest streak"), statistics.longest_streak.to_string()),
        (msg!("Best time"), time(statistics.best.ms)),
    ];
    match mode.game() {
        GameKind::Slide => facts.extend([
            (msg!("Fewest moves"), count(statistics.best.moves)),
            (msg!("Average of 5"), average(statistics.average_of_5)),
            (msg!("Average of 12"), average(statistics.average_of_12)),
        ]),
        GameKind::Link if !mode.has_score() => {
            facts.push((msg!("Average of 5"), average(statistics.average_of_5)))
        }
        GameKind::Link => facts.push((msg!("Best score"), count(statistics.best.score))),
    }
    let facts = facts.into_iter().map(|(label, value)| context.fact(label, value));
    view.set_facts(rows::updated(view.get_facts(), facts));

    view.set_has_games(statistics.games > 0);
}

fn show_trend(context: ViewContext, measure: Measure, pace: Pace, span: Span, points: &[Point]) {
    let (view, scale) =
        (context.window.global::<ui::StatisticsView>(), Scale::around(measure, points));
    let written = |value: f64, time: fn(u64) -> String| match measure {
        Measure::Time => time(value.round() as u64),
        Measure::Score | Measure::Moves => format!("{value:.0}"),
    };
    let lines = (0..=BANDS)
        .map(|line| written(scale.low + scale.step * f64::from(line), format::seconds).into());
    view.set_scale(rows::updated(view.get_scale(), lines));
    let dot = |point: &Point| {
        let date =
            if span == Span::Month { format::month(point.date) } else { format::day(point.date) };
        let value = written(point.value, format::tenths);
        ui::ChartPoint {
            share: scale.share(point.value) as f32,
            won: point.won,
            date: context.say(&date),
            words: context.say(&match point.games {
                1 => format::dotted([date, value.into()]),
                games => msg!("{} · {}, the average of {} games", date, value, games),
            }),
        }
    };
    view.set_points(rows::updated(view.get_points(), points.iter().map(dot)));
    let line = points.iter().enumerate().filter_map(|(place, point)| {
        let goes_on = points[..place].last().is_some_and(|before| before.line.is_some());
        let height = 1.0 - scale.share(point.line?);
        Some(format!("{}{place}.5 {height:.4}", if goes_on { 'L' } else { 'M' }))
    });
    view.set_line(line.collect::<String>().into());
    view.set_span(int(span as u8));
    let name = match measure {
        Measure::Score => msg!("Score: higher is better"),
        Measure::Time => msg!("Time of wins: lower is better"),
        Measure::Moves => msg!("Moves: lower is better"),
    };
    view.set_measure(context.say(&format::at_pace(name, pace)));
}
