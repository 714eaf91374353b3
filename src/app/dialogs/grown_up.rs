//! The small sum that a child's profile asks of a grown-up.

use crate::app::{Callback, Context, Go, Screen, Services, Status};
use crate::formats::text::narrow;
use crate::rules::Dice;

pub struct GrownUpDialog {
    /// To be multiplied.
    pub factors: [usize; 2],
    pub was_wrong: bool,
    asker: Callback<()>,
}

/// Goes on at once, unless the profile is a child's.
pub fn guard<S: Screen, G: Into<Go>, F>(cx: &mut Context<S>, then: F) -> Go
where
    F: FnOnce(&mut S, &mut Context<S>) -> G + Clone + Send + Sync + 'static,
{
    if !cx.options.settings.child {
        return cx.afterwards(then).into();
    }
    let asker = cx.callback(|screen, cx, ()| then(screen, cx));
    Go::push(GrownUpDialog { factors: factors(&mut cx.desktop.dice), was_wrong: false, asker })
}

impl Screen for GrownUpDialog {
    const IS_DIALOG: bool = true;

    fn status(&self, _: &Services, status: &mut Status) {
        status.holds_input = true;
    }

    /// It goes with the screen that asked.
    fn keep_up(&mut self, _: &mut Context<Self>) -> Go {
        (!self.asker.is_alive()).then_some(Go::Pop).into()
    }
}

impl GrownUpDialog {
    /// A wrong answer brings another sum, so that counting up gets nowhere.
    pub fn answer(&mut self, services: &mut Services, typed: &str) -> Go {
        let typed = narrow(typed);
        if typed.trim().parse() == Ok(self.factors[0] * self.factors[1]) {
            self.asker.send(());
            return Go::Pop;
        }
        if !typed.trim().is_empty() {
            (self.factors, self.was_wrong) = (factors(&mut services.desktop.dice), true);
        }
        Go::Stay
    }
}

/// Just past the tables that a small child may know.
fn factors(dice: &mut Dice) -> [usize; 2] {
    [12 + dice.below(8), 3 + dice.below(5)]
}
