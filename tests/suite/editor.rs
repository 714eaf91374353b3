//! The editor, and the list of a player's own levels.

use linkslide::internals::gui::ui;
use linkslide::internals::rules::link::Mark;
use slint::ComponentHandle;
use slint::platform::Key;

use crate::harness::{Fixture, Player};

const QUAY: &str = "# For Sunday\nname = \"Quay\"\nkinds = 4 # Few\ncolumns = 6\nrows = 3\n";

fn editor(player: &Player) -> ui::EditorView<'_> {
    player.window().global()
}

fn list_with_quay() -> Player {
    let fixture = Fixture::new();
    fixture.write("data/levels/quay.toml", QUAY);
    let player = fixture.open();
    player.click("My levels");
    player
}

fn level_files(player: &Player) -> Vec<String> {
    let files = std::fs::read_dir(player.fixture.path("data/levels")).unwrap();
    let read = |file: std::io::Result<std::fs::DirEntry>| std::fs::read_to_string(file?.path());
    // The folder of deleted levels is no text.
    files.flat_map(read).collect()
}

#[test]
fn a_heart_with_ice_is_drawn_tried_and_played_in_another_home() {
    let player = Player::new();
    player.draw_heart();
    player.wait_for("The model player needs");
    player.click("Use these");
    player.press(Key::F2);
    let drawn = player.board();
    assert_eq!(drawn.marks().filter(|it| it.1 == Mark::Ice).count(), 2);
    player.win();
    player.click("Back to the editor");
    assert!(player.fixture.results().is_empty(), "a trial is no game");

    let friend = Fixture::new();
    let line = editor(&player).get_line();
    drop(player);
    let friend = friend.open();
    friend.type_code(&line[..line.len() - 6]);
    friend.expect("damaged or cut short");
    friend.find("Game code").set_accessible_value(line);
    friend.press(Key::Return);
    friend.click("Start");
    assert!(friend.board().marks().eq(drawn.marks()));
    assert_eq!(friend.board().count(), drawn.count());
    friend.win();
    friend.expect("Board cleared!");
}

#[test]
fn the_keyboard_draws_and_a_flaw_is_told_at_once() {
    let player = Player::new();
    player.go(&["My levels", "New level", "An empty board"]);
    for key in ["m", "m", " ", " "] {
        player.press(key);
    }
    player.expect("odd number of tiles (1)");
    assert!(!player.is_enabled("Save"));
    player.press(Key::RightArrow);
    player.press(" ");
    assert!(player.is_enabled("Save"));
    player.click("Undo");
    assert!(!player.is_enabled("Save"));
    player.click("Redo");
    player.click("Save");
    assert_eq!(player.place(), "My levels");
    assert!(level_files(&player)[0].contains("......##......"));
}

#[test]
fn a_draft_waits_for_the_next_run() {
    let player = Player::new();
    player.draw_heart();
    let line = editor(&player).get_line();
    let player = player.quit().open();
    player.go(&["My levels", "New level", "An empty board"]);
    player.expect("Throw your draft away?");
    player.press(Key::Escape);
    if player.sees("Start from") {
        player.press(Key::Escape);
    }
    player.click("Go on with your draft");
    assert_eq!(editor(&player).get_line(), line);
}

#[test]
fn editing_renaming_and_copying_keep_a_persons_comments() {
    let player = list_with_quay();
    player.click("Edit");
    player.paint(&[[1, 1]]);
    player.go(&["Save", "Rename"]);
    player.submit("Name of the level", "码头");
    player.click("Duplicate");
    player.expect("Copy of 码头");
    let files = level_files(&player);
    assert_eq!(files.len(), 2);
    for text in files {
        for part in ["# For Sunday", "kinds = 4 # Few", "码头", ".####."] {
            assert!(text.contains(part), "{text}");
        }
    }
    player.go(&["Delete", "Delete"]);
    assert_eq!(level_files(&player).len(), 1);
}

#[test]
fn the_list_shows_the_players_best() {
    let player = list_with_quay();
    player.expect("You have not won it yet.");
    player.click("Play");
    player.win();
    player.press_control("h");
    player.click("My levels");
    player.expect_no("You have not won it yet.");
    player.expect("Best");
}

const PIER: &str = "name = \"Pier\"\nkinds = 2\ncolumns = 4\nrows = 2\n";

#[test]
fn a_deleted_level_can_be_brought_back_beside_one_that_took_its_files_name() {
    let player = list_with_quay();
    player.go(&["Delete", "Delete"]);
    player.fixture.write("data/levels/quay.toml", PIER);
    player.go(&["Deleted levels", "Bring back"]);
    assert_eq!(player.place(), "My levels");
    let mut files = level_files(&player);
    files.sort();
    assert_eq!(files, [QUAY, PIER]);
    player.expect_no("Deleted");
}
