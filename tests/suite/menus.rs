//! Every menu item, its key, and when it is listed.

use i_slint_backend_testing::ElementHandle;
use slint::ComponentHandle;
use slint::platform::Key;

use crate::harness::Player;

const GAME: [&str; 4] = ["New game", "Restart", "Pause", "Home"];
const TOOLS: [&str; 7] = ["Refresh", "Reset", "Bomb", "Hint", "Undo", "Redo", "Solve"];

/// Those of the items that come and go which are listed now.
fn listed_items(player: &Player) -> Vec<String> {
    let mut listed = Vec::new();
    for (menu, always_there, items) in [("Game", "Quit", &GAME[..]), ("Tools", "Paste", &TOOLS)] {
        let id = player.menu_item(menu, always_there).id();
        let labels = player.elements().into_iter().filter(|label| label.id() == id);
        listed.extend(
            labels.map(|label| Player::name(&label)).filter(|name| items.contains(&name.as_str())),
        );
        player.press(Key::Escape);
    }
    listed
}

#[test]
fn items_that_open_a_place_do_so_by_pointer_and_by_key() {
    let player = Player::new();
    let places = [
        ("Leaderboard", "l", "Leaderboard"),
        ("Statistics", "t", "Statistics"),
        ("Options", ",", "Options"),
        ("Switch profile", "u", "Who is playing?"),
        ("Open a file…", "o", "Open a file"),
    ];
    for (item, key, place) in places {
        player.menu("Game", item);
        assert_eq!(player.place(), place);
        player.menu("Game", "Home");
        assert_eq!(player.place(), "Home");
        player.press_control(key);
        assert_eq!(player.place(), place);
        player.press_control("h");
        assert_eq!(player.place(), "Home");
    }
}

#[test]
fn help_has_the_rules_and_the_keys_and_about_the_credits() {
    let player = Player::new();
    player.menu("Help", "How to play");
    player.expect("at most two bends");
    player.press(Key::Escape);
    player.press(Key::F1);
    player.click("Keys");
    player.expect("Ctrl+Z");
    player.menu("Help", "About");
    player.expect("CC BY 4.0");
    assert_eq!(ElementHandle::find_by_element_type_name(player.window(), "AboutSlint").count(), 1);
}

#[test]
fn only_the_items_that_can_act_are_listed() {
    let player = Player::new();
    assert_eq!(listed_items(&player), ["New game"]);

    player.type_code("campaign-01-1");
    player.click("Start");
    assert_eq!(
        listed_items(&player),
        ["New game", "Restart", "Pause", "Home", "Refresh", "Bomb", "Hint"]
    );
    player.press('p');
    assert_eq!(listed_items(&player), GAME);
    player.press(Key::F1);
    assert_eq!(listed_items(&player), ["Home"]);

    let player = player.quit().play("numbers-3");
    player.play_well(1, 0);
    assert_eq!(listed_items(&player)[4..], ["Refresh", "Hint", "Undo"]);
    player.press_control("z");
    assert_eq!(listed_items(&player)[4..], ["Refresh", "Hint", "Redo"]);
    player.win();
    assert_eq!(listed_items(&player), ["New game", "Restart", "Home"]);

    let player = player.quit().play("slide-3x3-5");
    assert_eq!(listed_items(&player), ["New game", "Pause", "Home", "Hint", "Solve"]);
    player.play_well(1, 0);
    assert_eq!(listed_items(&player)[4..], ["Reset", "Hint", "Undo", "Solve"]);
}

#[test]
fn link_tools_work_from_the_menu() {
    let player = Player::at("campaign-01-1");
    let before = player.tiles();
    player.menu("Tools", "Refresh");
    assert_ne!(player.tiles(), before);
    player.menu("Tools", "Hint");
    assert_eq!(player.hinted().len(), 2);
    player.menu("Tools", "Bomb");
    assert_eq!(player.tiles().len(), before.len() - 2);
    player.press('p');
    player.expect("Paused");
}

#[test]
fn sliding_tools_work_from_the_menu() {
    let player = Player::at("slide-3x3-5");
    let start = player.tiles();
    player.play_well(1, 0);
    player.menu("Tools", "Undo");
    assert_eq!(player.tiles(), start);
    player.menu("Tools", "Redo");
    assert_ne!(player.tiles(), start);
    player.menu("Tools", "Reset");
    assert_eq!(player.tiles(), start);
    player.menu("Tools", "Solve");
    player.expect("Stop");
}

#[test]
fn replacing_a_game_under_way_asks_first() {
    let player = Player::at("relax-14x6-1");
    let first = player.tiles();
    player.menu("Game", "New game");
    assert!(player.tiles().len() == 84 && player.tiles() != first, "no move, so no question");

    player.play_well(1, 0);
    player.press(Key::F2);
    assert_eq!(player.place(), "Start a new game?");
    player.click("Continue that game");
    assert_eq!(player.tiles().len(), 82);
    player.press(Key::F2);
    player.press(Key::F2);
    assert_eq!(player.tiles().len(), 84);
}

#[test]
fn restart_brings_back_the_same_deal_as_a_repeat() {
    let player = Player::at("relax-14x6-1");
    let start = player.tiles();
    player.play_well(2, 1000);
    player.menu("Game", "Restart");
    player.press(Key::Return);
    assert_eq!((player.tiles(), player.figure("Time")), (start, "0:00".into()));
    assert!(player.notice().contains("seen this deal before"));
    player.win();
    player.expect("Practice rank 1 · seen before");
}

#[test]
fn full_screen_comes_and_goes() {
    let player = Player::new();
    player.press(Key::F11);
    assert!(player.window().window().is_fullscreen());
    player.menu("Game", "Full screen");
    assert!(!player.window().window().is_fullscreen());
}

#[test]
fn letters_that_are_shortcuts_can_be_typed_over_a_game() {
    let player = Player::at("slide-3x3-5");
    player.press_control("u");
    player.click("New profile");
    player.fill("Name", "Paw lab");
    assert_eq!(player.value("Name"), "Paw lab");
}
