//! Times, dates and modes as the window writes them.

use chrono::{DateTime, Datelike, Local, NaiveDate, Utc};

use crate::formats::settings::pace_name;
use crate::formats::text;
use crate::game::averages::{Figure, Metric};
use crate::game::lessons;
use crate::game::progress::Best;
use crate::game::versus::MatchRules;
use crate::game::{Axis, GameKind, Mode, Outcome, Variant, campaign, map};
use crate::game::{Code, Measure, special};
use crate::i18n::{Message, msg};
use crate::rules::link::Pace;
use crate::rules::link::{Difficulty, Mark};
use crate::rules::{Millis, Size};

/// `2:05`, or with hours `1:02:05`.
pub fn seconds(ms: Millis) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1000 % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

pub fn tenths(ms: Millis) -> String {
    format!("{}.{}", seconds(ms), ms / 100 % 10)
}

pub fn milliseconds(ms: Millis) -> String {
    format!("{}.{:03}", seconds(ms), ms % 1000)
}

/// A finished game's time, as finely as its players care.
pub fn time(mode: Mode, ms: Millis) -> String {
    match mode.game() {
        GameKind::Slide => milliseconds(ms),
        GameKind::Link => tenths(ms),
    }
}

/// Like [`time`], but finely enough to tell it from each of the times that it is ranked against.
pub fn time_among(mode: Mode, ms: Millis, others: impl IntoIterator<Item = Millis>) -> String {
    let looks_alike = |other: Millis| other != ms && other / 100 == ms / 100;
    if others.into_iter().any(looks_alike) { milliseconds(ms) } else { time(mode, ms) }
}

/// A solve's figure, or an average of several.
pub fn average(mode: Mode, figure: Figure, metric: Metric) -> String {
    match (figure, metric) {
        (Figure::TooFew, _) => or_dash(None),
        (Figure::DidNotFinish, _) => "DNF".into(),
        (Figure::Value(ms), Metric::Time) => time(mode, ms.round() as Millis),
        (Figure::Value(moves), Metric::Moves) => ((moves * 100.0).round() / 100.0).to_string(),
        (Figure::Value(pace), Metric::Pace) => format!("{pace:.2}"),
    }
}

pub fn time_limit(limit: Option<u32>) -> Message {
    limit.map_or(msg!("No clock"), |it| seconds(Millis::from(it) * 1000).into())
}

/// A tile's name for screen readers. A veil keeps the face's to itself.
pub fn marked(face: Message, mark: Option<Mark>) -> Message {
    match mark {
        None => face,
        Some(Mark::Stone) => msg!("stone"),
        Some(Mark::Veil) => msg!("veiled tile"),
        Some(Mark::Ice) => msg!("{} in ice", face),
        Some(Mark::Lock) => msg!("{} under a lock", face),
        Some(Mark::Key) => msg!("{} with a key", face),
        Some(Mark::Fuse(pairs)) => msg!("{} with a fuse of {}", face, pairs),
        Some(Mark::Gift) => msg!("{} with a gift", face),
    }
}

pub fn date(moment: DateTime<Utc>) -> String {
    moment.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string()
}

pub fn day(date: NaiveDate) -> Message {
    let day = date.day();
    match date.month() {
        1 => msg!("{} Jan", day),
        2 => msg!("{} Feb", day),
        3 => msg!("{} Mar", day),
        4 => msg!("{} Apr", day),
        5 => msg!("{} May", day),
        6 => msg!("{} Jun", day),
        7 => msg!("{} Jul", day),
        8 => msg!("{} Aug", day),
        9 => msg!("{} Sep", day),
        10 => msg!("{} Oct", day),
        11 => msg!("{} Nov", day),
        _ => msg!("{} Dec", day),
    }
}

pub fn month(date: NaiveDate) -> Message {
    let year = date.year();
    match date.month() {
        1 => msg!("January {}", year),
        2 => msg!("February {}", year),
        3 => msg!("March {}", year),
        4 => msg!("April {}", year),
        5 => msg!("May {}", year),
        6 => msg!("June {}", year),
        7 => msg!("July {}", year),
        8 => msg!("August {}", year),
        9 => msg!("September {}", year),
        10 => msg!("October {}", year),
        11 => msg!("November {}", year),
        _ => msg!("December {}", year),
    }
}

/// The best by the mode's measure, if there is one. `beside` is a time that it is compared with.
pub fn best(mode: Mode, best: Best, beside: Option<Millis>) -> Option<String> {
    match mode.measure() {
        Measure::Time => best.ms.map(|ms| time_among(mode, ms, beside)),
        Measure::Moves => best.moves.map(|moves| moves.to_string()),
        Measure::Score => best.score.map(|score| score.to_string()),
    }
}

/// Like [`best`], for a glance: it has no thousandths unless it needs them.
pub fn best_in_brief(mode: Mode, best: Best, beside: Option<Millis>) -> Option<String> {
    match (mode.measure(), best.ms) {
        (Measure::Time, Some(ms)) if beside.is_none_or(|it| it / 100 != ms / 100) => {
            Some(tenths(ms))
        }
        _ => self::best(mode, best, beside),
    }
}

/// All that a race is decided by.
pub fn result(mode: Mode, outcome: Outcome) -> Message {
    let time = self::time(mode, outcome.ms);
    let result = match (mode.measure(), outcome.won) {
        (Measure::Score, _) => msg!("{} points in {}", outcome.score, time),
        (_, false) => return msg!("not finished"),
        (Measure::Time, true) => time.into(),
        (Measure::Moves, true) => msg!("{} moves in {}", outcome.moves, time),
    };
    if outcome.assisted { msg!("{} · assisted", result) } else { result }
}

/// Empty is Guest's.
pub fn player(name: &str) -> Message {
    if name.is_empty() { msg!("Guest") } else { name.into() }
}

/// One of the three of a day.
pub fn daily_name(mode: Mode) -> Message {
    match mode.game() {
        GameKind::Slide => size(mode.variant().size).into(),
        GameKind::Link => (mode.family().name)(),
    }
}

/// Like [`game`], but a daily deal says that it is one.
pub fn deal(code: Code, title: &str) -> Message {
    match code.daily_date() {
        Some(date) => msg!("Daily {} · {}", daily_name(code.mode), day(date)),
        None => game(code.mode, title),
    }
}

/// The standard pace goes without saying.
pub fn at_pace(name: Message, pace: Pace) -> Message {
    if pace.is_standard() { name } else { dotted([name, pace_name(pace)]) }
}

pub fn size(size: Size) -> String {
    format!("{}×{}", size.columns, size.rows)
}

/// A figure that may not exist yet.
pub fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "–".into())
}

/// A lead in seconds, as finely as it takes to show one.
pub fn margin(mode: Mode, ms: Millis) -> String {
    if mode.game() == GameKind::Slide || ms < 100 {
        format!("{}.{:03}", ms / 1000, ms % 1000)
    } else {
        format!("{}.{}", ms / 1000, ms / 100 % 10)
    }
}

/// `title` is a level file's name, or empty.
pub fn game(mode: Mode, title: &str) -> Message {
    let family = (mode.family().name)();
    match (mode.level(), variant(mode)) {
        _ if !title.is_empty() && !mode.family().is_ranked() => text::excerpt(title).into(),
        (Some(level), _) => {
            let name = Message::new(campaign(level).name.as_str(), Vec::new());
            msg!("Level {}: {}", level, name)
        }
        (None, Some(title)) if mode.lesson().is_some() => {
            msg!("Lesson {}: {}", lessons::place_in_course(mode.variant().level), title)
        }
        (None, Some(puzzle)) if mode.puzzle().is_some() => puzzle,
        (None, Some(variant)) => Message::new("{} · {}", vec![family, variant]),
        (None, None) => family,
    }
}

/// What a match is played on. A map goes by its name alone.
pub fn map_name(mode: Mode, title: &str) -> Message {
    match mode.family().axes {
        [Axis::Map] => choice(Axis::Map, mode.variant()),
        _ => game(mode, title),
    }
}

pub fn rounds(rules: MatchRules) -> Message {
    match rules.rounds {
        1 => msg!("1 round"),
        rounds if rules.plays_all => msg!("{} rounds", rounds),
        3 => msg!("Best of 3"),
        5 => msg!("Best of 5"),
        rounds => msg!("Best of {}", rounds),
    }
}

pub fn dotted(parts: impl IntoIterator<Item = Message>) -> Message {
    let join = |one, other| Message::new("{} · {}", vec![one, other]);
    parts.into_iter().reduce(join).unwrap_or("".into())
}

/// What tells a mode from the others of its family.
pub fn variant(mode: Mode) -> Option<Message> {
    let variant = mode.variant();
    let words = mode.family().axes.iter().filter_map(|&axis| match axis {
        Axis::Columns | Axis::Side => Some(size(variant.size).into()),
        Axis::Rows | Axis::Help => None,
        Axis::Falling if !variant.falling => None,
        Axis::Difficulty
        | Axis::Level
        | Axis::Map
        | Axis::BoardSize
        | Axis::Falling
        | Axis::Boards
        | Axis::Special
        | Axis::Puzzle
        | Axis::Step
        | Axis::Lesson => Some(choice(axis, variant)),
    });
    let words: Vec<_> = words.collect();
    (!words.is_empty()).then(|| dotted(words))
}

/// The value that a variant has along an axis.
pub fn choice(axis: Axis, variant: Variant) -> Message {
    match axis {
        Axis::Difficulty => match variant.difficulty {
            Difficulty::Easy => msg!("Easy"),
            Difficulty::Medium => msg!("Medium"),
            Difficulty::Hard => msg!("Hard"),
            Difficulty::Insane => msg!("Insane"),
        },
        Axis::Level => msg!("Level {}", variant.level),
        Axis::BoardSize => size(variant.size).into(),
        Axis::Map => Message::new(map(variant.level).name.as_str(), Vec::new()),
        Axis::Falling => msg!("falling"),
        Axis::Special => Message::new(special(variant.level).name.as_str(), Vec::new()),
        Axis::Columns => msg!("{} columns", variant.size.columns),
        Axis::Rows => msg!("{} rows", variant.size.rows),
        Axis::Side => msg!("up to {}", size(variant.size)),
        Axis::Boards => msg!("{} boards", variant.boards),
        Axis::Puzzle => msg!("Puzzle {}", variant.level),
        Axis::Step => msg!("Step {}", variant.level),
        Axis::Lesson | Axis::Help => super::lessons::teaching(variant.level).0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_cut_and_never_rounded_up() {
        assert_eq!(seconds(59_999), "0:59");
        assert_eq!(tenths(125_099), "2:05.0");
        assert_eq!(milliseconds(3_725_007), "1:02:05.007");
    }

    #[test]
    fn a_time_has_the_digits_that_tell_it_from_its_rivals() {
        assert_eq!(time_among(Mode::CLASSIC, 12_345, [12_345, 12_400]), "0:12.3");
        assert_eq!(time_among(Mode::CLASSIC, 12_345, [12_399]), "0:12.345");
        assert_eq!(time_among(Mode::slide(Size::new(4, 4)), 12_345, []), "0:12.345");
    }
}
