//! What a pasted text holds, with or without a chat's words around it. Ctrl+V, the code's field and
//! `--play` all ask here.

use std::path::PathBuf;

use super::file_request::typed_path;
use super::{Given, Target};
use crate::art;
use crate::formats::level::line;
use crate::formats::text;
use crate::game::challenge::Challenge;
use crate::game::{Code, CodeError};
use crate::i18n::{Message, msg};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Pasted {
    Play(Target),
    /// As a file manager copies them.
    Files(Vec<PathBuf>),
    /// Nothing that is even like one of the game's things.
    Unknown,
}

/// An error is about the one kind of thing that the text is like.
pub fn recognise(text: &str) -> Result<Pasted, Message> {
    if text.len() as u64 > text::LIMIT {
        return Err(msg!("The clipboard holds too much text for a board or a level."));
    }
    let text = &unquoted(text);
    if let Some(linked) = Given::linked(text) {
        return Ok(Pasted::Play(Target::Given(linked?)));
    }
    if let Some(challenge) = Challenge::find(text).transpose()? {
        let broken = |why| msg!("This challenge breaks the rules. {}", Message::from(why));
        challenge.replay.verify().map_err(broken)?;
        return Ok(Pasted::Play(Target::Challenge(Box::new(challenge))));
    }
    if let Some(level) = line::read(text, &art::tile_set_keys()) {
        return Ok(Pasted::Play(Target::Level(level?)));
    }
    if text.split_whitespace().any(|word| word == "reset-password") {
        return Err(msg!("This command is for a terminal. Paste it there, and press Enter."));
    }
    // Before codes, since a record's file is named after its code.
    let paths = paths(text);
    if !paths.is_empty() {
        return Ok(Pasted::Files(paths));
    }
    let codes: Vec<_> = Code::all_in(text).into_iter().map(|it| it.and_then(playable)).collect();
    let good: Vec<Code> = codes.iter().copied().flatten().collect();
    if !good.is_empty() {
        return by_codes(text, good).map(Pasted::Play);
    }
    match (Given::find(text), codes.first()) {
        (Some(Ok(given)), _) => Ok(Pasted::Play(Target::Given(given))),
        (_, Some(&Err(why))) => Err(why.into()),
        (Some(Err(why)), _) => Err(why),
        (None, _) => Ok(Pasted::Unknown),
    }
}

/// Without the `>` that a reply puts before every line.
fn unquoted(text: &str) -> String {
    let lines = || text.lines().map(str::trim_start).filter(|it| !it.is_empty());
    if lines().all(|line| line.starts_with('>')) {
        let lines = lines().map(|line| line.trim_start_matches(['>', ' ']));
        lines.collect::<Vec<_>>().join("\n")
    } else {
        text.to_owned()
    }
}

fn paths(text: &str) -> Vec<PathBuf> {
    // A link-match board's row may begin like a path.
    let is_row =
        |path: &PathBuf| path.to_string_lossy().split([' ', ',', '\t']).next() == Some("/stone");
    let paths = text.lines().map(typed_path);
    paths.filter(|it| it.is_absolute() && !is_row(it)).collect()
}

/// Some codes only name a result.
fn playable(code: Code) -> Result<Code, CodeError> {
    let family = code.mode.family();
    family.is_ranked().then_some(code).ok_or(CodeError::Unfit(family))
}

fn by_codes(text: &str, codes: Vec<Code>) -> Result<Target, Message> {
    let first = codes[0];
    // A day's result has the date, and the code of each deal that was played. None is started,
    // since each has only one first try.
    if let Some(date) = first.daily_date()
        && codes.iter().all(|code| code.daily_date() == Some(date))
        && (codes.len() > 1 || text::narrow(text).contains(&date.to_string()))
    {
        return Ok(Target::Daily(date));
    }
    match codes.get(1) {
        Some(second) => Err(msg!(
            "There are several game codes here, such as {} and {}. Copy one of them.",
            first.to_string(),
            second.to_string()
        )),
        None => Ok(Target::Code(first)),
    }
}
