//! The boards of the third daily, which changes through the week.

use chrono::{Datelike, NaiveDate};

use super::campaign::campaign;
use crate::formats::level::Level;

/// Campaign levels, for four weeks from Monday: stones, gifts, ice, locks, veils, fuses and a mix.
/// Game codes hold places in this table, so it never changes.
const WEEKS: [[u8; 7]; 4] = [
    [21, 28, 37, 55, 63, 73, 72],
    [20, 30, 40, 56, 64, 74, 83],
    [22, 32, 44, 57, 66, 78, 88],
    [26, 33, 41, 61, 65, 80, 70],
];

pub const SPECIALS: u8 = WEEKS.as_flattened().len() as u8;

/// `number` is from 1 to [`SPECIALS`].
pub fn special(number: u8) -> &'static Level {
    campaign(WEEKS.as_flattened()[usize::from(number.clamp(1, SPECIALS) - 1)])
}

pub fn special_on(date: NaiveDate) -> u8 {
    // Day 1 of the common era was a Monday.
    (date.num_days_from_ce() - 1).rem_euclid(SPECIALS.into()) as u8 + 1
}
