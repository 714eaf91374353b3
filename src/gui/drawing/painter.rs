//! A window's frames, each painted only where it differs from what its buffer holds.

use std::cell::RefCell;
use std::pin::Pin;

use i_slint_core::item_rendering::render_component_items;
use i_slint_core::lengths::ScaleFactor;
use i_slint_core::properties::PropertyTracker;
use i_slint_core::window::WindowInner;
use slint::{Rgb8Pixel, SharedPixelBuffer, Window};

use super::damage::{Cells, stacked};
use super::masks::Masks;
use super::pictures::Pictures;
use super::pixel::Colour;
use super::raster;
use super::recorder::Recorder;
use super::scene::{Area, Mark, State};
use super::tiles::Tiles;

type Tracker = PropertyTracker<false, Box<dyn Fn()>>;

thread_local! {
    static SHAPES: RefCell<(Masks, Pictures)> = RefCell::default();
}

pub struct Painter {
    tracker: Pin<Box<Tracker>>,
    tiles: Tiles,
    marks: Vec<Mark>,
    width: usize,
    /// Of the frame that was recorded last.
    cells: Cells,
    /// Of the last one painted, and of the one before it.
    painted: [Cells; 2],
    /// Their marks, so that no new picture takes the address of one in them.
    held: [Vec<Mark>; 2],
}

impl Painter {
    /// `on_change` is called once when anything that the last frame showed has changed.
    pub fn new(on_change: impl Fn() + 'static) -> Self {
        Self {
            tracker: Box::pin(Tracker::new_with_dirty_handler(Box::new(on_change))),
            tiles: Tiles::default(),
            marks: Vec::new(),
            width: 0,
            cells: Cells::default(),
            painted: Default::default(),
            held: Default::default(),
        }
    }

    /// Whether anything that was recorded has changed since.
    pub fn is_stale(&self) -> bool {
        self.tracker.is_dirty()
    }

    /// Tells whether the window looks different from the last frame painted.
    pub fn record(&mut self, window: &Window) -> bool {
        let (size, inner) = (window.size(), WindowInner::from_pub(window));
        let (adapter, whole) = (
            inner.window_adapter(),
            Area::from_size((size.width as i32, size.height as i32).into()),
        );
        let Some(layouts) = adapter.renderer().text_layout_cache().filter(|_| !whole.is_empty())
        else {
            return false;
        };
        let (mut masks, mut pictures) = SHAPES.take();
        let mut recorder = Recorder {
            marks: Vec::with_capacity(self.held[0].len() + 64),
            window: inner,
            scale: ScaleFactor::new(1.0),
            layouts,
            masks: &mut masks,
            pictures: &mut pictures,
            tiles: &mut self.tiles,
            state: State { origin: Default::default(), clip: whole, opacity: 1.0 },
            saved: Vec::new(),
        };
        inner.draw_contents(|trees, _| {
            self.tracker.as_ref().evaluate_as_dependency_root(|| {
                recorder.scale = ScaleFactor::new(window.scale_factor());
                let background = inner.window_item().map(|it| it.as_pin_ref().background());
                let background = Colour::new(background.unwrap_or_default().color(), 1.0);
                recorder.marks.push(raster::ground(background, whole));
                for (tree, origin) in trees {
                    if let Some(tree) = tree.upgrade() {
                        render_component_items(&tree, &mut recorder, *origin, &adapter);
                    }
                }
            });
        });
        (self.marks, self.width) = (recorder.marks, size.width as usize);
        masks.tidy();
        self.tiles.tidy();
        SHAPES.set((masks, pictures));
        self.cells = Cells::of(&self.marks, size);
        self.cells != self.painted[0]
    }

    /// Paints what was recorded, on pixels that hold the frame from `age` frames ago, or with 0
    /// anything. Gives the areas that differ from the last frame.
    pub fn paint(&mut self, pixels: &mut [u32], age: u8) -> Vec<Area> {
        let blank = Cells::default();
        let there = self.painted.get(usize::from(age).wrapping_sub(1)).unwrap_or(&blank);
        raster::paint(&self.marks, &self.cells.changes_since(there), pixels, self.width);
        let changes = stacked(&self.cells.changes_since(&self.painted[0]));
        self.painted.swap(0, 1);
        self.held.swap(0, 1);
        self.painted[0] = std::mem::take(&mut self.cells);
        self.held[0] = std::mem::take(&mut self.marks);
        // A display with one buffer has no use for the frame before, which may hold old scenery.
        if age < 2 {
            (self.painted[1], self.held[1]) = Default::default();
        }
        changes
    }
}

/// The window as it is now.
pub fn snapshot(window: &Window) -> SharedPixelBuffer<Rgb8Pixel> {
    let (size, mut painter) = (window.size(), Painter::new(|| {}));
    let mut pixels = vec![0; size.width as usize * size.height as usize];
    if painter.record(window) {
        painter.paint(&mut pixels, 0);
    }
    let mut still = SharedPixelBuffer::new(size.width, size.height);
    for (to, from) in still.make_mut_slice().iter_mut().zip(pixels) {
        let [_, r, g, b] = from.to_be_bytes();
        *to = Rgb8Pixel { r, g, b };
    }
    still
}
