//! Stands in for the file dialog on a desktop that has none.

use crate::app::opening::{FileRequest, Opened, typed_path};
use crate::app::{Context, Go, Request, Screen, Services, Status};
use crate::i18n::{Message, msg};

pub struct PathDialog {
    pub request: FileRequest,
    pub problem: Option<Message>,
}

impl Screen for PathDialog {
    const IS_DIALOG: bool = true;

    fn status(&self, _: &Services, status: &mut Status) {
        status.holds_input = true;
    }

    fn hear(&mut self, cx: &mut Context<Self>, request: &Request) -> Option<Go> {
        match request {
            Request::Problem(why) if cx.here.is_on_top => {
                self.problem = Some(why.clone());
                Some(Go::Stay)
            }
            // It waits beneath a backup's dialog, so that a refusal is said beside the path.
            Request::Opened(Opened::Transfer(..)) => None,
            Request::Opened(_) => Some(Go::Pop.and(Go::ask(request.clone()))),
            _ => None,
        }
    }
}

impl PathDialog {
    pub fn submit(&self, typed: &str) -> Go {
        let (request, path, is_typed) = (self.request.clone(), typed_path(typed), true);
        if path.as_os_str().is_empty() {
            return Go::problem(msg!("Type or paste a path first."));
        }
        Go::ask(Request::UseFile { request, path, is_typed })
    }
}
