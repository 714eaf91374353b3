use std::collections::HashSet;
use std::sync::Arc;

use image::RgbaImage;

use super::{ODD_SIZES, has_size, is_opaque, is_premultiplied, photo, pixel};
use crate::art::{Pixmap, Scene, backdrop, cut, look_alikes, pictures};
use crate::rules::Size;

fn painted(photo: RgbaImage, width: u32, height: u32) -> Pixmap {
    Scene::Photo(Arc::new(photo)).paint(width, height)
}

/// A colour of its own for each square of 40 pixels, up to 5 each way.
fn patchwork(x: u32, y: u32) -> [u8; 4] {
    [(x / 40 * 60) as u8, (y / 40 * 60) as u8, 90, 255]
}

#[test]
fn no_picture_cut_into_5_by_5_has_pieces_that_look_alike() {
    let size = Size::new(5, 5);
    let mut faults = Vec::new();
    for picture in pictures() {
        let flags = look_alikes(&Scene::Drawn(picture).paint(400, 400), size);
        let alike = size.cells().zip(flags).filter(|(_, alike)| *alike);
        faults.extend(alike.map(|(cell, _)| (picture.key, cell)));
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn each_picture_has_a_name_of_its_own() {
    let names: HashSet<_> = pictures().iter().map(|picture| picture.name).collect();
    assert_eq!(names.len(), pictures().len());
    assert!(!names.is_empty() && !names.contains(""));
}

#[test]
fn the_pieces_of_a_blank_sky_are_flagged_and_no_others() {
    let scene = |x, y| match y {
        // A faint fade does not tell one piece from the next.
        ..80 => [120 + (x / 20) as u8, 180, 230, 255],
        _ => patchwork(x, y),
    };
    let flags = look_alikes(&painted(photo(200, 200, scene), 200, 200), Size::new(5, 5));
    assert_eq!(flags[..10], [true; 10]);
    assert_eq!(flags[10..], [false; 15]);
}

#[test]
fn one_bird_tells_a_piece_of_sky_apart() {
    let scene = |x, y| match (x, y) {
        (50..60, 20..25) => [30, 30, 30, 255],
        _ => [120, 180, 230, 255],
    };
    let flags = look_alikes(&painted(photo(80, 80, scene), 80, 80), Size::new(2, 2));
    assert_eq!(flags, [true, false, true, true]);
}

#[test]
fn pieces_come_in_reading_order_with_rounded_corners() {
    let size = Size::new(4, 3);
    let pieces = cut(&painted(photo(160, 120, patchwork), 160, 120), size);
    assert_eq!(pieces.len(), size.area());
    for (index, piece) in (0..).zip(&pieces) {
        assert!(has_size(piece, 40, 40));
        let colour = patchwork(index % 4 * 40, index / 4 * 40);
        assert_eq!(pixel(piece, 20, 20), colour);
        assert_eq!(pixel(piece, 0, 0), [0; 4]);
    }
}

#[test]
fn a_photo_is_cropped_about_its_centre() {
    let square = painted(photo(200, 40, patchwork), 20, 20);
    assert_eq!(pixel(&square, 1, 1), patchwork(100, 0));
    assert_eq!(pixel(&square, 18, 18), patchwork(100, 0));
}

#[test]
fn fine_stripes_in_a_photo_turn_grey_and_make_no_pattern() {
    let stripes = photo(410, 410, |x, _| [[255; 4], [0, 0, 0, 255]][x as usize % 2]);
    for side in [37, 100, 230] {
        let picture = painted(stripes.clone(), side, side);
        let mut row = (2..side - 2).map(|x| pixel(&picture, x, 5)[0]);
        assert!(row.all(|level| (96..160).contains(&level)), "{side}");
    }
}

#[test]
fn clear_parts_of_a_photo_show_white_paper() {
    let picture = painted(photo(30, 30, |_, _| [255, 0, 0, 0]), 10, 10);
    assert_eq!(pixel(&picture, 5, 5), [255; 4]);
}

#[test]
fn scenes_backdrops_and_pieces_come_at_any_size() {
    let photos = ODD_SIZES.map(|(width, height)| photo(width, height, |_, _| [9, 99, 9, 128]));
    let photos = photos.into_iter().map(|photo| Scene::Photo(photo.into()));
    for scene in photos.chain([Scene::Drawn(&pictures()[0])]) {
        for (width, height) in ODD_SIZES {
            let picture = scene.paint(width, height);
            assert!(has_size(&picture, width, height) && is_opaque(&picture));
            for size in [Size::new(2, 2), Size::new(10, 3)] {
                let pieces = cut(&picture, size);
                assert_eq!(pieces.len(), size.area());
                assert!(pieces.iter().all(is_premultiplied));
                assert_eq!(look_alikes(&picture, size).len(), size.area());
            }
        }
    }
    for (width, height) in ODD_SIZES {
        for key in ["classic", "space"] {
            let scene = backdrop(key, width, height, true).unwrap();
            assert!(has_size(&scene, width, height) && is_opaque(&scene));
        }
    }
}

#[test]
fn a_drawing_made_in_bands_shows_no_seam() {
    use crate::art::{assets, raster};
    let backdrops = assets::scenic_sets()
        .flat_map(|set| [false, true].map(|by_night| assets::backdrop(set.key, by_night).unwrap()));
    for (number, svg) in assets::pictures().iter().map(|it| it.svg).chain(backdrops).enumerate() {
        let [whole, banded] = [1, 4].map(|bands| {
            let mut canvas = raster::blank(203, 151);
            raster::draw_in_bands(&raster::parse(svg), &mut canvas, bands);
            canvas
        });
        // A curve that is cut at a band's edge is smoothed a little differently.
        let rows = whole.data().chunks(4 * 203).zip(banded.data().chunks(4 * 203));
        for (y, (whole, banded)) in rows.enumerate() {
            let gap: usize =
                whole.iter().zip(banded).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
            assert!(gap < 2 * whole.len(), "drawing {number}, row {y}: {gap}");
        }
    }
}
