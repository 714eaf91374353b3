//! The sliding puzzle's lessons.

use crate::app::{Context, Screen};
use crate::game::Mode;
use crate::rules::link::Pace;
use crate::rules::slide::LESSONS;
use crate::store::statistics;

#[derive(Default)]
pub struct LessonsDialog {
    /// For each, whether it has been passed.
    pub passed: Vec<bool>,
}

impl Screen for LessonsDialog {
    const IS_DIALOG: bool = true;

    fn refresh(&mut self, cx: &mut Context<Self>) {
        cx.read(|store, me| {
            let is_passed = |number| {
                let history =
                    statistics::history(store, me, Mode::of_lesson(number), Pace::Standard)?;
                Ok(history.statistics().wins > 0)
            };
            (1..=LESSONS).map(is_passed).collect()
        })
        .wait(|lessons, _, passed| lessons.passed = passed);
    }
}
