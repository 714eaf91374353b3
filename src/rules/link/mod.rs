//! Link-match: the board and its paths, the rules of each mode, dealing and solving.

mod action;
pub mod appraisal;
mod board;
mod combo;
mod deal;
mod dealer;
mod game;
mod gifts;
mod gravity;
mod guide;
mod history;
mod items;
mod layout;
mod marks;
pub mod model;
mod pace;
mod path;
mod plan;
mod refresh;
mod rules;
mod setup;
mod sight;
mod solve;
#[cfg(test)]
pub(crate) mod tests;
mod urgency;
mod word;

pub use action::{Action, Event, IllegalMove, Status};
pub use board::{Board, LONGEST_SIDE, NotARectangle, Pair};
pub use deal::{deal, prove};
pub use dealer::Deal;
pub use game::Game;
pub use gravity::Gravity;
pub use guide::{Guide, last_winnable};
pub use items::{Attack, Impact, Item, ItemSet, Tool};
pub use layout::Tile;
pub use marks::{Goal, Mark, Scatter};
pub use pace::Pace;
pub use plan::{
    COLUMNS, Difficulty, HOLE, KINDS, MOST_TOOLS, Plan, PlanError, RELAX_SIZES, ROWS, SECONDS,
    SIGNS, TILE, word_of,
};
pub use rules::{Allowance, Bonus, Rules};
pub use setup::{Setup, SetupError};
pub use solve::{Effort, Verdict, solve, solve_while};
pub use urgency::likeliest_pair;
pub use word::{EMPTY, Kind, Word};
