//! The sliding puzzle's lessons, and the review that compares a solve with them.

use linkslide::internals::gui::ui;
use linkslide::internals::rules::Cell;
use linkslide::internals::rules::slide::method;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::coach::follow_the_words;
use crate::harness::{Fixture, Player};

fn begin(lesson: &str) -> Player {
    let player = Player::new();
    player.go(&["Sliding puzzle", "Learn", lesson, "To the board"]);
    player
}

fn is_over(player: &Player) -> bool {
    player.window().global::<ui::PlayView>().get_phase() == ui::Phase::Over
}

/// By the method, with no help asked for.
fn solve(player: &Player) {
    let mut board = player.slide_board();
    player.hurry(|| {
        for tile in method::solve(&board).into_iter().take_while(|_| !is_over(player)) {
            player.click_cell(board.cell_of(tile));
            board.step(tile);
        }
    });
    player.wait(1000);
}

/// At the first board that has no help.
fn alone(lesson: &str) -> Player {
    let player = begin(lesson);
    for _ in 0..3 {
        solve(&player);
        player.click("Next board");
    }
    player
}

fn watch(player: &Player) {
    player.go(&["Fast", "Show me"]);
    while !is_over(player) {
        player.wait(1000);
    }
    player.wait(1000);
}

/// The arrows, the rings, and whether the aim and the step are told.
fn help(player: &Player) -> (usize, usize, bool, bool) {
    let view = player.window().global::<ui::SlideView>();
    let rings = view.get_board().tiles.iter().filter(|it| it.in_hand).count();
    (player.hinted().len(), rings, view.get_aim() != "", view.get_step() != "")
}

#[test]
fn help_fades_until_three_fresh_boards_are_passed_alone() {
    let player = begin("The gap");
    watch(&player);
    player.click("Next board");
    assert_eq!(help(&player), (1, 1, true, true));
    follow_the_words(&player);
    player.click("Next board");
    assert_eq!(help(&player), (0, 1, true, false));
    solve(&player);
    let mut boards = Vec::new();
    for pass in 1..=3 {
        player.click("Next board");
        player.expect(&format!("Alone: board {pass} of 3"));
        assert_eq!(help(&player), (0, 0, false, false));
        assert!(!boards.contains(&player.slide_board()));
        boards.push(player.slide_board());
        solve(&player);
    }
    player.expect("Lesson 1 of 10 is learned.");
    let player = player.quit().open();
    player.go(&["Sliding puzzle", "Learn"]);
    assert_eq!(player.description("The gap"), "Learned");
    assert!(player.is_enabled("Lesson 2"));
}

#[test]
fn the_course_leads_to_a_4x4_that_has_its_numerals() {
    let player = Fixture::new().with(|it| it.picture = "fox".into()).open();
    player.go(&["Sliding puzzle", "Learn", "Lesson 1"]);
    for lesson in 1..=10 {
        player.click("To the board");
        assert!(player.place().starts_with(&format!("Lesson {lesson}: ")));
        solve(&player);
        for _ in 0..5 {
            player.click("Next board");
            solve(&player);
        }
        player.click(if lesson < 10 { "Next lesson" } else { "Play a 4×4" });
    }
    assert_eq!(player.place(), "Sliding puzzle · 4×4");
    assert_eq!(help(&player), (0, 0, false, false));
    let board = player.window().global::<ui::SlideView>().get_board();
    assert!(board.has_picture && board.tiles.iter().all(|tile| tile.numbered));
}

#[test]
fn the_help_buttons_alone_pass_nothing_at_any_stage() {
    for lesson in ["The gap", "Moving one tile", "The top row", "A swapped column"] {
        let player = begin(lesson);
        let by_hints = || {
            while !is_over(&player) {
                player.press(Key::F5);
                player.press(Key::Space);
            }
            player.wait(1000);
        };
        let by_the_solver = || {
            player.press("w");
            player.wait(60_000);
        };
        watch(&player);
        for _ in 0..2 {
            player.click("Next board");
            solve(&player);
        }
        let helpers: [&dyn Fn(); 2] = [&by_hints, &by_the_solver];
        let stages = ["Alone: board 1", "With only the aim", "With the coach", "With the coach"];
        for (stage, take_help) in stages.into_iter().zip(helpers.into_iter().cycle()) {
            player.click("Next board");
            player.expect(stage);
            take_help();
            player.expect("That took some help");
        }
        player.click("All lessons");
        assert_eq!(player.description(lesson), "With the coach");
    }
}

#[test]
fn a_mistake_brings_back_one_step_of_help_and_a_restart_deals_afresh() {
    let player = alone("The last two rows");
    let first = player.slide_board();
    player.play_well(1, 300);
    player.menu("Game", "Restart");
    assert_ne!(player.slide_board(), first);

    player.expect("Alone: board 1 of 3");
    player.click_cell(Cell::new(1, player.slide_board().gap().column));
    player.wait(20_000);
    player.expect("That tile was home for good");
    player.expect("With only the aim");
    solve(&player);
    player.click("Next board");
    assert_eq!(help(&player), (0, 1, true, false));
}

#[test]
fn undoing_the_move_that_placed_a_tile_is_no_mistake() {
    let player = alone("A whole 3×3");
    let mut board = player.slide_board();
    while board.tiles()[0] != 1 {
        let tile = method::solve(&board)[0];
        player.click_cell(board.cell_of(tile));
        board.step(tile);
    }
    player.press_control("z");
    player.wait(500);
    assert_ne!(player.slide_board(), board);
    player.expect("Alone: board 1 of 3");
}

#[test]
fn a_learners_review_blames_none_of_the_coachs_moves_and_shows_the_better_one() {
    let player = Fixture::new().with(|it| it.sliding.more = false).play("slide-4x4-2026");
    let (start, mut board) = (player.slide_board(), player.slide_board());
    let moves = method::solve(&start);
    for (number, &tile) in moves.iter().enumerate() {
        if number == 4 {
            player.wait(9000);
            (0..12).for_each(|_| player.click_cell(player.slide_board().cell_of(moves[3])));
        }
        player.click_cell(board.cell_of(tile));
        board.step(tile);
    }
    player.wait(1000);
    player.click("Review");
    player.wait_for(&format!("Moves: {}. The coach takes {}.", moves.len() + 12, moves.len()));
    let findings = player.window().global::<ui::ReviewView>().get_findings();
    let bad: Vec<_> = findings.iter().filter(|it| it.is_bad).map(|it| it.title).collect();
    assert!(
        matches!(&bad[..], [stall, better] if stall.starts_with("Stuck for 9.") && better == "A better move"),
        "{bad:?}"
    );
    player.click("A better move");
    assert_eq!(player.hinted().len(), 1);
    player.click("Shortest way");
    player.wait_for("Wasted: ");
    player.go(&["The method", "Lesson: Moving one tile", "To the board"]);
    assert_eq!(player.place(), "Lesson 2: Moving one tile");
}
