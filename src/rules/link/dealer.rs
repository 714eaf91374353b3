//! Plays a shuffled board forward at random, to prove that it can be cleared.
//!
//! When no pair is open, two remaining tiles swap faces so that one is. The pairs played so far
//! never looked at those faces, so they are still a winning line for the opening with the same swap.
//!
//! Game codes depend on every throw of the dice here, and on their order.

use super::layout::{Id, Layout};
use super::{Board, Gravity, Kind, Mark, Pair, Word};
use crate::rules::Dice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    /// One way to clear it.
    pub line: Vec<Pair>,
}

pub(super) struct Dealer<'a> {
    /// The tiles that have been played, by their places in the outline.
    pub order: Vec<[Id; 2]>,
    /// Whether locks hold, though no tile is a key yet.
    pub is_locked: bool,
    line: Vec<Pair>,
    /// Gives only the places of the tiles: their kinds are in `faces`.
    layout: Layout,
    faces: Vec<Kind>,
    remaining: Vec<Id>,
    remaining_by_kind: Vec<Vec<Id>>,
    dice: &'a mut Dice,
}

impl<'a> Dealer<'a> {
    pub fn new(
        outline: &Board,
        gravity: Gravity,
        mut faces: Vec<Kind>,
        dice: &'a mut Dice,
    ) -> Self {
        dice.shuffle(&mut faces);
        let remaining: Vec<Id> = (0..).take(faces.len()).collect();
        let highest = faces.iter().max().map_or(0, |&kind| usize::from(kind));
        let mut remaining_by_kind = vec![Vec::new(); highest + 1];
        for (&id, &kind) in remaining.iter().zip(&faces) {
            remaining_by_kind[usize::from(kind)].push(id);
        }
        Self {
            order: Vec::new(),
            is_locked: false,
            line: Vec::new(),
            layout: Layout::new(outline.clone(), gravity),
            faces,
            remaining,
            remaining_by_kind,
            dice,
        }
    }

    /// `None` when the board is clear, or when marks leave no two tiles that could be joined.
    pub fn play(&mut self) -> Option<()> {
        let ids = self.open_pair().or_else(|| self.pair_by_swapping())?;
        self.line.push(self.layout.pair(ids));
        self.order.push(ids);
        self.layout.remove(ids);
        let kind = self.kind(ids[0]);
        self.remaining.retain(|id| !ids.contains(id));
        self.remaining_by_kind[kind].retain(|id| !ids.contains(id));
        Some(())
    }

    /// Plays on to the end. The outline's tiles get their faces, and keep their marks.
    pub fn finish(&mut self, outline: &Board) -> Option<Deal> {
        while self.play().is_some() {}
        let mut board = outline.clone();
        for ((cell, _), &kind) in outline.tiles().zip(&self.faces) {
            board.set(cell, Word { kind, ..outline.word(cell) });
        }
        let line = std::mem::take(&mut self.line);
        self.remaining.is_empty().then_some(Deal { board, line })
    }

    /// Finding none leaves `remaining` shuffled.
    fn open_pair(&mut self) -> Option<[Id; 2]> {
        (0..self.remaining.len()).find_map(|tried| {
            let drawn = tried + self.dice.below(self.remaining.len() - tried);
            self.remaining.swap(tried, drawn);
            let tile = self.remaining[tried];
            let twins = &self.remaining_by_kind[self.kind(tile)];
            let within_reach = self.within_reach(tile, twins);
            Some([tile, draw(self.dice, &within_reach)?])
        })
    }

    /// Without marks, some two tiles can always be joined: the tops of two columns, or two of the only column.
    fn pair_by_swapping(&mut self) -> Option<[Id; 2]> {
        let [tile, other] = (0..self.remaining.len()).find_map(|place| {
            let tile = self.remaining[place];
            let others = self.within_reach(tile, &self.remaining);
            Some([tile, draw(self.dice, &others)?])
        })?;
        let mut twins = self.remaining_by_kind[self.kind(tile)].clone();
        twins.retain(|&twin| twin != tile);
        let twin = draw(self.dice, &twins)?;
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

    fn within_reach(&self, tile: Id, others: &[Id]) -> Vec<Id> {
        let is_held = |id| self.is_locked && self.layout.mark(id) == Some(Mark::Lock);
        let others = others.iter().copied().filter(|&other| other != tile);
        let free = others.filter(|&other| !is_held(tile) && !is_held(other));
        free.filter(|&other| self.layout.connects(tile, other)).collect()
    }
}

fn draw(dice: &mut Dice, ids: &[Id]) -> Option<Id> {
    (!ids.is_empty()).then(|| ids[dice.below(ids.len())])
}
