//! What every view shows from, and to.

use slint::{ComponentHandle, SharedString};

use crate::app::Services;
use crate::app::services::Cue;
use crate::app::shell::Imports;
use crate::gui::ui;
use crate::i18n::{Language, Message};
use crate::rules::{Cell, Direction};
use crate::store::Portrait;

#[derive(Clone, Copy)]
pub struct ViewContext<'a> {
    pub window: &'a ui::AppWindow,
    pub services: &'a Services,
    pub language: Language,
    /// What has happened since the last showing.
    pub cues: &'a [Cue],
    /// A dialog takes its page's place.
    pub has_dialog: bool,
    pub imports: &'a Imports,
}

impl ViewContext<'_> {
    pub fn say(self, message: &Message) -> SharedString {
        message.in_language(self.language).into()
    }

    pub fn say_if_any(self, message: Option<&Message>) -> SharedString {
        message.map(|message| self.say(message)).unwrap_or_default()
    }

    /// The name of something built in, such as a tile set or a picture.
    pub fn name(self, english: &str) -> SharedString {
        self.language.translate(english).into()
    }

    pub fn fact(self, label: Message, value: impl Into<SharedString>) -> ui::Fact {
        ui::Fact { label: self.say(&label), value: value.into() }
    }

    /// Has screen readers say something.
    pub fn announce(self, words: &Message) {
        let (shell, mut words) = (self.window.global::<ui::Shell>(), self.say(words));
        // They speak only when the text changes.
        if shell.get_announcement() == words {
            words.push_str("\u{a0}");
        }
        shell.set_announcement(words);
    }
}

/// A count or a place, as Slint's one kind of integer.
pub fn int(number: impl TryInto<i32>) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}

/// A place in a list that Slint has named.
pub fn place(index: i32) -> usize {
    index.max(0).unsigned_abs() as usize
}

pub fn byte(number: i32) -> u8 {
    number.clamp(0, u8::MAX.into()) as u8
}

pub fn cell(row: i32, column: i32) -> Cell {
    Cell::new(byte(row), byte(column))
}

pub fn portrait(portrait: Portrait) -> ui::Portrait {
    ui::Portrait { avatar: portrait.avatar.into(), colour: portrait.colour.into() }
}

/// 0 for what is not in the list.
pub fn index_of<T: PartialEq>(list: &[T], item: &T) -> i32 {
    int(list.iter().position(|other| other == item).unwrap_or(0))
}

/// One of the two is 0.
pub fn direction(right: i32, down: i32) -> Direction {
    match (right.signum(), down.signum()) {
        (1, _) => Direction::Right,
        (-1, _) => Direction::Left,
        (_, 1) => Direction::Down,
        _ => Direction::Up,
    }
}
