//! A double-click on a tile. What one does to screens is in `tests/window/double_click.py`, since
//! only a real window's events pass that filter.

use slint::platform::Key;

use crate::harness::Player;

fn assert_a_double_click_selects(player: &Player) {
    let (pair, tiles) = (player.board().pairs()[0], player.tiles().len());
    player.click_cell(pair.from);
    player.wait(499);
    player.click_cell(pair.from);
    assert_eq!(player.selected(), [pair.from]);
    player.wait(1);
    player.click_cell(pair.from);
    assert_eq!(player.selected(), []);

    for cell in [pair.from, pair.from, pair.to, pair.to] {
        player.click_cell(cell);
    }
    assert_eq!(player.tiles().len(), tiles - 2);
    assert_eq!(player.selected(), []);
}

#[test]
fn it_leaves_its_tile_selected_and_a_later_click_does_not() {
    assert_a_double_click_selects(&Player::at("numbers-3"));
}

#[test]
fn it_does_the_same_in_versus() {
    let player = Player::new();
    player.click("Versus");
    player.start_match();
    assert_a_double_click_selects(&player);
}

#[test]
fn the_keyboard_selects_and_lets_go_at_any_speed() {
    let player = Player::at("numbers-3");
    player.press(Key::DownArrow);
    player.press(Key::Space);
    assert_eq!(player.selected().len(), 1);
    player.press(Key::Space);
    assert_eq!(player.selected(), []);
}
