//! Each profile's own options, the simple look, large text, and moving house.

use std::fs;

use linkslide::internals::gui::ui::Theme;
use slint::ComponentHandle;
use slint::platform::Key;

use crate::commands::Shell;
use crate::harness::households::{family, regulars};
use crate::harness::{Fixture, Player};

fn look(player: &Player) -> [String; 3] {
    player.press_control(",");
    player.click("General");
    let [theme, size] = ["Theme", "Tile size"].map(|option| player.value(option));
    player.click("Sound");
    let look = [theme, size, player.value("Volume")];
    player.press(Key::Escape);
    look
}

fn switch_to(player: &Player, name: &str) {
    player.press_control("u");
    player.click(name);
}

#[test]
fn options_start_as_the_shared_ones_and_then_go_their_own_ways() {
    let fixture = family(Fixture::new());
    fixture.write("data/settings.toml", "theme = 'dark'\n");
    let player = fixture.open();
    player.go(&["Options", "Small", "Sound"]);
    player.step("Volume", -2);
    assert_eq!(look(&player), ["Dark theme", "Small", "60"]);
    switch_to(&player, "Log out and play as Guest");
    player.go(&["Options", "Light theme"]);
    assert_eq!(look(&player), ["Light theme", "Fill", "60"]);
    switch_to(&player, "小雨");
    assert_eq!(look(&player), ["Dark theme", "Fill", "60"]);

    let fixture = player.quit();
    fixture.write("data/settings.toml", "tile_size = 'large'\n");
    let player = fixture.open();
    player.click("小雨");
    assert_eq!(look(&player), ["Dark theme", "Large", "70"]);
    switch_to(&player, "Mia");
    assert_eq!(look(&player), ["Dark theme", "Small", "70"]);
}

#[test]
fn guest_is_told_when_a_change_cannot_be_kept_from_a_profile() {
    let fixture = Fixture::new();
    let file = fixture.folders().own_settings(fixture.add_profile("Mia", false));
    let name = file.file_name().unwrap().to_str().unwrap();
    fixture.write(&format!("data/profiles/{name}"), "theme = = 1\n");
    let player = fixture.open();
    player.go(&["Options", "Dark theme"]);
    player.press(Key::Escape);
    player.expect(name);
}

#[test]
fn large_text_scrolls_a_page_to_its_focus_and_never_a_board() {
    let player = Fixture::new().with(|settings| settings.text_size = 200).open();
    player.resize(800, 560, 1);
    player.wait(1);
    let zoom = || player.window().global::<Theme>().get_zoom();
    assert_eq!(zoom(), 2.0);
    player.tab_to("Paste a game");
    let corner = player.find("Paste a game").absolute_position();
    assert!(corner.x < 800.0 && corner.y < 560.0, "{corner:?}");
    player.press(Key::F2);
    assert_eq!((zoom(), player.tiles().len()), (1.0, 144));
    player.resize(1600, 1080, 1);
    player.wait(1);
    assert_eq!(zoom(), 2.0);
}

#[test]
fn a_backup_goes_from_the_window_to_a_command_and_back() {
    let (player, shell) = (regulars(Fixture::new()).open(), Shell::new());
    let (first, second) =
        (player.fixture.path("all.lsbackup"), player.fixture.path("mia.lsbackup"));
    player.go(&["Options", "Backups", "Export everything…"]);
    player.submit_path(&first);
    let ran = shell.run(&format!("backup import {}", first.display()), "");
    assert!(ran.status == 0 && ran.out.contains("Results: 23."), "{ran:?}");
    let ran = shell.run(&format!("backup export {} --profile mia", second.display()), "");
    assert_eq!(ran.status, 0, "{ran:?}");

    let elsewhere = Player::new();
    elsewhere.drop_file(&second);
    elsewhere.click("Import");
    assert!(elsewhere.notice().ends_with("New profiles: Mia"));
    fs::write(&first, "Buy milk.").unwrap();
    elsewhere.go(&["Options", "Backups", "Bring in a backup…"]);
    elsewhere.submit_path(&first);
    elsewhere.expect("not a Linkslide backup");
    assert_eq!(elsewhere.quit().results().len(), 12);
    assert_eq!(shell.run(&format!("backup import {}", first.display()), "").status, 2);
}
