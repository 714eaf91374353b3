//! An even match: how fast each player has been, and the help that makes up the difference.

use serde::{Deserialize, Serialize};

use super::bots::{self, SLIDE_MS};
use super::map::Map;
use crate::game::{Action, Game, GameKind, Record};
use crate::rules::link::{self, model};
use crate::rules::{Handicap, Millis};

/// In per cent, for a player who has not been measured.
const UNMEASURED: u16 = 133;
/// Less play than this, in the model's time, tells too little.
const LEAST_MEASURED_MS: f64 = 20_000.0;
/// A longer wait is no search.
const LONGEST_SEARCH: Millis = 30_000;
/// A bot's slides for each step that a tile lies from home, its slips included.
const SLIDES_FOR_A_STEP: f64 = 1.67;
/// Quick pairs earn items, so with them a lead in speed counts for more.
const WEIGHT_WITH_ITEMS: f64 = 1.43;

/// A player's times over the model's, in per cent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speeds {
    link: Option<u16>,
    slide: Option<u16>,
}

impl Speeds {
    pub fn of_bot(number: u8) -> Self {
        let slowness = Some((100.0 * bots::numbered(number).slowness).round() as u16);
        Self { link: slowness, slide: slowness }
    }

    pub fn measure(records: &[Record]) -> Self {
        let slowness = |times: fn(&Record) -> Option<(f64, f64)>| {
            let sum = |sum: (f64, f64), it: (f64, f64)| (sum.0 + it.0, sum.1 + it.1);
            let (own, models) = records.iter().filter_map(times).fold((0.0, 0.0), sum);
            (models >= LEAST_MEASURED_MS).then(|| (100.0 * own / models).round() as u16)
        };
        Self { link: slowness(link_times), slide: slowness(slide_times) }
    }

    pub fn at(self, game: GameKind) -> Option<u16> {
        match game {
            GameKind::Link => self.link,
            GameKind::Slide => self.slide,
        }
    }
}

/// The fastest gets no help. With no map it is any map of link-match.
pub fn handicaps(speeds: &[Speeds], map: Option<&Map>, has_items: bool) -> Vec<Handicap> {
    let race = map.map(|it| it.code().mode).filter(|it| it.game() == GameKind::Slide);
    let game = race.map_or(GameKind::Link, |it| it.game());
    let slowness = |it: &Speeds| f64::from(it.at(game).unwrap_or(UNMEASURED).max(1));
    let fastest = speeds.iter().map(slowness).fold(f64::MAX, f64::min);
    let help = |ratio: f64| match race {
        Some(mode) => tiles_in_place(mode.variant().size.area(), ratio),
        None => ratio.powf(if has_items { WEIGHT_WITH_ITEMS } else { 1.0 }) - 1.0,
    };
    let handicap = |it| match (100.0 * help(slowness(it) / fastest)).round() as u16 {
        0 => Handicap::None,
        hundredths => Handicap::Even(hundredths),
    };
    speeds.iter().map(handicap).collect()
}

/// A solution's length grows as a power of the cells that are open, less two.
fn tiles_in_place(cells: usize, ratio: f64) -> f64 {
    let power = if cells <= 16 { 1.03 } else { 1.3 };
    (cells - 2) as f64 * (1.0 - ratio.powf(-1.0 / power))
}

/// The player's time for the pairs that they found alone, and the model's for the same positions.
fn link_times(record: &Record) -> Option<(f64, f64)> {
    let (mut game, mut times) = (Game::new(record.code, record.setup.clone()).ok()?, (0.0, 0.0));
    for step in &record.steps {
        let before = game.as_ref().link()?;
        let is_hindered = before.items().hindrance(before.ms()).is_some();
        if matches!(step.action, Action::Link(link::Action::Pair(_)))
            && before.hint().is_none()
            && !is_hindered
        {
            times.0 += step.at.saturating_sub(before.ms()).min(LONGEST_SEARCH) as f64;
            times.1 += model::usual_ms(before.board());
        }
        game.apply(step.at, &step.action).ok()?;
    }
    Some(times)
}

fn slide_times(record: &Record) -> Option<(f64, f64)> {
    let game = record.replay().ok()?;
    let (outcome, game) = (game.outcome(), game.as_ref().slide()?);
    let is_plain = outcome.won && !outcome.assisted && game.boards() == 1 && !game.rules().is_blind;
    let models = f64::from(game.start().distance()) * SLIDES_FOR_A_STEP * SLIDE_MS;
    is_plain.then_some((outcome.ms as f64, models))
}
