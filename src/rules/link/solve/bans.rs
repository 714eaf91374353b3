//! What can be deduced when tiles do not fall.
//!
//! Removing tiles then never closes a path, so an open pair may as well be taken at once as
//! later. If taking it now loses, no winning line from here holds it at all: it is banned.

use super::budget::Budget;
use super::stock::Stock;
use crate::rules::link::layout::{Id, Layout};

pub struct Bans {
    by_tile: Vec<Vec<Id>>,
    in_order: Vec<[Id; 2]>,
}

impl Bans {
    pub fn new(tiles: usize) -> Self {
        Self { by_tile: vec![Vec::new(); tiles], in_order: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.in_order.len()
    }

    pub fn add(&mut self, [a, b]: [Id; 2]) {
        self.by_tile[usize::from(a)].push(b);
        self.by_tile[usize::from(b)].push(a);
        self.in_order.push([a, b]);
    }

    /// Lifts all but the first `count`.
    pub fn keep(&mut self, count: usize) {
        for id in self.in_order.drain(count..).flatten() {
            self.by_tile[usize::from(id)].pop();
        }
    }

    pub fn forbid(&self, a: Id, b: Id) -> bool {
        self.by_tile[usize::from(a)].contains(&b)
    }

    /// Four tiles of a kind can be paired in three ways. Bans each way that leaves no hope when it
    /// is assumed, until there is no more to ban.
    pub fn probe(&mut self, layout: &Layout, stock: &Stock, budget: &mut Budget) {
        let mut known = usize::MAX;
        while self.count() != known && !self.leave_no_hope(layout, stock, budget) {
            known = self.count();
            for group in 0..stock.groups() {
                let &[a, b, c, d] = stock.remaining(group) else {
                    continue;
                };
                let mut ways = [[[a, b], [c, d]], [[a, c], [b, d]], [[a, d], [b, c]]];
                for _ in 0..ways.len() {
                    ways.rotate_left(1);
                    let [way @ [[first, second], _], others @ ..] = ways;
                    if budget.is_spent() || self.forbid(first, second) {
                        continue;
                    }
                    let count = self.count();
                    others.into_iter().flatten().for_each(|ids| self.add(ids));
                    let hopeless = self.leave_no_hope(layout, stock, budget);
                    self.keep(count);
                    if hopeless {
                        way.into_iter().for_each(|ids| self.add(ids));
                    }
                }
            }
        }
    }

    /// Whether some tiles would be stuck even if a tile could serve as a partner any number of
    /// times. This sees a deadlock in one corner without trying every order of play elsewhere.
    /// It says no when the budget runs out.
    pub fn leave_no_hope(&self, layout: &Layout, stock: &Stock, budget: &mut Budget) -> bool {
        let cell = |id: Id| layout.tiles()[usize::from(id)].cell;
        let mut sight = layout.board().sight().clone();
        let mut stuck: Vec<(Id, &[Id])> = (0..stock.groups())
            .map(|group| stock.remaining(group))
            .flat_map(|twins| twins.iter().map(move |&id| (id, twins)))
            .collect();
        budget.spend_on_copy(layout);
        loop {
            let before = stuck.len();
            stuck.retain(|&(id, twins)| {
                let is_partner = |&twin: &Id| {
                    twin != id && sight.connects(cell(id), cell(twin)) && !self.forbid(id, twin)
                };
                let freed = budget.is_spent() || twins.iter().any(is_partner);
                budget.spend(twins.len());
                if freed {
                    sight.set_blocked(cell(id), false);
                    budget.spend(4);
                }
                !freed
            });
            if stuck.is_empty() || stuck.len() == before {
                return !stuck.is_empty();
            }
        }
    }
}
