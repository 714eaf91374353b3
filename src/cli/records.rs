//! What the `replay` commands read, and `replay export`.

use std::path::Path;

use super::report::Report;
use crate::formats::text;
use crate::game::challenge::Challenge;
use crate::game::versus::Recorded;
use crate::i18n::{Message, msg};

/// A record, or a challenge in a file or in the argument itself. It is not judged.
pub fn load(file: &Path) -> Result<Recorded, Message> {
    let typed = file.to_string_lossy();
    let text = if !file.exists() && Challenge::find(&typed).is_some() {
        typed.into_owned()
    } else {
        text::read(file, Recorded::SIZE_LIMIT)?
    };
    match Recorded::parse(&text) {
        Ok(recorded) => Ok(recorded),
        Err(why) => match Challenge::find(&text) {
            Some(challenge) => Ok(Recorded::Game(Box::new(challenge?.replay))),
            None => Err(text::about_file(file, Message::from(why))),
        },
    }
}

/// The argument, or the text of the file that it names, if that has a challenge in it.
pub fn text_with_challenge(typed: &Path) -> Option<String> {
    let file = typed.is_file().then(|| text::read(typed, text::LIMIT).ok()).flatten();
    let text = file.unwrap_or_else(|| typed.to_string_lossy().into_owned());
    Challenge::find(&text).map(|_| text)
}

pub fn export(file: &Path, form: &str) -> Result<Report, Message> {
    if !text::narrow(form).eq_ignore_ascii_case("challenge") {
        return Err(msg!("--as must be challenge, not {}.", text::excerpt(form)));
    }
    let Recorded::Game(replay) = load(file)? else {
        return Err(msg!("A challenge is one player's game, and this is a match."));
    };
    if let Err(flaw) = replay.verify() {
        return Ok(Report::invalid_record(String::new(), flaw.into()));
    }
    Ok(Report::done(Challenge { replay: *replay, answered: None }.to_line()? + "\n"))
}
