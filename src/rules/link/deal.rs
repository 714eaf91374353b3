//! Deals that can be cleared, and yet are about as hard as random ones.
//!
//! The faces are shuffled, and random pairs are played forward under the game's gravity. When
//! none is open, two remaining tiles swap faces so that one is. The pairs played so far never
//! looked at those faces, so they are still a winning line for the opening with the same swap.
//!
//! Game codes depend on every throw of the dice here, and on their order.

use super::layout::{Id, Layout};
use super::{Board, Gravity, Kind, Pair, Plan};
use crate::rules::Dice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    /// One way to clear it.
    pub line: Vec<Pair>,
}

/// The opening of a stage, counted from 0.
pub fn deal(plan: &Plan, seed: u32, stage: u8) -> Deal {
    let mut dice = dice(seed, stage, 0);
    let outline = plan.outline();
    let mut kinds: Vec<Kind> = (1..=Kind::from(plan.kinds)).collect();
    // The kinds that come first get the pairs that are left over.
    dice.shuffle(&mut kinds);
    let pairs = kinds.into_iter().cycle().take(outline.count() / 2);
    let faces = pairs.flat_map(|kind| [kind; 2]).collect();
    lay(&outline, faces, plan.rules.gravity, dice)
}

/// The stage's refresh after `earlier` others. It depends on a board's outline and faces but not
/// on their order, so the refreshed board is enough to find its line again.
pub(super) fn refresh(
    board: &Board,
    gravity: Gravity,
    seed: u32,
    stage: u8,
    earlier: usize,
) -> Deal {
    lay(
        board,
        board.faces(),
        gravity,
        dice(seed, stage, earlier + 1),
    )
}

fn dice(seed: u32, stage: u8, refresh: usize) -> Dice {
    Dice::new(seed.into(), (refresh as u64) << u8::BITS | u64::from(stage))
}

fn lay(outline: &Board, mut faces: Vec<Kind>, gravity: Gravity, mut dice: Dice) -> Deal {
    dice.shuffle(&mut faces);
    let mut dealer = Dealer::new(Layout::new(outline.clone(), gravity), faces, dice);
    let line = std::iter::from_fn(|| dealer.play()).collect();
    let cells = outline.tiles().map(|(cell, _)| cell);
    Deal {
        board: Board::new(outline.size(), cells.zip(dealer.faces)),
        line,
    }
}

struct Dealer {
    /// Gives only the places of the tiles: their kinds are in `faces`.
    layout: Layout,
    faces: Vec<Kind>,
    remaining: Vec<Id>,
    remaining_by_kind: Vec<Vec<Id>>,
    dice: Dice,
}

impl Dealer {
    fn new(layout: Layout, faces: Vec<Kind>, dice: Dice) -> Self {
        let remaining: Vec<Id> = (0..).take(faces.len()).collect();
        let highest = faces.iter().max().map_or(0, |&kind| usize::from(kind));
        let mut remaining_by_kind = vec![Vec::new(); highest + 1];
        for (&id, &kind) in remaining.iter().zip(&faces) {
            remaining_by_kind[usize::from(kind)].push(id);
        }
        Self {
            layout,
            faces,
            remaining,
            remaining_by_kind,
            dice,
        }
    }

    /// `None` when the board is clear.
    fn play(&mut self) -> Option<Pair> {
        let ids = self.open_pair().or_else(|| self.pair_by_swapping())?;
        let pair = self.layout.pair(ids);
        self.layout.remove(ids);
        let kind = self.kind(ids[0]);
        self.remaining.retain(|id| !ids.contains(id));
        self.remaining_by_kind[kind].retain(|id| !ids.contains(id));
        Some(pair)
    }

    /// Finding none leaves `remaining` shuffled.
    fn open_pair(&mut self) -> Option<[Id; 2]> {
        (0..self.remaining.len()).find_map(|tried| {
            let drawn = tried + self.dice.below(self.remaining.len() - tried);
            self.remaining.swap(tried, drawn);
            let tile = self.remaining[tried];
            let twins = &self.remaining_by_kind[self.kind(tile)];
            Some([
                tile,
                draw(&mut self.dice, &within_reach(&self.layout, tile, twins))?,
            ])
        })
    }

    /// Some two tiles can always be joined: the tops of two columns, or two of the only column.
    fn pair_by_swapping(&mut self) -> Option<[Id; 2]> {
        let [tile, other] = self.remaining.iter().find_map(|&tile| {
            let others = within_reach(&self.layout, tile, &self.remaining);
            Some([tile, draw(&mut self.dice, &others)?])
        })?;
        let mut twins = self.remaining_by_kind[self.kind(tile)].clone();
        twins.retain(|&twin| twin != tile);
        let twin = draw(&mut self.dice, &twins)?;
        for (leaving, joining) in [(twin, other), (other, twin)] {
            let kind = self.kind(leaving);
            self.remaining_by_kind[kind].retain(|&id| id != leaving);
            self.remaining_by_kind[kind].push(joining);
        }
        self.faces.swap(usize::from(twin), usize::from(other));
        Some([tile, other])
    }

    fn kind(&self, id: Id) -> usize {
        usize::from(self.faces[usize::from(id)])
    }
}

fn within_reach(layout: &Layout, tile: Id, others: &[Id]) -> Vec<Id> {
    (others.iter().copied())
        .filter(|&other| other != tile && layout.connects(tile, other))
        .collect()
}

fn draw(dice: &mut Dice, ids: &[Id]) -> Option<Id> {
    (!ids.is_empty()).then(|| ids[dice.below(ids.len())])
}
