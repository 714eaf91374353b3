//! A field for a code that cannot be pasted, as one that is read out.

use crate::app::opening::{Pasted, recognise};
use crate::app::{Go, Request, Screen};
use crate::game::Code;
use crate::i18n::{Message, msg};

#[derive(Default)]
pub struct CodeDialog {
    /// It has opened because the clipboard holds nothing of the game's.
    pub follows_paste: bool,
    pub problem: Option<Message>,
}

impl Screen for CodeDialog {
    const IS_DIALOG: bool = true;
}

impl CodeDialog {
    pub fn after_empty_paste() -> Self {
        Self { follows_paste: true, problem: None }
    }

    /// Opens what the field holds, or leaves the reason why not beside it.
    pub fn submit(&mut self, typed: &str) -> Go {
        self.problem = match recognise(typed) {
            Ok(Pasted::Unknown) if typed.trim().contains(' ') || !typed.is_ascii() => {
                Some(msg!("There is no game code, level or scramble in this text."))
            }
            // One word in this field was meant for a code.
            Ok(Pasted::Unknown) => typed.parse::<Code>().err().map(Message::from),
            Ok(pasted) => return Go::Pop.and(Go::ask(Request::Pasted(pasted))),
            Err(why) => Some(why),
        };
        Go::Stay
    }
}
