//! One start of a depth-first search. What it proves lost is kept for the next.

use super::super::budget::Budget;
use super::super::memory::Memory;
use super::super::search::Verdict;
use super::frame::{Frame, Spot};
use super::position::Position;
use super::promise::promise;
use super::survey::Survey;
use crate::rules::link::board::scatter;

/// The most that chance takes from a move's promise, so that dives differ.
const LUCK: u64 = 24;

/// Weighing moves takes about one part of the work in so many.
const CARE_SHARE: usize = 4;
/// With more pairs open, weighing them is dear and the choice matters little.
const MOST_WEIGHED: usize = 64;

pub struct Diver<'a> {
    pub budget: Budget,
    frame: &'a Frame,
    lost: Memory,
    survey: Survey,
    /// Those of every position on the way down.
    moves: Vec<Move>,
    /// Changes the order of the moves from one dive to the next.
    salt: u64,
    /// The dead ends that this dive has met, and may meet.
    dead_ends: usize,
    patience: usize,
    /// Whether this dive weighs its moves, or leaves their order to chance.
    is_careful: bool,
    /// No later dive is careful, until the budget has fallen to this.
    careless_until: usize,
}

#[derive(Clone, Copy)]
struct Move {
    pair: [Spot; 2],
    /// Of the position that it leads to.
    key: u64,
    /// The lowest is tried first.
    rank: i32,
}

impl<'a> Diver<'a> {
    pub fn new(frame: &'a Frame, budget: Budget) -> Self {
        Self {
            budget,
            frame,
            lost: Memory::default(),
            survey: Survey::new(),
            moves: Vec::new(),
            salt: 0,
            dead_ends: 0,
            patience: 0,
            is_careful: false,
            careless_until: usize::MAX,
        }
    }

    /// Gives up after `patience` dead ends.
    pub fn dive(&mut self, start: &Position, patience: usize) -> Verdict {
        (self.salt, self.dead_ends, self.patience) = (scatter(self.salt) >> 1, 0, patience);
        self.moves.clear();
        self.is_careful = self.budget.left() <= self.careless_until;
        self.careless_until = self.careless_until.min(self.budget.left());
        let mut verdict = self.visit(start);
        if let Verdict::Solved(line) = &mut verdict {
            line.reverse();
        }
        verdict
    }

    /// A line comes last pair first.
    fn visit(&mut self, position: &Position) -> Verdict {
        if position.is_clear() {
            return Verdict::Solved(Vec::new());
        } else if self.dead_ends > self.patience || self.budget.is_spent() {
            return Verdict::Unknown;
        }
        let first = self.moves.len();
        self.add_moves(position);
        // Only the first way down is chosen. After a dead end, most moves get tried anyway.
        if self.dead_ends == 0 && self.moves.len() > first + 1 {
            self.order_moves(position, first);
        }
        for place in first..self.moves.len() {
            let Move { pair, key, .. } = self.moves[place];
            // It may have been reached since, by way of an earlier move.
            if self.lost.holds(key) {
                continue;
            }
            match self.visit(&position.after(pair, self.frame)) {
                Verdict::Impossible => self.lost.add(key),
                Verdict::Solved(mut line) => {
                    line.push(self.frame.pair(pair));
                    return Verdict::Solved(line);
                }
                Verdict::Unknown => return Verdict::Unknown,
            }
        }
        self.moves.truncate(first);
        self.dead_ends += 1;
        Verdict::Impossible
    }

    /// Those that are not known to lose.
    fn add_moves(&mut self, position: &Position) {
        self.survey.take_moves(position, self.frame, &mut self.budget);
        for (&pair, &key) in self.survey.pairs.iter().zip(&self.survey.keys) {
            if !self.lost.holds(key) {
                self.moves.push(Move { pair, key, rank: 0 });
            }
        }
    }

    fn order_moves(&mut self, position: &Position, first: usize) {
        let (frame, left) = (self.frame, self.budget.left());
        let is_careful = self.is_careful && self.moves.len() - first <= MOST_WEIGHED;
        for step in &mut self.moves[first..] {
            // A kind keeps its luck all the way down, so a dive tends to finish the kinds it starts.
            let kind = position.kinds[usize::from(step.pair[0])];
            step.rank = (scatter(self.salt ^ u64::from(kind)) % LUCK) as i32;
            if is_careful {
                let next = position.after(step.pair, frame);
                self.survey.take(&next, frame, &mut self.budget);
                self.budget.spend(frame.chunks);
                step.rank -= promise(&next, &self.survey, frame);
            }
        }
        let work = left - self.budget.left();
        self.careless_until = self.careless_until.saturating_sub(CARE_SHARE * work);
        self.moves[first..].sort_by_key(|step| step.rank);
    }
}
