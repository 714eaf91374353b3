//! What is wrong with the arguments, in our own words so that it can be translated.

use std::ops::RangeInclusive;

use clap::error::{ContextKind, ErrorKind};

use super::report::Report;
use crate::formats::text::{excerpt, narrow};
use crate::i18n::{Message, msg};

/// clap also reports the help and the version as errors.
pub fn explain(error: &clap::Error) -> Result<Report, Message> {
    let context = |kind| error.get(kind).map(ToString::to_string);
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let command = context(ContextKind::InvalidSubcommand).unwrap_or_default();
    let cause = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            return Ok(Report::done(error.to_string()));
        }
        ErrorKind::UnknownArgument => msg!("“{}” is not expected here.", excerpt(&argument)),
        ErrorKind::InvalidSubcommand => msg!("There is no command called “{}”.", excerpt(&command)),
        ErrorKind::MissingSubcommand => {
            let commands = context(ContextKind::ValidSubcommand).unwrap_or_default();
            msg!("“{}” must be followed by a command: {}.", command, commands)
        }
        ErrorKind::MissingRequiredArgument => msg!("{} is missing.", argument),
        ErrorKind::InvalidValue => msg!("{} needs a value.", argument),
        ErrorKind::TooManyValues => msg!("{} takes no value.", argument),
        ErrorKind::ArgumentConflict => {
            let other = context(ContextKind::PriorArg).unwrap_or_default();
            msg!("{} and {} cannot go together.", argument, other)
        }
        _ => msg!("The arguments cannot be understood."),
    };
    let guess =
        context(ContextKind::SuggestedArg).or_else(|| context(ContextKind::SuggestedSubcommand));
    Err(match guess {
        Some(guess) => msg!("{} Did you mean {}?", cause, guess),
        None => msg!("{} Add --help to see what can be typed.", cause),
    })
}

pub fn number(option: &str, typed: &str, allowed: RangeInclusive<u64>) -> Result<u64, Message> {
    let number = narrow(typed).trim().parse().ok();
    number.filter(|number| allowed.contains(number)).ok_or_else(|| {
        let (least, most) = allowed.into_inner();
        wrong_value(option, typed, msg!("a whole number from {} to {}", least, most))
    })
}

pub fn wrong_value(option: &str, typed: &str, allowed: Message) -> Message {
    msg!("{} cannot be “{}”. It must be {}.", option, excerpt(typed), allowed)
}
