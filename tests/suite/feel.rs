//! Effects, the story on a result's card, and the look of a board.

use linkslide::internals::gui::ui::{Art, Effect, LinkView, ResultView, Shell};
use linkslide::internals::rules::Cell;
use linkslide::internals::sound::Sound;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::harness::effects::{EFFECTS, ENDINGS, under_way};
use crate::harness::tour::Stop;
use crate::harness::{Fixture, Player};

fn reach(stops: &[Stop], name: &str) -> Player {
    stops.iter().find(|stop| stop.0 == name).unwrap().1(Fixture::new())
}

fn scenery(player: &Player) -> String {
    player.window().global::<Art>().get_scenery().into()
}

#[test]
fn each_deed_has_its_effect_which_ends_by_itself() {
    use Effect::*;
    for (name, effect) in [
        ("pair", Pair),
        ("bomb", Bomb),
        ("used", Used),
        ("thaw", Thaw),
        ("unlock", Unlock),
        ("defuse", Defuse),
        ("gift", Gift),
        ("unveil", Unveil),
        ("item", Item),
        ("blast", Blast),
        ("struck", Struck),
    ] {
        let player = reach(EFFECTS, name);
        assert!(under_way(&player).contains(&effect), "{name}");
        player.snapshot();
        player.wait(1000);
        assert_eq!(under_way(&player), [], "{name}");
    }
}

#[test]
fn points_rise_where_no_tile_is_even_after_a_fall() {
    let player = Player::at("campaign-14-1");
    for _ in 0..12 {
        player.play_well(1, 0);
        let flashes = player.window().global::<LinkView>().get_board().flashes;
        let spot = flashes.iter().last().unwrap().vacancy;
        assert!(!player.tiles().contains_key(&Cell::new(spot.row as u8, spot.column as u8)));
    }
}

#[test]
fn the_edge_warns_of_the_last_ten_seconds_only() {
    let player = reach(ENDINGS, "last-seconds");
    let urgency = || player.window().global::<LinkView>().get_urgency();
    assert_eq!(urgency(), 0);
    player.wait(250);
    assert_eq!(urgency(), 20);
    player.run_out_of_time();
    assert_eq!(urgency(), 0);
}

#[test]
fn a_record_and_the_end_of_a_chapter_are_more_than_a_win() {
    for (name, words, sounds) in [
        ("win", "Board cleared!", [false, false]),
        ("record", " · was ", [true, false]),
        ("finale", "Chapter 1 is complete!", [false, true]),
    ] {
        let player = reach(ENDINGS, name);
        player.wait(1000);
        player.expect(words);
        let heard = player.heard();
        assert_eq!(
            [Sound::Record, Sound::Finale].map(|sound| heard.iter().any(|it| it.0 == sound)),
            sounds,
            "{name}"
        );
    }
}

#[test]
fn the_bonus_is_itemised_and_adds_up_to_the_score() {
    let player = Player::at("classic-1");
    player.press(Key::F4);
    player.win();
    let facts = player.window().global::<ResultView>().get_facts();
    let names: Vec<_> = facts.iter().map(|fact| fact.label).collect();
    assert_eq!(
        names,
        [
            "Pairs ×72",
            "Time left",
            "Unused hints ×7",
            "Unused bombs ×4",
            "Unused refreshes ×4",
            "Time"
        ]
    );
    let sum: u32 = facts.iter().filter_map(|fact| fact.value.parse::<u32>().ok()).sum();
    assert_eq!(sum.to_string(), player.figure("Score"));
}

#[test]
fn stages_reports_and_then_changes_its_faces_and_scenery() {
    let player = Player::at("stages-easy-7");
    let (faces, first) = (player.tiles(), scenery(&player));
    player.play_well(32, 500);
    ["0:16.0", "1:08.0", "1:18.4"].into_iter().for_each(|time| player.expect(time));
    player.click("Next stage");
    assert!(player.tiles().values().any(|face| !faces.values().any(|it| it == face)));
    assert_ne!(scenery(&player), first);
}

#[test]
fn the_right_button_clears_the_selection() {
    let player = Player::at("classic-1");
    player.click_cell(Cell::new(1, 1));
    player.holding_right_button(Cell::new(3, 3), || {});
    assert_eq!(player.selected(), []);
}

#[test]
fn scenery_is_chosen_apart_from_the_tiles_and_a_puzzle_lies_on_a_table() {
    let player = Player::at("classic-1");
    let tiles = player.tiles();
    player.press_control(",");
    player.go(&["Scenery", "Farm", "Close"]);
    assert_eq!((scenery(&player), player.tiles()), ("farm".into(), tiles));
    assert_eq!(scenery(&player.quit().play("slide-3x3-1")), "table");
}

#[test]
fn a_dialog_dims_its_screen_but_shows_no_tile_of_a_running_game() {
    let behind = |code| {
        let player = Player::at(code);
        player.snapshot();
        player.press(Key::F1);
        let still = player.window().global::<Shell>().get_still().to_rgba8().unwrap();
        assert_eq!(player.focus(), "Topic");
        still
    };
    assert!(behind("classic-1").as_bytes() == behind("classic-2").as_bytes());
}
