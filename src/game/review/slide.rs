//! The fewest moves left after each move of a sliding puzzle.

use crate::game::Action;
use crate::rules::slide::{self, Board, Event, Game, Solver};
use crate::rules::{Millis, Step};

/// For one position: some eight seconds of one core, which no 4×4 that was measured has needed.
const BUDGET: u64 = 300_000_000;
/// How many positions of a game are solved for the estimates of all, and their cells at the most.
const SAMPLES: usize = 60;
const SAMPLED_CELLS: usize = 6000;
/// More than any board that can be proved needs.
const FARTHEST: u32 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlideReview {
    /// The scramble, and then one for each step that moved tiles.
    pub positions: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub step: usize,
    pub at: Millis,
    /// How many tiles the step moved.
    pub slid: u8,
    /// Whether they are among the game's moves: an undo is not, and nor is what it took back.
    pub counts: bool,
    /// With the later boards of a relay or a marathon.
    pub left: Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Left {
    Pending,
    /// The search gave up.
    Unknown,
    Proved(u32),
    About(u32),
}

impl Left {
    pub fn moves(self) -> Option<u32> {
        match self {
            Self::Proved(moves) | Self::About(moves) => Some(moves),
            Self::Pending | Self::Unknown => None,
        }
    }

    fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Proved(one), Self::Proved(other)) => Self::Proved(one + other),
            _ => self.moves().zip(other.moves()).map_or(Self::Unknown, |(a, b)| Self::About(a + b)),
        }
    }
}

impl SlideReview {
    pub fn moves(&self) -> u32 {
        self.positions.iter().filter(|it| it.counts).map(|it| u32::from(it.slid)).sum()
    }

    /// How many of the moves that led to this position went away from the goal, as far as that
    /// is proved. Each costs two: itself, and one to make up for it.
    pub fn wasted(&self, index: usize) -> u32 {
        let Position { left, slid, counts, .. } = self.positions[index];
        match (self.positions[index.saturating_sub(1)].left, left) {
            (Left::Proved(before), Left::Proved(after)) if counts => {
                (after + u32::from(slid)).saturating_sub(before) / 2
            }
            _ => 0,
        }
    }
}

/// The positions of one board, each with the number of tiles that move to leave it.
type Trail = Vec<(Board, u8)>;

/// `report` is given the review so far, at first and whenever a position is settled.
pub fn review(
    mut game: Game,
    steps: &[Step<Action>],
    solver: &Solver,
    keep_going: &dyn Fn() -> bool,
    report: &dyn Fn(&SlideReview),
) -> SlideReview {
    let position =
        |step, at, slid, counts| Position { step, at, slid, counts, left: Left::Pending };
    let mut review = SlideReview { positions: vec![position(0, 0, 0, false)] };
    let mut trails = vec![Trail::new(); game.boards()];
    for (number, step) in (1..).zip(steps) {
        let (before, stage) = (game.board().clone(), game.stage());
        if let Action::Slide(action) = &step.action
            && let Ok([Event::Slid { tiles }, ..]) = game.apply(step.at, action).as_deref()
        {
            trails[stage].push((before, *tiles));
            let is_undo = *action == slide::Action::Undo;
            if is_undo && let Some(undone) = review.positions.iter_mut().rfind(|it| it.counts) {
                undone.counts = false;
            }
            review.positions.push(position(number, step.at, *tiles, !is_undo));
        }
    }
    trails[game.stage()].push((game.board().clone(), 0));
    let samples = (SAMPLES.min(SAMPLED_CELLS / game.board().size().area()) / trails.len()).max(4);
    let (mut end, mut later) = (review.positions.len(), Left::Proved(0));
    report(&review);
    for trail in trails.iter().rev().filter(|trail| !trail.is_empty()) {
        let first = end - trail.len();
        let mut found = |index: usize, left: Left| {
            review.positions[first + index].left = left.and(later);
            report(&review);
        };
        if Solver::can_prove(trail[0].0.size()) {
            prove(trail, solver, keep_going, &mut found)
        } else {
            estimate(trail, samples, solver, keep_going, &mut found)
        }
        (end, later) = (first, review.positions[first].left);
    }
    review
}

/// Goes backward: a position is as near to the one after it as the tiles that moved between them.
fn prove(
    trail: &Trail,
    solver: &Solver,
    keep_going: &dyn Fn() -> bool,
    found: &mut dyn FnMut(usize, Left),
) {
    // A lesson's last position is not the goal.
    let is_left_solved = trail.last().is_some_and(|&(_, slid)| slid > 0);
    let (mut least, mut most) = (0u32, if is_left_solved { 0 } else { FARTHEST });
    for (index, (board, slid)) in trail.iter().enumerate().rev() {
        if !keep_going() {
            return;
        }
        (least, most) = (least.saturating_sub((*slid).into()), most + u32::from(*slid));
        let moves = solver.fewest(board, least..=most, BUDGET, &mut |_| keep_going());
        if let Some(moves) = moves {
            (least, most) = (moves, moves);
        }
        found(index, moves.map_or(Left::Unknown, Left::Proved));
    }
}

/// Finds a short solution of some positions. Between them, what such a solution adds to the
/// tiles' distances from home is taken to change evenly.
///
/// No estimate is above a solution that is known: the player's own moves lead from any position to
/// the goal, to a position that was solved, and back to the scramble.
fn estimate(
    trail: &Trail,
    samples: usize,
    solver: &Solver,
    keep_going: &dyn Fn() -> bool,
    found: &mut dyn FnMut(usize, Left),
) {
    let scramble = &trail[0].0;
    let best = solver.shorter_while(scramble, keep_going);
    let excess_of =
        |moves: usize, board: &Board| moves.saturating_sub(board.distance() as usize) as f64;
    // The samples get only a quick search, which overshoots the more the further from home it starts.
    let quick = excess_of(solver.short(scramble).tiles.len(), scramble).max(1.0);
    let overshoot = (1.0 - excess_of(best.tiles.len(), scramble) / quick).max(0.0);
    let farthest = f64::from(scramble.distance().max(1));

    let slid = |index: usize| u32::from(trail[index].1);
    let mut lefts = vec![Left::Pending; trail.len()];
    // A lesson's last position is not the goal.
    let mut ahead = (slid(trail.len() - 1) > 0).then_some(0);
    let (mut next, mut next_excess) = (trail.len(), 0.0);
    let sampled = (1..trail.len()).rev().step_by(trail.len().div_ceil(samples)).chain([0]);
    for index in sampled.take_while(|_| keep_going()) {
        let board = &trail[index].0;
        let solution = if index == 0 { best.clone() } else { solver.short(board) };
        let mut excess = excess_of(solution.tiles.len(), board);
        if index > 0 && !solution.optimal {
            excess *= 1.0 - overshoot * (f64::from(board.distance()) / farthest).min(1.0);
        }
        for at in (index..next).rev() {
            let share = (at - index) as f64 / (next - index) as f64;
            let guess = trail[at].0.distance() + (excess + (next_excess - excess) * share) as u32;
            let left = ahead.map_or(guess, |it| guess.min(it + slid(at)));
            let is_proved = at == index && solution.optimal;
            lefts[at] = if is_proved { Left::Proved(guess) } else { Left::About(left) };
            ahead = lefts[at].moves();
            found(at, lefts[at]);
        }
        (next, next_excess) = (index, excess);
    }
    // What was learnt of earlier positions bounds the later ones too.
    for at in 1..trail.len() {
        if let (Some(before), Left::About(left)) = (lefts[at - 1].moves(), lefts[at])
            && before + slid(at - 1) < left
        {
            lefts[at] = Left::About(before + slid(at - 1));
            found(at, lefts[at]);
        }
    }
}
