//! The commands and their options, with the help in the player's language.

use std::cell::Cell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::error::ContextKind;
use clap::{ArgAction, Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::i18n::{Language, Message, msg};
use crate::rules::link::Gravity;
use crate::rules::slide;

// Values stay as they were typed, so that what is wrong with one is said in our own words.
#[derive(Parser)]
#[command(
    name = "linkslide",
    bin_name = "linkslide",
    version,
    disable_version_flag = true,
    args_override_self = true,
    about = say(msg!(
        "Link-match and the sliding picture puzzle. Without a command, the window opens."
    )),
    after_help = closing_notes(),
)]
pub struct Arguments {
    #[arg(long, value_name = "CODE|FILE")]
    #[arg(help = say(msg!("Go straight to this game code, level file, board file or scramble")))]
    pub play: Option<PathBuf>,

    #[arg(long, value_name = "DIR", global = true, display_order = 100)]
    #[arg(help = say(msg!("Keep everything in this folder (or set LINKSLIDE_DATA_DIR)")))]
    pub data_dir: Option<PathBuf>,

    #[arg(long, global = true, display_order = 101)]
    #[arg(help = say(msg!("The language: {}", language_tags())))]
    pub lang: Option<String>,

    #[arg(short = 'h', long = "help", action = ArgAction::Help, global = true)]
    #[arg(display_order = 102, help = say(msg!("Print this help")))]
    _help: (),

    #[arg(short = 'V', long = "version", action = ArgAction::Version)]
    #[arg(display_order = 103, help = say(msg!("Print the version")))]
    _version: (),

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = say(msg!("Open records, backups, levels, boards or photos in the window")))]
    Open {
        #[arg(value_name = "FILE", required = true)]
        #[arg(help = say(msg!("If the window is open already, the file goes there")))]
        files: Vec<PathBuf>,
    },

    #[command(about = say(msg!("Print a game's opening board, as board text")))]
    Deal {
        #[arg(value_name = "CODE|LEVEL.toml", help = say(msg!("A game code, or a level file")))]
        game: PathBuf,
        #[arg(long, value_name = "N")]
        #[arg(help = say(msg!("Which deal of a level file (0 if left out)")))]
        seed: Option<String>,
        #[arg(long, value_name = "N")]
        #[arg(help = say(msg!("Which board of a run or of Stages (1 if left out)")))]
        board: Option<String>,
    },

    #[command(subcommand)]
    #[command(about = say(msg!("List the moves of a link-match board, or solve it")))]
    Link(Link),

    #[command(subcommand, about = say(msg!("Solve a sliding puzzle")))]
    Slide(Slide),

    #[command(subcommand, about = say(msg!("Check or review an exported record")))]
    Replay(Replay),
    #[command(subcommand, about = say(msg!("Open or join a room of Versus")))]
    Room(Room),

    #[command(about = say(msg!("Print every result, the oldest first")))]
    Scores(ScoreOptions),

    #[command(subcommand, about = say(msg!("Move profiles, photos and levels to another computer")))]
    Backup(Backup),
    #[command(about = say(msg!("Remove a profile's forgotten password")))]
    ResetPassword {
        #[arg(help = say(msg!("The profile's name")))]
        name: String,
    },
}

#[derive(Subcommand)]
pub enum Link {
    #[command(about = say(msg!("List every pair that can be joined")))]
    #[command(after_help = board_notes(cell_note()))]
    Moves(OnBoard),

    #[command(about = say(msg!("Find an order that clears the board")))]
    #[command(after_help = board_notes(cell_note().and(gravity_note())))]
    Solve {
        #[command(flatten)]
        board: OnBoard,
        #[arg(long, value_name = "NAME")]
        #[arg(help = say(msg!("How the tiles fall, before the first move and after each")))]
        gravity: Option<String>,
    },
}

#[derive(Subcommand)]
pub enum Slide {
    #[command(about = say(msg!("Find a short solution within a second")))]
    #[command(after_help = board_notes(msg!(
        "A sliding board may also be one line: 1 2 3 / 4 5 6 / 7 0 8"
    )))]
    Solve {
        #[command(flatten)]
        board: OnBoard,
        #[arg(long, help = say(msg!("Find a shortest solution, which can take long beyond 4x4")))]
        optimal: bool,
        #[arg(long, value_name = "N", requires = "optimal")]
        #[arg(help = say(msg!(
            "With --optimal, give up after this many positions ({} if left out)",
            slide::BUDGET
        )))]
        budget: Option<String>,
        #[arg(long, value_name = "rows|short", conflicts_with = "optimal")]
        #[arg(help = say(msg!("With rows, solve it row by row, as a person would")))]
        method: Option<String>,
        #[arg(long, help = say(msg!("Solve one board on each line")))]
        each: bool,
    },
}

#[derive(Subcommand)]
pub enum Replay {
    #[command(about = say(msg!("Play a record again, and print its result")))]
    Verify(OnRecord),
    #[command(about = say(msg!("Find the wasted moves, or the move that lost the board")))]
    Review(OnRecord),
    #[command(about = say(msg!("Print a record in another form")))]
    Export {
        #[arg(help = say(msg!("An exported record, or - for standard input")))]
        file: PathBuf,
        #[arg(long = "as", value_name = "challenge|slidysim", help = say(msg!("The form: a line for a chat, or a replay link")))]
        form: String,
    },
}

#[derive(Args)]
pub struct OnRecord {
    #[arg(help = say(msg!("An exported record, or - for standard input")))]
    pub file: PathBuf,
    #[arg(long, help = say(msg!("Print JSON")))]
    pub json: bool,
}

#[derive(Args)]
pub struct ScoreOptions {
    #[arg(long, conflicts_with = "json", help = say(msg!("Print CSV, which Excel opens")))]
    pub csv: bool,
    #[arg(long, help = say(msg!("Print JSON")))]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Backup {
    #[command(about = say(msg!("Write everything to one file")))]
    Export {
        #[arg(help = say(msg!("The backup file")))]
        file: PathBuf,
        #[arg(long, value_name = "NAME", help = say(msg!("Only this profile")))]
        profile: Option<String>,
        #[arg(long, help = say(msg!("Replace the backup that has this name")))]
        force: bool,
    },
    #[command(about = say(msg!("Add what a backup holds to what is here")))]
    Import {
        #[arg(help = say(msg!("The backup file")))]
        file: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum Room {
    #[command(about = say(msg!("Serve one match, with no window and no seat of its own")))]
    Host(HostOptions),
    #[command(about = say(msg!("Open the window in a room, or seat a bot there")))]
    Join(JoinOptions),
}

#[derive(Args)]
pub struct HostOptions {
    #[arg(long, value_name = "ADDR:PORT")]
    #[arg(help = say(msg!("Where to listen (0.0.0.0:27474 if left out); port 0 picks a free one")))]
    pub listen: Option<String>,
    #[arg(long, value_name = "DIGITS")]
    #[arg(help = say(msg!("The six digits that let players in (random if left out)")))]
    pub code: Option<String>,
    #[arg(long, value_name = "CODE")]
    #[arg(help = say(msg!("A Versus, Classic or sliding code (any map if left out)")))]
    pub game: Option<String>,
    #[arg(long, value_name = "N")]
    #[arg(help = say(msg!("Start when this many seats are filled, bots included: 2 to 6")))]
    pub seats: Option<String>,
    #[arg(long, value_name = "N", help = say(msg!("Fill this many seats with bots")))]
    pub bots: Option<String>,
    #[arg(long, value_name = "N", help = say(msg!("Play this many rounds (1 if left out)")))]
    pub rounds: Option<String>,
    #[arg(long, help = say(msg!("Play with items")))]
    pub items: bool,
    #[arg(long, help = say(msg!("Print a line of JSON for each event")))]
    pub json: bool,
}

#[derive(Args)]
pub struct JoinOptions {
    #[arg(value_name = "ADDR:PORT", help = say(msg!("The host's address")))]
    pub address: String,
    #[arg(long, value_name = "DIGITS", help = say(msg!("The room's six-digit code")))]
    pub code: String,
    #[arg(long, help = say(msg!("The name that the others see")))]
    pub name: Option<String>,
    #[arg(long, value_name = "1-5")]
    #[arg(help = say(msg!("Let a bot of this strength play, with no window")))]
    pub bot: Option<String>,
    #[arg(long, value_name = "MS", requires = "bot")]
    #[arg(help = say(msg!("With --bot, take this long for every move")))]
    pub pace: Option<String>,
    #[arg(long, help = say(msg!("Print a line of JSON for each event")))]
    pub json: bool,
}

#[derive(Args)]
pub struct OnBoard {
    #[arg(help = say(msg!("Board text, or - for standard input")))]
    pub file: PathBuf,
    #[arg(long, help = say(msg!("Print JSON")))]
    pub json: bool,
}

thread_local! {
    /// The language of the help. The derive's attributes cannot be given it as an argument.
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// A file in place of a command is opened, since that is how a file manager names one.
pub fn parse(words: &[OsString], language: Language) -> Result<Arguments, clap::Error> {
    LANGUAGE.set(language);
    let parse = |words: &[OsString]| in_our_words(Arguments::command()).try_get_matches_from(words);
    let matches = parse(words).or_else(|error| {
        let Some(place) = file_for_command(&error, words) else { return Err(error) };
        parse(&[&words[..place], &["open".into()], &words[place..]].concat()).map_err(|_| error)
    });
    Arguments::from_arg_matches(&matches?)
}

fn file_for_command(error: &clap::Error, words: &[OsString]) -> Option<usize> {
    let unknown = error.get(ContextKind::InvalidSubcommand)?.to_string();
    let place = words.iter().rposition(|word| word.to_string_lossy() == unknown)?;
    let path = Path::new(&words[place]);
    (path.extension().is_some() || path.is_absolute()).then_some(place)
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

pub fn language_tags() -> String {
    let tags: Vec<&str> = Language::all().map(Language::tag).collect();
    tags.join(", ")
}

/// Leaves none of clap's own English in a command or in those under it.
fn in_our_words(command: clap::Command) -> clap::Command {
    // clap wants headings that live for good.
    let heading = |text| &*say(text).leak();
    let usage = say(msg!("Usage:"));
    command
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .arg_required_else_help(false)
        .subcommand_help_heading(heading(msg!("Commands")))
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .mut_args(|arg| {
            if arg.is_positional() {
                return arg.help_heading(heading(msg!("Arguments")));
            }
            // `--seed -1` is a wrong value, not an unknown option.
            let takes_value = arg.get_action().takes_values();
            arg.allow_negative_numbers(takes_value).help_heading(heading(msg!("Options")))
        })
        .mut_subcommands(in_our_words)
}

fn closing_notes() -> String {
    let codes = msg!(
        "Game codes look like classic-481516, stages-easy-7, campaign-07-42 or slide-4x4-2026."
    );
    let statuses = msg!(
        "Exit status: 0 done; 1 no solution, or an invalid record; 2 bad input; 3 the search gave up."
    );
    [codes, statuses].map(say).join("\n\n")
}

fn board_notes(own: Message) -> String {
    let rows = msg!(
        "Board text has a row on each line, with spaces, tabs, commas or semicolons between cells."
    );
    let empty = msg!("An empty cell is . or 0, and # starts a comment.");
    say(rows.and(empty).and(own))
}

fn cell_note() -> Message {
    msg!("A cell is printed as (row, column), counted from 1 at the top left.")
}

fn gravity_note() -> Message {
    let names = Gravity::ALL.map(Gravity::name).join(", ");
    msg!("The names for --gravity: {}", names)
}

fn say(message: Message) -> String {
    message.in_language(LANGUAGE.get())
}
