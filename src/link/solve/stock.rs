//! The remaining tiles, kind by kind, and a place in the list of their pairs.

use std::collections::BTreeMap;

use crate::link::layout::{Id, Layout};
use crate::play::Dice;

pub struct Stock {
    groups: Vec<Group>,
}

/// The tiles of one kind. Those that remain come first.
struct Group {
    ids: Vec<Id>,
    remaining: usize,
}

/// Two tiles of a group, by their places in it. `first` is less than `second`.
#[derive(Clone, Copy, Default)]
pub struct Pick {
    pub group: usize,
    pub first: usize,
    pub second: usize,
}

impl Stock {
    pub fn new(layout: &Layout) -> Self {
        let mut by_kind = BTreeMap::<_, Vec<Id>>::new();
        for (tile, id) in layout.tiles().iter().zip(0..) {
            by_kind.entry(tile.kind).or_default().push(id);
        }
        let group = |ids: Vec<Id>| Group {
            remaining: ids.len(),
            ids,
        };
        Self {
            groups: by_kind.into_values().map(group).collect(),
        }
    }

    /// Gives the pairs a new order. Every tile must be in stock.
    pub fn shuffle(&mut self, dice: &mut Dice) {
        dice.shuffle(&mut self.groups);
        for group in &mut self.groups {
            dice.shuffle(&mut group.ids);
        }
    }

    pub fn groups(&self) -> usize {
        self.groups.len()
    }

    pub fn remaining(&self, group: usize) -> &[Id] {
        let group = &self.groups[group];
        &group.ids[..group.remaining]
    }

    pub fn ids(&self, pick: Pick) -> [Id; 2] {
        let ids = self.remaining(pick.group);
        [ids[pick.first], ids[pick.second]]
    }

    /// The other two of a kind that has four left.
    pub fn other_two(&self, pick: Pick) -> Option<[Id; 2]> {
        let ids: &[Id; 4] = self.remaining(pick.group).try_into().ok()?;
        let mut others = (0..4).filter(|&at| at != pick.first && at != pick.second);
        Some([ids[others.next()?], ids[others.next()?]])
    }

    pub fn take(&mut self, pick: Pick) {
        let group = &mut self.groups[pick.group];
        group.remaining -= 2;
        group.ids.swap(pick.second, group.remaining + 1);
        group.ids.swap(pick.first, group.remaining);
    }

    /// Undoes the latest `take`, down to the order of the tiles.
    pub fn put_back(&mut self, pick: Pick) {
        let group = &mut self.groups[pick.group];
        group.ids.swap(pick.first, group.remaining);
        group.ids.swap(pick.second, group.remaining + 1);
        group.remaining += 2;
    }
}
