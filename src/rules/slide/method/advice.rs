//! What the method tells a player to do.

use crate::rules::slide::{Board, Tile};
use crate::rules::{Cell, Direction};

/// What to do next, as far as the next slide of a tile that matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub aim: Aim,
    pub tile: Tile,
    /// Where the tile is bound.
    pub target: Cell,
    /// The cells that the gap goes through. The last is the tile's, so that the tile slides.
    pub route: Vec<Cell>,
    /// The way that the tile slides then.
    pub direction: Direction,
    /// A tile that is not home yet, but that the gap must go round too.
    pub spared: Option<Tile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The tile goes straight home.
    Place,
    /// The last two tiles of a line go home together.
    Pair { stage: Stage, tiles: [Tile; 2], is_row: bool },
    /// The last three tiles go round their four cells.
    Round { clockwise: bool },
}

/// Of the trick for a line's last two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The second would be caught in the first one's home, and has to get out of the way.
    Free,
    /// The first goes to the corner, which is the second's home.
    Corner,
    /// The second lines up behind it.
    Follow,
    /// Both slide into place.
    Turn,
}

impl Advice {
    /// The tile that moves first.
    pub fn first(&self, board: &Board) -> Option<Tile> {
        board.tile(*self.route.first()?)
    }
}
