//! Depth-first search that starts again in a new order whenever it meets many dead ends.
//!
//! One early mistake can hide a win behind a huge subtree, and a fresh start escapes it. Boards
//! that are proved lost are remembered across starts, so a proof of "impossible" loses little.

use super::bans::Bans;
use super::budget::Budget;
use super::memory::Memory;
use super::stock::{Pick, Stock};
use crate::rules::Dice;
use crate::rules::link::board::scatter;
use crate::rules::link::layout::{Id, Layout, Trail};
use crate::rules::link::urgency::Urgency;
use crate::rules::link::{Gravity, Mark, Pair};

/// The dead ends that the first start may meet. Each start has a 32nd more than the last.
const FIRST_PATIENCE: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Each pair is given where it stands when its turn comes.
    Solved(Vec<Pair>),
    Impossible,
    /// The search gave up.
    Unknown,
}

pub struct Search {
    layout: Layout,
    stock: Stock,
    trail: Trail,
    line: Vec<Move>,
    /// Only without gravity and fuses, where the order of two open pairs is of no account.
    bans: Option<Bans>,
    lost: Memory,
    /// Where tiles never change lanes, the set of those removed fixes the board. Its hash is then
    /// the key, which is known without making the move. Falling ice thaws by the order, too.
    removed: Option<u64>,
    budget: Budget,
    has_fuses: bool,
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
    /// Without gravity these are never wrong. With it they are no better than any other.
    Finishing,
    /// While a fuse burns, the pairs of this rank of urgency.
    Ranked(u8),
    Any,
    Done,
}

struct Move {
    cursor: Cursor,
    pair: Pair,
    trail_length: usize,
}

impl Search {
    pub fn new(layout: Layout, gravity: Gravity, budget: Budget) -> Self {
        let has = |is_it: fn(Mark) -> bool| layout.board().marks().any(|it| is_it(it.1));
        let has_fuses = has(|mark| mark.fuse().is_some());
        let lanes = if has(|mark| mark == Mark::Ice) { 0 } else { 1 };
        Self {
            has_fuses,
            stock: Stock::new(&layout),
            trail: Trail::new(),
            line: Vec::new(),
            bans: (gravity == Gravity::None && !has_fuses).then(|| Bans::new(layout.tiles().len())),
            lost: Memory::default(),
            removed: (gravity.passes().len() <= lanes).then_some(0),
            layout,
            budget,
        }
    }

    pub fn run(mut self, keep_going: &dyn Fn() -> bool) -> Verdict {
        let mut dice = Dice::new(0, 0);
        let mut patience = FIRST_PATIENCE;
        let mut lasting_bans = None;
        while !self.budget.is_spent() && keep_going() {
            self.stock.shuffle(&mut dice);
            self.budget.spend(2 * self.layout.tiles().len());
            if let Some(verdict) = self.attempt(patience) {
                return verdict;
            }
            while self.take_back().is_some() {}
            if let Some(bans) = &mut self.bans {
                bans.keep(lasting_bans.unwrap_or(0));
                // Most boards are decided at the first start, so probing waits until after it.
                if lasting_bans.is_none() {
                    bans.probe(&self.layout, &self.stock, &mut self.budget);
                    lasting_bans = Some(bans.count());
                }
                if bans.leave_no_hope(&self.layout, &self.stock, &mut self.budget) {
                    return Verdict::Impossible;
                }
            }
            patience += patience / FIRST_PATIENCE;
        }
        Verdict::Unknown
    }

    /// Gives up after `patience` dead ends.
    fn attempt(&mut self, mut patience: usize) -> Option<Verdict> {
        let mut cursor = self.new_cursor();
        while self.layout.board().count() > 0 {
            if self.advance(&mut cursor) {
                cursor = if self.play_unless_lost(cursor) {
                    self.new_cursor()
                } else {
                    self.learn_from_loss(cursor)
                };
            } else if cursor.round == Round::Done && patience > 0 {
                patience -= 1;
                self.lost.add(self.key());
                if let Some(bans) = &mut self.bans {
                    bans.keep(cursor.inherited_bans);
                }
                match self.take_back() {
                    Some(earlier) => cursor = self.learn_from_loss(earlier),
                    None => return Some(Verdict::Impossible),
                }
            } else {
                return None;
            }
        }
        Some(Verdict::Solved(self.line.iter().map(|step| step.pair).collect()))
    }

    fn new_cursor(&self) -> Cursor {
        Cursor {
            round: if self.bans.is_some() {
                Round::Finishing
            } else if self.has_fuses {
                Round::Ranked(0)
            } else {
                Round::Any
            },
            pick: Pick::default(),
            inherited_bans: self.bans.as_ref().map_or(0, Bans::count),
        }
    }

    /// Moves on to the next open pair, unless there is none or the budget is spent.
    fn advance(&mut self, cursor: &mut Cursor) -> bool {
        let urgency = self.has_fuses.then(|| Urgency::of(self.layout.board())).flatten();
        if self.has_fuses {
            self.budget.spend_on_copy(&self.layout);
        }
        while cursor.round != Round::Done && !self.budget.is_spent() {
            let round = match cursor.round {
                Round::Ranked(_) if urgency.is_none() => Round::Any,
                round => round,
            };
            let finishing = round == Round::Finishing;
            let most_left = if finishing { 4 } else { usize::MAX };
            let (layout, stock, bans) = (&self.layout, &self.stock, &self.bans);
            let wanted = |pick, a, b| {
                layout.connects(a, b)
                    && !bans.as_ref().is_some_and(|bans| bans.forbid(a, b))
                    && (!finishing || finishes_kind(layout, stock, pick))
                    && urgency
                        .as_ref()
                        .is_none_or(|it| round == Round::Ranked(it.rank(layout.pair([a, b]))))
            };
            if let Some(pick) = stock.find_after(cursor.pick, most_left, &mut self.budget, wanted) {
                cursor.pick = pick;
                return true;
            }
            if !self.budget.is_spent() {
                cursor.pick = Pick::default();
                cursor.round = match round {
                    Round::Finishing => Round::Any,
                    Round::Ranked(rank) if rank < Urgency::LAST_RANK => Round::Ranked(rank + 1),
                    _ => Round::Done,
                };
            }
        }
        false
    }

    fn play_unless_lost(&mut self, cursor: Cursor) -> bool {
        let ids = self.stock.ids(cursor.pick);
        let removed = self.removed.map(|hash| hash ^ hash_of(ids));
        self.budget.spend(4);
        if removed.is_some_and(|key| self.lost.holds(key)) {
            return false;
        }
        let trail_length = self.trail.len();
        self.line.push(Move { cursor, pair: self.layout.pair(ids), trail_length });
        self.removed = removed;
        self.stock.take(cursor.pick);
        self.layout.remove_for_now(ids, &mut self.trail);
        self.budget.spend_on_move(self.trail.len() - trail_length);
        self.budget.spend(self.layout.work_of_settling());
        let lost = self.lost.holds(self.key());
        if lost {
            self.take_back();
        }
        !lost
    }

    /// Gives the cursor of the board before the latest move.
    fn take_back(&mut self) -> Option<Cursor> {
        let Move { cursor, trail_length, .. } = self.line.pop()?;
        self.layout.restore(&mut self.trail, trail_length);
        self.stock.put_back(cursor.pick);
        self.removed = self.removed.map(|hash| hash ^ hash_of(self.stock.ids(cursor.pick)));
        Some(cursor)
    }

    /// The cursor's pair leads to a lost board.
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

    fn key(&self) -> u64 {
        self.removed.unwrap_or(self.layout.board().fingerprint())
    }
}

fn finishes_kind(layout: &Layout, stock: &Stock, pick: Pick) -> bool {
    stock.remaining(pick.group).len() == 2
        || stock.other_two(pick).is_some_and(|[a, b]| layout.connects(a, b))
}

fn hash_of([a, b]: [Id; 2]) -> u64 {
    scatter(a.into()) ^ scatter(b.into())
}
