//! Refreshes, which can be cleared from any position.
//!
//! Marks travel with their tiles, so a marked board cannot swap faces as a deal does. Its pairs are
//! laid along a line that clears the bare outline. Where that leaves no way, the marks relent: ice
//! melts, a lock opens, a fuse grows, and tiles that stones keep apart go to other cells.

use super::deal::{deal, dice};
use super::dealer::{Deal, Dealer};
use super::layout::Layout;
use super::{Board, Gravity, Mark, Plan, Word};
use crate::rules::Dice;

const TRIES: usize = 16;
/// A fuse is laid this many pairs before it is due, where it can be.
const FUSE_MARGIN: u16 = 2;

/// The stage's refresh after `earlier` others. It depends on a board's outline and tiles but not
/// on their order, so the refreshed board is enough to find its line again.
pub(super) fn refresh(board: &Board, plan: &Plan, seed: u32, stage: u8, earlier: usize) -> Deal {
    let (gravity, mut dice) = (plan.rules.gravity, dice(seed, stage, earlier + 1));
    let outline = bare(board);
    let line =
        |dice: &mut Dice| Dealer::new(&outline, gravity, board.faces(), dice).finish(&outline);
    let mut tiles: Vec<Word> = board.tiles().map(|(cell, _)| board.word(cell)).collect();
    tiles.sort_unstable();
    let is_plain = tiles.iter().all(|tile| tile.mark.is_none());

    let mut best: Option<(usize, Deal)> = None;
    for _ in 0..TRIES {
        let (relented, laid) = match line(&mut dice) {
            Some(deal) if is_plain => (0, deal),
            Some(deal) => lay_along(deal, gravity, &tiles, &mut dice),
            None => continue,
        };
        if relented == 0 {
            return laid;
        }
        best = best.filter(|best| best.0 <= relented).or(Some((relented, laid)));
    }
    let elsewhere =
        || lay_along(ending(plan, seed, stage, tiles.len()), gravity, &tiles, &mut dice);
    best.unwrap_or_else(elsewhere).1
}

/// The board with its stones, and no other mark.
fn bare(board: &Board) -> Board {
    let mut bare = board.clone();
    board.tiles().for_each(|(cell, kind)| bare.set(cell, Word::plain(kind)));
    bare
}

/// The opening's own line, from where it has this many tiles left.
fn ending(plan: &Plan, seed: u32, stage: u8, tiles: usize) -> Deal {
    let Deal { board, mut line } = deal(plan, seed, stage);
    let mut layout = Layout::new(bare(&board), plan.rules.gravity);
    for pair in line.drain(..line.len().saturating_sub(tiles / 2)) {
        layout.remove(layout.ids_at(pair).expect("a deal's line can be played"));
    }
    Deal { board: layout.board().clone(), line }
}

/// Puts a pair of the sorted `tiles` at each move of the line. Tells how many marks relented.
fn lay_along(mut deal: Deal, gravity: Gravity, tiles: &[Word], dice: &mut Dice) -> (usize, Deal) {
    let mut tiles = tiles.to_vec();
    tiles.chunk_by_mut(|a, b| a.kind == b.kind).for_each(|twins| dice.shuffle(twins));
    let mut pairs = tiles.as_chunks::<2>().0.to_vec();
    dice.shuffle(&mut pairs);

    // With every tile in ice, the line shows which of them are thawed in time.
    let (cells, mut frozen): (Vec<_>, _) = (deal.board.tiles().collect(), deal.board.clone());
    let mark = Some(Mark::Ice);
    cells.iter().for_each(|&(cell, kind)| frozen.set(cell, Word { kind, mark }));
    let (mut layout, mut relented) = (Layout::new(frozen, gravity), 0);
    for (&pair, number) in deal.line.iter().zip(1..) {
        let ids = layout.ids_at(pair).expect("a deal's line can be played");
        let is_thawed = ids.map(|id| layout.mark(id).is_none());
        let is_locked = pairs.as_flattened().iter().any(|it| it.mark == Some(Mark::Key));
        let eased = |[a, b]: [Word; 2]| {
            let ease = |tile, is_thawed| ease(tile, number, is_thawed, is_locked);
            let ways = [[a, b], [b, a]].map(|way| {
                let eased = [ease(way[0], is_thawed[0]), ease(way[1], is_thawed[1])];
                (usize::from(eased[0] != way[0]) + usize::from(eased[1] != way[1]), eased)
            });
            ways[usize::from(ways[1].0 < ways[0].0)]
        };
        // Ice takes the first place that suits it, since few do.
        let is_icy = |pair: [Word; 2]| pair.iter().any(|tile| tile.mark == Some(Mark::Ice));
        let easiest =
            || (0..pairs.len()).min_by_key(|&at| (eased(pairs[at]).0, !is_icy(pairs[at])));
        let chosen = most_urgent(&pairs, number).or_else(easiest);
        let (changes, laid) = eased(pairs.remove(chosen.expect("a pair for each move")));
        relented += changes;
        for (id, tile) in ids.into_iter().zip(laid) {
            deal.board.set(cells[usize::from(id)].0, tile);
        }
        layout.remove(ids);
    }
    (relented, deal)
}

/// The tile as it must be, to be cleared at the move with this number.
fn ease(tile: Word, number: u16, is_thawed: bool, is_locked: bool) -> Word {
    let mark = match tile.mark {
        Some(Mark::Ice) if !is_thawed => None,
        Some(Mark::Lock) if is_locked => None,
        Some(Mark::Fuse(pairs)) => Some(Mark::Fuse(pairs.max(number))),
        mark => mark,
    };
    Word { mark, ..tile }
}

/// The pair with the shortest fuse, if the fuses cannot wait past the move with this number.
fn most_urgent(pairs: &[[Word; 2]], number: u16) -> Option<usize> {
    let fuse = |pair: &[Word; 2]| pair.iter().filter_map(|tile| tile.mark?.fuse()).min();
    let fused = pairs.iter().enumerate().filter_map(|(at, pair)| Some((fuse(pair)?, at)));
    let mut fused: Vec<(u16, usize)> = fused.collect();
    fused.sort_unstable();
    let is_pressing = fused.iter().zip(number..).any(|(it, turn)| it.0 <= turn + FUSE_MARGIN);
    is_pressing.then(|| fused[0].1)
}
