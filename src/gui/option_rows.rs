//! The options as rows for the window, wherever they are shown, and setting one of them.

use std::rc::Rc;

use slint::{ComponentHandle, Model, ModelRc};

use super::context::{ViewContext, int, place};
use super::view::input;
use super::window::Gui;
use super::{rows, ui};
use crate::app::dialogs::grown_up;
use crate::app::shell::Shell;
use crate::app::{Context, Go, Services};
use crate::art;
use crate::formats::settings::{Column, Control, PRESETS, Row};
use crate::i18n::Message;
use crate::sound::Sound;

/// A row that sets four options at once, and is none itself.
pub const KEY_PRESET: &str = "key preset";

pub fn connect(gui: &Rc<Gui>) {
    let view = gui.window.global::<ui::OptionsView>();
    view.on_set(input!(gui, |_: Shell, cx, key, value| ask_to_set(cx, key.into(), value)));
}

/// A child who turned the simple look off by a slip could not find the way back.
fn ask_to_set(cx: &mut Context<Shell>, key: String, value: i32) -> Go {
    if key == "simple_look" && cx.options.settings.simple_look {
        return grown_up::guard(cx, move |_, cx| set(cx, &key, value));
    }
    set(cx, &key, value);
    Go::Stay
}

fn set(services: &mut Services, key: &str, value: i32) {
    let mut chosen = services.options.settings.clone();
    match PRESETS.get(place(value)).filter(|_| key == KEY_PRESET) {
        Some(&preset) => chosen.sliding.keys.use_preset(preset),
        None => chosen.set(key, value.into(), &tile_set_keys(services)),
    }
    if key == "language" {
        return services.choose_language(chosen.language);
    }
    services.change_settings(|settings| *settings = chosen);
    if key == "volume" {
        services.sound(Sound::Match(1));
    }
}

pub fn show_tile_sets(context: ViewContext) {
    let view = context.window.global::<ui::OptionsView>();
    let (built_in, own) = (art::tile_sets(), &context.services.user_images.tile_sets);
    let built_in = built_in.iter().map(|set| picture(set.key, &context.name(set.name)));
    let own = own.iter().map(|(set, _)| picture(&set.key, &set.name));
    view.set_tile_sets(rows::updated(view.get_tile_sets(), built_in.chain(own)));
}

pub fn picture(key: &str, name: &str) -> ui::SetChoice {
    let (key, name) = (key.into(), name.into());
    ui::SetChoice { key, name }
}

fn tile_set_keys(services: &Services) -> Vec<String> {
    let built_in = art::tile_sets().iter().map(|set| set.key.to_owned());
    let own = services.user_images.tile_sets.iter();
    built_in.chain(own.map(|it| it.0.key.clone())).collect()
}

/// Every option, to be laid over what the window shows of it.
pub struct Rows<'a> {
    context: ViewContext<'a>,
    rows: Vec<Row>,
}

impl<'a> Rows<'a> {
    pub fn new(context: ViewContext<'a>) -> Self {
        let mut settings = context.services.options.settings.clone();
        settings.language = context.services.options.chosen_language();
        let rows = settings.rows(&tile_set_keys(context.services));
        Self { context, rows }
    }

    pub fn one(&self, key: &str, shown: ui::OptionRow) -> ui::OptionRow {
        let row = self.rows.iter().find(|row| row.key == key);
        self.updated(row.expect("the key is an option's"), shown)
    }

    pub fn column(&self, column: Column, shown: ModelRc<ui::OptionRow>) -> ModelRc<ui::OptionRow> {
        let is_in = |row: &&Row| row.place.is_some_and(|(own, _)| own == column);
        let new = self.rows.iter().filter(is_in).enumerate();
        let new = new.map(|(at, row)| self.updated(row, shown.row_data(at).unwrap_or_default()));
        rows::updated(shown.clone(), new)
    }

    /// Keeps the model of the choices, or they would be rebuilt under the pointer.
    pub fn updated(&self, row: &Row, shown: ui::OptionRow) -> ui::OptionRow {
        let say = |message: &Message| self.context.say(message);
        ui::OptionRow {
            key: row.key.into(),
            control: match row.control {
                Control::Switch => ui::OptionControl::Switch,
                Control::Choice => ui::OptionControl::Choice,
                Control::Stepper => ui::OptionControl::Stepper,
                Control::Slider => ui::OptionControl::Slider,
            },
            label: self.context.say_if_any(row.label.as_ref()),
            choices: rows::updated(shown.choices, row.choices.iter().map(say)),
            value: int(row.value),
            least: int(row.least),
            most: int(row.most),
            stride: int(row.stride),
            text: say(row.text.as_ref().unwrap_or(&row.value.into())),
        }
    }
}
