use std::collections::{HashMap, HashSet};

use super::{greys, is_opaque, pairs, photo};
use crate::art::assets::TileSet;
use crate::art::faces::{Face, fill_up};
use crate::art::likeness::Glance;
use crate::art::{TilePainter, assets, backdrop, tile_set_keys, tile_sets};
use crate::game::versus::bots::LADDER;
use crate::game::{CAMPAIGN_LEVELS, CHAPTERS, level_scenery};

const MOST_KINDS: usize = 36;
/// The length of a set that needs filling up, as a player's own may.
const SHORT: usize = 13;
/// No two faces on a board may be closer than this, in grey levels of 255.
const LEAST_DISTANCE: f32 = 30.0;
/// Numbers are read figure by figure, so 20 and 28 are told apart though half of each is the same.
const LEAST_NUMBER_DISTANCE: f32 = 23.0;

fn themed_sets() -> impl Iterator<Item = &'static TileSet> {
    let plain = ["classic", "contrast", "digits", "mahjong"];
    tile_sets().iter().filter(move |set| !plain.contains(&set.key))
}

fn names(painter: &TilePainter, kinds: usize) -> Vec<&str> {
    (0..kinds).map(|kind| painter.name(kind)).collect()
}

fn filled_up(faces: &[assets::Face]) -> Vec<String> {
    let faces = fill_up(faces.iter().map(Face::drawn), MOST_KINDS);
    faces.into_iter().map(|face| face.name).collect()
}

fn confusable(mut painter: TilePainter, kinds: usize, least: f32) -> Vec<String> {
    let faces: Vec<_> =
        (0..kinds).map(|kind| (Glance::of(&painter.face(kind, Glance::SIDE)), kind)).collect();
    pairs(&faces)
        .filter(|(a, b)| a.0.distance(&b.0) < least)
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
fn every_set_fills_a_board_with_36_faces_of_its_own() {
    for set in tile_sets() {
        let own: Vec<_> = set.faces.iter().map(|face| face.name).collect();
        let painter = TilePainter::built_in(set.key, MOST_KINDS);
        assert_eq!(names(&painter, MOST_KINDS), own, "{}", set.key);
        let unique: HashSet<_> = own.iter().map(|name| name.to_lowercase()).collect();
        assert_eq!(unique.len(), MOST_KINDS, "{}", set.key);
    }
}

#[test]
fn each_of_18_themed_sets_has_a_backdrop() {
    assert_eq!(themed_sets().count(), 18);
    for set in themed_sets() {
        assert!(assets::backdrop(set.key, false).is_some(), "{}", set.key);
    }
}

#[test]
fn no_two_faces_of_a_set_look_alike() {
    for set in tile_sets() {
        // Single figures get no allowance.
        let limits: &[_] = match set.key {
            "digits" => &[(9, LEAST_DISTANCE), (MOST_KINDS, LEAST_NUMBER_DISTANCE)],
            _ => &[(MOST_KINDS, LEAST_DISTANCE)],
        };
        for &(kinds, least) in limits {
            let alike = confusable(TilePainter::built_in(set.key, kinds), kinds, least);
            assert!(alike.is_empty(), "{}: {alike:?}", set.key);
        }
    }
}

/// A name has one translation, which must suit its face in every set.
#[test]
fn a_name_means_one_drawing_in_all_the_themed_sets() {
    let mut drawings = HashMap::new();
    for face in themed_sets().flat_map(|set| set.faces) {
        let first = *drawings.entry(face.name).or_insert(face.svg);
        assert!(first == face.svg, "{}", face.name);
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
    assert_eq!(confusable(TilePainter::own(faces, 2), 2, LEAST_DISTANCE), ["red and green"]);
}

#[test]
fn a_filled_up_set_keeps_its_own_faces_first_and_repeats_no_name() {
    for set in tile_sets() {
        let own: Vec<_> = set.faces[..SHORT].iter().map(|face| face.name.to_owned()).collect();
        let names = filled_up(&set.faces[..SHORT]);
        assert!(names.starts_with(&own), "{}", set.key);
        let unique: HashSet<_> = names.iter().map(|name| name.to_lowercase()).collect();
        assert_eq!(unique.len(), MOST_KINDS, "{}", set.key);
    }
}

#[test]
fn a_short_set_is_filled_up_from_the_default_first() {
    let default = assets::tile_set("classic").faces;
    for name in &filled_up(&assets::tile_set("fruit").faces[..SHORT])[SHORT..] {
        assert!(default.iter().any(|face| face.name == name), "{name}");
    }
}

#[test]
fn filling_up_passes_over_a_namesake_and_a_look_alike() {
    let filled = filled_up(&assets::tile_set("vegetables").faces[..SHORT]);
    assert!(filled.contains(&"tomato".into()) && !filled.contains(&"apple".into()));

    let pet = ("Cat".to_owned(), photo(8, 8, |_, _| [0, 0, 0, 255]));
    let own = TilePainter::own(vec![pet], 3);
    assert_eq!(names(&own, 3), ["Cat", "apple", "whale"]);
}

#[test]
fn an_own_set_with_no_pictures_still_fills_a_board() {
    let alike = confusable(TilePainter::own(Vec::new(), MOST_KINDS), MOST_KINDS, LEAST_DISTANCE);
    assert!(alike.is_empty(), "{alike:?}");
}

#[test]
fn backdrops_are_opaque_and_darker_than_the_tiles_and_darker_still_by_night() {
    let (width, height) = (96, 54);
    let sets = themed_sets().map(|set| set.key).chain(["classic", "table"]);
    let of_levels: HashSet<_> = (1..=CAMPAIGN_LEVELS).filter_map(level_scenery).collect();
    for key in sets.chain(of_levels).chain(CHAPTERS.iter().map(|it| it.scenery)) {
        let [day, night] = [false, true].map(|dark| {
            let scene = backdrop(key, width, height, dark).unwrap();
            assert!(is_opaque(&scene), "{key}");
            greys(&scene).sum::<f32>() / (width * height) as f32
        });
        assert!(day < 210.0, "{key}: {day}");
        assert!((30.0..80.0).contains(&night), "{key}: {night}");
        assert!(night < day, "{key}: {day} and {night}");
    }
    assert_eq!(backdrop("contrast", width, height, false), None);
}

#[test]
fn backdrops_use_nothing_slow_or_unsupported() {
    for set in tile_sets() {
        let svg = [false, true]
            .into_iter()
            .filter_map(|night| assets::backdrop(set.key, night))
            .map(|packed| std::io::read_to_string(flate2::read::GzDecoder::new(packed)).unwrap())
            .collect::<String>();
        // Each of the last three makes the renderer paint a layer of its own.
        for banned in ["<text", "<image", "<filter", "<mask", " opacity="] {
            assert!(!svg.contains(banned), "{}: {banned}", set.key);
        }
    }
}

#[test]
fn every_bot_of_the_ladder_has_its_face() {
    for bot in &LADDER {
        assert!(assets::face(bot.face).is_some(), "{}", bot.face);
    }
}
