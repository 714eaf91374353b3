//! The remaining tiles, kind by kind, and a place in the list of their pairs.

use std::collections::BTreeMap;

use super::budget::Budget;
use crate::rules::Dice;
use crate::rules::link::layout::{Id, Layout};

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
        let group = |ids: Vec<Id>| Group { remaining: ids.len(), ids };
        Self { groups: by_kind.into_values().map(group).collect() }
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

    /// The first wanted pair after `last`, among the kinds with at most so many tiles left. The
    /// default pick comes before them all. `None` too when the budget runs out.
    pub fn find_after(
        &self,
        last: Pick,
        most_left: usize,
        budget: &mut Budget,
        wanted: impl Fn(Pick, Id, Id) -> bool,
    ) -> Option<Pick> {
        let Pick { mut first, mut second, .. } = last;
        for group in last.group..self.groups.len() {
            let ids = self.remaining(group);
            while ids.len() <= most_left && first + 1 < ids.len() {
                let found = (second + 1..ids.len())
                    .map(|second| Pick { group, first, second })
                    .find(|&pick| wanted(pick, ids[first], ids[pick.second]));
                budget.spend(found.map_or(ids.len() - 1, |pick| pick.second) - second);
                if found.is_some() || budget.is_spent() {
                    return found;
                }
                first += 1;
                second = first;
            }
            budget.spend(1);
            (first, second) = (0, 0);
        }
        None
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
