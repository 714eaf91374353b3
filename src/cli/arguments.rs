//! The grammar of the command line, with its help in the player's language.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, value_parser};

use super::results::Format;
use crate::link::Gravity;
use crate::slide;
use crate::words::{Language, Message, msg};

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

struct Grammar(Language);

impl Grammar {
    fn whole(&self) -> clap::Command {
        let about =
            msg!("Link-match and the sliding picture puzzle. Without a command, the window opens.");
        let play = msg!("Go straight to this game code's deal, or to this level file");
        let data_dir = msg!("Keep everything in this folder (or set LINKSLIDE_DATA_DIR)");
        let tags: Vec<&str> = Language::all().map(Language::tag).collect();
        let lang = msg!("The language: {}", tags.join(", "));
        let notes = [
            msg!(
                "A game code looks like classic-481516, stages-easy-7, campaign-07-42, relax-18x8-9,\nnumbers-3 or slide-4x4-2026."
            ),
            msg!(
                "Exit status: 0 done; 1 no solution, or a record that does not verify; 2 bad input;\n3 the search gave up."
            ),
        ];
        self.command("linkslide", about)
            .bin_name("linkslide")
            .version(env!("CARGO_PKG_VERSION"))
            .disable_version_flag(true)
            .args_override_self(true)
            .after_help(notes.map(|note| self.say(note)).join("\n\n"))
            .args([
                self.option("play", "CODE|LEVEL.toml", play)
                    .value_parser(value_parser!(PathBuf)),
                self.option("data-dir", "DIR", data_dir)
                    .value_parser(value_parser!(PathBuf))
                    .global(true)
                    .display_order(100),
                self.option("lang", "LANG", lang)
                    .global(true)
                    .display_order(101),
                self.flag("help", msg!("Print this help"))
                    .short('h')
                    .action(ArgAction::Help)
                    .global(true)
                    .display_order(102),
                self.flag("version", msg!("Print the version"))
                    .short('V')
                    .action(ArgAction::Version)
                    .display_order(103),
            ])
            .subcommands([
                self.deal(),
                self.link(),
                self.slide(),
                self.replay(),
                self.scores(),
                self.reset_password(),
            ])
    }

    fn deal(&self) -> clap::Command {
        let game = msg!("A game code, or a level file");
        let seed = msg!("Which deal of a level file (0 if left out)");
        self.command("deal", msg!("Print a game's opening board, as board text"))
            .arg(
                self.operand("game", "CODE|LEVEL.toml", game)
                    .value_parser(value_parser!(PathBuf)),
            )
            .arg(self.option("seed", "N", seed))
    }

    fn link(&self) -> clap::Command {
        let gravity = msg!("How the tiles fall, before the first move and after each");
        let names = msg!(
            "The names for --gravity: {}",
            Gravity::ALL.map(Gravity::name).join(", ")
        );
        let moves = self.on_board("moves", msg!("List every pair that can be joined"), None);
        let solve = self.on_board(
            "solve",
            msg!("Find an order that clears the board"),
            Some(names),
        );
        self.command(
            "link",
            msg!("List the moves of a link-match board, or solve it"),
        )
        .subcommand_required(true)
        .subcommands([moves, solve.arg(self.option("gravity", "NAME", gravity))])
    }

    fn slide(&self) -> clap::Command {
        let one_line = msg!("A sliding board may also be one line: 1 2 3 / 4 5 6 / 7 0 8");
        let optimal = msg!("Find a shortest solution, which can take long beyond 4x4");
        let budget = msg!(
            "With --optimal, give up after this many positions ({} if left out)",
            slide::BUDGET
        );
        let solve = self
            .on_board(
                "solve",
                msg!("Find a short solution within a second"),
                Some(one_line),
            )
            .arg(self.flag("optimal", optimal))
            .arg(self.option("budget", "N", budget).requires("optimal"));
        self.command("slide", msg!("Solve a sliding puzzle"))
            .subcommand_required(true)
            .subcommand(solve)
    }

    fn replay(&self) -> clap::Command {
        let verify = self
            .command("verify", msg!("Play a record again, and print its result"))
            .args([
                self.file(msg!("An exported record, or - for standard input")),
                self.json(),
            ]);
        self.command("replay", msg!("Check an exported record"))
            .subcommand_required(true)
            .subcommand(verify)
    }

    fn scores(&self) -> clap::Command {
        let csv = self.flag("csv", msg!("Print CSV, which Excel opens"));
        self.command("scores", msg!("Print every result, the oldest first"))
            .args([csv.conflicts_with("json"), self.json()])
    }

    fn reset_password(&self) -> clap::Command {
        self.command(
            "reset-password",
            msg!("Remove a profile's forgotten password"),
        )
        .arg(self.operand("name", "NAME", msg!("The profile's name")))
    }

    fn on_board(&self, name: &'static str, about: Message, note: Option<Message>) -> clap::Command {
        let board_text = msg!(
            "Board text has one row on each line, with spaces, tabs, commas or semicolons between\nthe cells. An empty cell is . or 0, and # starts a comment. A cell is named\n(row, column), counted from 1 at the top left."
        );
        let notes: Vec<String> = [board_text]
            .into_iter()
            .chain(note)
            .map(|note| self.say(note))
            .collect();
        self.command(name, about)
            .args([
                self.file(msg!("Board text, or - for standard input")),
                self.json(),
            ])
            .after_help(notes.join("\n\n"))
    }

    fn command(&self, name: &'static str, about: Message) -> clap::Command {
        let usage = self.say(msg!("Usage:"));
        clap::Command::new(name)
            .about(self.say(about))
            .disable_help_flag(true)
            .disable_help_subcommand(true)
            .subcommand_help_heading(self.heading(msg!("Commands")))
            .help_template(format!(
                "{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
            ))
    }

    fn file(&self, help: Message) -> Arg {
        self.operand("file", "FILE", help)
            .value_parser(value_parser!(PathBuf))
    }

    fn json(&self) -> Arg {
        self.flag("json", msg!("Print JSON"))
    }

    fn operand(&self, id: &'static str, shown: &'static str, help: Message) -> Arg {
        Arg::new(id)
            .required(true)
            .value_name(shown)
            .help(self.say(help))
            .help_heading(self.heading(msg!("Arguments")))
    }

    fn option(&self, name: &'static str, value: &'static str, help: Message) -> Arg {
        self.flag(name, help)
            .action(ArgAction::Set)
            .value_name(value)
            .allow_negative_numbers(true)
    }

    fn flag(&self, name: &'static str, help: Message) -> Arg {
        Arg::new(name)
            .long(name)
            .action(ArgAction::SetTrue)
            .help(self.say(help))
            .help_heading(self.heading(msg!("Options")))
    }

    /// clap wants headings that live for good.
    fn heading(&self, heading: Message) -> &'static str {
        self.say(heading).leak()
    }

    fn say(&self, message: Message) -> String {
        message.in_language(self.0)
    }
}
