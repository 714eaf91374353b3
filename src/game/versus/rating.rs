//! A player's rating, by Glicko-2. It is worked out from the matches, and never stored.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::bots;
use crate::i18n::{Message, msg};

const NEWCOMER: f64 = 1_000.0;
/// A bot that is a third faster wins five matches of six, which is 275 points.
const POINTS_FOR_SPEED: f64 = 965.0;
const MODEL: f64 = 1_500.0;
/// Bots never change, so little is in doubt about them.
const BOT_DEVIATION: f64 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Default for Rating {
    fn default() -> Self {
        Self(Glicko2Rating { rating: NEWCOMER, ..Glicko2Rating::new() })
    }
}

impl Rating {
    pub fn of_bot(number: u8) -> Self {
        let rating = MODEL - POINTS_FOR_SPEED * bots::numbered(number).slowness.ln();
        Self(Glicko2Rating { rating, deviation: BOT_DEVIATION, ..Glicko2Rating::new() })
    }

    /// After one match, with each rival and whether they were beaten.
    pub fn after(self, rivals: impl Iterator<Item = (Self, bool)>) -> Self {
        let outcome = |is_beaten| if is_beaten { Outcomes::WIN } else { Outcomes::LOSS };
        let results: Vec<_> = rivals.map(|(it, is_beaten)| (it.0, outcome(is_beaten))).collect();
        Self(glicko2_rating_period(&self.0, &results, &Glicko2Config::new()))
    }

    pub fn points(self) -> u32 {
        self.0.rating.round() as u32
    }

    pub fn title(self) -> Message {
        match self.points() {
            ..1_100 => msg!("Beginner"),
            1_100..1_400 => msg!("Apprentice"),
            1_400..1_700 => msg!("Adept"),
            1_700..2_000 => msg!("Expert"),
            2_000..2_400 => msg!("Master"),
            2_400.. => msg!("Grandmaster"),
        }
    }
}
