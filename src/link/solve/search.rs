//! Depth-first search that starts again in a new order whenever it meets many dead ends.
//!
//! One early mistake can hide a win behind a huge subtree, and a fresh start escapes it. Boards
//! that are proved lost are remembered across starts, so a proof of "impossible" loses little.

use std::collections::HashSet;

use super::Verdict;
use super::bans::Bans;
use super::stock::{Pick, Stock};
use crate::link::layout::{Layout, Trail};
use crate::link::{Gravity, Pair};
use crate::play::Dice;

const FIRST_PATIENCE: usize = 30;
/// Keeps the memory under 100 MB.
const MOST_LOST_BOARDS: usize = 3_500_000;
/// What a move costs of the budget, and what each cell that it changes adds.
const MOVE_COST: i64 = 12;
const CHANGE_COST: i64 = 3;

pub struct Search {
    layout: Layout,
    stock: Stock,
    trail: Trail,
    line: Vec<Move>,
    /// Only without gravity.
    bans: Option<Bans>,
    /// Fingerprints.
    lost: HashSet<u64>,
    budget: i64,
}

/// How far the pairs of one board have been tried.
#[derive(Clone, Copy)]
struct Cursor {
    round: Round,
    pick: Pick,
    inherited_bans: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Round {
    /// Pairs that finish their kind: its last two, or two of four whose others are open too.
    /// Without gravity these are never wrong. With it they are only likely to be right.
    Finishing,
    Others,
    Done,
}

struct Move {
    cursor: Cursor,
    pair: Pair,
    trail_length: usize,
}

impl Search {
    pub fn new(layout: Layout, gravity: Gravity, budget: i64) -> Self {
        Self {
            stock: Stock::new(&layout),
            trail: Trail::new(),
            line: Vec::new(),
            bans: (gravity == Gravity::None).then(|| Bans::new(layout.tiles().len())),
            lost: HashSet::new(),
            layout,
            budget,
        }
    }

    pub fn run(mut self) -> Verdict {
        let mut dice = Dice::new(0, 0);
        let mut patience = FIRST_PATIENCE;
        while self.budget > 0 {
            self.stock.shuffle(&mut dice);
            self.budget -= 2 * self.layout.tiles().len() as i64;
            if let Some(verdict) = self.attempt(patience) {
                return verdict;
            }
            while self.take_back().is_some() {}
            self.keep_bans(0);
            patience += patience / 16;
        }
        Verdict::Unknown
    }

    /// Gives up after `patience` dead ends.
    fn attempt(&mut self, mut patience: usize) -> Option<Verdict> {
        let mut cursor = self.new_cursor();
        while self.layout.board().count() > 0 {
            if self.advance(&mut cursor) {
                self.play(cursor);
                if !self.lost.contains(&self.layout.board().fingerprint()) {
                    cursor = self.new_cursor();
                    continue;
                }
            } else if cursor.round == Round::Done && patience > 0 {
                patience -= 1;
                self.remember_as_lost();
                self.keep_bans(cursor.inherited_bans);
            } else {
                return None;
            }
            match self.take_back() {
                Some(earlier) => cursor = self.learn_from_loss(earlier),
                None => return Some(Verdict::Impossible),
            }
        }
        Some(Verdict::Solved(
            self.line.iter().map(|step| step.pair).collect(),
        ))
    }

    fn new_cursor(&self) -> Cursor {
        Cursor {
            round: Round::Finishing,
            pick: Pick::default(),
            inherited_bans: self.bans.as_ref().map_or(0, Bans::count),
        }
    }

    /// Moves on to the next open pair, unless there is none or the budget is spent.
    fn advance(&mut self, cursor: &mut Cursor) -> bool {
        while cursor.round != Round::Done && self.budget > 0 {
            let group = cursor.pick.group;
            if group == self.stock.groups() {
                cursor.pick = Pick::default();
                cursor.round = if cursor.round == Round::Finishing {
                    Round::Others
                } else {
                    Round::Done
                };
            } else if self.advance_in_group(cursor) {
                return true;
            } else {
                cursor.pick = Pick {
                    group: group + 1,
                    ..Pick::default()
                };
                self.budget -= 1;
            }
        }
        false
    }

    fn advance_in_group(&mut self, Cursor { round, pick, .. }: &mut Cursor) -> bool {
        let ids = self.stock.remaining(pick.group);
        let finishing = *round == Round::Finishing;
        if (finishing && ids.len() > 4) || (!finishing && ids.len() < 4) {
            return false;
        }
        while pick.first + 1 < ids.len() && self.budget > 0 {
            pick.second += 1;
            if pick.second == ids.len() {
                pick.first += 1;
                pick.second = pick.first;
                continue;
            }
            self.budget -= 1;
            let (a, b) = (ids[pick.first], ids[pick.second]);
            if self.layout.connects(a, b)
                && !self.bans.as_ref().is_some_and(|bans| bans.forbid(a, b))
                && self.finishes_kind(*pick) == finishing
            {
                return true;
            }
        }
        false
    }

    fn finishes_kind(&self, pick: Pick) -> bool {
        self.stock.remaining(pick.group).len() == 2
            || (self.stock.other_two(pick)).is_some_and(|[a, b]| self.layout.connects(a, b))
    }

    fn play(&mut self, cursor: Cursor) {
        let ids = self.stock.ids(cursor.pick);
        let trail_length = self.trail.len();
        self.line.push(Move {
            cursor,
            pair: self.layout.pair(ids),
            trail_length,
        });
        self.stock.take(cursor.pick);
        self.layout.remove_for_now(ids, &mut self.trail);
        self.budget -= MOVE_COST + CHANGE_COST * (self.trail.len() - trail_length) as i64;
    }

    /// Gives the cursor of the board before the latest move.
    fn take_back(&mut self) -> Option<Cursor> {
        let latest = self.line.pop()?;
        self.layout.restore(&mut self.trail, latest.trail_length);
        self.stock.put_back(latest.cursor.pick);
        Some(latest.cursor)
    }

    /// The cursor's pair has led to a lost board.
    fn learn_from_loss(&mut self, mut cursor: Cursor) -> Cursor {
        let Some(bans) = &mut self.bans else {
            return cursor;
        };
        bans.add(self.stock.ids(cursor.pick));
        if let Some(others) = self.stock.other_two(cursor.pick) {
            bans.add(others);
        }
        if cursor.round == Round::Finishing
            || bans.leave_no_hope(&self.layout, &self.stock, &mut self.budget)
        {
            cursor.round = Round::Done;
        }
        cursor
    }

    fn keep_bans(&mut self, count: usize) {
        if let Some(bans) = &mut self.bans {
            bans.keep(count);
        }
    }

    fn remember_as_lost(&mut self) {
        if self.lost.len() == MOST_LOST_BOARDS {
            self.lost.clear();
        }
        self.lost.insert(self.layout.board().fingerprint());
    }
}
