//! A gravity's name, as a person types it.

use super::text;
use crate::rules::link::Gravity;

/// Holds what was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownGravity(pub String);

pub fn parse(typed: &str) -> Result<Gravity, UnknownGravity> {
    let name = text::plain_word(typed);
    Gravity::ALL
        .into_iter()
        .find(|gravity| gravity.name() == name)
        .ok_or_else(|| UnknownGravity(text::excerpt(typed)))
}
