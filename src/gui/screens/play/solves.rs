//! The session list beside the sliding board.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::screens::play::PlayScreen;
use crate::explain::format;
use crate::game::averages::{self, Ending, Figure, Metric, SPANS, Solve};
use crate::gui::{Gui, Seats, ViewContext, callback, input, int, place, rows, ui};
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
    view.on_start_anew(input!(gui, |play: PlayScreen, cx| play.ask_for_new_session(cx)));
}

pub fn show(context: ViewContext, screen: &PlayScreen, seats: &mut Seats) {
    let (view, list) = (context.window.global::<ui::SessionView>(), &screen.live.stored.solves);
    let metric = Metric::ALL[place(view.get_metric()) % Metric::ALL.len()];
    view.set_can_review(!screen.session.first().game().takes_time());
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
    let written = |figure| format::average(screen.session.mode(), figure, metric).into();
    let averages = averages::of(&solves, metric);
    let lines = SPANS.iter().zip(averages).map(|(&span, average)| ui::AverageRow {
        name: context.say(&if span == 1 { msg!("Single") } else { format!("ao{span}").into() }),
        current: written(average.current),
        best: written(average.best),
    });
    view.set_averages(rows::updated(view.get_averages(), lines));
    let lines = solves.iter().enumerate().rev().map(|(place, &solve)| {
        let figure = solve.value(metric).map_or(Figure::DidNotFinish, Figure::Value);
        ui::SolveRow {
            number: int(place + 1),
            figure: written(figure),
            remark: context.say(&remark(solve, metric)),
            is_best: solve.ending == Ending::Clean && figure == averages[0].best,
        }
    });
    view.set_solves(rows::updated(view.get_solves(), lines));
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
