//! Link-match: the board and its paths, the rules of each mode, dealing and solving.

mod board;
mod deal;
mod game;
mod gravity;
mod guide;
mod layout;
mod notation;
mod path;
pub(crate) mod plan;
mod rules;
mod sight;
mod solve;
#[cfg(test)]
pub(crate) mod tests;

pub use board::{Board, Kind, Pair};
pub use deal::{Deal, deal};
pub use game::{Action, Event, Game, Setup, Status};
pub use gravity::Gravity;
pub use guide::{Guide, last_winnable};
pub use layout::Tile;
pub use plan::{COLUMNS, Difficulty, KINDS, MOST_TOOLS, Plan, RELAX_SIZES, ROWS, SECONDS};
pub use rules::{Allowance, Rules, Tool};
pub use solve::{Effort, Verdict, solve, solve_while};
