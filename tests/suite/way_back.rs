//! Every screen and dialog opens at its top and shows its way back, however large the text.

use i_slint_backend_testing::{ElementHandle, ElementQuery};
use linkslide::internals::gui::ui::{Command, Shell};
use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};

use crate::harness::Player;
use crate::harness::tour::reach;

const WINDOW: (f32, f32) = (800.0, 560.0);

/// A stop of the tour for each screen and dialog, but for Home and the offer that needs an answer.
const PLACES: &str = "saves achievements options custom-dialog crop briefing rules paused replace \
    stages-dialog level-map level-list-empty templates editor editor-gravity gallery path problem \
    slide lessons sliding-options daily leaderboard-empty replay statistics-empty about \
    about-credits profiles profile-log-in profile-new profile-edit lobby lobby-maps rooms \
    countdown history";

fn enlarge(player: &Player, text_size: u8) {
    player.zoom(text_size, (WINDOW.0 as u32, WINDOW.1 as u32));
}

/// By the wheel, to the right and down, as far as there is to go.
fn scroll(player: &Player, right: f32, down: f32) {
    for _ in 0..3 {
        let event = WindowEvent::PointerScrolled {
            position: LogicalPosition::new(2.0, WINDOW.1 / 2.0),
            delta_x: -right,
            delta_y: -down,
        };
        player.window().window().dispatch_event(event);
        player.wait(1000);
    }
}

/// How far the window's contents are scrolled, to the right and down.
fn scrolled(player: &Player) -> (f32, f32) {
    let corner = |id: &str| {
        let query = ElementQuery::from_root(player.window()).match_id(id);
        query.find_first().unwrap().absolute_position()
    };
    let (area, contents) = (corner("Viewport::area"), corner("Viewport::contents"));
    (area.x - contents.x, area.y - contents.y)
}

/// The one that is wholly in the window, below the menu bar.
fn way_back(player: &Player) -> Option<ElementHandle> {
    let area = ElementQuery::from_root(player.window()).match_id("Viewport::area");
    let top = area.find_first().unwrap().absolute_position().y;
    player.controls().into_iter().rfind(|control| {
        let (at, size) = (control.absolute_position(), control.size());
        ["Back", "Close", "Home"].contains(&Player::name(control).as_str())
            && (0.0..=WINDOW.0 - size.width).contains(&at.x)
            && (top..=WINDOW.1 - size.height).contains(&at.y)
    })
}

#[test]
fn every_place_shows_its_way_back_wherever_it_is_scrolled_to() {
    for name in PLACES.split(' ') {
        let player = reach(name);
        for text_size in [100, 200] {
            enlarge(&player, text_size);
            assert!(way_back(&player).is_some(), "{name} at {text_size}%");
        }
        for (right, down) in [(2000.0, 0.0), (0.0, 2000.0), (-2000.0, 0.0)] {
            scroll(&player, right, down);
            let at = scrolled(&player);
            assert!(way_back(&player).is_some(), "{name}, scrolled by {at:?}");
        }

        // Coming back from Help, it is built or shown anew.
        let place = player.place();
        if place != "Help" {
            let shell = player.window().global::<Shell>();
            for command in [Command::Help, Command::Escape] {
                scroll(&player, 2000.0, 2000.0);
                shell.invoke_run(command);
                player.wait(1);
                assert_eq!(scrolled(&player), (0.0, 0.0), "{name}, {command:?}");
            }
            assert_eq!(player.place(), place);
        }
    }
}

#[test]
fn a_page_opens_at_its_top_from_the_foot_of_home() {
    let player = Player::new();
    enlarge(&player, 175);
    scroll(&player, 0.0, 2000.0);
    assert!(scrolled(&player).1 > 300.0);
    player.click("Leaderboard");
    assert_eq!(player.place(), "Leaderboard");
    assert_eq!(scrolled(&player), (0.0, 0.0));

    scroll(&player, 2000.0, 2000.0);
    player.click_on(&way_back(&player).unwrap());
    assert_eq!(player.place(), "Home");
    assert_eq!(scrolled(&player), (0.0, 0.0));
}

#[test]
fn a_small_dialog_is_wholly_in_view_at_a_large_text_size() {
    let player = Player::at("numbers-3");
    player.play_well(1, 0);
    enlarge(&player, 175);
    player.press_control("r");
    player.wait(1);
    assert_eq!(player.place(), "Restart this deal?");
    scroll(&player, 2000.0, 2000.0);
    assert_eq!(scrolled(&player), (0.0, 0.0));
}

#[test]
fn a_briefing_leads_back_to_where_its_level_is_chosen() {
    let player = Player::new();
    player.click("Campaign");
    player.click_starting("Level 1");
    player.click("Close");
    assert_eq!(player.place(), "Campaign");

    player.go(&["Back", "Daily"]);
    let controls = player.controls();
    let special = controls.iter().find(|it| Player::name(it).ends_with("Special"));
    player.click_on(special.unwrap());
    player.find("Start");
    player.press(Key::Escape);
    assert_eq!(player.place(), "Daily");

    let level = "columns = 4\nrows = 2\nkinds = 2\nseconds = 60\nstars = [10, 20]\n";
    player.drop_file(&player.fixture.write("mine.toml", level));
    player.find("Start");
    player.click("Close");
    assert_eq!(player.place(), "Daily");
}
