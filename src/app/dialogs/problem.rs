//! What went wrong.

use crate::app::{Context, Go, Request, Screen};
use crate::i18n::Message;

/// More than anyone would read through, as after dropping a hundred wrong files.
const MOST_PROBLEMS: usize = 4;

pub struct ProblemDialog {
    pub problems: Vec<Message>,
}

impl Screen for ProblemDialog {
    const IS_DIALOG: bool = true;

    fn hear(&mut self, cx: &mut Context<Self>, request: &Request) -> Option<Go> {
        match request {
            Request::Problem(why) if cx.here.is_on_top => {
                self.problems.push(why.clone());
                Some(self.problems.truncate(MOST_PROBLEMS).into())
            }
            _ => None,
        }
    }
}
