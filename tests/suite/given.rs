//! Games whose board is given outright, not dealt.

use linkslide::internals::formats::board;
use linkslide::internals::game::Replay;
use slint::platform::Key;

use crate::harness::Player;

const SCRAMBLE: &str = "4 1 3/7 2 6/0 5 8";

/// Leaves the game for later, comes back, wins it and exports it.
fn play_out(player: Player) -> Replay {
    player.press(Key::F5);
    player.hinted().into_iter().for_each(|cell| player.click_cell(cell));
    let tiles = player.tiles();
    let player = player.quit().open();
    player.go(&["Continue", "Resume"]);
    assert_eq!(player.tiles(), tiles);
    for _ in 0..20 {
        if player.sees("Review") {
            break;
        }
        player.press(Key::F5);
        player.hinted().into_iter().for_each(|cell| player.click_cell(cell));
        player.wait(600);
    }
    player.click("More");
    player.expect_no("Rank");
    player.expect_no("Copy the code");
    player.go(&["Watch", "Export"]);
    let path = player.fixture.path("given.linkslide");
    player.submit_path(&path);
    let replay = Replay::load(&path).unwrap();
    replay.verify().unwrap();
    replay
}

#[test]
fn a_pasted_scramble_is_played_saved_resumed_exported_and_verified() {
    let player = Player::new();
    player.type_code(SCRAMBLE);
    assert_eq!(player.slide_board(), board::slide(SCRAMBLE).unwrap());
    let outcome = play_out(player).outcome;
    assert_eq!((outcome.won, outcome.moves), (true, 6));
}

#[test]
fn so_is_a_link_board_from_a_file() {
    let player = Player::new();
    player.drop_file(&player.fixture.write("mine.txt", "a b c .\nc . b a\n"));
    assert_eq!(player.place(), "Your board");
    assert_eq!(player.board(), board::link("a b c .\nc . b a").unwrap());
    let outcome = play_out(player).outcome;
    assert_eq!((outcome.won, outcome.moves), (true, 3));
}

#[test]
fn a_board_that_cannot_be_played_is_refused_with_the_cause() {
    let player = Player::new();
    for (typed, cause) in [
        ("2 1 3/4 5 6/7 8 0", "parity"),
        ("1 2/3 0", "already solved"),
        ("1 2/2 0", "appears twice"),
        ("scramble-1", "does not hold its board"),
    ] {
        player.type_code(typed);
        player.expect(cause);
    }
    player.drop_file(&player.fixture.write("odd.txt", "a b\nb b\n"));
    player.expect("odd number");
    player.expect_no("sliding");
}

#[test]
fn another_game_of_a_given_board_is_its_tiles_shuffled() {
    let player = Player::new();
    player.drop_file(&player.fixture.write("mine.txt", "a b c d\nd c b a\ne . . e\n"));
    let first = player.tiles();
    player.press(Key::F2);
    assert_eq!(player.place(), "Your board");
    assert!(player.tiles() != first && player.tiles().keys().eq(first.keys()));
    play_out(player);
}
