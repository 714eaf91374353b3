mod deals;
mod games;
mod gravities;
mod hints;
mod items;
mod marks;
pub(crate) mod oracle;
mod paths;
mod records;
mod runs;
mod scores;
mod solver;

use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::formats::level::Level;
use crate::game::{CAMPAIGN_LEVELS, campaign};
use crate::rules::{Cell, Dice, Millis, Size};

impl Board {
    pub(crate) fn new(size: Size, tiles: impl IntoIterator<Item = (Cell, Kind)>) -> Self {
        Self::of_words(size, tiles.into_iter().map(|(cell, kind)| (cell, Word::plain(kind))))
    }
}

/// `/` stands for a line break.
pub(crate) fn board(rows: &str) -> Board {
    crate::formats::board::link(&rows.replace('/', "\n")).unwrap()
}

pub(crate) fn pair(from: [u8; 2], to: [u8; 2]) -> Pair {
    Pair { from: from.into(), to: to.into() }
}

/// Each cell holds a tile with a chance of `percent`.
pub(crate) fn scattered(dice: &mut Dice, size: Size, kinds: usize, percent: usize) -> Board {
    let tile = |cell| (dice.below(100) < percent).then(|| (cell, 1 + dice.below(kinds) as Kind));
    Board::new(size, size.cells().filter_map(tile))
}

pub(crate) fn random_size(dice: &mut Dice, columns: usize, rows: usize) -> Size {
    Size::new(1 + dice.below(columns) as u8, 1 + dice.below(rows) as u8)
}

pub(crate) fn untimed(columns: u8, rows: u8, kinds: u8, gravity: Gravity) -> Plan {
    let tools = [Allowance::Unlimited; 3];
    Plan::custom(Size::new(columns, rows), kinds, gravity, None, tools).unwrap()
}

pub(crate) fn shipped_plans() -> Vec<Plan> {
    let mut plans = vec![Plan::classic(), Plan::numbers()];
    plans.extend(Difficulty::ALL.map(Plan::stages));
    for falling in [false, true] {
        plans.extend(RELAX_SIZES.map(|size| Plan::relax(size, falling)));
    }
    plans.extend((1..=CAMPAIGN_LEVELS).map(|level| campaign(level).plan.clone()));
    plans
}

pub(crate) fn game_on(plan: Plan, board: Board) -> Game {
    Game::new(Setup::new(plan, board)).unwrap()
}

/// A game, and a line that wins its first stage.
pub(crate) fn start(plan: &Plan, seed: u32) -> (Game, Vec<Pair>) {
    let Deal { board, line } = deal(plan, seed, 0);
    (game_on(plan.clone(), board), line)
}

/// Plays the pairs all at one moment, and gives the events of the last.
pub(crate) fn play(game: &mut Game, at: Millis, line: &[Pair]) -> Vec<Event> {
    let mut events = Vec::new();
    for &pair in line {
        events = game.apply(at, &Action::Pair(pair)).unwrap();
    }
    events
}

pub(crate) fn random_pair(dice: &mut Dice, board: &Board) -> Option<Pair> {
    let pairs = board.pairs();
    (!pairs.is_empty()).then(|| pairs[dice.below(pairs.len())])
}

/// Also checks that the refusal changed nothing.
pub(crate) fn refusal(game: &mut Game, at: Millis, action: Action) -> String {
    let before = format!("{game:?}");
    let message = game.apply(at, &action).unwrap_err();
    assert_eq!(format!("{game:?}"), before);
    message.to_string()
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}
