//! The winning lines that are known so far, so that most hints need no search.

use std::collections::HashMap;

use super::layout::{Id, Layout};
use super::{Board, Effort, Game, Gravity, Pair, Verdict, deal, solve_while};

/// These two bound the wait when a game is resumed, and when a lost one is taken back.
const MOST_REFRESHES_RECOVERED: usize = 16;
const MOST_SEARCHES_GIVEN_UP: usize = 40;

/// It serves one game, and so one gravity.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// By a board's fingerprint. Each pair leads to the empty board, or to another that is here.
    winning_pairs: HashMap<u64, Pair>,
}

impl Guide {
    /// Knows the lines of this stage's deal and of its latest refreshes.
    pub fn recover(game: &Game, seed: u32) -> Self {
        let mut guide = Self::default();
        let opening = deal(game.plan(), seed, game.stage());
        let refreshes = game.past_refreshes(seed).take(MOST_REFRESHES_RECOVERED);
        for deal in refreshes.chain([opening]) {
            guide.learn(&deal.board, game.plan().rules.gravity, &deal.line);
        }
        guide
    }

    /// A line that does not clear the board is ignored.
    pub fn learn(&mut self, board: &Board, gravity: Gravity, line: &[Pair]) {
        let mut line = line.iter();
        self.learn_by_playing(Layout::new(board.clone(), gravity), |layout| {
            layout.joined(*line.next()?)
        });
    }

    /// A pair after which the board can still be cleared.
    pub fn next(&self, board: &Board) -> Option<Pair> {
        let pair = self.winning_pairs.get(&board.fingerprint())?;
        board.joins(*pair).then_some(*pair)
    }

    /// Tries to mend the line from `before` around a pair that the player chose instead: the two
    /// partners that it leaves are paired, and a pair that is not open yet waits until it is.
    pub fn played(&mut self, before: &Board, gravity: Gravity, pair: Pair) {
        let mut layout = Layout::new(before.clone(), gravity);
        let Some(chosen) = layout.joined(pair).filter(|_| self.next(before) != Some(pair)) else {
            return;
        };
        let mut waiting = Vec::new();
        let mut partner = None;
        for (ids, _) in self.follow(layout.clone()) {
            match ids.map(|id| chosen.contains(&id)) {
                [false, false] => waiting.push(ids),
                [true, true] => {}
                [first_is_gone, _] => {
                    let single = ids[usize::from(first_is_gone)];
                    waiting.extend(partner.replace(single).map(|other| [other, single]));
                }
            }
        }
        layout.remove(chosen);
        self.learn_by_playing(layout, |layout| {
            let open = waiting.iter().position(|&[a, b]| layout.connects(a, b))?;
            Some(waiting.remove(open))
        });
    }

    fn learn_by_playing(
        &mut self,
        mut layout: Layout,
        mut choose: impl FnMut(&Layout) -> Option<[Id; 2]>,
    ) {
        let mut steps = Vec::new();
        while let Some(ids) = choose(&layout) {
            steps.push((layout.board().fingerprint(), layout.pair(ids)));
            layout.remove(ids);
        }
        if layout.board().count() == 0 {
            self.winning_pairs.extend(steps);
        }
    }

    fn follow(&self, mut layout: Layout) -> impl Iterator<Item = ([Id; 2], Pair)> {
        std::iter::from_fn(move || {
            let pair = self.next(layout.board())?;
            let ids = layout.joined(pair)?;
            layout.remove(ids);
            Some((ids, pair))
        })
    }
}

/// The fewest undos to a board that is proved clearable, and its line. `earlier` is what one, two
/// and more undos would show. `None` too, once `keep_going` says no.
pub fn last_winnable(
    earlier: &[Board],
    gravity: Gravity,
    guide: &Guide,
    keep_going: &dyn Fn() -> bool,
) -> Option<(u32, Vec<Pair>)> {
    let mut given_up = 0;
    for (undos, board) in (1..).zip(earlier) {
        // Or a board whose search was cut short would be passed over for an earlier one.
        if !keep_going() {
            return None;
        }
        if guide.next(board).is_some() {
            let line = guide.follow(Layout::new(board.clone(), gravity));
            return Some((undos, line.map(|(_, pair)| pair).collect()));
        }
        if given_up < MOST_SEARCHES_GIVEN_UP {
            match solve_while(board, gravity, Effort::Hint, keep_going) {
                Verdict::Solved(line) => return Some((undos, line)),
                Verdict::Impossible => {}
                Verdict::Unknown => given_up += 1,
            }
        }
    }
    None
}
