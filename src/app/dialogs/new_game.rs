//! What to choose before a game that lies behind one of Home's cards.

use crate::app::mode_choice::ModeChoice;
use crate::app::start;
use crate::app::{Command, Context, Go, Screen, Services, Status};
use crate::game::{Family, Mode, PUZZLES, modes};
use crate::store::progress;

/// What is chosen along the axes is kept in the settings.
pub struct NewGameDialog {
    pub card: &'static Family,
    pub family: &'static Family,
    /// At first, the lowest that is not solved.
    puzzle: u8,
    pub solved_puzzles: Vec<u8>,
}

impl NewGameDialog {
    pub fn new(card: &'static Family) -> Self {
        Self { card, family: card, puzzle: 1, solved_puzzles: Vec::new() }
    }

    pub fn mode(&self, services: &Services) -> Mode {
        if self.family == &modes::PUZZLE {
            Mode::of_puzzle(self.puzzle)
        } else {
            services.options.usual_mode(self.family)
        }
    }

    /// It has room for them where there is nothing to choose.
    pub fn shows_rules(&self) -> bool {
        self.family.axes.is_empty()
    }
}

impl Screen for NewGameDialog {
    const IS_DIALOG: bool = true;

    fn status(&self, services: &Services, status: &mut Status) {
        status.mode = Some(self.mode(services));
    }

    fn open(&mut self, cx: &mut Context<Self>) -> Go {
        cx.read(|store, me| progress::reached(store, me)).wait(|dialog, _, reached| {
            let won = reached.into_iter().filter(|it| it.1.won);
            dialog.solved_puzzles = won.filter_map(|it| it.0.puzzle()).collect();
            let unsolved = (1..=PUZZLES).find(|it| !dialog.solved_puzzles.contains(it));
            dialog.puzzle = unsolved.unwrap_or(1);
        });
        Go::Stay
    }

    fn command(&mut self, cx: &mut Context<Self>, command: Command) -> Go {
        match command {
            Command::Choose(ModeChoice::Family(family)) => self.family = family,
            Command::Choose(ModeChoice::Axis(_, number)) if self.family == &modes::PUZZLE => {
                self.puzzle = number;
            }
            Command::Yes if self.shows_rules() && !cx.options.settings.rules_seen => {
                cx.change_settings(|settings| settings.rules_seen = true);
            }
            _ => {}
        }
        start::choose_or_deal(cx, self.mode(cx), command)
    }
}
