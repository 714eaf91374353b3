//! The player's own photos and tile sets.

use std::fs;

use linkslide::internals::app::screens::play::PlayScreen;
use linkslide::internals::app::services::{Chosen, Look};
use linkslide::internals::art::Scene;
use linkslide::internals::i18n::Language;
use linkslide::internals::rules::Size;
use slint::platform::Key;

use crate::harness::{Fixture, PASSWORD, Player};

fn small_puzzles() -> Fixture {
    Fixture::new().with(|settings| settings.slide_size = Size::new(3, 3))
}

fn shows_a_photo(player: &Player) -> bool {
    player
        .app(|app| matches!(app.find::<PlayScreen>().unwrap().look, Look::Picture(Scene::Photo(_))))
}

#[test]
fn a_photo_is_added_by_its_path_kept_and_removed() {
    let player = small_puzzles().open();
    let original = player.fixture.photo("相册/小猫.png", 1);
    player.go(&["Sliding puzzle", "Add a photo"]);
    player.expect("no file dialog");
    player.submit("Path of the file", &format!(" \"{}\" ", original.display()));
    player.click("Close");
    assert_eq!(player.find("小猫").accessible_checked(), Some(true));
    fs::remove_file(original).unwrap();

    let player = player.quit().open();
    player.go(&["Sliding puzzle", "Play"]);
    assert!(shows_a_photo(&player));
    player.play_well(1, 0);
    player.go(&["Home", "Sliding puzzle", "Remove", "Cancel"]);
    player.expect("小猫");
    player.go(&["Remove", "Remove"]);
    player.expect_no("小猫");

    player.press(Key::Escape);
    player.go(&["Continue", "Resume"]);
    assert!(!shows_a_photo(&player) && player.tiles().len() == 8, "its game goes on without it");
}

#[test]
fn a_file_that_is_no_photo_is_refused_beside_the_field() {
    let player = Player::new();
    player.go(&["Sliding puzzle", "Add a photo", "Open"]);
    player.expect("Type or paste a path first.");
    player.submit_path(&player.fixture.write("phone.jpg", "\0\0\0\x18ftypheic\0\0\0\0mif1heic"));
    player.expect("HEIC");
    player.submit_path(&player.fixture.path("nowhere.png"));
    player.expect("nowhere.png");
    assert_eq!(player.place(), "Add a photo");
}

#[test]
fn a_locked_profiles_photo_is_out_of_reach_even_through_its_replay() {
    let fixture = small_puzzles();
    fixture.add_profile("Mia", true);
    let player = fixture.open();
    player.drop_file(&player.fixture.photo("secret.png", 1));
    player.go(&["Close", "Play"]);
    player.win();
    player.press_control("u");
    player.go(&["Log out and play as Guest", "Sliding puzzle"]);
    player.expect_no("secret");
    player.click("Play");
    assert!(!shows_a_photo(&player));
    player.press_control("l");
    player.click("Watch");
    assert!(!shows_a_photo(&player));

    player.press_control("u");
    player.click("Mia");
    player.submit("Password", PASSWORD);
    player.click("Sliding puzzle");
    player.expect("secret");
}

#[test]
fn a_folder_of_pictures_becomes_a_tile_set() {
    let player = Player::new();
    let names = ["Granny", "Rex", "Treehouse"];
    for (name, pattern) in names.iter().zip(0..) {
        player.fixture.photo(&format!("Family/{name}.png"), pattern);
    }
    player.go(&["Options", "Tile set", "Make one from a folder…"]);
    player.submit("Path of a folder of pictures", player.fixture.path("Family").to_str().unwrap());
    assert_eq!(player.find("Family").accessible_checked(), Some(true));
    player.go(&["Close", "Relax", "Play"]);
    let own_tiles =
        || player.tiles().values().filter(|face| names.contains(&face.as_str())).count();
    assert_eq!(own_tiles(), 12);

    player.press_control(",");
    player.go(&["Tile set", "Remove", "Remove", "Close"]);
    assert_eq!((own_tiles(), player.tiles().len()), (0, 84));
}

#[test]
fn the_desktops_file_dialog_is_used_where_there_is_one() {
    let no_photo =
        |_: &_, _| Chosen::Path(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.lock").into());
    let player = Fixture::new().with_file_dialog(no_photo).open();
    player.go(&["Sliding puzzle", "Add a photo"]);
    player.expect("Cargo.lock is not a picture");

    let player = player.quit().with_file_dialog(|_, _| Chosen::Cancelled).open();
    player.go(&["Sliding puzzle", "Add a photo"]);
    assert_eq!(player.place(), "Sliding puzzle");
}

#[test]
fn a_players_own_word_for_a_tile_is_never_translated() {
    let chinese = Language::from_tag("zh").unwrap();
    let player = Fixture::new().speaking(chinese).play("relax-14x6-1");
    let folder = player.fixture.photo("Pets/cat.png", 1);
    player.fixture.photo("Pets/Rex.png", 2);
    player.drop_file(folder.parent().unwrap());
    player.go(&["Close", "Resume"]);
    assert!(player.tiles().values().any(|face| face == "cat"));
}

#[test]
fn a_file_address_is_decoded() {
    let player = Player::new();
    let photo = player.fixture.photo("my 小猫.png", 1);
    player.go(&["Sliding puzzle", "Add a photo"]);
    let address = url::Url::from_file_path(photo).unwrap();
    assert!(address.as_str().ends_with("my%20%E5%B0%8F%E7%8C%AB.png"));
    player.submit_path(address.as_str().as_ref());
    player.click("Done");
    assert_eq!(player.find("my 小猫").accessible_checked(), Some(true));
}

#[test]
fn a_copied_file_is_pasted_as_if_it_were_dropped() {
    let player = Player::new();
    let photo = player.fixture.photo("Holiday.png", 1);
    player.menu("Tools", "Type a code…");
    player.fill("Game code", photo.to_str().unwrap());
    ["a", "c"].into_iter().for_each(|key| player.press_control(key));
    player.go(&["Close", "Sliding puzzle"]);
    player.press_control("v");
    player.click("Done");
    assert_eq!(player.find("Holiday").accessible_checked(), Some(true));
}

/// Red above blue, and twice as high as it is wide.
fn portrait() -> Option<image::RgbaImage> {
    Some(image::RgbaImage::from_fn(60, 120, |_, y| {
        image::Rgba(if y < 10 { [255, 0, 0, 255] } else { [0, 0, 255, 255] })
    }))
}

#[test]
fn a_pasted_portrait_keeps_its_head_and_can_be_cropped_anew() {
    let mut fixture = Fixture::new();
    fixture.copied_picture = portrait;
    let player = fixture.open();
    let played = |player: &Player| {
        player.app(|app| match &app.find::<PlayScreen>().unwrap().look {
            Look::Picture(Scene::Photo(photo)) => (photo.dimensions(), photo[(0, 0)][0]),
            other => panic!("{other:?}"),
        })
    };
    player.press_control("v");
    assert_eq!(player.value("Shape of the board"), "3×5");
    player.go(&["Done", "Play"]);
    assert_eq!((player.size(), played(&player)), (Size::new(3, 5), ((60, 100), 255)));
    let player = player.quit().open();
    player.go(&["Sliding puzzle", "Crop", "4×4"]);
    player.tab_to("Frame");
    (0..9).for_each(|_| player.press(Key::DownArrow));
    player.press(Key::Return);
    player.click("Play");
    assert_eq!((player.size(), played(&player)), (Size::new(4, 4), ((60, 60), 0)));
}

#[test]
fn a_shared_photo_is_everyones_to_play_and_its_owners_to_change() {
    let fixture = Fixture::new();
    fixture.add_profile("Mia", false);
    let player = fixture.open();
    let look_as = |name| {
        player.press_control("u");
        player.go(&[name, "Sliding puzzle"]);
    };
    player.drop_file(&player.fixture.photo("Picnic.png", 1));
    player.go(&["Done", "Share"]);
    look_as("Log out and play as Guest");
    player.click("Picnic");
    player.expect_no("Remove");
    player.click("Play");
    assert!(shows_a_photo(&player) && player.size() == Size::new(4, 3));
    look_as("Mia");
    player.click("Share");
    look_as("Log out and play as Guest");
    assert!(
        !player.names(i_slint_backend_testing::AccessibleRole::Button).contains(&"Picnic".into())
    );
}

#[test]
fn near_twins_are_pointed_out_whenever_their_set_is_chosen() {
    let player = Player::new();
    let first = player.fixture.photo("Pets/Rex.png", 1);
    image::open(&first).unwrap().brighten(4).save(first.with_file_name("Max.png")).unwrap();
    player.drop_file(first.parent().unwrap());
    let player = player.quit().open();
    player.go(&["Options", "Tile set"]);
    player.expect("Hard to tell apart: Max and Rex");
}
