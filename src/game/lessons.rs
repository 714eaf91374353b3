//! The course in the sliding puzzle: its order, how its help fades, and what counts as learned.
//! Nothing is stored for it but the results.

use super::{Help, Mode};
use crate::rules::slide::{Board, Game, LESSONS, method};

/// The lessons' numbers, which codes hold, in the order in which they are taught.
pub const COURSE: [u8; LESSONS as usize] = [1, 2, 3, 4, 5, 9, 6, 7, 10, 8];
/// The boards that must be passed alone.
pub const PASSES: u32 = 3;

/// Of a player in one lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// For the next board.
    pub help: Help,
    pub passes: u32,
    /// Of the boards that were played, the latest last.
    pub seeds: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    MovedFinished,
    TooManyMoves,
}

impl Standing {
    /// From a player's games, oldest first: each with its seed, and whether it was won.
    pub fn of(number: u8, games: &[(Mode, u32, bool)]) -> Self {
        let mut standing = Self::default();
        for &(mode, seed, won) in games {
            let Some(help) = mode.help().filter(|_| mode.lesson() == Some(number)) else {
                continue;
            };
            standing.help = help.next(won);
            standing.passes += u32::from(won && help == Help::Alone);
            standing.seeds.push(seed);
        }
        standing
    }

    pub fn is_learned(&self) -> bool {
        self.passes >= PASSES
    }
}

impl Mistake {
    /// Of the slide from one position to the next. `coach` is the coach's moves for the exercise.
    pub fn find(before: &Board, after: &Board, moves: u32, coach: u32) -> Option<Self> {
        if undoes(before, after) {
            Some(Self::MovedFinished)
        } else {
            (moves > 2 * coach + 12).then_some(Self::TooManyMoves)
        }
    }
}

/// Counted from 1.
pub fn place_in_course(number: u8) -> usize {
    COURSE.iter().take_while(|&&it| it != number).count() + 1
}

pub fn after(number: u8) -> Option<u8> {
    COURSE.get(place_in_course(number)).copied()
}

/// How many moves the coach takes for the board in hand, from its scramble.
pub fn coachs_moves(game: &Game) -> u32 {
    method::moves_until(game.start(), |board| game.rules().is_met_by(board))
}

/// Whether a slide has moved a tile that was home for good.
pub fn undoes(before: &Board, after: &Board) -> bool {
    finished(after) < finished(before)
}

/// The lessons go from the top, so a left column that is home by chance does not count yet.
fn finished(board: &Board) -> usize {
    let (columns, rows) = (usize::from(board.size().columns), usize::from(board.size().rows));
    let home = board.size().cells().take_while(|&cell| board.is_home(cell)).count();
    if home / columns < rows - 2 {
        home - (home % columns).saturating_sub(columns - 2)
    } else {
        method::settled(board).len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::slide::tests::board;
    use Help::{Aim, Alone, Guided, Watch};

    #[test]
    fn help_fades_a_step_at_a_time_and_a_mistake_brings_one_back() {
        let (mut games, mut seen) = (Vec::new(), Vec::new());
        for won in [false, false, true, true, true, false, false, true, true, true, true] {
            let standing = Standing::of(3, &games);
            assert!(!standing.is_learned());
            seen.push(standing.help);
            games.push((Mode::of_lesson(3, standing.help), 0, won));
        }
        let expected = [Watch, Guided, Guided, Aim, Alone, Alone, Aim, Guided, Aim, Alone, Alone];
        assert_eq!(seen, expected);
        assert!(Standing::of(3, &games).is_learned() && !Standing::of(4, &games).is_learned());
    }

    #[test]
    fn the_coach_makes_no_mistake_in_any_lesson() {
        for (number, seed) in COURSE.into_iter().flat_map(|it| (0..30).map(move |seed| (it, seed)))
        {
            let mut board = Mode::of_lesson(number, Alone).scramble(seed).unwrap().board;
            for tile in method::solve(&board) {
                let before = board.clone();
                board.step(tile);
                assert!(!undoes(&before, &board), "{before}");
            }
        }
    }

    #[test]
    fn only_a_tile_that_is_home_for_good_must_stay() {
        let find = |before, after| Mistake::find(&board(before), &board(after), 9, 9);
        assert_eq!(find("1 2 3/0 4 5/7 8 6", "0 2 3/1 4 5/7 8 6"), Some(Mistake::MovedFinished));
        assert_eq!(find("1 5 2/0 4 3/7 8 6", "0 5 2/1 4 3/7 8 6"), Some(Mistake::MovedFinished));
        assert_eq!(find("1 2 3/4 0 5/7 8 6", "1 2 3/0 4 5/7 8 6"), Some(Mistake::MovedFinished));
        assert_eq!(find("1 5 2/4 0 3/7 8 6", "1 5 2/0 4 3/7 8 6"), None);
        assert_eq!(find("1 2 3/4 5 6/0 7 8", "1 2 3/0 5 6/4 7 8"), None);
        assert_eq!(find("1 2 5/4 0 3/7 8 6", "1 0 5/4 2 3/7 8 6"), None);
    }
}
