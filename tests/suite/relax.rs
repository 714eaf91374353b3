//! Relax: undo, the light, dead ends and what counts as assisted.

use linkslide::internals::gui::ui::{LinkView, TileMark};
use linkslide::internals::rules::link::Pair;
use linkslide::internals::rules::{Cell, Size};
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::harness::Player;
use crate::harness::tour::TREACHEROUS;

fn lit_tiles(player: &Player) -> usize {
    let tiles = player.window().global::<LinkView>().get_board().tiles;
    tiles.iter().filter(|tile| tile.mark == TileMark::Lit).count()
}

fn follow_hints(player: &Player, pairs: usize) {
    for _ in 0..pairs {
        player.press(Key::F5);
        let [from, to] = player.hinted()[..] else { panic!("no pair is hinted") };
        player.take(Pair { from, to });
    }
}

#[test]
fn a_falling_game_is_set_up_won_and_ranked_on_its_own_board() {
    let player = Player::new();
    player.go(&["Relax", "Tiles fall", "Play"]);
    assert_eq!(player.size(), Size::new(14, 6));
    player.expect("Down");
    player.play_well(5, 100);
    let tiles = player.tiles();
    let rests =
        |cell: &Cell| cell.row == 6 || tiles.contains_key(&Cell::new(cell.row + 1, cell.column));
    assert!(tiles.len() == 74 && tiles.keys().all(rests));
    assert_eq!(player.figure("Open pairs"), player.board().pairs().len().to_string());
    player.win();

    let player = player.quit().open();
    player.go(&["Leaderboard", "Rankings", "Relax"]);
    assert_eq!(player.rows()[0][..4], ["1", "Guest", "42", "0:04.2"]);
    player.click("Tiles fall");
    assert!(player.rows().is_empty());
}

#[test]
fn undo_and_redo_walk_through_pairs_and_refreshes() {
    let player = Player::at("relax-14x6-down-4");
    let start = player.tiles();
    player.play_well(1, 0);
    let paired = player.tiles();
    player.press(Key::F3);
    let refreshed = player.tiles();

    player.press_control("z");
    assert_eq!(player.tiles(), paired);
    player.click("Undo");
    assert!(player.tiles() == start && !player.is_enabled("Undo"));
    player.press_control("y");
    assert_eq!(player.tiles(), paired);
    player.holding(Key::Shift, || player.press_control("Z"));
    assert!(player.tiles() == refreshed && !player.is_enabled("Redo"));
}

#[test]
fn each_kind_of_help_is_announced_as_assisted_at_once() {
    let helps: [fn(&Player); 4] = [
        |player| player.press(Key::F3),
        |player| player.press(Key::F5),
        |player| player.press_control("z"),
        |player| player.click("Light"),
    ];
    for help in helps {
        let player = Player::at("relax-14x6-1");
        player.play_well(1, 0);
        assert_eq!(player.notice(), "");
        help(&player);
        assert!(player.notice().contains("assisted"));
    }
}

#[test]
fn hints_alone_clear_the_board_and_it_ranks_apart() {
    let player = Player::at("relax-14x6-down-9");
    // Off the dealer's own line, so that the first hint needs a search.
    player.take(*player.board().pairs().last().unwrap());
    follow_hints(&player, 41);
    player.wait(1000);
    player.open_rankings();
    assert_eq!((player.value("Kind of game"), player.rows().len()), ("Practice".into(), 1));
    player.click("Clean");
    assert!(player.rows().is_empty());
}

#[test]
fn a_kind_is_lit_while_the_right_button_is_held_in_relax_alone() {
    for (code, lit) in [("relax-14x6-1", 4), ("stages-easy-1", 0)] {
        let player = Player::at(code);
        player.holding_right_button(Cell::new(2, 2), || assert_eq!(lit_tiles(&player), lit));
        assert_eq!((lit_tiles(&player), player.selected()), (0, vec![]));
        player.press(Key::DownArrow);
        player.holding('a', || assert_eq!(lit_tiles(&player), lit));
        assert_eq!(lit_tiles(&player), 0);
    }
}

#[test]
fn a_dead_board_says_so_and_offers_three_ways_out() {
    let player = Player::at(TREACHEROUS);
    player.blunder(true);
    player.expect("No pair can be joined.");
    assert!(["Undo", "Refresh", "Restart"].iter().all(|way| player.is_enabled(way)));
    player.click("Refresh");
    player.expect_no("No pair can be joined.");
    player.press_control("z");
    player.go(&["Restart", "Restart"]);
    assert_eq!(player.tiles().len(), 84);
}

#[test]
fn a_hint_in_a_lost_position_says_so_instead_of_misleading() {
    let player = Player::at(TREACHEROUS);
    player.blunder(false);
    player.expect_no("can no longer be cleared");
    player.press(Key::F5);
    player.expect("This board can no longer be cleared.");
    assert_eq!(player.hinted(), []);
    player.press(Key::F3);
    follow_hints(&player, player.tiles().len() / 2);
    player.expect("You won.");
}

#[test]
fn the_light_sees_a_lost_position_and_one_key_goes_back_to_the_last_winnable() {
    let player = Player::at(TREACHEROUS);
    player.press('l');
    player.expect("Winnable");
    player.blunder(false);
    player.wait_for("Lost");
    player.press('b');
    player.wait_for("Winnable");

    player.press_control("y");
    player.wait_for("Lost");
    player.click("Back to winnable");
    player.win();
    player.expect("Board cleared!");
}

#[test]
fn a_dead_end_moves_no_tile() {
    let player = Player::at(TREACHEROUS);
    let corners = || [Cell::new(1, 1), Cell::new(6, 14)].map(|cell| player.middle(cell));
    let before = corners();
    player.blunder(true);
    player.expect("No pair can be joined.");
    assert_eq!(corners(), before);
}
