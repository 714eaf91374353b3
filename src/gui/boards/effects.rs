//! What flashes on a link-match board. The window draws each effect, and says when it has ended.

use std::collections::HashMap;
use std::sync::atomic::{AtomicI32, Ordering};

use slint::Model;

use crate::gui::ui::{self, Effect, Special};
use crate::gui::{index_of, int, rows};
use crate::rules::Cell;
use crate::rules::link::{self, Item, Kind, Mark};
use crate::session::Animation;

/// How far outside the board, in cells, a path around it runs.
const RING: f32 = 0.2;
/// A fast replay makes more matches than are worth drawing at once.
const MOST_FLASHES: usize = 12;
/// A level of the player's own may open hundreds of locks at once.
const MOST_SPOTS: usize = 40;

/// No two flashes have one identity, on any board.
static LAST_ID: AtomicI32 = AtomicI32::new(0);

#[derive(Default)]
pub struct Effects {
    pub flashes: Vec<ui::Flash>,
    /// How often each tile has been shaken, by identity.
    shakes: HashMap<usize, i32>,
    /// Whether a pair has gone since the last comparison. An undo or a seek has no effects.
    has_matched: bool,
}

impl Effects {
    pub fn shakes(&self, tile: usize) -> i32 {
        self.shakes.get(&tile).copied().unwrap_or(0)
    }

    pub fn keep(&mut self, is_kept: impl Fn(i32) -> bool) {
        self.flashes.retain(|flash| is_kept(flash.id));
    }

    pub fn animate(&mut self, game: &link::Game, animation: &Animation, is_scored: bool) {
        self.flashes.retain(|older| older.effect != Effect::Miss);
        let of_item = |effect, item| ui::Flash {
            effect,
            kind: index_of(&Item::ALL, &item),
            ..Default::default()
        };
        match animation {
            Animation::Matched { path, kind, points, combo, bombed } => {
                let [from, .., to] = path[..] else { return };
                self.has_matched = true;
                self.add(ui::Flash {
                    effect: if *bombed { Effect::Bomb } else { Effect::Pair },
                    segments: rows::fresh(segments(path, game, 0.0)),
                    spots: rows::fresh([from, to].map(|cell| spot(game, cell))),
                    vacancy: spot(game, vacancy_near(game.board(), to)),
                    kind: int(face(game.seen_kind(*kind))),
                    points: if is_scored { int(*points) } else { 0 },
                    combo: (*combo).into(),
                    ..Default::default()
                });
            }
            Animation::Missed { cells, detour } => {
                for (id, tile) in game.tiles().iter().enumerate() {
                    if tile.present && cells.contains(&tile.cell) {
                        *self.shakes.entry(id).or_default() += 1;
                    }
                }
                if let Some(detour) = detour {
                    self.add(ui::Flash {
                        effect: Effect::Miss,
                        segments: rows::fresh(segments(detour, game, 0.42)),
                        ..Default::default()
                    });
                }
            }
            Animation::Used(item) => self.add(of_item(Effect::Used, *item)),
            Animation::Struck(attack) => self.add(of_item(Effect::Struck, Item::Attack(*attack))),
        }
    }

    /// Starts an effect for each mark and item that the tiles as `shown` have, and `tiles` lack.
    pub fn compare(
        &mut self,
        game: &link::Game,
        shown: &ui::LinkBoardData,
        tiles: &[ui::LinkTile],
    ) {
        let has_matched = std::mem::take(&mut self.has_matched);
        let now =
            |id| tiles.binary_search_by_key(&id, |tile| tile.id).ok().map(|at| tiles[at].special);
        let place = |tile: &ui::LinkTile| ui::Spot { row: tile.row, column: tile.column };
        let change = |tile: ui::LinkTile| {
            let effect = match (tile.special, now(tile.id)) {
                (Special::Veil, Some(Special::None)) => Effect::Unveil,
                _ if !has_matched => return None,
                (Special::Ice, Some(Special::None)) => Effect::Thaw,
                (Special::Lock, Some(Special::None)) => Effect::Unlock,
                (Special::Fuse, Some(_))
                    if game.tiles()[tile.id as usize].mark == Some(Mark::Fuse(0)) =>
                {
                    Effect::Blast
                }
                (Special::Fuse, None) => Effect::Defuse,
                (Special::Key, None) => Effect::Key,
                (Special::Gift, None) => Effect::Gift,
                _ => return None,
            };
            Some((effect, 0, place(&tile)))
        };
        let freed = shown.carriers.iter().filter(|tile| has_matched && now(tile.id).is_none());
        let mut changes: Vec<_> = shown.tiles.iter().filter_map(change).collect();
        changes.extend(freed.map(|tile| (Effect::Item, tile.kind, place(&tile))));
        changes.sort_by_key(|change| (change.0 as u8, change.1));
        for alike in changes.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            let spots = alike.iter().take(MOST_SPOTS).map(|change| change.2.clone());
            self.add(ui::Flash {
                effect: alike[0].0,
                kind: alike[0].1,
                spots: rows::fresh(spots),
                ..Default::default()
            });
        }
    }

    fn add(&mut self, flash: ui::Flash) {
        let id = LAST_ID.fetch_add(1, Ordering::Relaxed);
        self.flashes.push(ui::Flash { id, ..flash });
        self.flashes.drain(..self.flashes.len().saturating_sub(MOST_FLASHES));
    }
}

/// Where points can be shown and hide nothing, once the tiles have fallen.
fn vacancy_near(board: &link::Board, near: Cell) -> Cell {
    let empty = board
        .size()
        .cells()
        .filter(|&cell| board.kind(cell).is_none() && board.mark(cell).is_none());
    empty
        .min_by_key(|cell| cell.row.abs_diff(near.row) + cell.column.abs_diff(near.column))
        .unwrap_or(near)
}

pub fn spot(game: &link::Game, cell: Cell) -> ui::Spot {
    ui::Spot { row: cell.row.into(), column: game.seen(cell).column.into() }
}

/// A kind's place in its tile set.
pub fn face(kind: Kind) -> usize {
    usize::from(kind).saturating_sub(1)
}

/// A path's straight parts. It stops `inset` cells short of the centre of each end.
pub fn segments(path: &[Cell], game: &link::Game, inset: f32) -> Vec<ui::Segment> {
    let size = game.board().size();
    let centre = |at: u8, count: u8| (f32::from(at) - 0.5).clamp(-RING, f32::from(count) + RING);
    let mut points: Vec<_> = path
        .iter()
        .map(|cell| (centre(game.seen(*cell).column, size.columns), centre(cell.row, size.rows)))
        .collect();
    let distance = |from: (f32, f32), to: (f32, f32)| (to.0 - from.0).abs() + (to.1 - from.1).abs();
    for _ in 0..2 {
        if let [end, next, ..] = points[..] {
            let share = inset / distance(end, next);
            points[0] = (end.0 + (next.0 - end.0) * share, end.1 + (next.1 - end.1) * share);
        }
        points.reverse();
    }
    let length: f32 = points.windows(2).map(|ends| distance(ends[0], ends[1])).sum();
    let mut end = 0.0;
    let segment = |ends: &[(f32, f32)]| {
        let ((x1, y1), (x2, y2), start) = (ends[0], ends[1], end);
        end += distance(ends[0], ends[1]) / length;
        ui::Segment { x1, y1, x2, y2, start, end }
    };
    points.windows(2).map(segment).collect()
}
