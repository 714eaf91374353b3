//! The marks of a board's tiles, each kept until something that it shows changes.
//!
//! They are most of a window's elements, and a click changes two of them.

use std::pin::Pin;

use foldhash::HashMap;
use i_slint_core::item_tree::{ItemRc, ItemTreeRc, ItemTreeWeak};
use i_slint_core::properties::PropertyTracker;

use super::scene::{Mark, State};

/// By the address of the tile's instance.
#[derive(Default)]
pub struct Tiles(HashMap<usize, Tile>);

struct Tile {
    /// While this is held, no other instance gets the address.
    instance: ItemTreeWeak,
    tracker: Pin<Box<PropertyTracker>>,
    state: State,
    mark: Option<Mark>,
}

impl Tiles {
    /// `state` is that of its parent. The frame is told of changes to whatever `record` reads.
    pub fn mark(
        &mut self,
        item: &ItemRc,
        state: State,
        record: impl FnOnce() -> Option<Mark>,
    ) -> Option<Mark> {
        let instance = item.item_tree();
        let tile = self.0.entry(std::ptr::from_ref(&**instance).addr()).or_insert_with(|| Tile {
            instance: ItemTreeRc::downgrade(instance),
            tracker: Box::pin(PropertyTracker::default()),
            state,
            mark: None,
        });
        let tracker = tile.tracker.as_ref();
        if tracker.is_dirty() || tile.state != state {
            (tile.mark, tile.state) = (tracker.evaluate_as_dependency_root(record), state);
        }
        tracker.register_as_dependency_to_current_binding();
        tile.mark.clone()
    }

    /// Lets go of the pictures of tiles that are gone, or have changed out of sight.
    pub fn tidy(&mut self) {
        self.0.retain(|_, tile| !tile.tracker.is_dirty() && tile.instance.upgrade().is_some());
    }
}
