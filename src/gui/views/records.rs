//! The leaderboard and the statistics.

use std::rc::Rc;

use slint::ComponentHandle;

use super::{Stage, int, modes, place};
use crate::app::{Leaderboard, Screen};
use crate::game::{Family, Mode, Outcome};
use crate::gui::{Gui, deed, format, rows, ui};
use crate::i18n::msg;
use crate::store::{Ranked, Ranking, Statistics};

pub fn connect(gui: &Rc<Gui>) {
    let leaderboard = gui.window.global::<ui::LeaderboardView>();
    leaderboard.on_select(deed!(gui, |app, row| app.select_result(place(row))));
    leaderboard.on_show(deed!(gui, |app, key, clean, by_moves| {
        let ranking = if by_moves {
            Ranking::Moves
        } else {
            Ranking::Usual
        };
        app.show_leaderboard(modes::from_key(app, &key), ranking, clean);
    }));
    let statistics = gui.window.global::<ui::StatisticsView>();
    statistics.on_show(deed!(gui, |app, key| app
        .open_statistics(Some(modes::from_key(app, &key)))));
}

pub fn show(stage: Stage) {
    match &stage.app.screen {
        Screen::Leaderboard(board) => show_leaderboard(stage, board),
        Screen::Statistics(mode, statistics) => show_statistics(stage, *mode, statistics),
        _ => {}
    }
}

fn show_leaderboard(stage: Stage, board: &Leaderboard) {
    let view = stage.window.global::<ui::LeaderboardView>();
    let has_score = !matches!(board.mode.family(), Family::Relax | Family::Slide);
    let row = |Ranked { rank, entry }: &Ranked| ui::ScoreRow {
        rank: int(*rank),
        name: entry.name.as_str().into(),
        score: if has_score {
            entry.outcome.score
        } else {
            entry.outcome.moves
        }
        .to_string()
        .into(),
        time: format::time(board.mode, entry.outcome.ms).into(),
        date: format::date(entry.finished_at).into(),
        mine: entry.profile == stage.app.profile.id,
        won: entry.outcome.won,
    };
    view.set_rows(rows::updated(view.get_rows(), board.rows.iter().map(row)));
    view.set_mode(modes::to_key(board.mode));
    view.set_clean(board.clean);
    view.set_by_moves(board.ranking == Ranking::Moves);
    view.set_selected(int(board.selected));
}

fn show_statistics(stage: Stage, mode: Mode, statistics: &Statistics) {
    let view = stage.window.global::<ui::StatisticsView>();
    let time = |ms: Option<u64>| format::or_dash(ms.map(|ms| format::time(mode, ms)));
    let count = |count: Option<u32>| format::or_dash(count.map(|count| count.to_string()));
    let mut facts = vec![
        (msg!("Games"), statistics.games.to_string()),
        (msg!("Wins"), statistics.wins.to_string()),
        (msg!("Losses"), statistics.losses.to_string()),
        (msg!("Time played"), format::seconds(statistics.total_ms)),
        (msg!("Winning streak"), statistics.streak.to_string()),
        (
            msg!("Longest streak"),
            statistics.longest_streak.to_string(),
        ),
        (msg!("Best time"), time(statistics.best.ms)),
    ];
    match mode.family() {
        Family::Slide => facts.extend([
            (msg!("Fewest moves"), count(statistics.best.moves)),
            (msg!("Average of 5"), time(statistics.average_of_5)),
            (msg!("Average of 12"), time(statistics.average_of_12)),
        ]),
        Family::Relax => facts.push((msg!("Average of 5"), time(statistics.average_of_5))),
        _ => facts.push((msg!("Best score"), count(statistics.best.score))),
    }
    let facts = facts
        .into_iter()
        .map(|(label, value)| stage.fact(label, value));
    view.set_facts(rows::updated(view.get_facts(), facts));
    view.set_mode(modes::to_key(mode));

    let by_time = mode.ranks_by_time() || mode == Mode::Custom;
    let height = |outcome: &Outcome| {
        if by_time {
            outcome.ms
        } else {
            outcome.score.into()
        }
    };
    let written = |height: u64| {
        if by_time {
            format::time(mode, height)
        } else {
            height.to_string()
        }
    };
    let top = statistics.recent.iter().map(height).max().unwrap_or(0);
    let bars = statistics.recent.iter().map(|outcome| ui::ChartBar {
        share: height(outcome) as f32 / top.max(1) as f32,
        won: outcome.won,
        value: written(height(outcome)).into(),
    });
    view.set_chart(rows::updated(view.get_chart(), bars));
    view.set_charts_time(by_time);
}
