//! Racing a recorded game.

use i_slint_backend_testing::{AccessibleRole as Role, ElementHandle};
use linkslide::internals::gui::ui::PlayView;
use linkslide::internals::sound::Sound;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::harness::Player;
use crate::replays::at_oskars_result;

fn racing_oskar() -> Player {
    let player = at_oskars_result();
    player.click("Race");
    player
}

fn rivals_tiles(player: &Player) -> usize {
    let rivals = player.window().global::<PlayView>().get_rivals();
    rivals.row_data(0).unwrap().link.tiles.row_count()
}

fn has_confetti(player: &Player) -> bool {
    ElementHandle::find_by_element_type_name(player.window(), "Confetti").count() > 0
}

#[test]
fn the_rivals_board_is_small_live_and_beside_the_players() {
    let player = racing_oskar();
    let (board, before) = (player.find("Oskar’s board"), player.snapshot());
    assert_eq!(board.accessible_role(), Some(Role::Image));
    let last_cell = player.size().cell(player.size().area() - 1);
    assert!(board.absolute_position().x > player.middle(last_cell).x);

    player.wait(4000);
    assert_eq!((rivals_tiles(&player), player.tiles().len()), (22, 30));
    assert_eq!(player.description("Rival: Oskar"), "Pairs left: 11");
    let (corner, size, after) = (board.absolute_position(), board.size(), player.snapshot());
    let is_inside = |place: usize| {
        let (x, y) = ((place % 1100) as f32, (place / 1100) as f32);
        x > corner.x && (corner.y..corner.y + size.height).contains(&y)
    };
    let pixels = before.as_slice().iter().zip(after.as_slice()).enumerate();
    let changed = pixels.filter(|(place, (a, b))| a != b && is_inside(*place));
    assert!(changed.count() > 3000);
    player.click_on(&board);
    assert_eq!(player.selected(), []);
}

#[test]
fn a_won_race_gives_both_results_the_margin_and_confetti() {
    let player = racing_oskar();
    player.win();
    for words in ["You win the race!", "You were 13.5 s ahead.", "0:01.5", "0:15.0"] {
        player.expect(words);
    }
    assert!(has_confetti(&player));
}

#[test]
fn a_lost_race_says_so_gets_no_confetti_and_can_be_run_again() {
    let player = racing_oskar();
    player.play_well(usize::MAX, 1200);
    player.wait(1000);
    for words in ["Oskar wins the race", "You were 3.0 s behind.", "0:18.0", "0:15.0"] {
        player.expect(words);
    }
    assert!(!has_confetti(&player));
    assert_eq!(player.heard().last().unwrap().0, Sound::Loss);
    player.press(Key::Return);
    assert_eq!((rivals_tiles(&player), player.tiles().len()), (30, 30));
}

#[test]
fn a_race_left_for_later_keeps_its_rival() {
    let player = racing_oskar();
    player.play_well(3, 2000);
    let player = player.quit().open();
    player.go(&["Continue", "Resume"]);
    assert_eq!((rivals_tiles(&player), player.tiles().len()), (18, 24));
    player.win();
    player.expect("You were 7.8 s ahead.");
}

#[test]
fn the_verdict_says_who_had_help() {
    let player = racing_oskar();
    player.press(Key::F5);
    player.win();
    player.expect("0:01.5 · assisted");
}
