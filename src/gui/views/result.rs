//! The card that ends a game.

use slint::ComponentHandle;

use super::{Stage, int, shell};
use crate::app::Table;
use crate::game::{Game, Outcome};
use crate::gui::{format, rows, ui};
use crate::i18n::{Message, msg};
use crate::rules::link;
use crate::rules::slide;
use crate::store::Standing;

struct Summary {
    figure: String,
    remark: Option<Message>,
    facts: Vec<(Message, String)>,
}

pub fn show(stage: Stage, table: &Table, is_news: bool) {
    let (view, outcome) = (
        stage.window.global::<ui::ResultView>(),
        table.game.outcome(),
    );
    let summary = match &table.game {
        Game::Link(game) => link_summary(table, game, outcome),
        Game::Slide(game) => slide_summary(table, game, outcome),
    };
    if is_news {
        let words = match outcome.won {
            true => msg!("You won. Result: {}.", &summary.figure),
            false => msg!("The game is over. Result: {}.", &summary.figure),
        };
        shell::announce(stage, &words);
    }
    view.set_won(outcome.won);
    view.set_figure(summary.figure.into());
    view.set_remark(stage.say_if_any(summary.remark.as_ref()));
    let facts = summary
        .facts
        .into_iter()
        .map(|(label, value)| stage.fact(label, value));
    view.set_facts(rows::updated(view.get_facts(), facts));
    let has_stars = outcome.won
        && table
            .link()
            .is_some_and(|game| game.plan().rules.star_scores().is_some());
    view.set_stars(if has_stars { outcome.stars.into() } else { -1 });
    view.set_has_next_level(stage.app.following_level().is_some());

    let placing = table.ending.placing.as_ref();
    view.set_stored(placing.is_some());
    view.set_rank(int(placing.and_then(|placing| placing.rank).unwrap_or(0)));
    view.set_clean(placing.is_some_and(|placing| placing.clean));
    view.set_personal_best(placing.is_some_and(|placing| placing.personal_best));
}

fn link_summary(table: &Table, game: &link::Game, outcome: Outcome) -> Summary {
    let rules = &game.plan().rules;
    let (time, score) = (
        format::time(table.mode(), outcome.ms),
        outcome.score.to_string(),
    );
    let mut facts = vec![(msg!("Pairs"), outcome.moves.to_string())];
    let figure = if table.mode().ranks_by_time() || !rules.has_score() {
        facts.extend(rules.has_score().then(|| (msg!("Score"), score)));
        time
    } else {
        facts.push((msg!("Time"), time));
        score
    };
    if rules.stages() > 1 {
        facts.push((msg!("Stage reached"), (outcome.stage + 1).to_string()));
    }
    if table.ending.bonus > 0 {
        facts.push((msg!("Finishing bonus"), format!("+{}", table.ending.bonus)));
    }
    let next_star = rules
        .star_scores()
        .into_iter()
        .flatten()
        .find(|&score| score > outcome.score);
    let remark = if table.standing == Standing::Void {
        Some(msg!(
            "This level is still locked, so the game does not count."
        ))
    } else if outcome.won {
        next_star.map(|score| msg!("The next star comes at {} points.", score))
    } else {
        Some(msg!(
            "Pairs left: {}. A fresh board is one key away.",
            game.board().count() / 2
        ))
    };
    Summary {
        figure,
        remark,
        facts,
    }
}

fn slide_summary(table: &Table, game: &slide::Game, outcome: Outcome) -> Summary {
    let moves = outcome.moves;
    let remark = match table.coach.best {
        _ if !outcome.won => msg!("The solver finished it, so this is no win."),
        Some(best) if best == moves => msg!("Moves: {}, and that is optimal!", moves),
        Some(best) => msg!("{} moves; the best is {}", moves, best),
        None if slide::Solver::can_prove(game.board().size()) => {
            msg!("{} moves; working out the best…", moves)
        }
        None => msg!("{} moves", moves),
    };
    let pace =
        (outcome.ms > 0).then(|| format!("{:.2}", f64::from(moves) * 1000.0 / outcome.ms as f64));
    let statistics = table.ending.statistics.clone().unwrap_or_default();
    let time = |ms: Option<u64>| format::or_dash(ms.map(format::milliseconds));
    Summary {
        figure: format::milliseconds(outcome.ms),
        remark: Some(remark),
        facts: vec![
            (msg!("Moves a second"), format::or_dash(pace)),
            (msg!("Best time"), time(statistics.best.ms)),
            (msg!("Average of 5"), time(statistics.average_of_5)),
            (msg!("Average of 12"), time(statistics.average_of_12)),
        ],
    }
}
