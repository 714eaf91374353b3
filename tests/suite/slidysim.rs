//! Replay links, in and out, and the largest board.

use linkslide::internals::formats::board::notation;
use linkslide::internals::formats::slidysim::Timed;
use linkslide::internals::gui::ui;
use linkslide::internals::rules::Direction;
use linkslide::internals::rules::slide::method;
use slint::ComponentHandle;
use slint::platform::Key;

use crate::commands::Shell;
use crate::harness::Player;

fn link() -> String {
    let solve = notation::read("1 5 2/7 4 3/8 6 0 R2DLDLU2").unwrap();
    Timed { solve, times: vec![0, 90, 90, 300, 410, 560, 700, 61_800] }.to_link()
}

#[test]
fn the_commands_take_a_link_or_a_bare_solution_and_export_gives_the_link_back() {
    let (shell, link) = (Shell::new(), link());
    for (source, input) in [(link.as_str(), String::new()), ("-", format!("look: {link} !"))] {
        let (status, answer) = shell.json(&format!("replay verify {source}"), &input);
        assert_eq!((status, &answer["ms"], &answer["moves"]), (0, &61_800.into(), &8.into()));
        assert_eq!(shell.json(&format!("replay review {source}"), &input).1["start"]["left"], 8);
        let exported = shell.run(&format!("replay export {source} --as slidysim"), &input);
        assert_eq!(exported.out.trim(), link);
    }
    assert_eq!(shell.json("replay verify -", "R2DLDLU2\r\n").1["moves"], 8);
    let cut = shell.run("replay verify -", &link[..link.len() - 20]);
    assert!(cut.status != 0 && cut.err.contains("cut short"), "{cut:?}");
    let classic = include_str!("../fixtures/record-1-classic.linkslide");
    assert!(shell.run("replay export - --as slidysim", classic).err.contains("one sliding board"));
}

#[test]
fn a_pasted_link_is_watched_at_its_own_pace_and_a_win_gives_one() {
    let player = Player::new();
    player.paste(&format!("新纪录！{}", link()));
    player.wait(5000);
    assert_eq!(player.figure("Moves"), "7");
    assert!(player.window().global::<ui::PlayView>().get_playback_length().ends_with("/ 1:01"));

    let player = player.quit().play("slide-4x4-2026");
    let scramble = player.slide_board();
    player.play_well(5, 100);
    player.press_control("z");
    player.win();
    player.go(&["More", "Copy a slidysim link"]);
    let read = Timed::find(&player.copied()).unwrap().unwrap();
    assert_eq!(read.solve.scramble, scramble);
    assert_eq!(read.times.len().to_string(), player.figure("Moves"));
}

#[test]
fn a_20x20_is_played_by_keys_and_hover_and_is_back_after_a_kill() {
    let fixture = crate::harness::Fixture::new().with(|it| it.hover_play = true);
    let player = fixture.play("slide-20x20-1");
    let mut board = player.slide_board();
    for cell in [board.cell_of(1), board.gap()] {
        player.point_at(cell);
    }
    player.hurry(|| {
        for number in 0..120 {
            let tile = method::advice(&board).unwrap().first(&board).unwrap();
            let way = Direction::ALL.iter().position(|&way| board.going(way) == Some(tile));
            let keys = [Key::UpArrow, Key::DownArrow, Key::LeftArrow, Key::RightArrow];
            if number < 60 {
                player.point_at(board.cell_of(tile))
            } else {
                player.press(keys[way.unwrap()])
            }
            player.wait(25);
            board.step(tile);
        }
    });
    player.wait(500);
    assert_eq!((player.slide_board(), player.figure("Moves")), (board.clone(), "120".into()));
    assert_eq!(player.kill().play("slide-20x20-1").slide_board(), board);
}
