//! Times, dates and modes as the window writes them.

use chrono::{DateTime, Local, Utc};

use crate::game::{Family, Mode};
use crate::i18n::{Message, msg};
use crate::rules::link::{self, Difficulty};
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
    match mode.family() {
        Family::Slide => milliseconds(ms),
        _ => tenths(ms),
    }
}

pub fn date(moment: DateTime<Utc>) -> String {
    moment
        .with_timezone(&Local)
        .format("%Y-%m-%d %H:%M")
        .to_string()
}

pub fn size(size: Size) -> String {
    format!("{}×{}", size.columns, size.rows)
}

/// A figure that may not exist yet.
pub fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "–".into())
}

pub fn family(family: Family) -> Message {
    match family {
        Family::Classic => msg!("Classic"),
        Family::Stages => msg!("Stages"),
        Family::Campaign => msg!("Campaign"),
        Family::Relax => msg!("Relax"),
        Family::Numbers => msg!("Numbers"),
        Family::Custom => msg!("Custom"),
        Family::Slide => msg!("Sliding puzzle"),
    }
}

/// `title` is a level file's name, or empty.
pub fn game(mode: Mode, title: &str) -> Message {
    match (mode, variant(mode)) {
        (Mode::Custom, _) if !title.is_empty() => crate::formats::text::excerpt(title).into(),
        (Mode::Campaign(level), _) => {
            let name = Message::new(link::campaign(level).name.as_str(), Vec::new());
            msg!("Level {}: {}", level, name)
        }
        (_, Some(variant)) => Message::new("{} · {}", vec![family(mode.family()), variant]),
        (_, None) => family(mode.family()),
    }
}

/// The difficulty or size that tells a mode from the others of its family.
pub fn variant(mode: Mode) -> Option<Message> {
    Some(match mode {
        Mode::Classic | Mode::Numbers | Mode::Custom | Mode::Campaign(_) => return None,
        Mode::Stages(Difficulty::Easy) => msg!("Easy"),
        Mode::Stages(Difficulty::Medium) => msg!("Medium"),
        Mode::Stages(Difficulty::Hard) => msg!("Hard"),
        Mode::Stages(Difficulty::Insane) => msg!("Insane"),
        Mode::Relax { size: extent, .. } | Mode::Slide(extent) => size(extent).into(),
    })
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
}
