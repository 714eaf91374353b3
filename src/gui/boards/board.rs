//! A seat's board as the data of a board component.

use std::cell::RefCell;
use std::collections::HashMap;

use super::effects::{Effects, face, segments, spot};
use super::slide::{self, Marks};
use crate::app::services::Cue;
use crate::explain::format;
use crate::formats::settings::Numbers;
use crate::gui::image_cache::LookId;
use crate::gui::specials::special;
use crate::gui::{ImageCache, ViewContext, int, rows, ui};
use crate::i18n::{Message, msg};
use crate::rules::Cell;
use crate::rules::link::{self, Item, Kind, Mark, Pair, Tile};
use crate::rules::slide::{Game, Grids};
use crate::session::{Animation, LinkPlay};

/// For one stage of one game. With new lists, new tiles do not glide in from where old ones were.
#[derive(Default)]
pub struct Board {
    pub link: ui::LinkBoardData,
    pub slide: ui::SlideBoardData,
    pub stage: u8,
    pub pointers: Pointers,
    pub effects: Effects,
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
    /// Points decide nothing in a match.
    pub is_scored: bool,
    /// Blindfolded sliding tiles are blank only to the one who plays them.
    pub is_played: bool,
}

impl Style<'_> {
    fn name_of(self, face: usize, mark: Option<Mark>) -> Message {
        if self.is_blind {
            msg!("hidden")
        } else {
            format::marked(self.images.face_name(self.look, face), mark)
        }
    }

    pub fn name_at(self, play: &LinkPlay, cell: Cell) -> Message {
        let (tiles, board) = (play.game.tiles(), play.game.board());
        match tiles.iter().position(|tile| tile.present && tile.cell == cell) {
            Some(id) => self
                .name_of(self.faces(&play.game)[id], shown_mark(&tiles[id], board, play.selected)),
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
            self.images.face_for(self.look, face(game.seen_kind(tile.kind)), *earlier - 1)
        });
        faces.collect()
    }
}

impl Board {
    pub fn of_stage(stage: u8) -> Self {
        Self { stage, ..Self::default() }
    }

    /// Starts the effects that are for this seat.
    pub fn take_cues(&mut self, style: Style, game: &link::Game, seat: usize) {
        for cue in style.context.cues {
            if let Cue::Animate(whose, animation) = cue
                && *whose == seat
            {
                self.effects.animate(game, animation, style.is_scored);
                if let (Animation::Matched { kind, .. }, true) = (animation, style.is_large) {
                    let (name, left) =
                        (style.kind_name(game.seen_kind(*kind)), game.board().count() / 2);
                    style.context.announce(&msg!("Matched: {}. Pairs left: {}.", name, left));
                }
            }
        }
    }

    /// `play` is present where a person plays it.
    pub fn show_link(&mut self, style: Style, game: &link::Game, play: Option<&LinkPlay>) {
        let (board, hint) =
            (game.board(), self.pointers.good.or(game.hint()).filter(|_| style.is_large));
        let holds = |pair: &Pair, cell| pair.from == cell || pair.to == cell;
        let (selected, pointer, lit) =
            play.map_or((None, None, None), |it| (it.selected, it.pointer, it.lit));
        let mark = |tile: &Tile| match tile.cell {
            cell if selected == Some(cell) => ui::TileMark::Selected,
            cell if hint.is_some_and(|it| holds(&it, cell)) => ui::TileMark::Hinted,
            cell if self.pointers.bad.is_some_and(|it| holds(&it, cell)) => ui::TileMark::Selected,
            cell if self.pointers.open.iter().any(|it| holds(it, cell)) => ui::TileMark::Lit,
            _ if lit == Some(tile.kind) && tile.mark != Some(Mark::Veil) => ui::TileMark::Lit,
            cell if pointer == Some(cell) => ui::TileMark::Pointed,
            _ => ui::TileMark::Plain,
        };
        let is_in_play = game.status() == link::Status::Playing;
        let present = game.tiles().iter().enumerate().filter(|(_, tile)| tile.present);
        let (faces, names) = (style.faces(game), RefCell::new(HashMap::new()));
        let name = |face, mark| {
            let say = || style.context.say(&style.name_of(face, mark));
            let name = || names.borrow_mut().entry((face, mark)).or_insert_with(say).clone();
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
            shakes: self.effects.shakes(id),
        };
        let carriers = present.clone().filter(|_| style.is_large).filter_map(|(id, tile)| {
            let item = game.items().carried_by(id)?;
            let kind = int(Item::ALL.iter().position(|&it| it == item)?);
            Some(ui::LinkTile { kind, ..view_of((id, tile)) })
        });
        let fuses = present.clone().filter(|_| style.is_large).filter_map(|(id, tile)| {
            let kind = tile.mark?.fuse()?.into();
            Some(ui::LinkTile { kind, ..view_of((id, tile)) })
        });
        let stones = board.stones().map(|cell| ui::LinkTile {
            name: name(0, Some(Mark::Stone)),
            row: cell.row.into(),
            column: game.seen(cell).column.into(),
            ..Default::default()
        });
        let path = hint.and_then(|pair| board.path(pair.from, pair.to));
        let path = path.map(|path| segments(&path, game, 0.42));
        let ends =
            hint.into_iter().flat_map(|pair| [pair.from, pair.to]).map(|cell| spot(game, cell));
        let (shown, tiles): (_, Vec<_>) =
            (self.link.clone(), present.clone().map(view_of).collect());
        let carriers: Vec<_> = carriers.collect();
        let (fuses, stones): (Vec<_>, Vec<_>) = (fuses.collect(), stones.collect());
        if style.is_large {
            self.effects.compare(game, &shown, &tiles);
        }
        let flashes = self.effects.flashes.iter().cloned();
        self.link = ui::LinkBoardData {
            columns: board.size().columns.into(),
            rows: board.size().rows.into(),
            look: style.look,
            tiles: rows::updated_by_identity(shown.tiles, tiles, |tile| tile.id),
            carriers: rows::updated_by_identity(shown.carriers, carriers, |tile| tile.id),
            fuses: rows::updated_by_identity(shown.fuses, fuses, |tile| tile.id),
            stones: rows::updated(shown.stones, stones),
            aspect: style.images.aspect(style.look),
            flashes: rows::updated_by_identity(shown.flashes, flashes, |flash| flash.id),
            hinted: rows::updated(shown.hinted, ends),
            hint_path: rows::updated(shown.hint_path, path.unwrap_or_default()),
            wires: rows::updated(shown.wires, wires(game, &self.pointers.open)),
        };
    }

    pub fn show_slide(&mut self, style: Style, game: &Game, has_picture: bool, marks: &Marks) {
        let settings = &style.context.services.options.settings;
        let is_numbered = |number| match settings.numbers {
            _ if !style.is_large => false,
            _ if marks.is_numbered => true,
            Numbers::Auto => style.images.needs_number(style.look, number),
            numbers => numbers == Numbers::Always,
        };
        // The goal's colours must not tell a blindfolded player how far the solve has got.
        let unbegun = Grids::new(game.board().size());
        let colouring =
            (settings.sliding.colours, if game.is_veiled() { &unbegun } else { game.grids() });
        self.slide = ui::SlideBoardData {
            look: style.look,
            has_picture,
            veiled: game.is_veiled() && style.is_played,
            ..slide::data(self.slide.clone(), game.board(), marks, colouring, is_numbered)
        };
    }
}

/// The path of each open pair in a colour of its own, a little off the lanes that it may share.
fn wires(game: &link::Game, open: &[Pair]) -> impl Iterator<Item = ui::Wire> {
    let paths = open.iter().filter_map(|pair| game.board().path(pair.from, pair.to));
    paths.zip(0..).flat_map(|(path, colour)| {
        let shift = [0.0, 0.14, -0.14][colour as usize % 3];
        segments(&path, game, 0.25).into_iter().map(move |it| {
            let [x1, y1, x2, y2] = [it.x1, it.y1, it.x2, it.y2].map(|at| at + shift);
            ui::Wire { segment: ui::Segment { x1, y1, x2, y2, ..it }, colour }
        })
    })
}

/// A lock that is open is no longer seen, and nor is the veil of the selected tile.
fn shown_mark(tile: &Tile, board: &link::Board, selected: Option<Cell>) -> Option<Mark> {
    tile.mark.filter(|mark| match mark {
        Mark::Lock => board.is_locked(),
        Mark::Veil => selected != Some(tile.cell),
        _ => true,
    })
}
