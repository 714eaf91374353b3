//! An adapter for each of the window's globals: `connect` binds its callbacks, `show` fills it.

mod account;
mod commands;
mod link_board;
mod modes;
mod options;
mod pages;
mod prompts;
mod records;
mod result;
mod shell;
mod table;

use std::rc::Rc;

use slint::SharedString;

use super::easel::Easel;
use super::{Gui, ui};
use crate::app::{App, Cue};
use crate::i18n::{Language, Message};

/// What the adapters remember of what they have shown.
#[derive(Default)]
pub struct Views {
    shell: shell::Shown,
    table: table::Shown,
}

/// What every adapter shows from, and to.
#[derive(Clone, Copy)]
struct Stage<'a> {
    window: &'a ui::AppWindow,
    app: &'a App,
    language: Language,
}

impl Stage<'_> {
    fn say(self, message: &Message) -> SharedString {
        message.in_language(self.language).into()
    }

    fn say_if_any(self, message: Option<&Message>) -> SharedString {
        message.map(|message| self.say(message)).unwrap_or_default()
    }

    /// The name of something built in, such as a face or a picture.
    fn name(self, english: &str) -> SharedString {
        self.language.translate(english).into()
    }

    fn fact(self, label: Message, value: impl Into<SharedString>) -> ui::Fact {
        ui::Fact {
            label: self.say(&label),
            value: value.into(),
        }
    }
}

pub fn connect(gui: &Rc<Gui>) {
    commands::connect(gui);
    table::connect(gui);
    link_board::connect(gui);
    pages::connect(gui);
    records::connect(gui);
    account::connect(gui);
    options::connect(gui);
    prompts::connect(gui);
}

impl Views {
    pub fn show(&mut self, window: &ui::AppWindow, app: &mut App, easel: &mut Easel) {
        let language = self.shell.settle_language(app);
        let cues: Vec<Cue> = app.take_cues();
        let stage = Stage {
            window,
            app,
            language,
        };
        easel.stock(&app.shelf);
        self.shell.show(stage, &cues);
        self.table.show(stage, &cues, easel);
        pages::show(stage);
        records::show(stage);
        account::show(stage);
        options::show(stage, &self.shell);
        prompts::show(stage);
    }
}

/// A count or a place, as Slint's one kind of integer.
fn int(number: impl TryInto<i32>) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}

/// A place in a list that Slint has named.
fn place(index: i32) -> usize {
    index.max(0).unsigned_abs() as usize
}

fn byte(number: i32) -> u8 {
    number.clamp(0, u8::MAX.into()) as u8
}
