//! A match on one machine is left, continued, given up and drawn.

use linkslide::internals::store::ProfileId;
use slint::Model;

use crate::harness::{Fixture, Player};
use crate::versus::{ann_and_bo, in_lobby, record, steer};

fn under_way() -> Player {
    let player = in_lobby(Fixture::new());
    player.start_match();
    player.play_well(3, 3_000);
    player
}

#[test]
fn a_match_is_continued_where_it_was_however_it_was_left() {
    let ways: [fn(Player) -> Player; 3] = [
        |player| player.kill().open(),
        |player| player.quit().open(),
        |player| {
            player.go(&["Pause", "Keep for later"]);
            player
        },
    ];
    for leave in ways {
        let player = under_way();
        let before = (player.tiles(), player.tiles_left());
        let player = leave(player);
        assert_eq!(record(&player.fixture, ProfileId::GUEST), (0, 0));
        assert_eq!(player.description("Continue"), "Match against Panda (bot)");
        player.go(&["Continue", "Resume"]);
        assert_eq!((player.tiles(), player.tiles_left()), before);
        player.win_round();
        player.expect("All matches: Guest 1 : 0 Panda (bot)");
        player.press_control("h");
        player.expect_no("Continue");
    }
}

#[test]
fn leaving_again_and_again_does_not_hold_up_the_bot() {
    let [staying, leaving] = [false, true].map(|leaves| {
        let player = under_way();
        for _ in 0..20 {
            if leaves {
                player.press_control("h");
                player.go(&["Continue", "Resume"]);
            }
            player.wait(1_000);
        }
        player.tiles_left()[1]
    });
    assert_eq!(leaving, staying);
}

#[test]
fn a_match_left_between_rounds_goes_on_with_the_next() {
    let player = in_lobby(Fixture::new());
    player.click("Best of 3");
    player.start_match();
    player.win_round();
    let player = player.kill().open();
    player.click("Continue");
    player.count_down();
    player.expect("Round 2");
    player.win_round();
    player.expect("You win!");
    assert_eq!(record(&player.quit(), ProfileId::GUEST), (1, 0));
}

#[test]
fn a_new_match_asks_about_the_saved_one_and_giving_that_up_is_a_loss_to_its_bot() {
    let player = under_way();
    let tiles = player.tiles();
    player.press_control("h");
    player.go(&["Versus", "Play", "Continue that match", "Resume"]);
    assert_eq!(player.tiles(), tiles);
    player.press_control("h");
    player.go(&["Versus", "Play", "Give it up"]);
    player.press_control("h");
    player.expect_no("Continue");
    player.go(&["Versus", "Past matches"]);
    player.expect("Against Panda (bot): won 0, lost 1");
}

#[test]
fn of_two_at_one_screen_the_one_who_gives_up_loses_even_after_a_kill() {
    let (player, [ann, bo]) = ann_and_bo();
    player.start_match();
    steer(&player, 1);
    let player = player.kill().open();
    player.go(&["Continue", "Give up", "Bo gives up"]);
    player.wait(1_000);
    player.expect("Ann wins!");
    let fixture = player.quit();
    assert_eq!([record(&fixture, ann), record(&fixture, bo)], [(1, 0), (0, 1)]);
}

#[test]
fn a_draw_is_shown_and_kept_as_one() {
    let (player, [ann, _]) = ann_and_bo();
    player.start_match();
    player.lose_round();
    ["It is a draw", "1. Ann", "1. Bo"].into_iter().for_each(|words| player.expect(words));
    player.go(&["Lobby", "Past matches"]);
    player.expect("Won 0, drew 1, lost 0");
    assert_eq!(record(&player.quit(), ann), (0, 0));
}

#[test]
fn a_peek_ends_with_a_pause() {
    let player = Player::new();
    player.go(&["Versus", "Choose the game", "Sliding puzzle", "Numbered tiles"]);
    player.start_match();
    let is_peeking = || player.match_view().get_people().row_data(0).unwrap().peeking;
    player.holding("a", || {
        assert!(is_peeking());
        player.press("p");
    });
    player.press("p");
    assert!(!is_peeking());
}

#[test]
fn a_partner_who_gives_up_wins_nobody_the_match_against_a_bot() {
    let (player, [ann, bo]) = ann_and_bo();
    player.click("Add a bot");
    player.start_match();
    steer(&player, 0);
    player.go(&["Pause", "Give up", "Bo gives up"]);
    let player = player.kill().open();
    player.go(&["Continue", "Resume"]);
    let left = player.tiles_left()[0];
    steer(&player, 0);
    assert_eq!(player.tiles_left()[0], left - 2);
    player.lose_round();
    player.expect("Panda (bot) wins!");
    let fixture = player.quit();
    assert_eq!([record(&fixture, ann), record(&fixture, bo)], [(0, 1), (0, 1)]);
}
