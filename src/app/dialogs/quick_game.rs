//! A plain board by the rules in the settings.

use crate::app::start::{self, StartedBy};
use crate::app::{Context, Go, Screen};
use crate::formats::level::Level;
use crate::formats::settings::Settings;
use crate::i18n::Message;
use crate::rules::link::Plan;

#[derive(Default)]
pub struct QuickGameDialog {
    /// Why these settings give no game.
    refusal: Option<(Settings, Message)>,
}

impl Screen for QuickGameDialog {
    const IS_DIALOG: bool = true;

    fn open(&mut self, cx: &mut Context<Self>) -> Go {
        cx.list_images().into()
    }

    fn keep_up(&mut self, cx: &mut Context<Self>) -> Go {
        self.refusal.take_if(|it| it.0 != cx.options.settings);
        Go::Stay
    }
}

impl QuickGameDialog {
    pub fn problem(&self) -> Option<&Message> {
        Some(&self.refusal.as_ref()?.1)
    }

    pub fn play(&mut self, cx: &mut Context<Self>) {
        let custom = cx.options.settings.custom.clone();
        let (size, kinds, gravity) = (custom.size, custom.kinds, custom.gravity);
        match Plan::custom(size, kinds, gravity, custom.seconds, custom.tools) {
            Ok(plan) => {
                let (name, tiles) = (String::new(), custom.tile_set);
                start::level(cx, Level { name, tiles, plan }, StartedBy::Choice);
            }
            Err(why) => self.refusal = Some((cx.options.settings.clone(), why.into())),
        }
    }
}
