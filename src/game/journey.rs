//! A child's journey: small steps of both games, each of which earns a sticker for a scene.
//! A released step's board is part of its records, and must not change.

use super::family::GameKind;
use crate::rules::Size;
use crate::rules::link::Plan;
use crate::rules::slide::Deal;
use Board::{Digits, Pairs, Puzzle};

pub const SCENE_STEPS: u8 = 8;
pub const STEPS: u8 = SCENE_STEPS * SCENES.len() as u8;

/// The tile sets that give each scene its scenery and its tiles.
pub const SCENES: [&str; 5] = ["farm", "garden", "sea", "jungle", "space"];

pub struct Step {
    board: Board,
    /// The name of a tile face.
    pub sticker: &'static str,
    /// Of the sticker's middle, in hundredths of the scene's width and height.
    pub place: (u8, u8),
}

#[derive(Clone, Copy)]
enum Board {
    /// Columns, rows and kinds, of the scene's tiles.
    Pairs(u8, u8, u8),
    Digits(u8, u8, u8),
    /// Columns, rows, and the moves that scramble it.
    Puzzle(u8, u8, u8),
}

#[rustfmt::skip]
static TABLE: [Step; STEPS as usize] = [
    row(Pairs(2, 2, 2), "chick", (30, 82)), row(Pairs(3, 2, 2), "pig", (43, 68)),
    row(Puzzle(2, 2, 2), "cow", (57, 84)), row(Pairs(4, 2, 3), "rooster", (27, 56)),
    row(Digits(4, 2, 3), "dove", (41, 22)), row(Puzzle(2, 2, 3), "horse", (71, 62)),
    row(Pairs(4, 3, 3), "dog", (85, 86)), row(Pairs(4, 3, 4), "tractor", (57, 48)),

    row(Puzzle(2, 2, 5), "snail", (38, 88)), row(Pairs(4, 4, 4), "bee", (29, 28)),
    row(Digits(4, 4, 5), "ladybird", (44, 58)), row(Puzzle(3, 2, 3), "hedgehog", (63, 88)),
    row(Pairs(5, 4, 4), "butterfly", (54, 20)), row(Puzzle(3, 2, 5), "squirrel", (74, 64)),
    row(Pairs(5, 4, 6), "blackbird", (70, 36)), row(Pairs(5, 4, 7), "rabbit", (25, 66)),

    row(Puzzle(2, 3, 5), "crab", (33, 88)), row(Pairs(6, 4, 6), "tropical fish", (25, 46)),
    row(Digits(6, 4, 7), "turtle", (45, 62)), row(Puzzle(3, 2, 7), "pufferfish", (80, 44)),
    row(Pairs(6, 4, 8), "octopus", (61, 82)), row(Puzzle(3, 3, 3), "dolphin", (37, 20)),
    row(Pairs(6, 5, 7), "whale", (66, 18)), row(Pairs(6, 5, 9), "mermaid", (60, 48)),

    row(Puzzle(3, 3, 5), "frog", (38, 90)), row(Digits(6, 5, 9), "parrot", (36, 24)),
    row(Pairs(6, 6, 9), "crocodile", (54, 88)), row(Puzzle(3, 3, 6), "monkey", (62, 22)),
    row(Pairs(7, 6, 9), "snake", (24, 58)), row(Puzzle(3, 3, 8), "giraffe", (76, 64)),
    row(Pairs(7, 6, 10), "elephant", (42, 60)), row(Pairs(7, 6, 11), "gorilla", (59, 58)),

    row(Puzzle(3, 3, 9), "star", (32, 20)), row(Pairs(8, 5, 11), "robot", (32, 88)),
    row(Digits(7, 6, 9), "comet", (52, 30)), row(Puzzle(3, 3, 11), "flying saucer", (72, 24)),
    row(Pairs(8, 6, 11), "alien", (70, 86)), row(Pairs(8, 6, 12), "telescope", (51, 84)),
    row(Puzzle(3, 3, 13), "rocket", (26, 54)), row(Pairs(8, 6, 14), "astronaut", (66, 56)),
];

const fn row(board: Board, sticker: &'static str, place: (u8, u8)) -> Step {
    Step { board, sticker, place }
}

/// `number` is from 1 to [`STEPS`].
pub fn step(number: u8) -> &'static Step {
    &TABLE[usize::from(number.clamp(1, STEPS) - 1)]
}

/// Of a step, as a place among [`SCENES`].
pub fn scene(number: u8) -> usize {
    usize::from((number.clamp(1, STEPS) - 1) / SCENE_STEPS)
}

/// The tile set of a step of link-match.
pub fn tiles(number: u8) -> &'static str {
    if matches!(step(number).board, Digits(..)) { "digits" } else { SCENES[scene(number)] }
}

impl Step {
    pub(super) fn game(&self) -> GameKind {
        if matches!(self.board, Puzzle(..)) { GameKind::Slide } else { GameKind::Link }
    }

    pub(super) fn plan(&self) -> Option<Plan> {
        let (Pairs(columns, rows, kinds) | Digits(columns, rows, kinds)) = self.board else {
            return None;
        };
        Some(Plan::unscored(Size::new(columns, rows), kinds))
    }

    pub(super) fn scramble(&self, seed: u32) -> Option<Deal> {
        let Puzzle(columns, rows, moves) = self.board else { return None };
        Some(Deal::short_walk(Size::new(columns, rows), moves.into(), seed))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::art;
    use crate::game::progress::is_trivial;
    use crate::game::{Code, Mode, Setup};

    #[test]
    fn it_rises_from_four_tiles_and_a_2x2_to_8x6_and_a_3x3_with_no_clock() {
        let plans: Vec<_> = TABLE.iter().filter_map(Step::plan).collect();
        let puzzles: Vec<_> = TABLE.iter().filter_map(|it| it.scramble(1)).collect();
        let tiles: Vec<_> = plans.iter().map(|it| it.cells().len()).collect();
        let cells: Vec<_> = puzzles.iter().map(|it| it.board.size().area()).collect();
        assert_eq!([tiles[0], tiles[tiles.len() - 1]], [4, 48]);
        assert_eq!([cells[0], cells[cells.len() - 1]], [4, 9]);
        assert!(tiles.windows(2).all(|it| it[1] <= it[0] + 6), "{tiles:?}");
        assert!(plans.iter().all(|it| it.check().is_ok() && !it.rules.is_timed()));
    }

    /// Dealing draws again until it has such a board.
    #[test]
    fn most_deals_of_each_step_need_more_than_one_move() {
        for number in 1..=STEPS {
            let codes = (0..20).map(|seed| Code { mode: Mode::of_step(number), seed });
            let trivial = codes.filter(|&it| is_trivial(it, &Setup::of(it).unwrap()));
            assert!(trivial.count() < 10, "{number}");
        }
    }

    #[test]
    fn each_step_has_a_sticker_of_its_own() {
        let stickers: HashSet<_> = TABLE.iter().map(|it| it.sticker).collect();
        assert_eq!(stickers.len(), TABLE.len());
        assert!(stickers.iter().all(|it| art::emblem(it, 8, false).is_some()));
    }
}
