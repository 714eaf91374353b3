//! The rules written again in the plainest way, sharing no code with the engine.

use std::collections::BTreeSet;

use super::{Board, Cell, Gravity, Kind, Mark, Pair, Word};

type Spot = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grid(Vec<Vec<Word>>);

impl Grid {
    pub fn of(board: &Board) -> Self {
        Self(board.clone().into())
    }

    /// `None` beyond the ring.
    fn word(&self, (row, column): Spot) -> Option<Word> {
        let (rows, columns) = (self.0.len() as i32, self.0[0].len() as i32);
        if row < 0 || column < 0 || row > rows + 1 || column > columns + 1 {
            None
        } else if row == 0 || column == 0 || row > rows || column > columns {
            Some(Word::default())
        } else {
            Some(self.0[row as usize - 1][column as usize - 1])
        }
    }

    /// `None` for a stone too.
    fn at(&self, spot: Spot) -> Option<Kind> {
        let word = self.word(spot).filter(|&word| word != Word::STONE);
        word.map(|word| word.kind)
    }

    fn has(&self, mark: Mark) -> bool {
        self.0.iter().flatten().any(|word| word.mark == Some(mark))
    }

    fn is_held(&self, spot: Spot) -> bool {
        let mark = self.word(spot).and_then(|word| word.mark);
        self.has(Mark::Fuse(0))
            || mark == Some(Mark::Ice)
            || mark == Some(Mark::Lock) && self.has(Mark::Key)
    }

    /// The bends and steps of the best way with at most `most` bends, by trying every one.
    pub fn best_way(&self, Pair { from, to }: Pair, most: usize) -> Option<(usize, u32)> {
        let (from, to) = (spot(from), spot(to));
        if from == to || self.at(from)? == 0 || self.at(from) != self.at(to) {
            return None;
        }
        if self.is_held(from) || self.is_held(to) {
            return None;
        }
        (0..=most).find_map(|bends| Some((bends, self.walk(from, (0, 0), to, bends)?)))
    }

    fn walk(&self, start: Spot, heading: Spot, goal: Spot, bends: usize) -> Option<u32> {
        let mut shortest = u32::MAX;
        for way in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
            let turns = way.0 * heading.0 + way.1 * heading.1 == 0;
            let (mut here, mut steps) = ((start.0 + way.0, start.1 + way.1), 1);
            while turns && self.at(here) == Some(0) {
                if bends > 0
                    && let Some(rest) = self.walk(here, way, goal, bends - 1)
                {
                    shortest = shortest.min(steps + rest);
                }
                (here, steps) = ((here.0 + way.0, here.1 + way.1), steps + 1);
            }
            if turns && here == goal {
                shortest = shortest.min(steps);
            }
        }
        (shortest < u32::MAX).then_some(shortest)
    }

    /// The bends and steps of a drawn path, which must turn at each point and cross no tile.
    pub fn measure(&self, path: &[Cell]) -> (usize, u32) {
        let mut here = spot(path[0]);
        let (mut heading, mut steps) = ((0, 0), 0);
        for corner in path[1..].iter().copied().map(spot) {
            let way = ((corner.0 - here.0).signum(), (corner.1 - here.1).signum());
            assert_eq!(way.0.abs() + way.1.abs(), 1, "{path:?}");
            assert_eq!(way.0 * heading.0 + way.1 * heading.1, 0, "{path:?}");
            while here != corner {
                assert!(steps == 0 || self.at(here) == Some(0), "{path:?}");
                (here, steps) = ((here.0 + way.0, here.1 + way.1), steps + 1);
            }
            heading = way;
        }
        (path.len() - 2, steps)
    }

    pub fn pairs(&self) -> Vec<Pair> {
        let cells: Vec<Cell> = (1..=self.0.len() as u8)
            .flat_map(|row| (1..=self.0[0].len() as u8).map(move |column| Cell::new(row, column)))
            .filter(|&cell| self.at(spot(cell)) != Some(0))
            .collect();
        cells
            .iter()
            .flat_map(|&from| cells.iter().map(move |&to| Pair { from, to }))
            .filter(|&pair| pair.from < pair.to && self.best_way(pair, 2).is_some())
            .collect()
    }

    pub fn remove(&mut self, pair: Pair, gravity: Gravity) {
        assert!(self.best_way(pair, 2).is_some(), "{pair:?} on {self:?}");
        for cell in [pair.from, pair.to] {
            self.0[usize::from(cell.row) - 1][usize::from(cell.column) - 1] = Word::default();
        }
        for (row, words) in (1..).zip(&mut self.0) {
            for (column, word) in (1..).zip(words) {
                let is_beside = |(r, c): Spot| (r - row).abs() + (c - column).abs() == 1;
                word.mark = match word.mark {
                    Some(Mark::Ice) if is_beside(spot(pair.from)) || is_beside(spot(pair.to)) => {
                        None
                    }
                    Some(Mark::Fuse(pairs)) => Some(Mark::Fuse(pairs - 1)),
                    mark => mark,
                };
            }
        }
        self.settle(gravity);
    }

    pub fn settle(&mut self, gravity: Gravity) {
        let before = self.clone();
        self.fall(gravity);
        if *self != before && self.has(Mark::Stone) {
            self.settle(gravity);
        }
    }

    fn fall(&mut self, gravity: Gravity) {
        let (across, down) = match gravity.name() {
            "none" => return,
            "left" => ("start", ""),
            "right" => ("end", ""),
            "up" => ("", "start"),
            "down" => ("", "end"),
            "outward" => ("split", "split"),
            "inward" => ("gather", "gather"),
            "shear-horizontal" => ("start, then end", ""),
            "shear-vertical" => ("", "end, then start"),
            name => match name.split_once('-').unwrap() {
                (pull, "horizontal") => (pull, ""),
                (pull, _) => ("", pull),
            },
        };
        for pull in [across, down] {
            self.pack_rows(pull);
            let column = |at| self.0.iter().map(|row| row[at]).collect();
            self.0 = (0..self.0[0].len()).map(column).collect();
        }
    }

    fn pack_rows(&mut self, pull: &str) {
        let pack = |cells: &mut [Word], to_start| {
            for part in cells.split_mut(|&word| word == Word::STONE) {
                part.sort_by_key(|word| (word.kind == 0) == to_start);
            }
        };
        let half = self.0.len().div_ceil(2);
        for (index, row) in self.0.iter_mut().enumerate() {
            let middle = row.len().div_ceil(2);
            match pull {
                "start" | "end" => pack(row, pull == "start"),
                "start, then end" => pack(row, index < half),
                "end, then start" => pack(row, index >= half),
                "split" | "gather" => {
                    pack(&mut row[..middle], pull == "split");
                    pack(&mut row[middle..], pull == "gather");
                }
                _ => {}
            }
        }
    }

    fn is_clear(&self) -> bool {
        self.0.iter().flatten().all(|word| word.kind == 0)
    }

    pub fn can_be_cleared(&self, gravity: Gravity) -> bool {
        let mut seen = BTreeSet::new();
        let mut waiting = vec![self.clone()];
        while let Some(grid) = waiting.pop() {
            if grid.is_clear() {
                return true;
            }
            for pair in grid.pairs() {
                let mut next = grid.clone();
                next.remove(pair, gravity);
                if seen.insert(next.clone()) {
                    waiting.push(next);
                }
            }
        }
        false
    }
}

pub fn assert_clears(board: &Board, gravity: Gravity, line: &[Pair]) {
    let mut grid = Grid::of(board);
    grid.settle(gravity);
    for &pair in line {
        grid.remove(pair, gravity);
    }
    assert!(grid.is_clear(), "{board:?}");
}

fn spot(cell: Cell) -> Spot {
    (cell.row.into(), cell.column.into())
}
