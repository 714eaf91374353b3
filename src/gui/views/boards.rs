//! A seat's board as the data of a board component, with the effects of a match or a miss.

use std::cell::RefCell;
use std::collections::HashMap;

use slint::Model;

use super::colours;
use super::context::{ViewContext, int};
use crate::app::{Cue, Table};
use crate::formats::settings::Numbers;
use crate::gui::image_cache::{ImageCache, LookId};
use crate::gui::specials::special;
use crate::gui::{format, rows, ui};
use crate::i18n::{Message, msg};
use crate::rules::link::{self, Item, Kind, Mark, Pair, Tile};
use crate::rules::slide::method::{self, Advice};
use crate::rules::{Cell, slide};
use crate::session::{Animation, LinkPlay};

/// How far outside the board, in cells, a path around it runs.
const RING: f32 = 0.2;
/// A fast replay makes more matches than are worth drawing at once.
const MOST_FLASHES: usize = 8;

/// For one stage of one game. With new lists, new tiles do not glide in from where old ones were.
#[derive(Default)]
pub struct Board {
    pub link: ui::LinkBoardData,
    pub slide: ui::SlideBoardData,
    pub stage: u8,
    pub pointers: Pointers,
    /// How often each tile has been shaken, by identity.
    shakes: HashMap<usize, i32>,
    flashes: Vec<ui::Flash>,
}

/// What a review points out on a link-match board.
#[derive(Default)]
pub struct Pointers {
    /// The pair to have joined.
    pub good: Option<Pair>,
    pub bad: Option<Pair>,
    pub open: Vec<Pair>,
}

/// What a board is drawn with.
#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub context: ViewContext<'a>,
    pub images: &'a ImageCache,
    pub look: LookId,
    /// A rival's board shows no hints or numbers, and names no tiles.
    pub is_large: bool,
    /// Under a blindfold, screen readers are told no more than eyes are.
    pub is_blind: bool,
}

impl Style<'_> {
    fn name_of(self, face: usize, mark: Option<Mark>) -> Message {
        match self.is_blind {
            true => msg!("hidden"),
            false => format::marked(self.images.face_name(self.look, face), mark),
        }
    }

    pub fn name_at(self, play: &LinkPlay, cell: Cell) -> Message {
        let (tiles, board) = (play.game.tiles(), play.game.board());
        match tiles
            .iter()
            .position(|tile| tile.present && tile.cell == cell)
        {
            Some(id) => self.name_of(
                self.faces(&play.game)[id],
                shown_mark(&tiles[id], board, play.selected),
            ),
            None => format::marked(msg!("empty"), board.mark(cell)),
        }
    }

    pub fn kind_name(self, kind: Kind) -> Message {
        self.name_of(face(kind), None)
    }

    /// Of each tile. A kind may have several, as mahjong's flowers do.
    fn faces(self, game: &link::Game) -> Vec<usize> {
        let mut counts = vec![0; usize::from(game.plan().kinds) + 1];
        let faces = game.tiles().iter().map(|tile| {
            let earlier = &mut counts[usize::from(tile.kind)];
            *earlier += 1;
            self.images
                .face_for(self.look, face(tile.kind), *earlier - 1)
        });
        faces.collect()
    }
}

impl Board {
    pub fn of_stage(stage: u8) -> Self {
        Self {
            stage,
            ..Self::default()
        }
    }

    pub fn keep_flashes(&mut self, is_kept: impl Fn(i32) -> bool) {
        self.flashes.retain(|flash| is_kept(flash.id));
    }

    /// Starts the effects that are for this seat. `last_id` is that of the latest on any board.
    pub fn take_cues(
        &mut self,
        style: Style,
        game: &link::Game,
        seat: usize,
        cues: &[Cue],
        last_id: &mut i32,
    ) {
        for cue in cues {
            if let Cue::Animate(whose, animation) = cue
                && *whose == seat
            {
                *last_id += 1;
                // Points decide nothing in a match.
                self.animate(
                    game,
                    animation,
                    *last_id,
                    style.context.app.bout().is_none(),
                );
                if let (Animation::Matched { kind, .. }, true) = (animation, style.is_large) {
                    let (name, left) = (style.kind_name(*kind), game.board().count() / 2);
                    (style.context).announce(&msg!("Matched: {}. Pairs left: {}.", name, left));
                }
            }
        }
    }

    fn animate(&mut self, game: &link::Game, animation: &Animation, id: i32, is_scored: bool) {
        let flash = match animation {
            Animation::Matched {
                path,
                kind,
                points,
                bombed,
            } => ui::Flash {
                id,
                segments: rows::fresh(segments(path, game, 0.0)),
                kind: int(face(*kind)),
                points: if is_scored { int(*points) } else { 0 },
                bombed: *bombed,
                missed: false,
            },
            Animation::Missed { cells, detour } => {
                for (id, tile) in game.tiles().iter().enumerate() {
                    if tile.present && cells.contains(&tile.cell) {
                        *self.shakes.entry(id).or_default() += 1;
                    }
                }
                let Some(detour) = detour else { return };
                ui::Flash {
                    id,
                    segments: rows::fresh(segments(detour, game, 0.42)),
                    missed: true,
                    ..Default::default()
                }
            }
        };
        self.flashes.retain(|older| !older.missed);
        if flash.segments.row_count() > 0 {
            self.flashes.push(flash);
        }
        self.flashes
            .drain(..self.flashes.len().saturating_sub(MOST_FLASHES));
    }

    /// `play` is present where a person plays it.
    pub fn show_link(&mut self, style: Style, game: &link::Game, play: Option<&LinkPlay>) {
        let (board, hint) = (
            game.board(),
            self.pointers
                .good
                .or(game.hint())
                .filter(|_| style.is_large),
        );
        let holds = |pair: &Pair, cell| pair.from == cell || pair.to == cell;
        let (selected, pointer, lit) =
            play.map_or((None, None, None), |it| (it.selected, it.pointer, it.lit));
        let mark = |tile: &Tile| match tile.cell {
            cell if selected == Some(cell) => ui::TileMark::Selected,
            cell if hint.is_some_and(|it| holds(&it, cell)) => ui::TileMark::Hinted,
            cell if self.pointers.bad.is_some_and(|it| holds(&it, cell)) => ui::TileMark::Selected,
            cell if self.pointers.open.iter().any(|it| holds(it, cell)) => ui::TileMark::Lit,
            _ if lit == Some(tile.kind) && tile.mark != Some(Mark::Veil) => ui::TileMark::Lit,
            _ => ui::TileMark::Plain,
        };
        let is_in_play = game.status() == link::Status::Playing;
        let present = (game.tiles().iter().enumerate()).filter(|(_, tile)| tile.present);
        let (faces, names) = (style.faces(game), RefCell::new(HashMap::new()));
        let name = |face, mark| {
            let say = || style.context.say(&style.name_of(face, mark));
            let name = || {
                names
                    .borrow_mut()
                    .entry((face, mark))
                    .or_insert_with(say)
                    .clone()
            };
            style.is_large.then(name).unwrap_or_default()
        };
        let view_of = |(id, tile): (usize, &Tile)| ui::LinkTile {
            id: int(id),
            kind: int(faces[id]),
            name: name(faces[id], shown_mark(tile, board, selected)),
            special: special(shown_mark(tile, board, selected)),
            row: tile.cell.row.into(),
            column: game.seen(tile.cell).column.into(),
            mark: mark(tile),
            lifted: is_in_play
                && board.frees(tile.mark)
                && [pointer, selected].contains(&Some(tile.cell)),
            shakes: self.shakes.get(&id).copied().unwrap_or(0),
        };
        let carriers = (present.clone().filter(|_| style.is_large)).filter_map(|(id, tile)| {
            let item = game.items().carried_by(id)?;
            let kind = int(Item::ALL.iter().position(|&it| it == item)?);
            Some(ui::LinkTile {
                kind,
                ..view_of((id, tile))
            })
        });
        let fuses = (present.clone().filter(|_| style.is_large)).filter_map(|(id, tile)| {
            let kind = tile.mark?.fuse()?.into();
            Some(ui::LinkTile {
                kind,
                ..view_of((id, tile))
            })
        });
        let stones = board.stones().map(|cell| ui::LinkTile {
            name: name(0, Some(Mark::Stone)),
            row: cell.row.into(),
            column: game.seen(cell).column.into(),
            ..Default::default()
        });
        let path = hint.and_then(|pair| board.path(pair.from, pair.to));
        let path = path.map(|path| segments(&path, game, 0.42));
        let (shown, flashes) = (self.link.clone(), self.flashes.iter().cloned());
        self.link = ui::LinkBoardData {
            columns: board.size().columns.into(),
            rows: board.size().rows.into(),
            look: style.look,
            tiles: rows::updated_by_identity(shown.tiles, present.map(view_of), |tile| tile.id),
            carriers: rows::updated_by_identity(shown.carriers, carriers, |tile| tile.id),
            fuses: rows::updated_by_identity(shown.fuses, fuses, |tile| tile.id),
            stones: rows::updated(shown.stones, stones),
            aspect: style.images.aspect(style.look),
            flashes: rows::updated_by_identity(shown.flashes, flashes, |flash| flash.id),
            hint_path: rows::updated(shown.hint_path, path.unwrap_or_default()),
        };
    }

    /// The marks of the coach come with its advice.
    pub fn show_slide(
        &mut self,
        style: Style,
        game: &slide::Game,
        has_picture: bool,
        advice: Option<&Advice>,
    ) {
        let (board, gap, settings) = (
            game.board(),
            game.board().gap(),
            &style.context.app.options.settings,
        );
        let next = advice.map_or(game.hint(), |advice| advice.first(board));
        let settled = advice.map(|_| method::settled(board)).unwrap_or_default();
        let tiles = (1..board.size().area() as u8).map(|number| {
            let (cell, hinted) = (board.cell_of(number), next == Some(number));
            let toward = |gap: u8, own: u8| i32::from(hinted) * gap.cmp(&own) as i32;
            let numbered = match settings.numbers {
                _ if advice.is_some() => true,
                Numbers::Auto => style.images.needs_number(style.look, number),
                numbers => numbers == Numbers::Always,
            };
            ui::SlideTile {
                number: number.into(),
                row: cell.row.into(),
                column: cell.column.into(),
                hinted: hinted && style.is_large,
                down: toward(gap.row, cell.row),
                right: toward(gap.column, cell.column),
                numbered: numbered && style.is_large,
                in_hand: advice.is_some_and(|advice| advice.tile == number),
                settled: settled.contains(&number),
            }
        });
        let target = advice.map(|advice| ui::Spot {
            row: advice.target.row.into(),
            column: advice.target.column.into(),
        });
        let route = advice
            .into_iter()
            .flat_map(|advice| advice.route.windows(2).map(crossing));
        let shown = self.slide.clone();
        self.slide = ui::SlideBoardData {
            columns: board.size().columns.into(),
            rows: board.size().rows.into(),
            look: style.look,
            tiles: rows::updated(shown.tiles, tiles),
            has_picture,
            solved: board.is_solved(),
            veiled: game.is_veiled()
                && style
                    .context
                    .app
                    .table
                    .as_ref()
                    .is_some_and(Table::is_in_play),
            colours: rows::updated(
                shown.colours,
                colours::of(board.size(), settings.sliding.colours),
            ),
            targets: rows::updated(shown.targets, target),
            route: rows::updated(shown.route, route),
        };
    }
}

/// A dash over the edge between two cells, which leaves their numbers clear.
fn crossing(cells: &[Cell]) -> ui::Segment {
    let at = |share: f32| {
        let between =
            |from: u8, to: u8| f32::from(from) * (1.0 - share) + f32::from(to) * share - 0.5;
        (
            between(cells[0].column, cells[1].column),
            between(cells[0].row, cells[1].row),
        )
    };
    let ((x1, y1), (x2, y2)) = (at(0.33), at(0.67));
    ui::Segment {
        x1,
        y1,
        x2,
        y2,
        start: 0.0,
        end: 1.0,
    }
}

/// A lock that is open is no longer seen, and nor is the veil of the selected tile.
fn shown_mark(tile: &Tile, board: &link::Board, selected: Option<Cell>) -> Option<Mark> {
    tile.mark.filter(|mark| match mark {
        Mark::Lock => board.is_locked(),
        Mark::Veil => selected != Some(tile.cell),
        _ => true,
    })
}

/// A kind's place in its tile set.
fn face(kind: Kind) -> usize {
    usize::from(kind).saturating_sub(1)
}

/// A path's straight parts. It stops `inset` cells short of the centre of each end.
fn segments(path: &[Cell], game: &link::Game, inset: f32) -> Vec<ui::Segment> {
    let size = game.board().size();
    let centre = |at: u8, count: u8| (f32::from(at) - 0.5).clamp(-RING, f32::from(count) + RING);
    let mut points: Vec<_> = (path.iter())
        .map(|cell| {
            (
                centre(game.seen(*cell).column, size.columns),
                centre(cell.row, size.rows),
            )
        })
        .collect();
    let distance = |from: (f32, f32), to: (f32, f32)| (to.0 - from.0).abs() + (to.1 - from.1).abs();
    for _ in 0..2 {
        if let [end, next, ..] = points[..] {
            let share = inset / distance(end, next);
            points[0] = (
                end.0 + (next.0 - end.0) * share,
                end.1 + (next.1 - end.1) * share,
            );
        }
        points.reverse();
    }
    let length: f32 = points
        .windows(2)
        .map(|ends| distance(ends[0], ends[1]))
        .sum();
    let mut end = 0.0;
    let segment = |ends: &[(f32, f32)]| {
        let ((x1, y1), (x2, y2), start) = (ends[0], ends[1], end);
        end += distance(ends[0], ends[1]) / length;
        ui::Segment {
            x1,
            y1,
            x2,
            y2,
            start,
            end,
        }
    };
    points.windows(2).map(segment).collect()
}
