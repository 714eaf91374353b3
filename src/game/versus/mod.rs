//! Versus: who plays, on what, how a round is judged, and the record of a match.

pub mod bots;
mod entrant;
pub mod even;
mod file;
mod leaving;
mod map;
mod rating;
mod round;
mod series;
mod story;
mod verdict;

pub use entrant::{Entrant, SEATS, STRENGTHS, face, label, name};
pub use file::Recorded;
pub use leaving::{UnderWay, Unfinished};
pub use map::Map;
pub use rating::Rating;
pub use round::{
    Foul, GRACE, LONGEST_ROUND, Log, MOST_STEPS, Place, Round, RoundRecord, last_call, owed,
    tiles_left,
};
pub use series::{Lineup, MOST_ROUNDS, Match, MatchError, MatchRules};
pub use story::Story;
pub use verdict::{Fate, Verdict};
