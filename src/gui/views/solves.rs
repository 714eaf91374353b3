//! The session list beside the sliding board.

use slint::ComponentHandle;

use super::context::{ViewContext, index_of, int};
use crate::app::Solves;
use crate::game::averages::{self, Ending, Figure, Metric, SPANS, Solve};
use crate::gui::{format, rows, ui};
use crate::i18n::{Language, Message, msg};
use crate::rules::Millis;

/// `shown` spares a long session the work at every tick of the clock.
pub fn show(context: ViewContext, shown: &mut Option<(Solves, Language)>) {
    let (view, session) = (
        context.window.global::<ui::SessionView>(),
        &context.app.solves,
    );
    let is_timed = context
        .app
        .table
        .as_ref()
        .is_some_and(|it| it.session.first().game().takes_time());
    view.set_can_review(!is_timed);
    if shown
        .as_ref()
        .is_some_and(|(solves, language)| solves == session && *language == context.language)
    {
        return;
    }
    *shown = Some((session.clone(), context.language));

    let (solves, metric) = (
        session
            .list
            .iter()
            .map(|&(_, solve)| solve)
            .collect::<Vec<_>>(),
        session.metric,
    );
    let written = |figure| context.say(&written(figure, metric));
    let averages = averages::of(&solves, metric);
    let lines = SPANS
        .iter()
        .zip(averages)
        .map(|(&span, average)| ui::AverageRow {
            name: context.say(&if span == 1 {
                msg!("Single")
            } else {
                format!("ao{span}").into()
            }),
            current: written(average.current),
            best: written(average.best),
        });
    view.set_metric(index_of(&Metric::ALL, &metric));
    view.set_averages(rows::updated(view.get_averages(), lines));
    let lines = solves.iter().enumerate().rev().map(|(place, &solve)| {
        let figure = solve
            .value(metric)
            .map_or(Figure::DidNotFinish, Figure::Value);
        ui::SolveRow {
            number: int(place + 1),
            figure: written(figure),
            remark: context.say(&remark(solve, metric)),
            is_best: solve.ending == Ending::Clean && figure == averages[0].best,
        }
    });
    view.set_solves(rows::updated(view.get_solves(), lines));
}

fn written(figure: Figure, metric: Metric) -> Message {
    match (figure, metric) {
        (Figure::TooFew, _) => format::or_dash(None).into(),
        (Figure::DidNotFinish, _) => "DNF".into(),
        (Figure::Value(ms), Metric::Time) => format::milliseconds(ms.round() as Millis).into(),
        (Figure::Value(moves), Metric::Moves) => ((moves * 10.0).round() / 10.0).to_string().into(),
        (Figure::Value(pace), Metric::Pace) => format!("{pace:.2}").into(),
    }
}

fn remark(solve: Solve, metric: Metric) -> Message {
    match solve.ending {
        Ending::Clean if metric == Metric::Time => msg!("{} moves", solve.moves),
        Ending::Clean => format::milliseconds(solve.ms).into(),
        Ending::Paused => msg!("paused"),
        Ending::Assisted => msg!("assisted"),
        Ending::Abandoned => msg!("abandoned"),
        Ending::Repeat => msg!("not counted"),
    }
}
