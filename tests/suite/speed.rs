//! What speed solvers have: the session, their keys, their modes and their notation.

use linkslide::internals::formats::board::notation;
use linkslide::internals::formats::settings::Colours;
use linkslide::internals::gui::ui;
use linkslide::internals::rules::slide::method;
use linkslide::internals::rules::{Cell, Direction};
use serde_json::Value;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::commands::Shell;
use crate::harness::{Fixture, Player};

fn session(player: &Player) -> Vec<String> {
    let solves = player.window().global::<ui::SessionView>().get_solves();
    solves.iter().map(|it| it.remark.split(' ').next_back().unwrap().into()).collect()
}

#[test]
fn a_session_lists_every_solve_and_one_key_gives_the_next() {
    let player = Player::at("slide-3x3-5");
    player.click("Session");
    player.win();
    player.press("n");
    player.play_well(2, 100);
    player.press("p");
    player.press("p");
    player.win();
    player.press("n");
    player.play_well(2, 100);
    let abandoned = player.slide_board();
    player.press("n");
    assert_eq!(session(&player), ["abandoned", "paused", "moves"]);
    player.expect("Single, DNF");
    player.press_control("z");
    assert_eq!((player.slide_board(), session(&player).len()), (abandoned, 2));

    let player = player.quit().play("slide-3x3-77");
    player.click("New game");
    player.click_starting("1., ");
    player.wait_for("the shortest possible!");
    player.press(Key::Escape);
    player.click("New session");
    player.click("New session");
    assert!(session(&player).is_empty());
}

#[test]
fn twenty_keys_a_second_of_a_preset_solve_a_board() {
    let player = Player::at("slide-5x5-3");
    player.go(&["Sliding puzzle options", "WASD", "Close"]);
    let mut board = player.slide_board();
    let tiles = method::solve(&board);
    player.hurry(|| {
        for &tile in &tiles {
            let way = Direction::ALL.iter().position(|&way| board.going(way) == Some(tile));
            player.press(["w", "s", "a", "d"][way.unwrap()]);
            player.wait(50);
            board.step(tile);
        }
    });
    player.wait(1000);
    assert_eq!(player.figure("Moves"), tiles.len().to_string());
    player.expect("Personal best!");
}

#[test]
fn a_key_is_rebound_and_kept_and_p_is_refused() {
    let player = Player::at("slide-3x3-5");
    player.go(&["Sliding puzzle options", "Key for Next scramble"]);
    player.press("p");
    assert!(player.notice().contains("other than P"));
    player.click("Key for Next scramble");
    player.press(Key::Space);
    let player = player.quit().play("slide-3x3-5");
    let first = player.slide_board();
    player.press("n");
    assert_eq!(player.slide_board(), first);
    player.press(Key::Space);
    assert_ne!(player.slide_board(), first);
}

#[test]
fn each_kind_is_played_from_the_gallery_and_has_its_own_leaderboard() {
    for (kind, boards) in [("Easy scramble", 1), ("Relay", 2), ("Marathon", 5), ("Fewest moves", 1)]
    {
        let player = Player::new();
        player.go(&["Sliding puzzle", "3×3", kind, "Play"]);
        (0..boards).for_each(|_| player.win());
        player.open_rankings();
        assert_eq!((player.value("Way to play").as_str(), player.rows().len()), (kind, 1));
        player.click("Standard");
        assert!(player.rows().is_empty());
        player.go(&[kind, "Review"]);
        player.wait_for("Fewest moves left: ");
    }
}

#[test]
fn a_blindfold_hides_the_tiles_from_eyes_ears_and_the_clipboard() {
    let player = Player::at("blindfold-3x3-5");
    let mut board = player.slide_board();
    let cells = method::solve(&board).into_iter().map(|tile| {
        board.step(tile);
        board.gap()
    });
    let cells: Vec<Cell> = cells.collect();
    player.wait(3000);
    player.click_cell(cells[0]);
    assert!(player.tiles().values().all(|face| face == "hidden"));
    player.press_control("c");
    assert_eq!(player.notice(), "Not while you are blindfolded.");
    cells[1..].iter().for_each(|&cell| player.click_cell(cell));
    player.wait(1000);
    player.expect("0:03.000");
}

#[test]
fn a_scramble_is_pasted_and_its_reconstruction_copied_and_watched() {
    let player = Player::new();
    player.paste("1 2 3/0 5 6/4 7 8");
    assert_eq!(player.place(), "Your scramble");
    player.press(Key::UpArrow);
    player.press_control("c");
    player.press_control("h");
    player.press_control("v");
    player.click("New game");
    assert_eq!(notation::position(&player.slide_board()), "1 2 3/4 5 6/0 7 8");
    player.win();
    player.press_control("c");
    player.press_control("v");
    player.wait(2000);
    assert!(player.slide_board().is_solved() && player.is_enabled("Step back"));
    player.paste("1 2 3/0 5 6/4 7 8 DR2");
    player.expect("the way that the gap goes");
}

#[test]
fn the_command_gives_the_method_and_the_notation() {
    let (status, answer) = Shell::new().json("slide solve - --method rows", "1 2 3/0 5 6/4 7 8");
    assert_eq!((status, answer["notation"].as_str()), (0, Some("UL2")));
    let ran = Shell::new().run("slide solve - --method best", "");
    assert!(ran.status == 2 && ran.err.contains("rows, short"));
}

#[test]
fn each_line_is_solved_and_a_bad_one_is_named() {
    let boards = "# mine\n1 2/0 3\n1 2 3/4 4 0\n\n2 1/3 0\r\n1 2 3 4 5 6 0 7 8\n";
    let ran = Shell::new().run("slide solve - --each --json --optimal", boards);
    let brief = |line: &str| {
        let answer: Value = serde_json::from_str(line).unwrap();
        format!("{} {} {}", answer["line"], answer["result"], answer["notation"]).replace('"', "")
    };
    assert_eq!(
        ran.out.lines().map(brief).collect::<Vec<_>>(),
        ["2 solved L", "3 invalid ", "5 impossible ", "6 solved L2"]
    );
    assert!(ran.status == 2 && ran.err.contains("Line 3: "), "{ran:?}");
    let ran = Shell::new().run("slide solve - --each", boards);
    assert_eq!(ran.out.lines().nth(3), Some("Line 6: Moves: 2 (optimal). L2"));
    assert_eq!(Shell::new().run("slide solve - --each", "# none").status, 2);
}

#[test]
fn the_command_solves_the_scramble_of_a_copied_reconstruction() {
    let (status, answer) = Shell::new().json("slide solve -", "1 2/0 3\nDUL\n");
    assert_eq!((status, answer["notation"].as_str()), (0, Some("L")));
    let ran = Shell::new().run("slide solve - --each", "1 2/0 3 R\n1 2/0 3 DUL");
    assert!(ran.status == 2 && ran.err.contains("Line 1: "), "{ran:?}");
    assert!(ran.out.ends_with("Line 2: Moves: 1 (optimal). L\n"));
}

#[test]
fn a_line_of_nothing_but_moves_or_words_like_them_is_named() {
    for line in ["DUL", "rubbish", "Solution: DUL"] {
        let ran = Shell::new().run("slide solve - --each", format!("1 2/0 3\n{line}"));
        assert!(ran.status == 2 && ran.err.contains("Line 2: "), "{ran:?}");
    }
}

#[test]
fn grid_colours_follow_a_solve_unless_it_is_blindfolded() {
    for (code, do_follow) in [("slide-4x4-1", true), ("blindfold-4x4-1", false)] {
        let fixture = Fixture::new().with(|it| it.sliding.colours = Colours::Grids);
        let player = fixture.play(code);
        let view = player.window().global::<ui::SlideView>();
        let colours = || view.get_board().colours.iter().collect::<Vec<_>>();
        let (first, mut board) = (colours(), player.slide_board());
        player.hurry(|| {
            while method::settled(&board).len() < 8 {
                let tile = method::solve(&board)[0];
                player.click_cell(board.cell_of(tile));
                board.step(tile);
            }
        });
        assert_eq!(colours() != first, do_follow);
    }
}
