//! The window on a data folder that release 1 left.

use std::fs;
use std::path::Path;

use linkslide::internals::app::screens::play::PlayScreen;
use linkslide::internals::app::services::Look;
use linkslide::internals::art::Scene;
use linkslide::internals::store::results;
use serde::Deserialize;

use crate::harness::{Fixture, PASSWORD, Player};
use crate::release::{FIXTURES, copy_folder};

#[derive(Deserialize)]
struct Seen {
    profile: String,
    photo: String,
    tile_set: String,
    saves: Vec<SeenSave>,
}

#[derive(Deserialize)]
struct SeenSave {
    family: String,
    title: String,
    tiles: usize,
    moves: Option<u32>,
    score: Option<u32>,
    first_tile: String,
}

fn upgraded() -> (Player, Seen) {
    let (fixture, old) = (Fixture::new(), Path::new(FIXTURES));
    fs::remove_dir_all(fixture.path("data")).unwrap();
    copy_folder(&old.join("data"), &fixture.path("data"));
    let seen = serde_json::from_str(&fs::read_to_string(old.join("seen.json")).unwrap());
    (fixture.open(), seen.unwrap())
}

#[test]
fn every_unfinished_game_comes_back_as_that_release_showed_it() {
    let (player, seen) = upgraded();
    assert_eq!(player.description("Switch profile"), seen.profile);
    assert_eq!(player.description("Continue"), seen.saves[6].title);
    for save in seen.saves {
        player.click("Saved games");
        player.click_starting(&save.title);
        player.click("Resume");
        // The title did not tell falling tiles apart then.
        assert!(player.place().starts_with(&save.title), "{}", player.place());
        assert_eq!(player.tiles().len(), save.tiles);
        player.find(&save.first_tile);
        for (label, figure) in [("Score", save.score), ("Moves", save.moves)] {
            figure.iter().for_each(|it| assert_eq!(player.figure(label), it.to_string()));
        }
        let is_photo = |look: &Look| matches!(look, Look::Picture(Scene::Photo(_)));
        let shows_photo = player.app(|app| is_photo(&app.find::<PlayScreen>().unwrap().look));
        assert_eq!(shows_photo, save.family == "slide");
        player.click("Home");
    }
}

#[test]
fn its_albums_levels_passwords_and_records_open() {
    let (player, seen) = upgraded();
    player.expect_no("Dismiss");
    player.click("Sliding puzzle");
    assert_eq!(player.find(&seen.photo).accessible_checked(), Some(true));
    player.press_control(",");
    player.click("Tile set");
    assert_eq!(player.find(&seen.tile_set).accessible_checked(), Some(true));
    player.press_control("h");
    player.click("My levels");
    player.expect("My levels");
    player.press_control("u");
    player.click("小明");
    player.submit("Password", PASSWORD);
    assert_eq!(player.description("Switch profile"), "小明");

    let fixture = player.quit();
    assert!(fixture.results().len() > 3);
    for entry in fixture.results() {
        let replay = results::replay(&fixture.store(), entry.id).unwrap();
        replay.verify().unwrap();
    }
}
