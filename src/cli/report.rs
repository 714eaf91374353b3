//! What a command prints, and the status that it ends with.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use serde::Serialize;

use crate::formats::text::io_cause;
use crate::game;
use crate::i18n::{Language, Message, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Exit {
    #[default]
    Done = 0,
    /// No solution, a record that does not verify, or a match that was broken off.
    No = 1,
    BadInput = 2,
    GaveUp = 3,
}

#[derive(Debug, Default)]
pub struct Report {
    pub status: Exit,
    /// For standard output, which holds nothing but the answer.
    pub answer: String,
    /// For standard error.
    pub remark: Option<Message>,
}

impl Exit {
    /// A search's `result` in JSON.
    pub fn verdict(self) -> &'static str {
        match self {
            Self::Done => "solved",
            Self::No => "impossible",
            Self::BadInput => "invalid",
            Self::GaveUp => "unknown",
        }
    }
}

impl Report {
    pub fn done(answer: String) -> Self {
        Self { answer, ..Self::default() }
    }

    /// A success whose whole answer is these words.
    pub fn saying(words: Message, language: Language) -> Self {
        Self::done(words.in_language(language) + "\n")
    }

    pub fn invalid_record(answer: String, flaw: Message) -> Self {
        Self { status: Exit::No, answer, remark: Some(msg!("The record is not valid. {}", flaw)) }
    }

    pub fn refusal(why: Message) -> Self {
        Self { status: Exit::BadInput, answer: String::new(), remark: Some(why) }
    }

    pub fn print(self, language: Language) -> ExitCode {
        let report = print(&self.answer).map_or_else(Self::refusal, |_| self);
        if let Some(remark) = report.remark {
            let remark = remark.in_language(language);
            writeln!(io::stderr(), "{remark}").ok();
            #[cfg(windows)]
            if report.status == Exit::BadInput {
                super::console::show_if_unseen(&remark);
            }
        }
        ExitCode::from(report.status as u8)
    }
}

/// Tells whether anyone still reads: a reader such as `head` that has seen enough is no failure.
pub fn print(answer: &str) -> Result<bool, Message> {
    let mut output = io::stdout().lock();
    match output.write_all(answer.as_bytes()).and_then(|()| output.flush()) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(msg!("The output cannot be written: {}.", io_cause(&error))),
    }
}

pub fn json_line(value: &impl Serialize) -> String {
    game::json(value) + "\n"
}

/// How wide text is in a terminal, where a Chinese character takes two columns.
pub fn columns(text: &str) -> usize {
    text.chars().map(|c| if c < '\u{2e80}' { 1 } else { 2 }).sum()
}
