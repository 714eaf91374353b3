use std::collections::HashSet;

use super::{greys, is_opaque, pairs, photo};
use crate::art::assets::TileSet;
use crate::art::likeness::Glance;
use crate::art::{TilePainter, assets, backdrop, tile_set_keys, tile_sets};

const MOST_KINDS: usize = 36;
/// No two faces on a board may be closer than this, in grey levels of 255.
const LEAST_DISTANCE: f32 = 30.0;

fn themed_sets() -> impl Iterator<Item = &'static TileSet> {
    let plain = ["classic", "contrast", "digits"];
    tile_sets()
        .iter()
        .filter(move |set| !plain.contains(&set.key))
}

fn names(painter: &TilePainter, kinds: usize) -> Vec<&str> {
    (0..kinds).map(|kind| painter.name(kind)).collect()
}

fn confusable(mut painter: TilePainter, kinds: usize) -> Vec<String> {
    let faces: Vec<_> = (0..kinds)
        .map(|kind| (Glance::of(&painter.face(kind, Glance::SIDE)), kind))
        .collect();
    pairs(&faces)
        .filter(|(a, b)| a.0.distance(&b.0) < LEAST_DISTANCE)
        .map(|(a, b)| format!("{} and {}", painter.name(a.1), painter.name(b.1)))
        .collect()
}

#[test]
fn the_default_set_is_first_and_stands_in_for_an_unknown_one() {
    assert_eq!(tile_set_keys()[0], "classic");
    let (unknown, classic) = ("no such set", "classic");
    assert_eq!(
        names(&TilePainter::built_in(unknown, MOST_KINDS), MOST_KINDS),
        names(&TilePainter::built_in(classic, MOST_KINDS), MOST_KINDS)
    );
}

#[test]
fn the_default_and_high_contrast_sets_need_no_filling_up() {
    for key in ["classic", "contrast"] {
        assert_eq!(assets::tile_set(key).faces.len(), MOST_KINDS, "{key}");
    }
}

#[test]
fn each_of_18_themed_sets_has_12_faces_or_more_and_a_backdrop() {
    assert_eq!(themed_sets().count(), 18);
    for set in themed_sets() {
        assert!((12..=MOST_KINDS).contains(&set.faces.len()), "{}", set.key);
        assert!(assets::backdrop(set.key).is_some(), "{}", set.key);
    }
}

#[test]
fn no_two_faces_of_a_set_look_alike_even_once_it_is_filled_up() {
    for set in tile_sets() {
        let alike = confusable(TilePainter::built_in(set.key, MOST_KINDS), MOST_KINDS);
        assert!(alike.is_empty(), "{}: {alike:?}", set.key);
    }
}

#[test]
fn a_red_and_a_green_apple_look_alike() {
    let apple = |colour: [u8; 4]| {
        let inside = |x: u32, y: u32| x.abs_diff(32).pow(2) + y.abs_diff(32).pow(2) < 900;
        photo(64, 64, |x, y| if inside(x, y) { colour } else { [0; 4] })
    };
    let faces = vec![
        ("red".to_owned(), apple([220, 46, 68, 255])),
        ("green".to_owned(), apple([70, 145, 50, 255])),
    ];
    assert_eq!(confusable(TilePainter::own(faces, 2), 2), ["red and green"]);
}

#[test]
fn a_filled_up_set_keeps_its_own_faces_first_and_repeats_no_name() {
    for set in tile_sets() {
        let painter = TilePainter::built_in(set.key, MOST_KINDS);
        let names = names(&painter, MOST_KINDS);
        let own: Vec<_> = set.faces.iter().map(|face| face.name).collect();
        assert!(names.starts_with(&own), "{}", set.key);
        let unique: HashSet<_> = names.iter().map(|name| name.to_lowercase()).collect();
        assert_eq!(unique.len(), MOST_KINDS, "{}", set.key);
    }
}

#[test]
fn built_in_sets_are_filled_up_from_the_default_alone() {
    let default = assets::tile_set("classic").faces;
    for set in tile_sets() {
        let painter = TilePainter::built_in(set.key, MOST_KINDS);
        for name in &names(&painter, MOST_KINDS)[set.faces.len()..] {
            let is_default = default.iter().any(|face| face.name == *name);
            assert!(is_default, "{}: {name}", set.key);
        }
    }
}

#[test]
fn filling_up_passes_over_a_namesake_and_a_look_alike() {
    let vegetables = TilePainter::built_in("vegetables", MOST_KINDS);
    let filled = names(&vegetables, MOST_KINDS);
    assert!(filled.contains(&"tomato") && !filled.contains(&"apple"));

    let pet = ("Cat".to_owned(), photo(8, 8, |_, _| [0, 0, 0, 255]));
    let own = TilePainter::own(vec![pet], 3);
    assert_eq!(names(&own, 3), ["Cat", "apple", "whale"]);
}

#[test]
fn an_own_set_with_no_pictures_still_fills_a_board() {
    let alike = confusable(TilePainter::own(Vec::new(), MOST_KINDS), MOST_KINDS);
    assert!(alike.is_empty(), "{alike:?}");
}

#[test]
fn backdrops_are_opaque_and_darker_than_the_tiles_and_darker_still_at_dusk() {
    let (width, height) = (96, 54);
    for key in themed_sets().map(|set| set.key).chain(["classic"]) {
        let [day, dusk] = [false, true].map(|dark| {
            let scene = backdrop(key, width, height, dark).unwrap();
            assert!(is_opaque(&scene), "{key}");
            greys(&scene).sum::<f32>() / (width * height) as f32
        });
        assert!(day < 210.0, "{key}: {day}");
        assert!((40.0..80.0).contains(&dusk), "{key}: {dusk}");
        assert!(dusk < day * 0.8, "{key}: {day} and {dusk}");
    }
    assert_eq!(backdrop("contrast", width, height, false), None);
}

#[test]
fn backdrops_use_nothing_slow_or_unsupported() {
    for set in tile_sets() {
        let svg = assets::backdrop(set.key).unwrap_or_default();
        // Each of the last three makes the renderer paint a layer of its own.
        for banned in ["<text", "<image", "<filter", "<mask", " opacity="] {
            assert!(!svg.contains(banned), "{}: {banned}", set.key);
        }
    }
}
