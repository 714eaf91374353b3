//! The sliding puzzle and its coach.

use i_slint_backend_testing::AccessibleRole as Role;
use linkslide::internals::formats::settings::Way;
use linkslide::internals::rules::slide::{BUDGET, Solver};
use linkslide::internals::rules::{Cell, Direction, Size};
use slint::platform::Key;

use crate::harness::{Fixture, Player};

const CODE: &str = "slide-3x3-5";
const ARROWS: [(Key, Direction); 4] = [
    (Key::UpArrow, Direction::Up),
    (Key::LeftArrow, Direction::Left),
    (Key::DownArrow, Direction::Down),
    (Key::RightArrow, Direction::Right),
];

fn best(player: &Player) -> usize {
    Solver::default().shortest(&player.slide_board(), BUDGET, &mut |_| true).unwrap().tiles.len()
}

fn by_the_shortest_way(code: &str) -> Player {
    Fixture::new().with(|settings| settings.sliding.way = Way::Shortest).play(code)
}

/// Two clicks bring the gap to a cell from anywhere.
fn bring_gap_to(player: &Player, cell: Cell) {
    player.click_cell(Cell::new(player.slide_board().gap().row, cell.column));
    player.click_cell(cell);
}

#[test]
fn a_puzzle_is_chosen_solved_and_found_on_the_leaderboard() {
    let player = Player::new();
    player.go(&["Sliding puzzle", "Numbered tiles", "3×3"]);
    player.step("Rows", -1);
    player.click("Play");
    assert_eq!(player.size(), Size::new(3, 2));
    player.win();
    player.expect("Well done!");
    let (moves, solved) = (player.figure("Moves"), player.tiles());
    ARROWS.into_iter().for_each(|(key, _)| player.press(key));
    player.click_cell(Cell::new(2, 1));
    player.press_control("z");
    assert!(player.tiles() == solved && player.slide_board().is_solved());

    player.press(Key::Space);
    assert!(player.figure("Moves") == "0" && !player.slide_board().is_solved());
    let player = player.quit().open();
    player.go(&["Leaderboard", "Rankings", "Sliding puzzle"]);
    assert_eq!(player.rows()[0][..3], ["1", "Guest", &moves]);
}

#[test]
fn the_result_compares_the_moves_with_the_best() {
    let player = Player::at(CODE);
    let (best, gap) = (best(&player), player.slide_board().gap());
    player.click_cell(Cell::new(gap.row, if gap.column == 2 { 1 } else { 2 }));
    player.click_cell(gap);
    player.win();
    player.wait_for(&format!("{} moves; the shortest possible is {best}", player.figure("Moves")));
    player.expect_no("the shortest possible!");
}

#[test]
fn the_clock_starts_at_the_first_move_and_keeps_milliseconds() {
    let player = Player::at(CODE);
    player.wait(5000);
    assert_eq!(player.figure("Time"), "0:00.0");
    player.play_well(usize::MAX, 67);
    let outcome = player.quit().results()[0].outcome;
    assert_eq!(outcome.ms, u64::from(outcome.moves - 1) * 67);
}

#[test]
fn a_click_slides_every_tile_between_and_undo_takes_all_back() {
    let player = Player::at("slide-5x5-1");
    bring_gap_to(&player, Cell::new(1, 1));
    let (before, moves) = (player.tiles(), player.figure("Moves").parse::<u32>().unwrap());
    player.click_cell(Cell::new(3, 3));
    assert_eq!(player.tiles(), before, "that tile is not in line with the gap");

    player.click_cell(Cell::new(1, 4));
    let after = player.tiles();
    assert!((1..4).all(|column| after[&Cell::new(1, column)] == before[&Cell::new(1, column + 1)]));
    assert_eq!(player.figure("Moves"), (moves + 3).to_string());
    player.press_control("z");
    assert_eq!(player.tiles(), before);
    assert!(player.notice().contains("assisted"));
    player.press_control("y");
    assert_eq!(player.tiles(), after);
}

#[test]
fn arrows_push_a_tile_or_by_a_setting_the_gap() {
    let (player, centre) = (Player::at(CODE), Cell::new(2, 2));
    for moves_gap in [false, true] {
        for (key, direction) in ARROWS {
            bring_gap_to(&player, centre);
            player.press(key);
            let way = if moves_gap { direction } else { direction.opposite() };
            assert_eq!(Some(player.slide_board().gap()), player.size().neighbour(centre, way));
        }
        player.go(&["Sliding puzzle options", "Arrow keys move the gap", "Close"]);
    }
}

#[test]
fn tiles_slide_under_the_pointer_only_with_hover_play() {
    let (player, corner, beside) = (Player::at(CODE), Cell::new(1, 1), Cell::new(1, 3));
    bring_gap_to(&player, corner);
    player.point_at(beside);
    assert_eq!(player.slide_board().gap(), corner);

    player.go(&["Sliding puzzle options", "Tiles slide as the pointer passes", "Close"]);
    player.point_at(beside);
    assert_eq!(player.slide_board().gap(), corner, "the board appeared under the pointer");
    player.point_at(corner);
    player.point_at(beside);
    assert_eq!(player.slide_board().gap(), beside);
}

#[test]
fn the_finished_picture_covers_the_board_while_a_is_held() {
    let player = Fixture::new().with(|settings| settings.picture = "fox".into()).play(CODE);
    let pictures =
        || player.names(Role::Image).iter().filter(|name| *name == "The finished picture").count();
    assert_eq!(pictures(), 1);
    player.holding('a', || assert_eq!(pictures(), 2));
    assert_eq!(pictures(), 1);

    player.holding('a', || player.press(Key::F1));
    player.press(Key::Escape);
    assert_eq!(pictures(), 1, "the key was let go behind the dialog");
}

#[test]
fn reset_goes_back_to_the_scramble_without_asking() {
    let player = Player::at(CODE);
    let start = player.tiles();
    let resets: [&dyn Fn(); 2] = [&|| player.press(Key::F3), &|| player.press_control("r")];
    for reset in resets {
        player.play_well(3, 500);
        reset();
        assert_eq!(player.tiles(), start);
        assert_eq!([player.figure("Moves"), player.figure("Time")], ["0", "0:00.0"]);
    }
}

#[test]
fn following_hints_finishes_in_the_fewest_moves() {
    let player = by_the_shortest_way(CODE);
    let best = best(&player);
    player.press(Key::F5);
    assert!(player.notice().contains("assisted"));
    player.wait_for(&format!("Moves left on the shortest way: {best}"));
    for _ in 0..best {
        player.press(Key::F5);
        player.click_cell(player.hinted()[0]);
    }
    player.wait(1000);
    player.wait_for(&format!("Moves: {best}, the shortest possible!"));
    player.expect("Practice rank 1 · assisted");
}

#[test]
fn an_unproved_way_is_never_called_the_shortest() {
    let player = by_the_shortest_way("slide-6x6-1");
    player.press(Key::F5);
    player.expect("Moves left on a short way");
    player.expect_no("shortest");
}

#[test]
fn w_plays_move_by_move_until_a_key_and_is_no_win() {
    let player = Player::at(CODE);
    for stop in ['x', 'w', Key::Escape.into(), Key::UpArrow.into()] {
        let before: u32 = player.figure("Moves").parse().unwrap();
        player.press('w');
        player.wait(300);
        player.press(stop);
        player.wait(1000);
        assert_eq!(player.figure("Moves"), (before + 2).to_string());
        player.expect_no("Paused");
    }
    player.click("Solve");
    player.wait(30_000);
    player.expect("this is no win");
    player.open_rankings();
    for kind in ["Clean", "Practice"] {
        player.click(kind);
        assert!(player.rows().is_empty());
    }
    assert!(!player.quit().results()[0].outcome.won);
}

#[test]
fn a_reset_can_be_undone_as_a_pause_unless_the_scramble_was_tried_meanwhile() {
    let player = Player::at("slide-4x4-1");
    player.play_well(40, 100);
    let state = |player: &Player| (player.tiles(), player.figure("Moves"), player.figure("Time"));
    let before = state(&player);
    player.press(Key::F3);
    player.wait(2000);
    player.click("Undo");
    assert_eq!(state(&player), before);

    let player = player.quit().open();
    player.go(&["Continue", "Resume"]);
    assert_eq!(state(&player), before);
    player.win();
    player.expect("Practice rank 1 · paused");

    player.press(Key::F2);
    player.play_well(3, 100);
    let before = player.tiles();
    player.press(Key::F3);
    player.play_well(1, 100);
    (0..2).for_each(|_| player.press_control("z"));
    assert_eq!(player.tiles(), before);
    player.win();
    player.expect("· seen before");
}

#[test]
fn a_scramble_that_one_slide_solves_does_not_rank() {
    let player = Player::at("slide-2x2-2");
    assert!(player.notice().contains("no leaderboard"));
    player.win();
    player.expect_no("Rank");
    player.open_rankings();
    assert!(player.rows().is_empty());
    player.press(Key::Escape);
    // Two of the eleven scrambles are such, and none is dealt by chance.
    for _ in 0..25 {
        player.press(Key::F2);
        assert!(best(&player) > 1);
    }
}

#[test]
fn watching_the_solver_is_no_loss() {
    let player = Player::at(CODE);
    player.win();
    player.press(Key::F2);
    player.click("Solve");
    player.wait(30_000);
    player.press_control("t");
    let figures = ["Wins", "Losses", "Winning streak"];
    assert_eq!(figures.map(|it| player.figure(it)), ["1", "0", "1"]);
}
