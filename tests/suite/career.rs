//! The rating, the ladder, an even match, and what a podium tells.

use std::collections::HashSet;

use linkslide::internals::game::versus::bots::LADDER;
use linkslide::internals::gui::ui::LinkTile;
use linkslide::internals::rules::link::Item;
use linkslide::internals::rules::{Cell, Handicap};
use slint::Model;
use slint::platform::Key;

use crate::harness::{Fixture, Player};
use crate::versus::{ann_and_bo, in_lobby};

#[test]
fn each_of_twelve_bots_has_a_face_and_a_style_of_its_own_and_is_faster_than_the_last() {
    let styles: HashSet<_> = LADDER.iter().map(|it| (it.tempo, it.temper)).collect();
    let faces: HashSet<_> = LADDER.iter().map(|it| it.face).collect();
    assert_eq!((styles.len(), faces.len()), (12, 12));
    assert!(LADDER.is_sorted_by(|one, next| one.slowness > next.slowness));
}

#[test]
fn a_win_on_the_ladder_raises_the_rating_and_one_with_help_does_not() {
    let player = in_lobby(Fixture::new());
    player.expect("Beginner · 1000");
    player.go(&["Ladder", "Play Snail"]);
    player.count_down();
    player.win_round();
    player.expect("Lead changes: 0 · Best combo: Guest");
    player.click("Review");
    player.wait_for("After every move");
    player.press(Key::Escape);
    player.go(&["Lobby", "Ladder"]);
    player.wait_for("Apprentice · 11");
    assert!(player.description("Snail").ends_with("Beaten") && player.sees("Play Turtle"));
    let rating = shown_rating(&player);
    player.click("Close");
    player.step("Handicap of Guest", 1);
    player.start_match();
    player.win_round();
    player.go(&["Lobby", "Ladder"]);
    assert_eq!(shown_rating(&player), rating);
}

fn shown_rating(player: &Player) -> String {
    player.elements().iter().map(Player::name).find(|it| it.starts_with("Apprentice")).unwrap()
}

#[test]
fn an_even_match_helps_whoever_has_been_slower() {
    let handicaps = |pace| {
        let fixture = Fixture::new();
        fixture.add_wins(fixture.add_profile("Ann", false), &[("relax-14x6-1", pace, 0)]);
        let player = in_lobby(fixture);
        player.click("Even match");
        player.wait_for("for each pair");
        player.start_match();
        player.round(|it| [0, 1].map(|seat| it.played.lineup.entrants[seat].handicap)).unwrap()
    };
    assert!(matches!(handicaps(12_000), [Handicap::Even(100..), Handicap::None]));
    assert!(matches!(handicaps(1_000), [Handicap::None, Handicap::Even(100..)]));
}

#[test]
fn a_seat_holds_three_items_and_attacks_go_to_one_who_can_be_hit() {
    let player = Player::new();
    player.go(&["Versus", "Add a bot", "Add a bot", "Add a bot", "Add a bot"]);
    player.start_match();
    let (mut most, mut passed_over) = (0, 0);
    for _ in 0..40 {
        player.play_well(1, 2_500);
        player.round(|round| {
            let (seats, time) = (round.session.seats(), round.session.match_time());
            let game = |seat: usize| seats[seat].game().link().unwrap();
            most = most.max(Item::ALL.iter().map(|&it| game(0).held(it)).sum());
            let rivals = || (1..6).filter(|&it| !seats[it].game().is_over());
            let open = rivals().filter(|&it| !game(it).items().is_sheltered(time));
            let best = open.min_by_key(|&it| game(it).board().count());
            if best.is_some() && !round.is_over() {
                assert_eq!(round.session.contest().unwrap().aimed_at(0, seats), best);
            }
            passed_over += usize::from(best != rivals().min_by_key(|&it| game(it).board().count()));
        });
        if player.tiles().len() > 4 && player.tiles_left()[0] > 4 {
            (5..=8).for_each(|key| player.press(key.to_string()));
        } else {
            break;
        }
    }
    assert!(most == 3 && passed_over > 0, "{most}, {passed_over}");
}

#[test]
fn at_one_screen_the_second_board_is_mirrored_with_other_faces_on_a_small_map() {
    let (player, _) = ann_and_bo();
    player.go(&["Choose the game", "Any map"]);
    player.start_match();
    let [left, right] =
        [0, 1].map(|it| player.match_view().get_own_boards().row_data(it).unwrap().link);
    assert!(left.columns <= 10 && left.rows <= 7);
    let place = |tile: &LinkTile| Cell::new(tile.row as u8, tile.column as u8);
    for (one, other) in left.tiles.iter().zip(right.tiles.iter()) {
        assert_eq!(place(&other), Cell::new(one.row as u8, (left.columns + 1 - one.column) as u8));
        assert!(one.kind != other.kind && one.name != other.name);
    }
}
