//! Pictures for the window, each painted at the physical size that it is shown at.
//!
//! Tiles are painted at once. Larger pictures are painted on a worker, and until one is ready the
//! window stretches the last that it had.

use std::collections::HashMap;
use std::sync::Arc;

use image::RgbaImage;
use slint::{Image, SharedString};

use super::pixels::{Pixels, image};
use super::specials;
use super::ui::{self, BoardSize, Special, TileMark};
use crate::app::services::{Inbox, Look, UserImages, Waker, Worker, Workers};
use crate::art::{self, Mat, Pixmap, Scene, TILE_ASPECT, TilePainter, TileState};
use crate::game::GameRef;
use crate::i18n::Message;
use crate::images;
use crate::rules::Size;
use crate::rules::link::Mark;

/// More than any screen shows at once.
const MOST_SAMPLES: usize = 120;

/// Names a tile set or a picture that boards wear.
pub type LookId = i32;

type Reply = Box<dyn FnOnce(&mut ImageCache) + Send>;

pub struct ImageCache {
    workers: Workers,
    painted: Inbox<Reply>,
    wake: Waker,
    revision: i32,
    looks: HashMap<LookId, Dress>,
    canvases: HashMap<Slot, Canvas>,
    samples: HashMap<(Order, usize, Option<Mark>), Image>,
    emblems: HashMap<(Order, bool), Option<Image>>,
    own: UserImages,
    /// The photo that is being cropped.
    uncropped: Option<Arc<RgbaImage>>,
}

enum Dress {
    /// With the tiles of the large boards, and of the small ones.
    Tiles(TilePainter, Box<[Sheet; 2]>),
    /// With the size that it is cut to.
    Picture(Scene, Size),
}

/// Tiles of one size.
#[derive(Default)]
struct Sheet {
    order: Order,
    painted: HashMap<(usize, TileState, Option<Mark>), Image>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Order {
    subject: String,
    width: u32,
    height: u32,
    dark: bool,
    mat: Mat,
}

/// A place in the window that shows one slow picture at a time.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Slot {
    Backdrop,
    Postcard(String),
    Uncropped,
    Thumbnail(String),
    Pieces { look: LookId, is_small: bool },
    Preview(LookId),
}

#[derive(Default)]
struct Canvas {
    order: Order,
    images: Vec<Image>,
    look_alikes: Vec<bool>,
    is_being_painted: bool,
}

impl Order {
    fn new(subject: &str, width: i32, height: i32, dark: bool) -> Self {
        Self {
            subject: subject.to_owned(),
            width: width.max(1).unsigned_abs(),
            height: height.max(1).unsigned_abs(),
            dark,
            mat: Mat::default(),
        }
    }
}

impl ImageCache {
    pub fn new(wake: Waker) -> Self {
        Self {
            workers: Workers::default(),
            painted: Inbox::default(),
            wake,
            revision: 0,
            looks: HashMap::new(),
            canvases: HashMap::new(),
            samples: HashMap::new(),
            own: UserImages::default(),
            emblems: HashMap::new(),
            uncropped: None,
        }
    }

    /// Takes in what the worker has finished.
    pub fn collect(&mut self) {
        while let Some(reply) = self.painted.next() {
            reply(self);
        }
    }

    #[cfg(feature = "internals")]
    pub fn wait_for_painter(&self) {
        for worker in [Worker::Painting, Worker::Scenery] {
            self.workers.wait_for(worker, std::time::Duration::from_secs(120));
        }
    }

    pub fn revision(&self) -> i32 {
        self.revision
    }

    /// Takes the profile's own pictures, and forgets any painted from earlier ones.
    pub fn take_own(&mut self, own: &UserImages) {
        if self.own.edition != own.edition {
            self.own = own.clone();
            let is_own = |order: &Order| images::is_own(&order.subject);
            self.canvases.retain(|_, canvas| !is_own(&canvas.order));
            self.samples.retain(|(order, ..), _| !is_own(order));
            self.revise();
        }
    }

    pub fn take_uncropped(&mut self, photo: Option<&Arc<RgbaImage>>) {
        if photo.map(Arc::as_ptr) != self.uncropped.as_ref().map(Arc::as_ptr) {
            self.uncropped = photo.cloned();
            self.canvases.remove(&Slot::Uncropped);
            self.revise();
        }
    }

    /// Whether the window has ever been drawn, which asks for pictures.
    pub fn is_in_use(&self) -> bool {
        !self.canvases.is_empty()
    }

    /// Prepares for boards like this game's, until [`Self::forget_look`].
    pub fn add_look(&mut self, look: &Look, game: GameRef) -> LookId {
        let (kinds, size) = match game {
            GameRef::Link(game) => (game.plan().kinds.into(), game.board().size()),
            GameRef::Slide(game) => (0, game.board().size()),
        };
        let tiles = |painter| Dress::Tiles(painter, Box::default());
        self.revise();
        let dress = match look {
            Look::Tiles(set) => tiles(TilePainter::built_in(set, kinds)),
            Look::OwnTiles(faces) => tiles(TilePainter::own(faces.to_vec(), kinds)),
            Look::Picture(scene) => Dress::Picture(scene.clone(), size),
            Look::Loading | Look::Numbered => return self.revision,
        };
        self.looks.insert(self.revision, dress);
        self.revision
    }

    pub fn forget_look(&mut self, id: LookId) {
        self.looks.remove(&id);
        self.canvases.retain(|slot, _| {
            !matches!(*slot, Slot::Pieces { look, .. } | Slot::Preview(look) if look == id)
        });
    }

    /// Kinds count from 0 here. A player's own word is never translated.
    pub fn face_name(&self, look: LookId, kind: usize) -> Message {
        match self.looks.get(&look) {
            Some(Dress::Tiles(painter, _)) if painter.is_own(kind) => painter.name(kind).into(),
            Some(Dress::Tiles(painter, _)) => Message::new(painter.name(kind).to_owned(), vec![]),
            _ => "".into(),
        }
    }

    /// A cell's height ÷ its width.
    pub fn aspect(&self, look: LookId) -> f32 {
        self.painter(look).map_or(TILE_ASPECT, TilePainter::aspect)
    }

    /// The face of a kind's tile that has this many of its kind before it.
    pub fn face_for(&self, look: LookId, kind: usize, earlier: usize) -> usize {
        self.painter(look).map_or(kind, |painter| painter.face_for(kind, earlier))
    }

    fn painter(&self, look: LookId) -> Option<&TilePainter> {
        match self.looks.get(&look)? {
            Dress::Tiles(painter, _) => Some(painter),
            Dress::Picture(..) => None,
        }
    }

    /// Whether a sliding tile looks like another.
    pub fn needs_number(&self, look: LookId, number: u16) -> bool {
        let is_small = false;
        let canvas = self.canvases.get(&Slot::Pieces { look, is_small });
        canvas.is_some_and(|canvas| canvas.look_alikes.get(usize::from(number) - 1) == Some(&true))
    }

    #[allow(clippy::too_many_arguments)] // As the window asks.
    pub fn tile(
        &mut self,
        look: LookId,
        size: BoardSize,
        kind: i32,
        mark: TileMark,
        special: Special,
        width: i32,
        height: i32,
        dark: bool,
    ) -> Option<Image> {
        let (Dress::Tiles(painter, sheets), Ok(kind)) =
            (self.looks.get_mut(&look)?, usize::try_from(kind))
        else {
            return None;
        };
        let state = match mark {
            TileMark::Plain | TileMark::Pointed => TileState::Plain,
            TileMark::Selected => TileState::Selected,
            TileMark::Hinted => TileState::Hinted,
            TileMark::Lit => TileState::Lit,
        };
        let (sheet, order) = (
            &mut sheets[usize::from(size == BoardSize::Small)],
            Order::new("", width, height, dark),
        );
        let (width, height) = (order.width, order.height);
        if sheet.order != order {
            let painted = HashMap::new();
            *sheet = Sheet { order, painted };
        }
        let mut painted = |state| {
            let tile = (kind, state, specials::mark(special));
            let paint = || image(&painter.paint_marked(tile, width, height, dark));
            sheet.painted.entry(tile).or_insert_with(paint).clone()
        };
        // Ahead of the click, which then waits for no painting.
        if mark == TileMark::Pointed {
            painted(TileState::Selected);
        }
        Some(painted(state))
    }

    pub fn sample(
        &mut self,
        set: SharedString,
        kind: i32,
        special: Special,
        width: i32,
        dark: bool,
    ) -> Option<Image> {
        let kind = usize::try_from(kind).ok()?;
        let height = (width as f32 * TILE_ASPECT).round() as i32;
        let order = Order::new(&set, width, height, dark);
        if self.samples.len() > MOST_SAMPLES {
            self.samples.clear();
        }
        let (height, mark) = (order.height, specials::mark(special));
        let paint = || {
            let own = self.own.tile_sets.iter().find(|(item, _)| set == item.key);
            let mut painter = match own {
                Some((_, own)) => TilePainter::own(own.faces.to_vec(), kind + 1),
                None => TilePainter::built_in(&set, kind + 1),
            };
            // A tall tile is narrower, so that it fits the same room.
            let width = (height as f32 / painter.aspect()).round() as u32;
            image(&painter.paint_marked((kind, TileState::Plain, mark), width, height, dark))
        };
        Some(self.samples.entry((order, kind, mark)).or_insert_with(paint).clone())
    }

    pub fn backdrop(
        &mut self,
        set: SharedString,
        width: i32,
        height: i32,
        mat: ui::Mat,
        dark: bool,
    ) -> Option<Image> {
        let (mut order, tint) = (Order::new(&set, width, height, dark), mat.tint);
        order.mat = Mat {
            left: mat.x,
            top: mat.y,
            width: mat.width,
            height: mat.height,
            radius: mat.radius,
            rgba: [tint.red(), tint.green(), tint.blue(), tint.alpha()],
        };
        let canvas = self.commission(Slot::Backdrop, order, |order| {
            let mut picture = art::backdrop(&order.subject, order.width, order.height, order.dark);
            picture.iter_mut().for_each(|it| order.mat.lay_on(it));
            (picture.into_iter().collect(), Vec::new())
        });
        canvas.images.first().cloned()
    }

    /// Scenery in small.
    pub fn postcard(
        &mut self,
        set: SharedString,
        width: i32,
        height: i32,
        dark: bool,
    ) -> Option<Image> {
        let order = Order::new(&set, width, height, dark);
        let canvas = self.commission(Slot::Postcard(set.into()), order, |order| {
            let picture = art::backdrop(&order.subject, order.width, order.height, order.dark);
            (picture.into_iter().collect(), Vec::new())
        });
        canvas.images.first().cloned()
    }

    pub fn uncropped(&mut self, width: i32, height: i32) -> Option<Image> {
        let (photo, order) =
            (Scene::Photo(self.uncropped.clone()?), Order::new("", width, height, false));
        let canvas = self.commission(Slot::Uncropped, order, move |order| {
            (vec![photo.paint(order.width, order.height)], Vec::new())
        });
        canvas.images.first().cloned()
    }

    pub fn emblem(&mut self, name: SharedString, side: i32, is_faded: bool) -> Option<Image> {
        if self.emblems.len() > MOST_SAMPLES {
            self.emblems.clear();
        }
        let emblem = self.emblems.entry((Order::new(&name, side, side, false), is_faded));
        emblem
            .or_insert_with_key(|(order, _)| {
                art::emblem(&name, order.width, is_faded).as_ref().map(image)
            })
            .clone()
    }

    pub fn thumbnail(&mut self, key: SharedString, side: i32) -> Option<Image> {
        let drawn = art::pictures().iter().find(|picture| key == picture.key);
        let album = self.own.photo(&key).and(self.own.album.clone());
        let order = Order::new(&key, side, side, false);
        let canvas = self.commission(Slot::Thumbnail(key.into()), order, move |order| {
            let photo = || Some(Scene::Photo(album?.thumbnail(&order.subject).ok()?.into()));
            let picture = match drawn.map(Scene::Drawn).or_else(photo) {
                Some(scene) => scene.paint_whole(order.width),
                None => art::icon(order.width),
            };
            (vec![picture], Vec::new())
        });
        canvas.images.first().cloned()
    }

    /// Number 0 is the whole picture.
    pub fn piece(
        &mut self,
        look: LookId,
        size: BoardSize,
        number: i32,
        width: i32,
        height: i32,
    ) -> Option<Image> {
        let (scene, cut) = self.picture(look)?;
        let (is_small, order) = (size == BoardSize::Small, Order::new("", width, height, false));
        let canvas = self.commission(Slot::Pieces { look, is_small }, order, move |order| {
            let picture = scene.paint(order.width, order.height);
            let (mut pieces, alike) = (art::cut(&picture, cut), art::look_alikes(&picture, cut));
            pieces.insert(0, picture);
            (pieces, alike)
        });
        canvas.images.get(usize::try_from(number).ok()?).cloned()
    }

    pub fn preview(&mut self, look: LookId, width: i32, height: i32) -> Option<Image> {
        let (scene, order) = (self.picture(look)?.0, Order::new("", width, height, false));
        let canvas = self.commission(Slot::Preview(look), order, move |order| {
            (vec![scene.paint(order.width, order.height)], Vec::new())
        });
        canvas.images.first().cloned()
    }

    fn picture(&self, look: LookId) -> Option<(Scene, Size)> {
        match self.looks.get(&look)? {
            Dress::Picture(scene, size) => Some((scene.clone(), *size)),
            Dress::Tiles(..) => None,
        }
    }

    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    /// Has the order painted unless it has been. One that comes while the canvas is busy is
    /// dropped: the window asks again at the next revision, by when only the latest matters.
    fn commission(
        &mut self,
        slot: Slot,
        order: Order,
        paint: impl FnOnce(&Order) -> (Vec<Pixmap>, Vec<bool>) + Send + 'static,
    ) -> &Canvas {
        let canvas = self.canvases.entry(slot.clone()).or_default();
        if canvas.order != order && !canvas.is_being_painted {
            canvas.is_being_painted = true;
            let address = self.painted.address(&self.wake);
            let worker = if slot == Slot::Backdrop { Worker::Scenery } else { Worker::Painting };
            self.workers.spawn(worker, move || {
                let (pictures, look_alikes) = paint(&order);
                let buffers: Vec<_> = pictures.into_iter().map(|it| Pixels::of(&it)).collect();
                address.send(Box::new(move |cache| {
                    if let Some(canvas) = cache.canvases.get_mut(&slot) {
                        *canvas = Canvas {
                            order,
                            images: buffers.into_iter().map(Pixels::into_image).collect(),
                            look_alikes,
                            is_being_painted: false,
                        };
                        cache.revise();
                    }
                }));
            });
        }
        canvas
    }
}
