mod pictures;
mod sets;
mod tiles;

use image::{Rgba, RgbaImage};

use super::{Pixmap, raster};

/// Empty, tiny, lopsided and prime.
const ODD_SIZES: [(u32, u32); 10] =
    [(0, 0), (0, 9), (1, 1), (2, 3), (3, 2), (5, 5), (1, 300), (300, 1), (7, 131), (97, 11)];

fn photo(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 4]) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| Rgba(colour(x, y)))
}

fn pixels(picture: &Pixmap) -> impl Iterator<Item = [u8; 4]> {
    picture.data().as_chunks::<4>().0.iter().copied()
}

fn pixel(picture: &Pixmap, x: u32, y: u32) -> [u8; 4] {
    picture.data().as_chunks::<4>().0[(y * picture.width() + x) as usize]
}

fn greys(picture: &Pixmap) -> impl Iterator<Item = f32> {
    pixels(picture).map(raster::grey)
}

fn is_opaque(picture: &Pixmap) -> bool {
    pixels(picture).all(|[.., alpha]| alpha == u8::MAX)
}

fn is_premultiplied(picture: &Pixmap) -> bool {
    pixels(picture).all(|[colour @ .., alpha]| colour.iter().all(|&channel| channel <= alpha))
}

/// The size asked for, or one pixel where that was none.
fn has_size(picture: &Pixmap, width: u32, height: u32) -> bool {
    (picture.width(), picture.height()) == (width.max(1), height.max(1))
}

/// Every two of the items, once.
fn pairs<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    let earlier = move |(index, item)| items[..index].iter().map(move |other| (other, item));
    items.iter().enumerate().flat_map(earlier)
}
