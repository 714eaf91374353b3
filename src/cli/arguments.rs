//! What was typed on the command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::ArgMatches;

use super::grammar::Grammar;
use super::results::Format;
use crate::i18n::Language;

/// Values stay as they were typed, so that what is wrong with one is said in our own words.
pub struct Arguments {
    pub data_dir: Option<PathBuf>,
    pub lang: Option<String>,
    pub play: Option<PathBuf>,
    pub command: Option<Command>,
}

pub enum Command {
    Deal {
        game: PathBuf,
        seed: Option<String>,
    },
    LinkMoves {
        file: PathBuf,
        json: bool,
    },
    LinkSolve {
        file: PathBuf,
        gravity: Option<String>,
        json: bool,
    },
    SlideSolve {
        file: PathBuf,
        optimal: bool,
        budget: Option<String>,
        json: bool,
    },
    ReplayVerify {
        file: PathBuf,
        json: bool,
    },
    Scores {
        format: Format,
    },
    ResetPassword {
        name: String,
    },
}

pub fn parse(words: &[OsString], language: Language) -> Result<Arguments, clap::Error> {
    let matches = Grammar(language).whole().try_get_matches_from(words)?;
    Ok(Arguments {
        data_dir: matches.get_one("data-dir").cloned(),
        lang: matches.get_one("lang").cloned(),
        play: matches.get_one("play").cloned(),
        command: command(&matches),
    })
}

/// The last value of an option, found without parsing.
pub fn peek(words: &[OsString], option: &str) -> Option<OsString> {
    let options = words.iter().take_while(|word| *word != "--").enumerate();
    let values = options.filter_map(|(index, word)| match word.to_str()?.strip_prefix(option)? {
        "" => words.get(index + 1).cloned(),
        joined => joined.strip_prefix('=').map(OsString::from),
    });
    values.last()
}

fn command(matches: &ArgMatches) -> Option<Command> {
    let (first, matches) = matches.subcommand()?;
    let (second, matches) = matches.subcommand().unwrap_or(("", matches));
    let path = |id| matches.get_one::<PathBuf>(id).cloned();
    let text = |id| matches.get_one::<String>(id).cloned();
    let flag = |id| matches.get_flag(id);
    Some(match (first, second) {
        ("deal", _) => Command::Deal {
            game: path("game")?,
            seed: text("seed"),
        },
        ("link", "moves") => Command::LinkMoves {
            file: path("file")?,
            json: flag("json"),
        },
        ("link", _) => Command::LinkSolve {
            file: path("file")?,
            gravity: text("gravity"),
            json: flag("json"),
        },
        ("slide", _) => Command::SlideSolve {
            file: path("file")?,
            optimal: flag("optimal"),
            budget: text("budget"),
            json: flag("json"),
        },
        ("replay", _) => Command::ReplayVerify {
            file: path("file")?,
            json: flag("json"),
        },
        ("scores", _) if flag("csv") => Command::Scores {
            format: Format::Csv,
        },
        ("scores", _) if flag("json") => Command::Scores {
            format: Format::Json,
        },
        ("scores", _) => Command::Scores {
            format: Format::Table,
        },
        _ => Command::ResetPassword {
            name: text("name")?,
        },
    })
}
