//! What surrounds the large link-match board: its figures, its cursor, and what is said of it.

use slint::ComponentHandle;

use super::board::Style;
use super::falls::{self, gravity};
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
    view.set_is_run(rules.is_run());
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

/// Whether anyone at this screen is in their last seconds.
pub fn is_ending(session: &Session) -> bool {
    let mut games = session.seats().iter().filter_map(|seat| seat.person()?.game().link());
    games.any(|game| urgency(game, session.match_time()) > 0)
}

fn show_stage_report(context: ViewContext, game: &Game) {
    let (view, stage) = (context.window.global::<ui::LinkView>(), game.stage());
    let (rules, mut report) = (&game.plan().rules, Vec::new());
    let clocks = game.time_left(game.ms()).zip(game.time_full());
    if let Some((left, full)) = clocks {
        report.push((msg!("Time"), format::tenths(full.saturating_sub(left))));
        report.push(if rules.is_run() {
            (msg!("Time left"), format!("+{}", game.bonus(game.ms())))
        } else {
            (msg!("Time to spare"), format::tenths(left))
        });
    }
    report.push((msg!("Score"), game.score().to_string()));
    let next = game.time_for(stage + 1).filter(|&next| Some(next) != game.time_full());
    report.extend(next.map(|next| (msg!("Time for the next stage"), format::tenths(next))));
    view.set_next_falls(falls::demo(context, rules.gravity_at(stage + 1), view.get_next_falls()));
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
        Some(next) => msg!("With time bonus: {} to the next star", next - score),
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
