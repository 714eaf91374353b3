//! The link-match board: its tiles, its figures, and the effects of a match or a miss.

use std::collections::HashMap;
use std::rc::Rc;

use slint::{ComponentHandle, Model, ModelRc};

use super::table::cell;
use super::{Stage, int, shell};
use crate::app::{Cue, Outlook, Table};
use crate::formats::settings::TileSize;
use crate::game::Family;
use crate::gui::easel::Easel;
use crate::gui::{Gui, deed, rows, ui};
use crate::i18n::{Message, msg};
use crate::rules::link::{Allowance, Board, Game, Gravity, Kind, Tile, Tool};
use crate::rules::{Cell, Size};

/// How far outside the board, in cells, a path around it runs.
const RING: f32 = 0.2;
/// A fast replay makes more matches than are worth drawing at once.
const MOST_FLASHES: usize = 8;

#[derive(Default)]
pub struct Shown {
    /// How often each tile has been shaken, by identity.
    shakes: HashMap<usize, i32>,
    flashes: Vec<ui::Flash>,
    last_flash: i32,
    /// The board whose open pairs were counted.
    counted: Option<Board>,
}

pub fn connect(gui: &Rc<Gui>) {
    let view = gui.window.global::<ui::LinkView>();
    view.on_highlight(deed!(gui, |app, row, column| app
        .highlight(Some(cell(row, column)))));
    let weak = Rc::downgrade(gui);
    view.on_flash_ended(move |id| {
        if let Some(gui) = weak.upgrade() {
            gui.views
                .borrow_mut()
                .table
                .link
                .flashes
                .retain(|flash| flash.id != id);
            gui.act(|_| {});
        }
    });
}

impl Shown {
    pub fn clear(&mut self, stage: Stage) {
        stage
            .window
            .global::<ui::LinkView>()
            .set_tiles(ModelRc::default());
        self.shakes.clear();
        self.flashes.clear();
    }

    pub fn show(&mut self, stage: Stage, table: &Table, game: &Game, cues: &[Cue], easel: &Easel) {
        let view = stage.window.global::<ui::LinkView>();
        let (hand, board) = (&table.hand, game.board());
        for cue in cues {
            self.play(stage, game, cue, easel);
        }
        // An effect ends by its own timer, which is gone while the board is hidden.
        if stage.app.table_in_view().is_none() {
            self.flashes.clear();
        }
        let flashes = self.flashes.iter().cloned();
        view.set_flashes(rows::updated_by_identity(
            view.get_flashes(),
            flashes,
            |flash| flash.id,
        ));

        view.set_columns(board.size().columns.into());
        view.set_rows(board.size().rows.into());
        view.set_tile_limit(match stage.app.settings.tile_size {
            TileSize::Fit => 0.0,
            TileSize::Large => 80.0,
            TileSize::Medium => 56.0,
            TileSize::Small => 40.0,
        });
        self.show_tiles(stage, table, game, easel);
        let hint = game.hint().and_then(|pair| board.path(pair.from, pair.to));
        let segments = hint
            .map(|path| segments(&path, board.size(), 0.42))
            .unwrap_or_default();
        view.set_hint_path(rows::updated(view.get_hint_path(), segments));

        let cursor = hand.cursor.unwrap_or(Cell::new(0, 0));
        if hand.cursor.is_some() && cursor != cell(view.get_cursor_row(), view.get_cursor_column())
        {
            let name = board
                .kind(cursor)
                .map_or(msg!("empty"), |kind| face_name(easel, kind));
            shell::announce(
                stage,
                &msg!("{}, row {}, column {}", name, cursor.row, cursor.column),
            );
        }
        view.set_cursor_row(cursor.row.into());
        view.set_cursor_column(cursor.column.into());

        if !game.plan().rules.is_timed() && self.counted.as_ref() != Some(board) {
            view.set_open_pairs(int(board.pairs().len()));
            self.counted = Some(board.clone());
        }
        show_figures(&view, table, game);
    }

    fn show_tiles(&self, stage: Stage, table: &Table, game: &Game, easel: &Easel) {
        let (view, hand) = (stage.window.global::<ui::LinkView>(), &table.hand);
        let names: Vec<_> = (0..game.plan().kinds)
            .map(|kind| stage.name(easel.face_name(kind.into())))
            .collect();
        let is_hinted = |cell| {
            game.hint()
                .is_some_and(|pair| pair.from == cell || pair.to == cell)
        };
        let mark = |tile: &Tile| match tile.cell {
            cell if hand.selected == Some(cell) => ui::TileMark::Selected,
            cell if is_hinted(cell) => ui::TileMark::Hinted,
            _ if hand.lit == Some(tile.kind) => ui::TileMark::Lit,
            _ => ui::TileMark::Plain,
        };
        let present = game
            .tiles()
            .iter()
            .enumerate()
            .filter(|(_, tile)| tile.present);
        let tiles = present.map(|(id, tile)| ui::LinkTile {
            id: int(id),
            kind: int(face(tile.kind)),
            name: names.get(face(tile.kind)).cloned().unwrap_or_default(),
            row: tile.cell.row.into(),
            column: tile.cell.column.into(),
            mark: mark(tile),
            lifted: table.is_in_play() && [hand.pointer, hand.selected].contains(&Some(tile.cell)),
            shakes: self.shakes.get(&id).copied().unwrap_or(0),
        });
        view.set_tiles(rows::updated_by_identity(view.get_tiles(), tiles, |tile| {
            tile.id
        }));
    }

    fn play(&mut self, stage: Stage, game: &Game, cue: &Cue, easel: &Easel) {
        let size = game.board().size();
        let flash = match cue {
            Cue::Matched {
                path,
                kind,
                points,
                bombed,
            } => {
                let left = game.board().count() / 2;
                shell::announce(
                    stage,
                    &msg!(
                        "Matched: {}. Pairs left: {}.",
                        face_name(easel, *kind),
                        left
                    ),
                );
                ui::Flash {
                    segments: rows::fresh(segments(path, size, 0.0)),
                    kind: int(face(*kind)),
                    points: int(*points),
                    bombed: *bombed,
                    ..Default::default()
                }
            }
            Cue::Missed { cells, detour } => {
                for (id, tile) in game.tiles().iter().enumerate() {
                    if tile.present && cells.contains(&tile.cell) {
                        *self.shakes.entry(id).or_default() += 1;
                    }
                }
                let Some(detour) = detour else { return };
                ui::Flash {
                    segments: rows::fresh(segments(detour, size, 0.42)),
                    missed: true,
                    ..Default::default()
                }
            }
            Cue::Say(_) | Cue::Announce(_) => return,
        };
        self.last_flash += 1;
        self.flashes
            .retain(|older| !older.missed && older.id > self.last_flash - int(MOST_FLASHES));
        if flash.segments.row_count() > 0 {
            self.flashes.push(ui::Flash {
                id: self.last_flash,
                ..flash
            });
        }
    }
}

fn show_figures(view: &ui::LinkView, table: &Table, game: &Game) {
    let (rules, time) = (&game.plan().rules, table.time());
    let gravity = Gravity::ALL
        .iter()
        .position(|&gravity| gravity == rules.gravity);
    view.set_gravity(int(gravity.unwrap_or(0)));
    view.set_timed(rules.is_timed());
    if let Some((left, full)) = game.time_left(time).zip(game.time_full()) {
        view.set_time_share(left as f32 / full.max(1) as f32);
    }
    view.set_countdown(game.countdown(time).map_or(0, i32::from));
    view.set_scored(rules.has_score());
    view.set_combo(game.combo(time).into());
    view.set_stage(i32::from(game.stage()) + 1);
    view.set_stages(rules.stages().into());
    view.set_granted(tool_counts(|tool| rules.allowance(tool)));
    view.set_left(tool_counts(|tool| game.left(tool)));
    view.set_has_undo(rules.has_undo());
    view.set_has_light(table.mode().family() == Family::Relax);
    view.set_light(table.hand.light);
    view.set_outlook(match table.hand.outlook {
        Outlook::Unsearched => ui::Outlook::Searching,
        Outlook::Clearable => ui::Outlook::Clearable,
        Outlook::Lost => ui::Outlook::Lost,
        Outlook::Unknown => ui::Outlook::Unknown,
    });
}

pub fn count(allowance: Allowance) -> i32 {
    match allowance {
        Allowance::Count(count) => count.into(),
        Allowance::Unlimited => -1,
    }
}

fn tool_counts(of: impl Fn(Tool) -> Allowance) -> ui::ToolCounts {
    ui::ToolCounts {
        hints: count(of(Tool::Hint)),
        bombs: count(of(Tool::Bomb)),
        refreshes: count(of(Tool::Refresh)),
    }
}

/// A kind's place in its tile set.
fn face(kind: Kind) -> usize {
    usize::from(kind).saturating_sub(1)
}

fn face_name(easel: &Easel, kind: Kind) -> Message {
    Message::new(easel.face_name(face(kind)).to_owned(), Vec::new())
}

/// A path's straight parts. It stops `inset` cells short of the centre of each end.
fn segments(path: &[Cell], size: Size, inset: f32) -> Vec<ui::Segment> {
    let centre = |at: u8, count: u8| (f32::from(at) - 0.5).clamp(-RING, f32::from(count) + RING);
    let mut points: Vec<_> = (path.iter())
        .map(|cell| {
            (
                centre(cell.column, size.columns),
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
