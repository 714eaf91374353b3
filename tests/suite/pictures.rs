//! The player's own photos and tile sets.

use std::fs;

use linkslide::internals::app::{Chosen, Look};
use linkslide::internals::art::Scene;
use linkslide::internals::rules::Size;
use slint::platform::Key;

use crate::harness::{Desk, PASSWORD, Player};

fn small_puzzles() -> Desk {
    Desk::new().with(|settings| settings.slide_size = Size::new(3, 3))
}

fn shows_a_photo(player: &Player) -> bool {
    player.app(|app| {
        matches!(
            app.table.as_ref().unwrap().look,
            Look::Picture(Scene::Photo(_))
        )
    })
}

#[test]
fn a_photo_is_added_by_its_path_kept_and_removed() {
    let player = small_puzzles().open();
    let original = player.desk.photo("相册/小猫.png", 1);
    player.go(&["Sliding puzzle", "Add a photo"]);
    player.expect("no file dialog");
    player.submit("Path of the file", &format!(" \"{}\" ", original.display()));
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
    assert!(
        !shows_a_photo(&player) && player.tiles().len() == 8,
        "its game goes on without it"
    );
}

#[test]
fn a_file_that_is_no_photo_is_refused_beside_the_field() {
    let player = Player::new();
    player.go(&["Sliding puzzle", "Add a photo", "Open"]);
    player.expect("Type or paste a path first.");
    player.submit_path(
        &player
            .desk
            .write("phone.jpg", "\0\0\0\x18ftypheic\0\0\0\0mif1heic"),
    );
    player.expect("HEIC");
    player.submit_path(&player.desk.path("nowhere.png"));
    player.expect("nowhere.png");
    assert_eq!(player.place(), "Add a photo");
}

#[test]
fn a_locked_profiles_photo_is_out_of_reach_even_through_its_replay() {
    let desk = small_puzzles();
    desk.add_profile("Mia", true);
    let player = desk.open();
    player.drop_file(&player.desk.photo("secret.png", 1));
    player.click("Play");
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
        player.desk.photo(&format!("Family/{name}.png"), pattern);
    }
    player.go(&["Options", "Make one from a folder…"]);
    player.submit(
        "Path of a folder of pictures",
        player.desk.path("Family").to_str().unwrap(),
    );
    assert_eq!(player.value("Tile set"), "Family");
    player.go(&["Close", "Relax", "Play"]);
    let own_tiles = || {
        player
            .tiles()
            .values()
            .filter(|face| names.contains(&face.as_str()))
            .count()
    };
    assert_eq!(own_tiles(), 12);

    player.press_control(",");
    player.go(&["Remove", "Remove", "Close"]);
    assert_eq!((own_tiles(), player.tiles().len()), (0, 84));
}

#[test]
fn the_desktops_file_dialog_is_used_where_there_is_one() {
    let no_photo =
        |_: &_, _| Chosen::Path(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.lock").into());
    let player = Desk::new().with_file_dialog(no_photo).open();
    player.go(&["Sliding puzzle", "Add a photo"]);
    player.expect("Cargo.lock is not a picture");

    let player = player
        .quit()
        .with_file_dialog(|_, _| Chosen::Cancelled)
        .open();
    player.go(&["Sliding puzzle", "Add a photo"]);
    assert_eq!(player.place(), "Sliding puzzle");
}
