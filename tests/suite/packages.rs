//! What differs between the systems, and that the packages name what the program uses.

use std::fs;

use i_slint_core::{OPERATING_SYSTEM_OVERRIDE, OperatingSystemType};
use linkslide::internals::explain::network::{System, remedies};
use linkslide::internals::formats::level::Level;
use linkslide::internals::game::Replay;
use linkslide::internals::gui::APP_ID;
use linkslide::internals::net::{DEFAULT_PORT, SERVICE};
use linkslide::internals::room::Unanswered;
use linkslide::internals::store::moving;
use slint::platform::Key;

use crate::commands::Shell;
use crate::harness::Player;

#[track_caller]
fn assert_has(file: &str, text: &str) {
    let contents = fs::read_to_string(format!("{}/packaging/{file}", env!("CARGO_MANIFEST_DIR")));
    assert!(contents.unwrap().contains(text), "{file} lacks {text}");
}

#[test]
fn every_system_opens_each_of_the_games_own_files() {
    for (kind, extension) in [
        ("record", Replay::EXTENSION),
        ("backup", moving::EXTENSION),
        ("level", Level::EXTENSIONS[0]),
    ] {
        assert_has("windows/linkslide.nsi", &format!("${{action}} .{extension} "));
        assert_has("macos/Info.plist", &format!("<array><string>{extension}</string></array>"));
        assert_has(&format!("linux/{APP_ID}.xml"), &format!("\"*.{extension}\""));
        assert_has(&format!("linux/{APP_ID}.desktop"), &format!("application/x-linkslide-{kind};"));
    }
    assert_has("macos/Info.plist", &format!(">{}<", SERVICE.trim_end_matches(".local.")));
}

#[test]
fn a_file_in_place_of_a_command_is_for_the_window_but_a_mistyped_command_is_not() {
    let shell = Shell::new();
    assert!(shell.run("dael classic-1", "").err.contains("Did you mean deal?"));
    assert!(shell.run("link a.txt", "").err.contains("no command called “a.txt”"));
    // Elsewhere, the window would open.
    if cfg!(target_os = "linux") {
        for line in ["a.lslevel b.linkslide", "--lang en a.lsbackup", "open a"] {
            assert!(shell.run(line, "").err.contains("no display"), "{line}");
        }
    }
}

#[test]
fn a_silent_host_gets_the_firewalls_steps_with_this_systems_first() {
    let steps = remedies(Unanswered::Silent, System::Linux)[0].to_string();
    assert!(steps.starts_with("On Linux") && steps.contains(&format!("{DEFAULT_PORT}/tcp")));
    assert!(remedies(Unanswered::Silent, System::Mac)[0].to_string().contains("Local Network"));
    assert_eq!(remedies(Unanswered::Refused, System::Windows), []);
}

/// There the system takes ⌘H, and would repeat a menu's F4 for as long as it is held.
#[test]
fn a_mac_has_other_keys_for_the_same_things() {
    OPERATING_SYSTEM_OVERRIDE.set(Some(OperatingSystemType::Macos));
    let player = Player::at("classic-1");
    player.press(Key::F4);
    player.wait(1000);
    assert_eq!(player.tiles().len(), 142);
    player.press(Key::F5);
    player.press_control("h");
    assert_eq!((player.tiles().len(), player.hinted().len()), (142, 2));
    player.holding(Key::Shift, || player.press_control("H"));
    player.expect("Continue");
}
