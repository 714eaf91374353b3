//! What to choose before a game of one family.

use crate::app::start;
use crate::app::{Command, Context, Go, Screen, Services, Status};
use crate::game::Family;

/// What is chosen is kept in the settings.
pub struct NewGameDialog {
    pub family: &'static Family,
}

impl Screen for NewGameDialog {
    const IS_DIALOG: bool = true;

    fn status(&self, services: &Services, status: &mut Status) {
        status.mode = Some(services.options.usual_mode(self.family));
    }

    fn command(&mut self, cx: &mut Context<Self>, command: Command) -> Go {
        start::choose_or_deal(cx, cx.options.usual_mode(self.family), command)
    }
}
