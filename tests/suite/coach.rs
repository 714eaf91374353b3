//! The coach.

use std::collections::{HashSet, VecDeque};

use linkslide::internals::app::screens::play::PlayScreen;
use linkslide::internals::explain::method::step;
use linkslide::internals::gui::ui;
use linkslide::internals::rules::slide::{Board, method, scramble};
use linkslide::internals::rules::{Cell, Direction, Size};
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::harness::{Fixture, Player};

/// Does what the sentence says and no more. Of the gap's routes it takes its own, not the coach's.
fn obey(board: &Board, sentence: &str) -> Vec<Cell> {
    let numbers = sentence.split(|c: char| !c.is_ascii_digit());
    let named: Vec<u16> = numbers.filter_map(|it| it.parse().ok()).collect();
    let ways = [
        ("up.", Direction::Up),
        ("down.", Direction::Down),
        ("left.", Direction::Left),
        ("right.", Direction::Right),
    ];
    let way = ways.iter().find(|it| sentence.ends_with(it.0)).expect(sentence).1;
    let (tile, finished) = (named[named.len() - 1], method::settled(board));
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(board.clone(), Vec::new())]));
    loop {
        let (board, clicks) = queue.pop_front().expect("the gap can get there");
        if board.going(way) == Some(tile) {
            return [clicks, vec![board.cell_of(tile)]].concat();
        }
        for other in Direction::ALL.into_iter().rev().filter_map(|way| board.going(way)) {
            let (mut next, cell) = (board.clone(), board.cell_of(other));
            if !named.contains(&other) && !finished.contains(&other) && seen.insert(cell) {
                next.step(other);
                queue.push_back((next, [&clicks[..], &[cell]].concat()));
            }
        }
    }
}

pub fn follow_the_words(player: &Player) {
    let view = player.window().global::<ui::SlideView>();
    for _ in 0..200 {
        if view.get_step().is_empty() {
            return player.wait(1000);
        }
        let board = player.app(|app| {
            app.find::<PlayScreen>()
                .unwrap()
                .session
                .first()
                .game()
                .slide()
                .unwrap()
                .board()
                .clone()
        });
        player.hurry(|| {
            obey(&board, &view.get_step()).into_iter().for_each(|cell| player.click_cell(cell))
        });
    }
    panic!("the words go round in circles");
}

#[test]
fn the_words_alone_solve_a_board() {
    for (seed, size) in (0..150).zip([(3, 3), (4, 4), (5, 3), (2, 4), (4, 2)].into_iter().cycle()) {
        let (mut board, mut sentences) = (scramble(Size::new(size.0, size.1), seed), 0);
        while let Some(advice) = method::advice(&board) {
            for cell in obey(&board, &step(&advice).to_string()) {
                board.step(board.tile(cell).unwrap());
            }
            sentences += 1;
            assert!(sentences < 200, "{size:?} {seed}\n{board}");
        }
        assert!(board.is_solved());
    }
}

#[test]
fn the_coach_stays_on_and_makes_a_game_practice_only_once_it_has_begun() {
    let player = Player::at("slide-3x3-5");
    player.click("Coach");
    player.expect("Bring 1 to the top left corner.");
    player.press("c");
    player.win();
    player.expect("Personal best!");

    player.press(Key::F2);
    player.press("c");
    follow_the_words(&player);
    player.expect("Practice rank 1 · assisted");
    let player = player.quit().play("slide-4x4-1");
    assert_eq!(player.value("Beside the board"), "Coach");
    assert_eq!(player.hinted().len(), 1);
}

#[test]
fn solve_goes_a_step_or_a_row_at_a_time() {
    let player = Player::at("slide-5x5-1");
    player.go(&["Coach", "One step"]);
    player.wait(2000);
    assert_eq!(player.figure("Moves"), "1");
    player.go(&["Fast", "This row only"]);
    player.wait(40_000);
    let board = player.slide_board();
    assert_eq!(board.tiles()[..5], [1, 2, 3, 4, 5]);
    assert_ne!(board.tiles()[5..10], [6, 7, 8, 9, 10]);
}

#[test]
fn numbers_and_the_whole_picture_are_one_click_away() {
    let player = Fixture::new().with(|it| it.picture = "fox".into()).play("slide-3x3-5");
    let view = player.window().global::<ui::SlideView>();
    player.click("Numerals");
    assert!(view.get_board().tiles.iter().all(|tile| tile.numbered));
    player.click("Whole picture");
    assert!(view.get_peeking());
    player.play_well(1, 0);
    assert_eq!((view.get_peeking(), player.figure("Moves").as_str()), (false, "0"));
}
