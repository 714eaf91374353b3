//! The commands and their options, with the help in the player's language.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};

use crate::i18n::{Language, Message, msg};
use crate::rules::link::Gravity;
use crate::rules::slide;

pub struct Grammar(pub Language);

impl Grammar {
    pub fn whole(&self) -> Command {
        let about =
            msg!("Link-match and the sliding picture puzzle. Without a command, the window opens.");
        let play = msg!("Go straight to this game code's deal, or to this level file");
        let data_dir = msg!("Keep everything in this folder (or set LINKSLIDE_DATA_DIR)");
        let tags: Vec<&str> = Language::all().map(Language::tag).collect();
        let lang = msg!("The language: {}", tags.join(", "));
        let notes = [
            msg!(
                "Game codes look like classic-481516, stages-easy-7, campaign-07-42 or slide-4x4-2026."
            ),
            msg!(
                "Exit status: 0 done; 1 no solution, or an invalid record; 2 bad input; 3 the search gave up."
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

    fn deal(&self) -> Command {
        let game = msg!("A game code, or a level file");
        let seed = msg!("Which deal of a level file (0 if left out)");
        self.command("deal", msg!("Print a game's opening board, as board text"))
            .arg(
                self.operand("game", "CODE|LEVEL.toml", game)
                    .value_parser(value_parser!(PathBuf)),
            )
            .arg(self.option("seed", "N", seed))
    }

    fn link(&self) -> Command {
        let gravity = msg!("How the tiles fall, before the first move and after each");
        let cells = msg!("A cell is printed as (row, column), counted from 1 at the top left.");
        let names = msg!(
            "The names for --gravity: {}",
            Gravity::ALL.map(Gravity::name).join(", ")
        );
        let moves = self.on_board(
            "moves",
            msg!("List every pair that can be joined"),
            vec![cells.clone()],
        );
        let solve = self.on_board(
            "solve",
            msg!("Find an order that clears the board"),
            vec![cells, names],
        );
        self.command(
            "link",
            msg!("List the moves of a link-match board, or solve it"),
        )
        .subcommand_required(true)
        .subcommands([moves, solve.arg(self.option("gravity", "NAME", gravity))])
    }

    fn slide(&self) -> Command {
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
                vec![one_line],
            )
            .arg(self.flag("optimal", optimal))
            .arg(self.option("budget", "N", budget).requires("optimal"));
        self.command("slide", msg!("Solve a sliding puzzle"))
            .subcommand_required(true)
            .subcommand(solve)
    }

    fn replay(&self) -> Command {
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

    fn scores(&self) -> Command {
        let csv = self.flag("csv", msg!("Print CSV, which Excel opens"));
        self.command("scores", msg!("Print every result, the oldest first"))
            .args([csv.conflicts_with("json"), self.json()])
    }

    fn reset_password(&self) -> Command {
        self.command(
            "reset-password",
            msg!("Remove a profile's forgotten password"),
        )
        .arg(self.operand("name", "NAME", msg!("The profile's name")))
    }

    fn on_board(&self, name: &'static str, about: Message, notes: Vec<Message>) -> Command {
        let board_text = [
            msg!(
                "Board text has a row on each line, with spaces, tabs, commas or semicolons between cells."
            ),
            msg!("An empty cell is . or 0, and # starts a comment."),
        ];
        let notes: Vec<String> = board_text
            .into_iter()
            .chain(notes)
            .map(|note| self.say(note))
            .collect();
        self.command(name, about)
            .args([
                self.file(msg!("Board text, or - for standard input")),
                self.json(),
            ])
            .after_help(notes.join("\n"))
    }

    fn command(&self, name: &'static str, about: Message) -> Command {
        let usage = self.say(msg!("Usage:"));
        Command::new(name)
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
