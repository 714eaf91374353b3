//! The leaderboard and the statistics.

use slint::ComponentHandle;

use super::context::{ViewContext, int};
use crate::app::{Leaderboard, Screen};
use crate::game::{GameKind, Measure, Mode, Outcome};
use crate::gui::{format, rows, ui};
use crate::i18n::msg;
use crate::store::{Ranked, Ranking, Statistics};

pub fn show(context: ViewContext) {
    match &context.app.navigation.screen {
        Screen::Leaderboard(board) => show_leaderboard(context, board),
        Screen::Statistics(mode, statistics) => show_statistics(context, *mode, statistics),
        _ => {}
    }
}

fn show_leaderboard(context: ViewContext, board: &Leaderboard) {
    let view = context.window.global::<ui::LeaderboardView>();
    let has_score = board.mode.has_score();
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
        mine: entry.profile == context.app.profile.id,
        won: entry.outcome.won,
    };
    view.set_rows(rows::updated(view.get_rows(), board.rows.iter().map(row)));
    view.set_clean(board.clean);
    view.set_by_moves(board.ranking == Ranking::Moves);
    view.set_selected(int(board.selected));
}

fn show_statistics(context: ViewContext, mode: Mode, statistics: &Statistics) {
    let view = context.window.global::<ui::StatisticsView>();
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
    match mode.game() {
        GameKind::Slide => facts.extend([
            (msg!("Fewest moves"), count(statistics.best.moves)),
            (msg!("Average of 5"), time(statistics.average_of_5)),
            (msg!("Average of 12"), time(statistics.average_of_12)),
        ]),
        GameKind::Link if !mode.has_score() => {
            facts.push((msg!("Average of 5"), time(statistics.average_of_5)))
        }
        GameKind::Link => facts.push((msg!("Best score"), count(statistics.best.score))),
    }
    let facts = facts
        .into_iter()
        .map(|(label, value)| context.fact(label, value));
    view.set_facts(rows::updated(view.get_facts(), facts));

    let by_time = mode.measure() == Measure::Time || !mode.family().is_ranked();
    let height = |outcome: &Outcome| {
        if by_time {
            outcome.ms
        } else {
            if mode.measure() == Measure::Moves {
                outcome.moves
            } else {
                outcome.score
            }
            .into()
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
