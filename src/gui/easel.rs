//! Pictures for the window, each painted at the physical size that it is shown at.
//!
//! Tiles are painted at once. Larger pictures are painted on a worker, and until one is ready the
//! window stretches the last that it had.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use slint::{ComponentHandle, Image};

use super::pixels::{Pixels, image};
use super::ui::{self, TileMark};
use crate::app::{Jobs, Lane, Look, Shelf, Waker};
use crate::art::{self, Mat, Pixmap, Scene, TILE_ASPECT, TilePainter, TileState};
use crate::rules::Size;

/// More than any screen shows at once.
const MOST_SAMPLES: usize = 120;
const BOARD: &str = "board";
const PREVIEW: &str = "preview";
const BACKDROP: &str = "backdrop";

pub struct Easel {
    jobs: Jobs<Self>,
    revision: i32,
    canvases: HashMap<String, Canvas>,
    samples: HashMap<(Order, usize), Image>,
    shelf: Shelf,
    tiles: Option<Tiles>,
    /// The sliding picture, the size that it is cut to, and a name for the two.
    puzzle: Option<(Scene, Size, String)>,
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
#[derive(Default)]
struct Canvas {
    order: Order,
    images: Vec<Image>,
    look_alikes: Vec<bool>,
    is_being_painted: bool,
}

/// The link board's tiles at their present size.
struct Tiles {
    painter: TilePainter,
    order: Order,
    painted: HashMap<(usize, TileState), Image>,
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

impl Easel {
    pub fn set_up(window: &ui::AppWindow, wake: Waker) -> Rc<RefCell<Self>> {
        let easel = Rc::new(RefCell::new(Self {
            jobs: Jobs::new(wake),
            revision: 0,
            canvases: HashMap::new(),
            samples: HashMap::new(),
            shelf: Shelf::default(),
            tiles: None,
            puzzle: None,
        }));
        macro_rules! painting {
            (|$this:ident, $($argument:pat_param),*| $body:expr) => {{
                let shared = easel.clone();
                move |$($argument),*| {
                    let mut $this = shared.borrow_mut();
                    $body.unwrap_or_default()
                }
            }};
        }
        let (art, slide) = (window.global::<ui::Art>(), window.global::<ui::SlideView>());
        art.on_backdrop(painting!(|easel, set, width, height, mat, dark, _| {
            easel.backdrop(Order::new(&set, width, height, dark), &mat)
        }));
        art.on_thumbnail(painting!(
            |easel, key, side, _| easel.thumbnail(Order::new(&key, side, side, false))
        ));
        art.on_sample(painting!(
            |easel, set, kind, width, dark, _| easel.sample(&set, kind, width, dark)
        ));
        slide.on_piece(painting!(
            |easel, number, width, height, _| easel.piece(number, width, height)
        ));
        slide.on_preview(painting!(
            |easel, width, height, _| easel.preview(width, height)
        ));
        let link = window.global::<ui::LinkView>();
        link.set_tile_aspect(TILE_ASPECT);
        link.on_paint(painting!(|easel, kind, mark, width, height, dark, _| easel
            .tile(kind, mark, Order::new("", width, height, dark))));
        easel
    }

    /// Takes in what the worker has finished.
    pub fn collect(&mut self) {
        while let Some(reply) = self.jobs.next_reply() {
            reply(self);
        }
    }

    #[cfg(feature = "internals")]
    pub fn wait_for_painter(&self) {
        self.jobs.wait_for(Lane::Painting);
    }

    pub fn revision(&self) -> i32 {
        self.revision
    }

    /// Takes the profile's own pictures, and forgets any painted from an earlier shelf.
    pub fn stock(&mut self, shelf: &Shelf) {
        if self.shelf.edition != shelf.edition {
            self.shelf = shelf.clone();
            let is_own = |order: &Order| crate::images::is_own(&order.subject);
            self.canvases.retain(|_, canvas| !is_own(&canvas.order));
            self.samples.retain(|(order, _), _| !is_own(order));
            self.revise();
        }
    }

    /// Prepares for a board. `name` differs whenever the look does.
    pub fn dress(&mut self, look: &Look, name: &str, kinds: usize, size: Size) {
        let painter = match look {
            Look::Tiles(set) => Some(TilePainter::built_in(set, kinds)),
            Look::OwnTiles(faces) => Some(TilePainter::own(faces.to_vec(), kinds)),
            _ => None,
        };
        self.tiles = painter.map(|painter| Tiles {
            painter,
            order: Order::default(),
            painted: HashMap::new(),
        });
        self.puzzle = match look {
            Look::Picture(scene) => Some((scene.clone(), size, format!("{name} {size}"))),
            _ => None,
        };
        if self.puzzle.is_none() {
            self.canvases
                .retain(|slot, _| slot != BOARD && slot != PREVIEW);
        }
        self.revise();
    }

    /// In English, unless the player named it. Kinds count from 0 here.
    pub fn face_name(&self, kind: usize) -> &str {
        self.tiles
            .as_ref()
            .map_or("", |tiles| tiles.painter.name(kind))
    }

    /// Whether a sliding tile looks like another.
    pub fn needs_number(&self, number: u8) -> bool {
        let canvas = self.canvases.get(BOARD);
        canvas.is_some_and(|canvas| canvas.look_alikes.get(usize::from(number) - 1) == Some(&true))
    }

    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    fn tile(&mut self, kind: i32, mark: TileMark, order: Order) -> Option<Image> {
        let (tiles, kind) = (self.tiles.as_mut()?, usize::try_from(kind).ok()?);
        let state = match mark {
            TileMark::Plain => TileState::Plain,
            TileMark::Selected => TileState::Selected,
            TileMark::Hinted => TileState::Hinted,
            TileMark::Lit => TileState::Lit,
        };
        if tiles.order != order {
            tiles.painted.clear();
            tiles.order = order;
        }
        let Order {
            width,
            height,
            dark,
            ..
        } = tiles.order;
        let paint = || image(&tiles.painter.paint(kind, state, width, height, dark));
        Some(
            tiles
                .painted
                .entry((kind, state))
                .or_insert_with(paint)
                .clone(),
        )
    }

    fn sample(&mut self, set: &str, kind: i32, width: i32, dark: bool) -> Option<Image> {
        let kind = usize::try_from(kind).ok()?;
        let order = Order::new(
            set,
            width,
            (width as f32 * TILE_ASPECT).round() as i32,
            dark,
        );
        if self.samples.len() > MOST_SAMPLES {
            self.samples.clear();
        }
        let (width, height) = (order.width, order.height);
        let paint = || {
            let own = self
                .shelf
                .tile_sets
                .iter()
                .find(|(item, _)| item.key == set);
            let mut painter = match own {
                Some((_, faces)) => TilePainter::own(faces.to_vec(), kind + 1),
                None => TilePainter::built_in(set, kind + 1),
            };
            image(&painter.paint(kind, TileState::Plain, width, height, dark))
        };
        Some(
            self.samples
                .entry((order, kind))
                .or_insert_with(paint)
                .clone(),
        )
    }

    fn backdrop(&mut self, mut order: Order, mat: &ui::Mat) -> Option<Image> {
        let tint = mat.tint;
        order.mat = Mat {
            width: mat.width,
            height: mat.height,
            radius: mat.radius,
            rgba: [tint.red(), tint.green(), tint.blue(), tint.alpha()],
        };
        let canvas = self.commission(BACKDROP, order, |order| {
            let mut picture = art::backdrop(&order.subject, order.width, order.height, order.dark);
            picture
                .iter_mut()
                .for_each(|picture| order.mat.lay_on(picture));
            (picture.into_iter().collect(), Vec::new())
        });
        canvas.images.first().cloned()
    }

    fn thumbnail(&mut self, order: Order) -> Option<Image> {
        let key = order.subject.clone();
        let drawn = art::pictures().iter().find(|picture| picture.key == key);
        let photo = self.shelf.photos.iter().find(|(photo, _)| photo.key == key);
        let scene = drawn.map(Scene::Drawn).or_else(|| Some(photo?.1.clone()));
        let canvas = self.commission(&format!("thumbnail {key}"), order, move |order| {
            let picture = match scene {
                Some(scene) => scene.paint(order.width, order.height),
                None => art::icon(order.width),
            };
            (vec![picture], Vec::new())
        });
        canvas.images.first().cloned()
    }

    /// Number 0 is the whole picture.
    fn piece(&mut self, number: i32, width: i32, height: i32) -> Option<Image> {
        let (scene, size, name) = self.puzzle.clone()?;
        let canvas = self.commission(
            BOARD,
            Order::new(&name, width, height, false),
            move |order| {
                let picture = scene.paint(order.width, order.height);
                let (mut pieces, look_alikes) =
                    (art::cut(&picture, size), art::look_alikes(&picture, size));
                pieces.insert(0, picture);
                (pieces, look_alikes)
            },
        );
        let piece = canvas.images.get(usize::try_from(number).ok()?);
        piece.filter(|_| canvas.order.subject == name).cloned()
    }

    fn preview(&mut self, width: i32, height: i32) -> Option<Image> {
        let (scene, _, name) = self.puzzle.clone()?;
        let canvas = self.commission(
            PREVIEW,
            Order::new(&name, width, height, false),
            move |order| (vec![scene.paint(order.width, order.height)], Vec::new()),
        );
        canvas
            .images
            .first()
            .filter(|_| canvas.order.subject == name)
            .cloned()
    }

    /// Has the order painted unless it has been. One that comes while the canvas is busy is
    /// dropped: the window asks again at the next revision, by when only the latest matters.
    fn commission(
        &mut self,
        slot: &str,
        order: Order,
        paint: impl FnOnce(&Order) -> (Vec<Pixmap>, Vec<bool>) + Send + 'static,
    ) -> &Canvas {
        let canvas = self.canvases.entry(slot.to_owned()).or_default();
        if canvas.order != order && !canvas.is_being_painted {
            canvas.is_being_painted = true;
            let work = move || {
                let (pictures, look_alikes) = paint(&order);
                let buffers: Vec<_> = pictures
                    .into_iter()
                    .map(|picture| Pixels::of(&picture))
                    .collect();
                (order, buffers, look_alikes)
            };
            let slot = slot.to_owned();
            self.jobs.run(
                Lane::Painting,
                work,
                move |easel, (order, buffers, look_alikes)| {
                    if let Some(canvas) = easel.canvases.get_mut(&slot) {
                        let images = buffers.into_iter().map(Pixels::into_image).collect();
                        *canvas = Canvas {
                            order,
                            images,
                            look_alikes,
                            is_being_painted: false,
                        };
                        easel.revise();
                    }
                },
            );
        }
        canvas
    }
}
