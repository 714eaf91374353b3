//! How the gap gets about without disturbing what is done.

use std::collections::VecDeque;
use std::collections::hash_map::{Entry, HashMap};
use std::hash::Hash;
use std::iter;

use super::advice::{Advice, Aim};
use crate::rules::Cell;
use crate::rules::slide::{Board, Tile};

/// The advice to send the gap along a route, whose last cell holds the tile that matters.
pub fn advise(
    board: &Board,
    aim: Aim,
    target: Cell,
    route: Vec<Cell>,
    spared: Option<Tile>,
) -> Option<Advice> {
    let (&from, before) = route.split_last()?;
    let to = before.last().copied().unwrap_or(board.gap());
    Some(Advice {
        aim,
        tile: board.tile(from)?,
        target,
        direction: from.direction_to(to)?,
        spared: spared.filter(|_| route.len() > 1),
        route,
    })
}

/// The shortest route that brings a tile one cell nearer to its target, over open cells only.
pub fn nearer(
    board: &Board,
    tile: Tile,
    target: Cell,
    is_open: &dyn Fn(Cell) -> bool,
) -> Option<Vec<Cell>> {
    let (size, at) = (board.size(), board.cell_of(tile));
    let next = |gap| size.neighbours(gap).filter(move |&cell| cell != at && is_open(cell));
    let is_ahead = |gap: Cell| gap.steps_to(at) == 1 && gap.steps_to(target) < at.steps_to(target);
    let mut route = shortest(board.gap(), next, is_ahead)?;
    route.push(at);
    Some(route)
}

/// The states after `start` on a shortest way to a goal, by breadth-first search.
pub fn shortest<S: Copy + Eq + Hash, I: Iterator<Item = S>>(
    start: S,
    next: impl Fn(S) -> I,
    is_goal: impl Fn(S) -> bool,
) -> Option<Vec<S>> {
    let mut came_from = HashMap::from([(start, start)]);
    let mut queue = VecDeque::from([start]);
    while let Some(state) = queue.pop_front() {
        if is_goal(state) {
            let back = iter::successors(Some(state), |state| came_from.get(state).copied());
            let mut way: Vec<S> = back.take_while(|&state| state != start).collect();
            way.reverse();
            return Some(way);
        }
        for after in next(state) {
            if let Entry::Vacant(entry) = came_from.entry(after) {
                entry.insert(state);
                queue.push_back(after);
            }
        }
    }
    None
}
