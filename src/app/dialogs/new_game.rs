//! What to choose before a game of one family.

use crate::app::command::Command;
use crate::app::screen::{Context, Go, Screen};
use crate::app::services::{Services, remember};
use crate::app::start::{self, StartedBy};
use crate::app::status::Status;
use crate::game::Family;

/// What is chosen is kept in the settings.
pub struct NewGameDialog {
    pub family: &'static Family,
}

impl Screen for NewGameDialog {
    const IS_DIALOG: bool = true;

    fn status(&self, services: &Services) -> Status {
        Status {
            mode: Some(services.options.usual_mode(self.family)),
            ..Status::default()
        }
    }

    fn command(&mut self, cx: &mut Context<Self>, command: Command) -> Go {
        let mode = cx.options.usual_mode(self.family);
        match command {
            Command::Yes => start::deal(cx, mode, StartedBy::Choice),
            Command::Choose(choice) => {
                let chosen = choice.apply(mode, &cx.options);
                cx.change_settings(|settings| remember(settings, chosen));
            }
            _ => {}
        }
        Go::Stay
    }
}
