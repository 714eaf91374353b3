//! What the `replay` commands read, and `replay export`.

use std::path::Path;

use chrono::Utc;

use super::report::Report;
use crate::app::opening::Given;
use crate::explain::slidysim;
use crate::formats::text;
use crate::game::challenge::Challenge;
use crate::game::versus::Recorded;
use crate::game::{Code, GameKind, Mode, Record, Replay};
use crate::i18n::{Message, msg};

/// A record, or else a challenge, a replay link or a solution, in a file or in the argument itself.
/// It is not judged.
pub fn load(file: &Path) -> Result<Recorded, Message> {
    let game = |replay: Result<Replay, Message>| Ok(Recorded::Game(Box::new(replay?)));
    if !file.exists()
        && let Some(replay) = in_text(&file.to_string_lossy())
    {
        return game(replay);
    }
    let text = text::read(file, Recorded::SIZE_LIMIT)?;
    Recorded::parse(&text).or_else(|why| match in_text(&text) {
        Some(replay) => game(replay),
        None => Err(text::about_file(file, Message::from(why))),
    })
}

fn in_text(text: &str) -> Option<Result<Replay, Message>> {
    if let Some(challenge) = Challenge::find(text) {
        return Some(challenge.map(|it| it.replay).map_err(Message::from));
    }
    // A broken record is full of numbers, and is no board gone wrong.
    let is_pasted = !text.trim_start().starts_with('{') && text.len() as u64 <= text::LIMIT;
    let given =
        Given::linked(text).or_else(|| is_pasted.then(|| Given::find(text))?.filter(Result::is_ok));
    match given? {
        Ok(Given::Solved(setup, moves)) => {
            let code = Code { mode: Mode::given(GameKind::Slide), seed: 0 };
            let (title, look, steps) = Default::default();
            let record = Record { code, title, look, setup, steps };
            Some(Replay::of_solution(record, &moves, Utc::now()).map_err(Message::from))
        }
        Ok(Given::Board(_)) => None,
        Err(why) => Some(Err(why)),
    }
}

/// The argument, or the text of the file that it names, if that has a challenge in it.
pub fn text_with_challenge(typed: &Path) -> Option<String> {
    let file = typed.is_file().then(|| text::read(typed, text::LIMIT).ok()).flatten();
    let text = file.unwrap_or_else(|| typed.to_string_lossy().into_owned());
    Challenge::find(&text).map(|_| text)
}

pub fn export(file: &Path, form: &str) -> Result<Report, Message> {
    let is_link = match text::narrow(form).to_ascii_lowercase().as_str() {
        "challenge" => false,
        "slidysim" => true,
        _ => return Err(msg!("--as must be challenge or slidysim, not {}.", text::excerpt(form))),
    };
    let replay = match load(file)? {
        Recorded::Game(replay) => *replay,
        Recorded::Match(_) if is_link => return Err(slidysim::unsuitable()),
        Recorded::Match(_) => {
            return Err(msg!("A challenge is one player's game, and this is a match."));
        }
    };
    if let Err(flaw) = replay.verify() {
        return Ok(Report::invalid_record(String::new(), flaw.into()));
    }
    let line = if is_link {
        replay.record.timed_solution().ok_or_else(slidysim::unsuitable)?.to_link()
    } else {
        Challenge { replay, answered: None }.to_line()?
    };
    Ok(Report::done(line + "\n"))
}
