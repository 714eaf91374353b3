//! A plain board by the rules in the settings.

use crate::app::start::{self, StartedBy};
use crate::app::{Context, Go, Screen};
use crate::formats::level::Level;
use crate::formats::settings::Settings;
use crate::i18n::Message;
use crate::rules::link::Plan;

#[derive(Default)]
pub struct PlainBoardDialog {
    /// Why these settings give no game.
    refusal: Option<(Settings, Message)>,
}

impl Screen for PlainBoardDialog {
    const IS_DIALOG: bool = true;

    fn open(&mut self, cx: &mut Context<Self>) -> Go {
        cx.list_images().into()
    }

    fn keep_up(&mut self, cx: &mut Context<Self>) -> Go {
        self.refusal.take_if(|it| it.0 != cx.options.settings);
        Go::Stay
    }
}

impl PlainBoardDialog {
    pub fn problem(&self) -> Option<&Message> {
        Some(&self.refusal.as_ref()?.1)
    }

    pub fn play(&mut self, cx: &mut Context<Self>) {
        match level(&cx.options.settings) {
            Ok(level) => start::level(cx, level, StartedBy::Choice),
            Err(why) => self.refusal = Some((cx.options.settings.clone(), why)),
        }
    }
}

/// It has no name.
pub fn level(Settings { custom, .. }: &Settings) -> Result<Level, Message> {
    let plan =
        Plan::custom(custom.size, custom.kinds, custom.gravity, custom.seconds, custom.tools);
    Ok(Level { name: String::new(), tiles: custom.tile_set.clone(), plan: plan? })
}
