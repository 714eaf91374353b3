//! The session list beside the sliding board.

use std::rc::Rc;

use slint::ComponentHandle;

use super::solve_rows::SolveRows;
use crate::app::screens::play::PlayScreen;
use crate::app::screens::sessions::Pick;
use crate::explain::{format, review};
use crate::game::Mode;
use crate::game::averages::{self, Metric, SPANS, Solve};
use crate::gui::{Gui, Seats, ViewContext, callback, input, place, rows, ui};
use crate::i18n::{Message, msg};

pub fn connect(gui: &Rc<Gui>) {
    let view = gui.window.global::<ui::SessionView>();
    // The window keeps the choice, which so lasts from one scramble to the next.
    view.on_choose_metric(callback!(gui, |gui, row| {
        gui.window.global::<ui::SessionView>().set_metric(row);
        gui.wake()
    }));
    view.on_review(
        input!(gui, |play: PlayScreen, cx, number| play.review_solve(cx, place(number - 1)))
    );
    view.on_open(callback!(gui, |gui, row, column| {
        let metric = chosen_metric(&gui.window.global::<ui::SessionView>());
        gui.send(move |play: &mut PlayScreen, _| play.open_sessions(metric, pick(row, column)))
    }));
    view.on_start_anew(input!(gui, |play: PlayScreen, cx| play.ask_for_new_session(cx)));
}

fn chosen_metric(view: &ui::SessionView) -> Metric {
    Metric::ALL[place(view.get_metric()) % Metric::ALL.len()]
}

pub fn show(context: ViewContext, screen: &PlayScreen, seats: &mut Seats) {
    let (view, list) = (context.window.global::<ui::SessionView>(), &screen.live.stored.solves);
    let metric = chosen_metric(&view);
    view.set_can_review(!screen.session.first().game().takes_time());
    show_finish(context, screen);
    // A long session is spared the work at every tick of the clock.
    if seats
        .solves
        .as_ref()
        .is_some_and(|it| (&it.0, it.1, it.2) == (list, metric, context.language))
    {
        return;
    }
    seats.solves = Some((list.clone(), metric, context.language));

    let solves: Vec<Solve> = list.iter().map(|&(_, solve)| solve).collect();
    let (averages, listed) = rows_of(context, screen.session.mode(), &solves, metric);
    view.set_averages(rows::updated(view.get_averages(), averages));
    view.set_solves(listed.or_same(view.get_solves()));
    let mean = format::average(screen.session.mode(), averages::mean(&solves, metric), metric);
    view.set_mean(mean.into());
}

/// The figure of the solve that has just ended, and whether it is a best.
fn show_finish(context: ViewContext, screen: &PlayScreen) {
    let (view, stored) = (context.window.global::<ui::SessionView>(), &screen.live.stored);
    let (mode, outcome) = (screen.session.mode(), screen.session.first().game().outcome());
    view.set_finish(match Metric::of(mode.measure()) {
        _ if !outcome.won => "".into(),
        Metric::Moves => context.say(&msg!("{} moves", outcome.moves)),
        Metric::Time | Metric::Pace => format::time(mode, outcome.ms).into(),
    });
    let single = stored.placing.filter(|it| it.personal_best).map(|_| msg!("Personal best!"));
    let bests = single.into_iter().chain(review::best_averages(&stored.best_averages));
    view.set_bests(context.say(&format::dotted(bests)));
}

/// The averages of a session, and its solves.
pub fn rows_of(
    context: ViewContext,
    mode: Mode,
    solves: &[Solve],
    metric: Metric,
) -> (Vec<ui::AverageRow>, SolveRows) {
    let written = |figure| format::average(mode, figure, metric).into();
    let averages = averages::of(solves, metric);
    let lines = SPANS.iter().zip(averages).map(|(&span, average)| ui::AverageRow {
        name: context.say(&span_name(span)),
        current: written(average.current),
        best: written(average.best),
        ..ui::AverageRow::default()
    });
    let (language, best) = (context.language, averages[0].best);
    (
        lines.collect(),
        SolveRows { mode, metric, language, solves: solves.into(), best, members: None },
    )
}

pub fn span_name(span: usize) -> Message {
    if span == 1 { msg!("Single") } else { format!("ao{span}").into() }
}

/// The average in this row and column of the table.
pub fn pick(row: i32, column: i32) -> Option<Pick> {
    Some(Pick { span: *SPANS.get(usize::try_from(row).ok()?)?, is_best: column == 1 })
}
