//! Boards to practise on, and the samples that their solutions give.

use linkslide::internals::rules::slide::fitting::{CELLS, Estimate, SIDE, rehearse};
use linkslide::internals::rules::slide::{Board, Deal, Tile, scramble};
use linkslide::internals::rules::{Dice, Size};

/// For each cell of the 7×7, the home of what stands there. The gap's is the last.
pub type Position = [u8; CELLS];

const SIDES: [u8; 9] = [7, 7, 7, 7, 6, 6, 5, 5, 4];
/// A walk of this many moves is as good as a scramble.
const FAR: f32 = 3000.0;
const RIVALS: usize = 3;
/// In moves.
const LATER: usize = 16;

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    /// Others that were as many moves from the start.
    pub rivals: [Position; RIVALS],
    pub left: f32,
    /// So many moves on.
    pub later: (f32, Position),
}

/// Sets longer walks from the goal for as long as most are solved.
#[derive(Default)]
pub struct Coach {
    reach: f32,
    pub boards: usize,
}

impl Sample {
    /// Mirrored in the diagonal, a position is as far from the goal.
    pub fn transposed(&self) -> Self {
        let mirror = |cell: usize| cell % SIDE * SIDE + cell / SIDE;
        let turn = |it: Position| std::array::from_fn(|cell| mirror(it[mirror(cell)].into()) as u8);
        let later = (self.later.0, turn(self.later.1));
        Self { position: turn(self.position), rivals: self.rivals.map(turn), later, ..*self }
    }
}

impl Coach {
    pub fn play(
        &mut self,
        estimate: &Estimate,
        width: usize,
        count: usize,
        dice: &mut Dice,
    ) -> Vec<Sample> {
        let mut samples = Vec::new();
        while samples.len() < count {
            let found = solve(estimate, self.board(dice), width, dice);
            self.reach =
                (self.reach * if found.is_some() { 1.002 } else { 0.995 }).clamp(20.0, 2.0 * FAR);
            self.boards += 1;
            samples.extend(found.into_iter().flatten());
        }
        samples
    }

    fn board(&self, dice: &mut Dice) -> Board {
        let side = SIDES[dice.below(SIDES.len())];
        let size =
            Size::new(side, if dice.below(10) == 0 { 3 + dice.below(5) as u8 } else { side });
        let seed = dice.below(1 << 30) as u32;
        if self.reach > FAR && dice.below(4) > 0 {
            scramble(size, seed)
        } else {
            Deal::short_walk(size, 5 + dice.below(self.reach.clamp(1.0, FAR) as usize) as u16, seed)
                .board
        }
    }
}

/// `None` if the beam stalls.
fn solve(
    estimate: &Estimate,
    mut board: Board,
    width: usize,
    dice: &mut Dice,
) -> Option<Vec<Sample>> {
    let (size, mut rivals) = (board.size(), Vec::new());
    let line = rehearse(estimate, &board, width, |boards| {
        let count = boards.len() / size.area();
        if count > 0 {
            rivals.push(std::array::from_fn(|_| {
                let tiles = &boards[dice.below(count) * size.area()..][..size.area()];
                after_any_move(position(size, tiles), size, dice)
            }));
        }
    });
    let mut path = Vec::new();
    for tile in line {
        board.step(tile);
        path.push(position(size, board.tiles()));
    }
    let sample = |(moves, (&position, rivals))| {
        let later: usize = (path.len() - 1).min(moves + LATER);
        Sample {
            position,
            rivals,
            left: (path.len() - 1 - moves) as f32,
            later: ((later - moves) as f32, path[later]),
        }
    };
    board.is_solved().then(|| path.iter().zip(rivals).enumerate().map(sample).collect())
}

fn position(size: Size, tiles: &[Tile]) -> Position {
    let (columns, rows) = (usize::from(size.columns), usize::from(size.rows));
    let place =
        |cell: usize| (SIDE - rows + cell / columns) * SIDE + SIDE - columns + cell % columns;
    let mut position = std::array::from_fn(|cell| cell as u8);
    for (cell, &tile) in tiles.iter().enumerate() {
        position[place(cell)] = place((usize::from(tile) + tiles.len() - 1) % tiles.len()) as u8;
    }
    position
}

fn after_any_move(mut position: Position, size: Size, dice: &mut Dice) -> Position {
    let gap = position.iter().position(|&home| usize::from(home) == CELLS - 1).unwrap_or(0);
    let (row, column) = (gap / SIDE, gap % SIDE);
    let ways = [
        (row > SIDE - usize::from(size.rows)).then(|| gap - SIDE),
        (column > SIDE - usize::from(size.columns)).then(|| gap - 1),
        (row < SIDE - 1).then_some(gap + SIDE),
        (column < SIDE - 1).then_some(gap + 1),
    ];
    let ways: Vec<_> = ways.into_iter().flatten().collect();
    position.swap(gap, ways[dice.below(ways.len())]);
    position
}
