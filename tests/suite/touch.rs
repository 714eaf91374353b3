//! Games that are played with touches alone.

use i_slint_backend_testing::AccessibleRole as Role;
use linkslide::internals::gui::ui;
use linkslide::internals::rules::{Cell, Direction, slide};
use slint::{ComponentHandle, LogicalPosition, Model};

use crate::harness::households::child;
use crate::harness::{Fixture, Player};

/// Every other pair is joined by drawing the finger from one tile to the other.
fn clear_board(player: &Player) {
    for (count, pair) in player.winning_line().into_iter().enumerate() {
        let ends = [pair.from, pair.to].map(|cell| player.middle(cell));
        if count % 2 == 0 {
            ends.into_iter().for_each(|end| player.touch_at(end));
        } else {
            player.swipe(ends[0], ends[1]);
        }
    }
    player.wait(1000);
}

fn solve_by_swipes(player: &Player) {
    for tile in slide::Solver::default().short(&player.slide_board()).tiles {
        let board = player.slide_board();
        player.swipe(player.middle(board.cell_of(tile)), player.middle(board.gap()));
    }
    player.wait(1000);
}

#[test]
fn link_match_is_started_paused_won_and_left() {
    let player = Player::new();
    for name in ["Relax", "Numbers", "Play", "Pause", "Resume"] {
        player.touch(name);
    }
    clear_board(&player);
    player.expect("Wonderful!");
    player.touch("Home");
    assert_eq!(player.place(), "Home");
}

#[test]
fn a_sliding_puzzle_is_solved_by_swipes() {
    let player = Player::new();
    for name in ["Sliding puzzle", "3×3", "Play"] {
        player.touch(name);
    }
    solve_by_swipes(&player);
    player.expect("the shortest possible");
}

#[test]
fn a_match_is_won() {
    let player = Player::new();
    for name in ["Versus", "Choose the game", "Sliding puzzle", "Numbered tiles", "Play"] {
        player.touch(name);
    }
    player.wait(4000);
    solve_by_swipes(&player);
    player.wait(12_000);
    player.expect("You win!");
}

#[test]
fn a_step_of_the_journey_is_won() {
    let player = child(Fixture::new(), 0).open();
    player.touch("Play");
    clear_board(&player);
    player.touch("Stick it on");
    player.expect("Sticker: chick");
}

#[test]
fn a_swipe_pushes_a_whole_row_or_else_the_tile_that_can_go_that_way() {
    let player =
        Fixture::new().with(|it| (it.hover_play, it.arrows_move_gap) = (true, true)).open();
    player.paste("1 2 3/4 5 6/0 7 8");
    let swipe = |row, column, way| {
        let from = Cell::new(row, column);
        player
            .swipe(player.middle(from), player.middle(player.size().neighbour(from, way).unwrap()));
        player.slide_board().gap()
    };
    assert_eq!(swipe(1, 1, Direction::Down), Cell::new(1, 1));
    assert_eq!(swipe(3, 3, Direction::Left), Cell::new(1, 2));
    assert_eq!(swipe(2, 2, Direction::Down), Cell::new(1, 2), "no tile lies above the gap");
    player.touch_at(player.middle(Cell::new(2, 2)));
    assert_eq!(player.slide_board().gap(), Cell::new(2, 2));
}

#[test]
fn a_long_press_lights_up_a_kind_and_keeps_the_selection() {
    let (player, cell) = (Player::at("relax-14x6-1"), Cell::new(1, 1));
    let lit = || {
        let tiles = player.window().global::<ui::LinkView>().get_board().tiles;
        tiles.iter().filter(|tile| tile.mark == ui::TileMark::Lit).count()
    };
    player.touching(player.middle(cell), || {
        player.wait(1000);
        assert_eq!(lit(), 3);
    });
    assert_eq!((lit(), player.selected()), (0, vec![cell]));
}

#[test]
fn a_list_and_a_page_of_large_text_are_dragged_to_scroll() {
    let player = Player::new();
    let drag_up = |y: f32| {
        player.swipe(LogicalPosition::new(500.0, y), LogicalPosition::new(500.0, y - 300.0));
        player.wait(2000);
    };
    player.touch("Leaderboard");
    player.touch("Achievements");
    let first = player.names(Role::ListItem)[0].clone();
    drag_up(600.0);
    assert_ne!(player.names(Role::ListItem)[0], first);
    player.touch("Back");

    player.zoom(200, (1366, 700));
    player.expect_no("Options");
    drag_up(600.0);
    player.touch("Options");
    assert_eq!(player.place(), "Options");
}
