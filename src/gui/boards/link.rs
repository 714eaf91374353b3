//! What surrounds the large link-match board: its figures, its cursor, and what is said of it.

use slint::ComponentHandle;

use super::board::Style;
use crate::explain::format;
use crate::formats::settings::TileSize;
use crate::game::Feature;
use crate::gui::{ViewContext, byte, cell, int, rows, ui};
use crate::i18n::{Message, msg};
use crate::rules::link::{Allowance, Board, Game, Goal, Gravity, Mark, Status, Tool};
use crate::rules::{Cell, Millis};
use crate::session::{LinkPlay, Outlook, Session};

const LAST_SECONDS: Millis = 10_000;

/// `counted` is the board whose open pairs the window has.
pub fn show(style: Style, session: &Session, game: &Game, counted: &mut Option<Board>) {
    let (context, board) = (style.context, game.board());
    let view = context.window.global::<ui::LinkView>();
    let (rules, time) = (&game.plan().rules, session.time(0));
    let play = session.first().person().and_then(|person| person.link());
    view.set_tile_limit(match context.services.options.settings.tile_size {
        TileSize::Fit => 0.0,
        TileSize::Large => 80.0,
        TileSize::Medium => 56.0,
        TileSize::Small => 40.0,
    });
    show_cursor(style, play);
    let has_clock = game.time_full().is_some();
    if !has_clock && counted.as_ref() != Some(board) {
        view.set_open_pairs(int(board.pairs().len()));
        *counted = Some(board.clone());
    }
    view.set_gravity(match rules.gravity {
        Gravity::None => ui::GravityName::default(),
        falling => gravity(context, falling),
    });
    view.set_timed(has_clock);
    if let Some((left, full)) = game.time_left(time).zip(game.time_full()) {
        view.set_time_share(left as f32 / full.max(1) as f32);
    }
    view.set_urgency(urgency(game, time));
    view.set_combo_left(game.combo_left(time));
    if game.status() == Status::BetweenStages {
        show_stage_report(context, game);
    }
    view.set_scored(rules.has_score());
    view.set_combo(game.combo(time).into());
    view.set_stage(i32::from(game.stage()) + 1);
    view.set_stages(rules.stages().into());
    view.set_granted(tool_counts(|tool| rules.allowance(tool)));
    view.set_left(tool_counts(|tool| game.left(tool)));
    view.set_has_items(rules.items.is_some());
    view.set_has_gifts(game.tiles().iter().any(|tile| tile.mark == Some(Mark::Gift)));
    view.set_pairs_left(int(board.count() / 2));
    view.set_goal(context.say_if_any(goal(style, game).as_ref()));
    view.set_next_star(context.say_if_any(next_star(game, time).as_ref()));
    view.set_has_undo(rules.has_undo());
    view.set_has_light(session.mode().family().has(Feature::Light));
    view.set_light(play.is_some_and(|play| play.light));
    view.set_outlook(match play.map(|play| play.outlook).unwrap_or_default() {
        Outlook::Unsearched => ui::Outlook::Searching,
        Outlook::Clearable => ui::Outlook::Clearable,
        // A refresh is free or counted there, and no undo leads back.
        Outlook::Lost if rules.is_timed() => ui::Outlook::Unknown,
        Outlook::Lost => ui::Outlook::Lost,
        Outlook::Unknown => ui::Outlook::Unknown,
    });
}

/// The half seconds that are left of the last ten seconds, or 0. A short clock has a shorter end.
pub fn urgency(game: &Game, time: Millis) -> i32 {
    let end = game.time_full().map_or(0, |full| LAST_SECONDS.min(full / 2));
    let left = game.time_left(time).filter(|&left| left <= end && game.status() == Status::Playing);
    left.map_or(0, |left| int(left.div_ceil(500)))
}

fn show_stage_report(context: ViewContext, game: &Game) {
    let (view, stage) = (context.window.global::<ui::LinkView>(), game.stage());
    let mut report = vec![(msg!("Score"), game.score().to_string())];
    if let (Some(left), Some(full), Some(next)) =
        (game.time_left(game.ms()), game.time_full(), game.time_for(stage + 1))
    {
        report.insert(0, (msg!("Time"), format::tenths(full.saturating_sub(left))));
        report.insert(1, (msg!("Time to spare"), format::tenths(left)));
        report.push((msg!("Time for the next stage"), format::tenths(next)));
    }
    view.set_report(rows::updated(
        view.get_report(),
        report.into_iter().map(|(label, value)| context.fact(label, value)),
    ));
}

pub fn announce_cursor(style: Style, play: &LinkPlay) {
    if let Some(cursor) = play.cursor {
        let (name, seen) = (style.name_at(play, cursor), play.game.seen(cursor));
        style.context.announce(&msg!("{}, row {}, column {}", name, seen.row, seen.column));
    }
}

fn goal(style: Style, game: &Game) -> Option<Message> {
    let left = game.goal_left();
    match game.plan().rules.goal {
        Goal::Clear => None,
        Goal::Ice => Some(msg!("Ice left: {}", left)),
        Goal::Kind => Some(msg!("To clear: {} ×{}", style.kind_name(1), left)),
        Goal::Gifts => Some(msg!("Gifts left: {}", left)),
    }
}

/// The seconds that are left add to a win's score, and so count toward it.
fn next_star(game: &Game, time: Millis) -> Option<Message> {
    game.plan().rules.star_scores().filter(|_| game.status() == Status::Playing)?;
    let score = game.score() + game.bonus(time);
    Some(match game.next_star(score) {
        Some(next) => msg!("{} points to the next star", next - score),
        None => msg!("Stars for a win: {}", game.stars_for(score)),
    })
}

/// Below 0 is without limit.
pub fn allowance(count: i32) -> Allowance {
    if count < 0 { Allowance::Unlimited } else { Allowance::Count(byte(count)) }
}

pub fn count(allowance: Allowance) -> i32 {
    match allowance {
        Allowance::Count(count) => count.into(),
        Allowance::Unlimited => -1,
    }
}

pub fn gravity(context: ViewContext, gravity: Gravity) -> ui::GravityName {
    let (name, arrows) = match gravity {
        Gravity::None => (msg!("None"), "M7 7h10v10H7z"),
        Gravity::Down => (msg!("Down"), "M12 4v16M6 14l6 6 6-6"),
        Gravity::Up => (msg!("Up"), "M12 20V4M6 10l6-6 6 6"),
        Gravity::Left => (msg!("Left"), "M20 12H4M10 6l-6 6 6 6"),
        Gravity::Right => (msg!("Right"), "M4 12h16M14 6l6 6-6 6"),
        Gravity::SplitVertical => {
            (msg!("Apart, up and down"), "M12 9.5V2M8 6l4-4 4 4M12 14.5V22M8 18l4 4 4-4")
        }
        Gravity::SplitHorizontal => {
            (msg!("Apart, left and right"), "M9.5 12H2M6 8l-4 4 4 4M14.5 12H22M18 8l4 4-4 4")
        }
        Gravity::GatherVertical => {
            (msg!("To the middle row"), "M12 2v7.5M8 5.5l4 4 4-4M12 22v-7.5M8 18.5l4-4 4 4")
        }
        Gravity::GatherHorizontal => {
            (msg!("To the middle column"), "M2 12h7.5M5.5 8l4 4-4 4M22 12h-7.5M18.5 8l-4 4 4 4")
        }
        Gravity::ShearVertical => {
            (msg!("Left down, right up"), "M7 4v16M3 16l4 4 4-4M17 20V4M13 8l4-4 4 4")
        }
        Gravity::ShearHorizontal => {
            (msg!("Top left, bottom right"), "M20 7H4M8 3L4 7l4 4M4 17h16M16 13l4 4-4 4")
        }
        Gravity::Outward => (
            msg!("Outward"),
            "M9 9L3 3M3 8V3h5M15 9l6-6M16 3h5v5M9 15l-6 6M3 16v5h5M15 15l6 6M21 16v5h-5",
        ),
        Gravity::Inward => (
            msg!("Inward"),
            "M3 3l6 6M9 4v5H4M21 3l-6 6M15 4v5h5M3 21l6-6M4 15h5v5M21 21l-6-6M20 15h-5v5",
        ),
    };
    ui::GravityName { name: context.say(&name), arrows: arrows.into() }
}

fn show_cursor(style: Style, play: Option<&LinkPlay>) {
    let view = style.context.window.global::<ui::LinkView>();
    let shown = cell(view.get_cursor_row(), view.get_cursor_column());
    let cursor = play.and_then(|play| play.cursor);
    if let Some(play) = play.filter(|_| cursor != Some(shown)) {
        announce_cursor(style, play);
    }
    let cursor = cursor.unwrap_or(Cell::new(0, 0));
    view.set_cursor_row(cursor.row.into());
    view.set_cursor_column(cursor.column.into());
}

fn tool_counts(of: impl Fn(Tool) -> Allowance) -> ui::ToolCounts {
    ui::ToolCounts {
        hints: count(of(Tool::Hint)),
        bombs: count(of(Tool::Bomb)),
        refreshes: count(of(Tool::Refresh)),
    }
}
