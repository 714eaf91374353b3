//! The sliding puzzle's lessons.

use crate::app::{Context, Screen};
use crate::game::lessons::Standing;
use crate::store::lessons;

#[derive(Default)]
pub struct LessonsDialog {
    /// In the order of the course.
    pub standings: Vec<Standing>,
}

impl Screen for LessonsDialog {
    const IS_DIALOG: bool = true;

    fn refresh(&mut self, cx: &mut Context<Self>) {
        cx.read(|store, me| lessons::standings(store, me)).wait(|it, _, read| it.standings = read);
    }
}
