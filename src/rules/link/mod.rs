//! Link-match: the board and its paths, the rules of each mode, dealing and solving.

mod action;
mod board;
mod deal;
mod game;
mod gravity;
mod guide;
mod history;
mod items;
mod layout;
pub mod model;
mod path;
mod plan;
mod rules;
mod setup;
mod sight;
mod solve;
#[cfg(test)]
pub(crate) mod tests;

pub use action::{Action, Event, IllegalMove, Status};
pub use board::{Board, EMPTY, Kind, LONGEST_SIDE, NotARectangle, Pair};
pub use deal::{Deal, deal};
pub use game::Game;
pub use gravity::Gravity;
pub use guide::{Guide, last_winnable};
pub use items::{Attack, Impact, Item, ItemSet, Tool};
pub use layout::Tile;
pub use plan::{
    COLUMNS, Difficulty, HOLE, KINDS, MOST_TOOLS, Plan, PlanError, RELAX_SIZES, ROWS, SECONDS, TILE,
};
pub use rules::{Allowance, Rules};
pub use setup::{Setup, SetupError};
pub use solve::{Effort, Verdict, solve, solve_while};
