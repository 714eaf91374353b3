//! A level's goal, stars and special tiles, before its clock starts.

use crate::app::{Command, Context, Go, Request, Screen};
use crate::game::Record;

pub struct BriefingDialog {
    pub record: Record,
}

impl Screen for BriefingDialog {
    const IS_DIALOG: bool = true;

    /// The game goes too, or its clock would start.
    fn back(&mut self, _: &mut Context<Self>) -> Go {
        Go::Pop.and(Go::ask(Request::PutGamesAway))
    }

    fn command(&mut self, _: &mut Context<Self>, command: Command) -> Go {
        matches!(command, Command::Yes).then_some(Go::Pop).into()
    }

    fn hear(&mut self, cx: &mut Context<Self>, request: &Request) -> Option<Go> {
        match request {
            Request::PutGamesAway => Some(self.back(cx)),
            Request::ReturnToGame => Some(Go::Front),
            _ => None,
        }
    }
}
