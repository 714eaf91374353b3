//! What to choose before a game that lies behind one of Home's cards.

use crate::app::mode_choice::ModeChoice;
use crate::app::start;
use crate::app::{Command, Context, Go, Screen, Services, Status};
use crate::game::Family;

/// What is chosen along the axes is kept in the settings.
pub struct NewGameDialog {
    pub card: &'static Family,
    pub family: &'static Family,
}

impl NewGameDialog {
    pub fn new(card: &'static Family) -> Self {
        Self { card, family: card }
    }

    /// It has room for them where there is nothing to choose.
    pub fn shows_rules(&self) -> bool {
        self.family.axes.is_empty()
    }
}

impl Screen for NewGameDialog {
    const IS_DIALOG: bool = true;

    fn status(&self, services: &Services, status: &mut Status) {
        status.mode = Some(services.options.usual_mode(self.family));
    }

    fn command(&mut self, cx: &mut Context<Self>, command: Command) -> Go {
        match command {
            Command::Choose(ModeChoice::Family(family)) => self.family = family,
            Command::Yes if self.shows_rules() && !cx.options.settings.rules_seen => {
                cx.change_settings(|settings| settings.rules_seen = true);
            }
            _ => {}
        }
        start::choose_or_deal(cx, cx.options.usual_mode(self.family), command)
    }
}
