//! The command line: the commands, and what the window is told when there is none.

mod arguments;
mod backups;
mod boards;
mod commentary;
#[cfg(windows)]
mod console;
mod progress;
mod records;
mod report;
mod results;
mod review;
mod rooms;
mod sliding;
mod usage;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::app::opening::{Given, Launch, Pasted, Target, recognise};
use crate::art;
use crate::formats::level::{Level, line};
use crate::formats::settings::SettingsFile;
use crate::formats::tables;
use crate::formats::text::excerpt;
use crate::game::{self, Code, Setup};
use crate::i18n::{Language, Message, msg};
use crate::store::Folders;
use arguments::{Arguments, Backup, Command, Link, Replay, Room, Slide};
use boards::Named;
use report::Report;

/// Runs the command that the arguments name, or else the window.
pub fn run(window: impl FnOnce(Launch) -> Result<Option<Message>, Message>) -> ExitCode {
    #[cfg(windows)]
    console::attach();
    let words: Vec<OsString> = env::args_os().collect();
    let language = language(&words);
    let outcome = match arguments::parse(&words, language) {
        Ok(arguments) => carry_out(arguments, language, window),
        Err(error) => usage::explain(&error),
    };
    outcome.unwrap_or_else(Report::refusal).print(language)
}

fn carry_out(
    arguments: Arguments,
    language: Language,
    window: impl FnOnce(Launch) -> Result<Option<Message>, Message>,
) -> Result<Report, Message> {
    let chosen_language = arguments.lang.as_deref().map(named_language).transpose()?;
    // Most commands need no folders, and must work where there is no home.
    let folders = folders(arguments.data_dir);
    let levels = folders.as_ref().ok().map(Folders::levels);
    let cache = folders.as_ref().ok().map(Folders::cache);
    let solver = || tables::solver(cache);
    let open = |target, folders| {
        let remark = window(Launch { folders, language: chosen_language, target })?;
        Ok(Report { remark, ..Report::default() })
    };
    match (arguments.command, arguments.play) {
        (None, typed) => {
            let play = typed.map(|typed| launched_play(&typed, levels.as_deref()));
            open(play.transpose()?, folders?)
        }
        (Some(_), Some(_)) => Err(msg!("--play opens the window, so it cannot go with a command.")),
        (Some(command), None) => match command {
            Command::Open { files } => {
                let files = files.iter().map(|file| std::path::absolute(file).unwrap_or_default());
                open(Some(Target::Files(files.collect())), folders?)
            }
            Command::Deal { game, seed, board } => boards::deal(
                named_play(&game, levels.as_deref())?,
                seed.as_deref(),
                board.as_deref(),
            ),
            Command::Link(Link::Moves(board)) => boards::moves(&board.file, board.json),
            Command::Link(Link::Solve { board, gravity }) => {
                boards::solve(&board.file, gravity.as_deref(), board.json)
            }
            Command::Slide(Slide::Solve { board, optimal, budget, method, each }) => {
                let job = sliding::Job {
                    method: sliding::method(optimal, budget.as_deref(), method.as_deref())?,
                    solver: solver(),
                    json: board.json,
                    language,
                };
                if each { job.solve_each(&board.file) } else { job.solve_one(&board.file) }
            }
            Command::Replay(Replay::Verify(record)) => {
                results::verify(&record.file, record.json, language)
            }
            Command::Replay(Replay::Review(record)) => {
                review::review(&record.file, &solver(), record.json, language)
            }
            Command::Replay(Replay::Export { file, form }) => records::export(&file, &form),
            Command::Room(Room::Host(options)) => rooms::host(&options, language),
            Command::Room(Room::Join(options)) => match &options.bot {
                Some(strength) => rooms::play_bot(&options, strength, language),
                None => open(Some(Target::Room(rooms::invitation(&options)?)), folders?),
            },
            Command::Scores(options) => results::scores(&folders?, &options, language),
            Command::Backup(Backup::Export { file, profile, force }) => {
                backups::export(&folders?, &file, profile.as_deref(), force, language)
            }
            Command::Backup(Backup::Import { file }) => backups::import(&folders?, &file, language),
            Command::ResetPassword { name } => results::reset_password(&folders?, &name, language),
        },
    }
}

/// What `--play` names: a code or a level, a file with a board, or else any text that can be pasted.
fn launched_play(typed: &Path, levels: Option<&Path>) -> Result<Target, Message> {
    let text = typed.to_string_lossy();
    if let Some(chat) = records::text_with_challenge(typed)
        && let Pasted::Play(challenge) = recognise(&chat)?
    {
        return Ok(challenge);
    }
    match named_play(typed, levels) {
        Ok(Named::Code(code)) => Ok(Target::Code(code)),
        Ok(Named::Level(level)) => Ok(Target::Level(level)),
        Err(_) if Given::is_file_name(typed) => Given::load(typed).map(Target::Given),
        Err(why) if typed.is_file() => Given::load(typed).map(Target::Given).map_err(|_| why),
        // A file that is missing may have a code in its name.
        Err(why) if is_file_name(&text) => Err(why),
        Err(why) => match recognise(&text)? {
            Pasted::Play(play) => Ok(play),
            Pasted::Files(_) | Pasted::Unknown => Err(why),
        },
    }
}

fn is_file_name(text: &str) -> bool {
    let path = Path::new(text);
    Level::is_file_name(path)
        || path.extension().is_some_and(|it| it.eq_ignore_ascii_case(game::Replay::EXTENSION))
}

/// A game code or a level's line, or else a level file: at that path, or in the data folder's `levels`.
fn named_play(typed: &Path, levels: Option<&Path>) -> Result<Named, Message> {
    if let Some(level) = line::read(&typed.to_string_lossy(), &art::tile_set_keys()) {
        return Ok(Named::Level(level?));
    }
    let not_a_code = match typed.to_string_lossy().parse::<Code>() {
        Ok(code) => return Ok(Setup::of(code).map(|_| Named::Code(code))?),
        Err(why) => why,
    };
    let kept = levels.map(|levels| levels.join(typed));
    let kept = kept.filter(|kept| !typed.exists() && kept.is_file());
    let path = kept.as_deref().unwrap_or(typed);
    if Level::is_file_name(path)
        || path == Path::new("-")
        || path.exists()
        || path.components().count() > 1
    {
        Ok(Named::Level(Level::load(path, &art::tile_set_keys())?))
    } else {
        let typed = excerpt(&typed.to_string_lossy());
        Err(msg!("“{}” is not a game code or a level file. {}", typed, not_a_code))
    }
}

fn folders(data_dir: Option<PathBuf>) -> Result<Folders, Message> {
    let from_environment = env::var_os("LINKSLIDE_DATA_DIR").filter(|value| !value.is_empty());
    Folders::find(data_dir.or(from_environment.map(PathBuf::from)))
}

/// The language of `--lang`, or else of the settings or the system. It is needed before the
/// arguments are parsed, for the help and for what is wrong with them.
fn language(words: &[OsString]) -> Language {
    let asked = arguments::peek(words, "--lang").and_then(|tag| Language::from_tag(tag.to_str()?));
    let saved = || {
        let folders = folders(arguments::peek(words, "--data-dir").map(PathBuf::from)).ok()?;
        let (_, settings, _) = SettingsFile::load(folders.settings(), &[]);
        settings.language
    };
    asked.or_else(saved).unwrap_or_else(Language::of_system)
}

fn named_language(tag: &str) -> Result<Language, Message> {
    Language::from_tag(tag).ok_or_else(|| {
        let allowed = msg!("one of these: {}", arguments::language_tags());
        usage::wrong_value("--lang", tag, allowed)
    })
}
