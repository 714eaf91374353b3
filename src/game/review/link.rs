//! The time for each pair of a link-match game, and the moves that lost its board.

use std::cmp::Reverse;

use crate::game;
use crate::rules::link::{
    Action, Board, Effort, Game, Gravity, Pair, Status, Verdict, solve_while,
};
use crate::rules::{Cell, Millis, Step};

const LONGEST: usize = 3;
/// How often quick searches may give up on one run of moves, before a shared one is tried.
const FIRST_PATIENCE: usize = 2;
/// Where none can be shared: each effort, and how often it may give up on one run of moves.
const EFFORTS: [(Effort, usize); 2] = [(Effort::Hint, 12), (Effort::Thorough, 3)];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LinkReview {
    pub pairs: Vec<Found>,
    /// The longest first.
    pub searches: Vec<Search>,
    /// In order. A refresh or an undo may save a board, so there can be several.
    pub losses: Vec<Loss>,
    /// Whether losses were sought. They are not if the goal is less than a clear board.
    pub is_judged: bool,
    /// What ended the game, if it was lost.
    pub defeat: Option<Defeat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defeat {
    /// The last one.
    pub step: usize,
    pub pairs_left: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// So long after the board last changed, with these pairs open.
    TimeUp(Millis, Vec<Pair>),
    /// Where its tile stood before the last step.
    Fuse(Cell),
    /// No pair and no refresh were left.
    Stuck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub step: usize,
    pub pair: Pair,
    /// Since the board last changed.
    pub ms: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub found: Found,
    /// All the pairs that could have been joined.
    pub open: Vec<Pair>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The board could be cleared before this step, as by `kept`, and not after it.
    At { step: usize, kept: Pair },
    /// It could not be cleared as it was given.
    FromTheStart,
    /// The search gave up on the position after this step. `by` is one that is proved lost.
    Unknown { from: usize, by: Option<usize> },
}

/// A board, and the step that made it.
type Position = (usize, Board);

impl LinkReview {
    /// The step that first lost the board, if that is proved.
    pub fn lost_at(&self) -> Option<(usize, Pair)> {
        self.losses.iter().find_map(|loss| match *loss {
            Loss::At { step, kept } => Some((step, kept)),
            Loss::FromTheStart | Loss::Unknown { .. } => None,
        })
    }
    /// How many pairs have been joined after this step.
    pub fn joined_by(&self, step: usize) -> usize {
        self.pairs.partition_point(|found| found.step <= step)
    }
}

/// `report` is given the review so far, before each run of moves is searched.
pub fn review(
    mut game: Game,
    steps: &[Step<game::Action>],
    keep_going: &dyn Fn() -> bool,
    report: &dyn Fn(&LinkReview),
) -> LinkReview {
    let is_judged = game.plan().rules.goal.is_clear();
    let mut review = LinkReview { is_judged, ..LinkReview::default() };
    // Within a run, only joined pairs go. So once its board is lost, it stays lost.
    let mut runs = vec![(game.plan().rules.gravity, vec![(0, game.board().clone())])];
    let (mut longest, mut changed_at) = (Vec::<(Found, Board)>::new(), 0);
    for (step, Step { at, action }) in (1..).zip(steps) {
        let before = game.board().clone();
        let game::Action::Link(action) = action else {
            continue;
        };
        if game.apply(*at, action).is_err() {
            continue;
        }
        // More time takes a defeat back.
        review.defeat = None;
        if game.status() == Status::Lost {
            let cause = match shortest_fuse_left(&before, action) {
                Some(cell) if game.board().is_burnt() => Cause::Fuse(cell),
                _ if game.is_stuck() => Cause::Stuck,
                _ => Cause::TimeUp(game.ms().saturating_sub(changed_at), before.pairs()),
            };
            review.defeat = Some(Defeat { step, pairs_left: game.board().count() / 2, cause });
        }
        if *game.board() == before {
            continue;
        }
        if let Action::Pair(pair) = *action {
            let found = Found { step, pair, ms: at - changed_at };
            review.pairs.push(found);
            longest.push((found, before));
            longest.sort_by_key(|(found, _)| Reverse(found.ms));
            longest.truncate(LONGEST);
        }
        // A handicap clears its pair unasked, so the player's search goes on through it.
        if !matches!(action, Action::Help(_)) {
            changed_at = *at;
        }
        let position = (step, game.board().clone());
        match (action, runs.last_mut()) {
            (Action::Pair(_) | Action::Help(_), Some((_, run))) => run.push(position),
            _ => runs.push((game.plan().rules.gravity, vec![position])),
        }
    }
    let search = |(found, board): (Found, Board)| Search { found, open: board.pairs() };
    review.searches = longest.into_iter().map(search).collect();
    let mut before = None;
    for (gravity, run) in runs.iter().filter(|_| is_judged) {
        report(&review);
        let Bounds { open, kept, lost } = bounds(run, *gravity, keep_going);
        let (last, kept) = (run.len() - 1, if open == 0 { before } else { kept });
        review.losses.extend(match (kept, run.get(open)) {
            (_, None) => None,
            (_, Some(&(from, _))) if lost > open => {
                Some(Loss::Unknown { from, by: run.get(lost).map(|it| it.0) })
            }
            (Some(kept), Some(&(step, _))) => Some(Loss::At { step, kept }),
            (None, Some((0, _))) => Some(Loss::FromTheStart),
            // It was lost already, and this undo or refresh has not saved it.
            (None, Some(_)) => None,
        });
        before = kept.filter(|_| open > last);
    }
    review
}

/// Of the tiles that the action does not clear.
fn shortest_fuse_left(board: &Board, action: &Action) -> Option<Cell> {
    let is_cleared = |cell| match action {
        Action::Pair(pair) | Action::Bomb(pair) | Action::Help(pair) => {
            [pair.from, pair.to].contains(&cell)
        }
        _ => false,
    };
    let fuses = board.marks().filter_map(|(cell, mark)| Some((mark.fuse()?, cell)));
    fuses.filter(|it| !is_cleared(it.1)).min_by_key(|it| it.0).map(|it| it.1)
}

/// What is proved of a run.
struct Bounds {
    /// The positions before this one can be cleared, the last of them by `kept`.
    open: usize,
    kept: Option<Pair>,
    /// This one and those after it cannot.
    lost: usize,
}

impl Bounds {
    /// Whether the verdict on this position decides it.
    fn learn(&mut self, index: usize, verdict: Verdict) -> bool {
        match verdict {
            Verdict::Solved(line) => (self.open, self.kept) = (index + 1, line.first().copied()),
            Verdict::Impossible => self.lost = self.lost.min(index),
            Verdict::Unknown => return false,
        }
        true
    }
}

/// Quick searches come first, and settle most runs. What they leave gets one thorough search if
/// its positions can share one, and otherwise several.
fn bounds(run: &[Position], gravity: Gravity, keep_going: &dyn Fn() -> bool) -> Bounds {
    let mut known = Bounds { open: 0, kept: None, lost: run.len() };
    let solve = |index: usize, effort| solve_while(&run[index].1, gravity, effort, keep_going);
    // A position that is given up on is more often lost than not, so the search goes on before it.
    let mut given_up = Vec::new();
    while given_up.len() < FIRST_PATIENCE && keep_going() {
        let end = given_up.iter().copied().fold(known.lost, usize::min);
        let Some(index) = next_to_solve(known.open..end, run) else {
            break;
        };
        if !known.learn(index, solve(index, Effort::Hint)) {
            given_up.push(index);
        }
    }
    let boards: Vec<&Board> = run[known.open..known.lost].iter().map(|it| &it.1).collect();
    if let Some(verdicts) = Effort::Thorough.share_among(&boards, gravity, keep_going) {
        for (index, verdict) in (known.open..).zip(verdicts) {
            known.learn(index, verdict);
        }
        return known;
    }
    for (effort, patience) in EFFORTS {
        while given_up.len() < patience && keep_going() {
            let doubtful = (known.open..known.lost).filter(|it| !given_up.contains(it));
            let Some(index) = next_to_solve(doubtful, run) else {
                break;
            };
            if !known.learn(index, solve(index, effort)) {
                given_up.push(index);
            }
        }
        given_up.clear();
    }
    known
}

/// A step of a binary search.
fn next_to_solve(doubtful: impl Iterator<Item = usize>, run: &[Position]) -> Option<usize> {
    let doubtful: Vec<usize> = doubtful.collect();
    // Most runs end well, and their last position is the easiest.
    let last = doubtful.last().filter(|&&index| index + 1 == run.len());
    last.or(doubtful.get(doubtful.len() / 2)).copied()
}
