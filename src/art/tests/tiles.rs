use super::{ODD_SIZES, greys, has_size, is_premultiplied, pairs, photo, pixel};
use crate::art::{TILE_ASPECT, TilePainter, TileState, icon};

const STATES: [TileState; 4] =
    [TileState::Plain, TileState::Selected, TileState::Hinted, TileState::Lit];

#[test]
fn states_differ_in_grey() {
    for (key, dark) in [("classic", false), ("classic", true), ("contrast", false)] {
        let mut painter = TilePainter::built_in(key, 1);
        for width in [28, 60, 110] {
            let height = (width as f32 * TILE_ASPECT) as u32;
            let tiles = STATES.map(|state| (state, painter.paint(0, state, width, height, dark)));
            for ((a, first), (b, second)) in pairs(&tiles) {
                let both = greys(first).zip(greys(second));
                let changed = both.filter(|(a, b)| (a - b).abs() > 40.0).count();
                let share = changed as f32 / (width * height) as f32;
                assert!(share > 0.08, "{key} at {width}: {a:?} and {b:?}: {share}");
            }
        }
    }
}

#[test]
fn the_dark_theme_dims_ivory_but_not_high_contrast() {
    let paint = |key, dark| TilePainter::built_in(key, 1).paint(0, TileState::Plain, 60, 66, dark);
    let light = |key, dark| greys(&paint(key, dark)).sum::<f32>();
    assert!(light("classic", true) < light("classic", false));
    assert_eq!(paint("contrast", true), paint("contrast", false));
}

#[test]
fn a_tile_does_not_depend_on_what_was_painted_before() {
    let mut used = TilePainter::built_in("classic", 4);
    for (width, dark) in [(40, false), (40, true), (52, true), (40, false)] {
        for (kind, state) in STATES.into_iter().cycle().take(6).enumerate() {
            let mut fresh = TilePainter::built_in("classic", 4);
            assert_eq!(
                used.paint(kind, state, width, 50, dark),
                fresh.paint(kind, state, width, 50, dark)
            );
        }
    }
}

#[test]
fn kinds_beyond_the_set_go_round_again() {
    let painter = TilePainter::built_in("digits", 3);
    assert_eq!(painter.name(4), "two");
    assert_eq!(TilePainter::built_in("digits", 0).name(7), "one");
}

#[test]
fn an_own_picture_is_shown_in_the_middle_of_its_tile() {
    let blue = [20, 60, 200, 255];
    let faces = vec![("Sea".to_owned(), photo(500, 300, |_, _| blue))];
    let tile = TilePainter::own(faces, 1).paint(0, TileState::Plain, 60, 66, false);
    assert_eq!(pixel(&tile, 30, 30), blue);
    assert_eq!(pixel(&tile, 0, 0)[3], 0);
}

#[test]
fn only_the_players_faces_have_own_names() {
    let cat = ("cat".to_owned(), photo(8, 8, |_, _| [0, 0, 0, 255]));
    let painter = TilePainter::own(vec![cat], 3);
    let own = [0, 1, 2, 3].map(|kind| painter.is_own(kind));
    assert_eq!(own, [true, false, false, true]);
    assert!(!TilePainter::built_in("classic", 3).is_own(0));
}

#[test]
fn tiles_faces_and_the_icon_come_at_any_size() {
    let own = |(width, height)| (String::new(), photo(width, height, |_, _| [200, 9, 9, 128]));
    let kinds = ODD_SIZES.len() + 1;
    let mut painter = TilePainter::own(ODD_SIZES.map(own).into(), kinds);
    for (width, height) in ODD_SIZES {
        for kind in 0..kinds {
            for state in STATES {
                let tile = painter.paint(kind, state, width, height, false);
                assert!(has_size(&tile, width, height), "{width}×{height}");
                assert!(is_premultiplied(&tile), "{width}×{height}");
            }
            assert!(has_size(&painter.face(kind, width), width, width));
        }
        assert!(has_size(&icon(width), width, width));
    }
}

#[test]
fn a_wild_size_is_capped() {
    let tile = TilePainter::built_in("digits", 1).paint(0, TileState::Lit, u32::MAX, 4, false);
    assert_eq!((tile.width(), tile.height()), (8192, 4));
}
