//! The callbacks by which the window asks for a picture while it draws.

use std::cell::RefCell;
use std::rc::Rc;

use slint::ComponentHandle;

use super::image_cache::ImageCache;
use super::{rows, ui};
use crate::art;

pub fn connect(window: &ui::AppWindow, images: &Rc<RefCell<ImageCache>>) {
    macro_rules! painting {
        ($method:ident: $($argument:ident),* $(; $revision:pat_param)?) => {{
            let images = images.clone();
            move |$($argument,)* $($revision)?| {
                images.borrow_mut().$method($($argument),*).unwrap_or_default()
            }
        }};
    }
    let (art, boards) = (window.global::<ui::Art>(), window.global::<ui::BoardArt>());
    art.on_backdrop(painting!(backdrop: set, width, height, mat, dark; _));
    art.set_avatars(rows::fresh(art::AVATARS.map(Into::into)));
    art.on_emblem(painting!(emblem: name, side, is_faded));
    art.on_postcard(painting!(postcard: set, width, height, dark; _));
    art.on_uncropped(painting!(uncropped: width, height; _));
    art.on_thumbnail(painting!(thumbnail: key, side; _));
    art.on_sample(painting!(sample: set, kind, special, width, dark; _));
    boards.set_tile_aspect(art::TILE_ASPECT);
    boards.on_tile(painting!(tile: look, size, kind, mark, special, width, height, dark));
    boards.on_piece(painting!(piece: look, size, number, width, height; _));
    boards.on_preview(painting!(preview: look, width, height; _));
}
