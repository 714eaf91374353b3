//! Each setting does what its label says. Those of the sliding puzzle and of the focus are
//! tested with their topics.

use std::fs;

use linkslide::internals::formats::settings::Theme;
use linkslide::internals::gui::ui::SlideView;
use linkslide::internals::i18n::Language;
use linkslide::internals::rules::{Cell, Size};
use linkslide::internals::sound::Sound;
use linkslide::internals::store::ProfileId;
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, Model};

use crate::harness::{Fixture, Player};

fn choose(player: &Player, option: &str) {
    player.press_control(",");
    player.go(&[option, "Close"]);
}

#[test]
fn the_theme_changes_at_once_and_is_kept() {
    let brightness = |player: &Player| {
        let picture = player.snapshot();
        let greens = picture.as_slice().iter().map(|pixel| usize::from(pixel.g));
        greens.sum::<usize>() / picture.as_slice().len()
    };
    let player = Player::new();
    player.go(&["Options", "Light theme"]);
    assert!(brightness(&player) > 160);
    player.click("Dark theme");
    assert!(brightness(&player) < 100);
    assert_eq!(player.quit().settings().theme, Theme::Dark);
}

#[test]
fn volume_and_mute_govern_every_sound() {
    let player = Player::at("numbers-3");
    let select = || {
        player.heard();
        player.click_cell(Cell::new(1, 1));
        player.press(Key::Escape);
        player.heard()
    };
    player.press_control(",");
    player.click("Sound");
    player.step("Volume", -4);
    player.click("Close");
    assert_eq!(select(), [(Sound::Select, 50)]);
    player.press_control(",");
    player.go(&["Sound", "Mute", "Close"]);
    assert_eq!(select(), []);
    player.press_control("m");
    assert_eq!(select(), [(Sound::Select, 50)]);
    player.click("Mute");
    assert_eq!(select(), []);
    player.menu("Game", "Turn sound on");
    assert_eq!(select(), [(Sound::Select, 50)]);
}

#[test]
fn faces_change_under_a_running_game_and_the_deal_does_not() {
    let player = Player::at("stages-easy-1");
    let (board, usual) = (player.board(), player.tiles());
    player.press_control(",");
    player.go(&["Tile set", "Farm", "Close"]);
    let other = player.tiles();
    choose(&player, "High-contrast tiles");
    let contrasting = player.tiles();
    assert!(usual != other && other != contrasting && contrasting != usual);
    assert_eq!(player.board(), board);
}

#[test]
fn tile_size_caps_the_tiles() {
    let player = Player::at("numbers-3");
    player.resize(1100, 860, 1);
    let widths = ["Small", "Normal", "Large", "Fill"].map(|size| {
        choose(&player, size);
        player.middle(Cell::new(1, 2)).x - player.middle(Cell::new(1, 1)).x
    });
    assert!(widths.is_sorted_by(|smaller, larger| smaller + 1.0 < *larger), "{widths:?}");
}

#[test]
fn reduced_motion_puts_a_tile_in_its_place_at_once() {
    for reduced in [false, true] {
        let player = Player::at("slide-3x3-5");
        if reduced {
            choose(&player, "Reduce motion");
        }
        let places =
            || player.controls().iter().map(|tile| tile.absolute_position()).collect::<Vec<_>>();
        places();
        player.play_well(1, 0);
        let at_once = places();
        player.wait(1000);
        assert_eq!(at_once == places(), reduced);
    }
}

#[test]
fn numbers_lie_over_a_picture_always_never_or_where_tiles_are_alike() {
    let player = Fixture::new().with(|settings| settings.slide_size = Size::new(3, 3)).open();
    let half_blank = image::RgbImage::from_fn(90, 90, |x, y| {
        let noise =
            if y < 30 { 0 } else { (x / 5 * 37 + y / 5 * 101 + x / 5 * (y / 5) * 53) as u8 };
        image::Rgb([noise, noise.wrapping_mul(3), 200])
    });
    half_blank.save(player.fixture.path("sky.png")).unwrap();
    player.drop_file(&player.fixture.path("sky.png"));
    player.go(&["Done", "Play"]);
    let numbered = ["Always", "Never", "Where alike"].map(|when| {
        player.go(&["Sliding puzzle options", when, "Close"]);
        player.snapshot();
        player
            .window()
            .global::<SlideView>()
            .get_board()
            .tiles
            .iter()
            .filter(|tile| tile.numbered)
            .count()
    });
    assert_eq!(numbered, [8, 0, 3]);
}

#[test]
fn the_language_switches_live_and_changes_no_stored_value() {
    let chinese = Language::from_tag("zh").unwrap();
    let fixture = Fixture::new();
    fixture.add_wins(ProfileId::GUEST, &[("classic-1", 900, 1)]);
    let player = fixture.play("campaign-01-1");
    player.play_well(1, 100);
    let (results, english_tiles) = (player.fixture.results(), player.tiles());

    player.press_control(",");
    player.step("Language", 1);
    player.press(Key::Escape);
    ["游戏", "工具", "帮助"].into_iter().for_each(|menu| player.expect(menu));
    player.expect(chinese.translate(english_tiles.values().next().unwrap()));
    player.expect_no("Level");

    let fixture = player.quit();
    assert_eq!((fixture.results(), fixture.settings().language), (results, Some(chinese)));
    let player = fixture.open();
    player.go(&["Continue", "Resume"]);
    assert_eq!(player.tiles(), english_tiles, "the command line's language comes first");
}

#[test]
fn a_persons_comments_survive_our_writes() {
    let fixture = Fixture::new();
    let path = fixture.write("data/settings.toml", "# Keep it down.\nvolume = 10 # the baby\n");
    let player = fixture.open();
    player.go(&["Options", "Sound"]);
    assert_eq!(player.value("Volume"), "10");
    assert_eq!(player.music().map(|it| it.1), Some(10), "music that is new keeps it down too");
    player.step("Volume", 1);
    assert!(
        fs::read_to_string(path).unwrap().starts_with("# Keep it down.\nvolume = 15 # the baby\n")
    );
}

#[test]
fn a_row_keeps_the_keyboard_and_the_pointer_while_its_value_changes() {
    let player = Player::new();
    player.click("Options");
    player.step("Tile size", 2);
    assert_eq!([player.focus(), player.value("Tile size")], ["Tile size", "Normal"]);

    player.click("Sound");
    let (window, slider) = (player.window().window(), player.find("Volume"));
    let (corner, size) = (slider.absolute_position(), slider.size());
    let at = |share: f32| LogicalPosition::new(corner.x + size.width * share, corner.y + 10.0);
    window.dispatch_event(WindowEvent::PointerPressed {
        position: at(0.01),
        button: PointerEventButton::Left,
    });
    for (share, volume) in [(0.5, "50"), (1.5, "100")] {
        window.dispatch_event(WindowEvent::PointerMoved { position: at(share) });
        player.wait(1);
        assert_eq!(player.value("Volume"), volume);
    }
}
