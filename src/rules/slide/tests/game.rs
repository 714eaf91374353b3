use super::board;
use crate::rules::slide::Action::{Hint, Redo, Slide, Solve, Undo};
use crate::rules::slide::{Action, Event, Game, scramble};
use crate::rules::{Dice, Size};

/// Sliding 8 wins.
fn game() -> Game {
    Game::new(board("1 2 3 / 4 5 6 / 7 0 8")).unwrap()
}

fn play(game: &mut Game, actions: &[Action]) -> Vec<Event> {
    let apply = |action| game.apply(game.ms() + 10, action).unwrap();
    actions.iter().flat_map(apply).collect()
}

#[test]
fn a_slide_takes_every_tile_between_and_counts_each() {
    let mut game = Game::new(board("1 2 3 4 / 5 6 7 8 / 9 10 0 11")).unwrap();
    assert!(!game.has_started());
    for (tile, tiles, after) in [
        (9, 2, "1 2 3 4 / 5 6 7 8 / 0 9 10 11"),
        (1, 2, "0 2 3 4 / 1 6 7 8 / 5 9 10 11"),
        (4, 3, "2 3 4 0 / 1 6 7 8 / 5 9 10 11"),
        (11, 2, "2 3 4 8 / 1 6 7 11 / 5 9 10 0"),
    ] {
        assert_eq!(play(&mut game, &[Slide(tile)]), [Event::Slid { tiles }]);
        assert_eq!(*game.board(), board(after));
    }
    assert_eq!((game.moves(), game.ms()), (9, 40));
    assert!(game.has_started() && !game.assisted());
}

#[test]
fn a_win_ends_the_game() {
    let mut game = game();
    assert_eq!(game.progress(), 0.0);
    let events = play(&mut game, &[Slide(8)]);
    assert_eq!(events.last(), Some(&Event::Solved { won: true }));
    assert!(game.is_won() && !game.can_undo() && !game.can_slide(8));
    assert_eq!(game.progress(), 1.0);
    for action in [Slide(8), Solve(8), Hint(8), Undo, Redo] {
        assert!(game.apply(100, &action).is_err());
    }
}

#[test]
fn a_solved_or_unsolvable_board_is_no_game() {
    assert!(Game::new(board("1 2 3 0")).is_err());
    assert!(Game::new(board("2 1 3 0")).is_err());
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut game = game();
    game.apply(50, &Hint(8)).unwrap();
    let before = format!("{game:?}");
    for action in [Slide(0), Slide(1), Slide(255), Solve(9), Hint(3), Undo, Redo] {
        assert!(game.apply(60, &action).is_err(), "{action:?}");
    }
    assert!(game.apply(49, &Slide(8)).is_err());
    assert_eq!(format!("{game:?}"), before);
}

#[test]
fn any_help_is_announced_once() {
    for help in [Hint(5), Undo, Solve(5)] {
        let mut game = game();
        assert!(!play(&mut game, &[Slide(5)]).contains(&Event::Assisted));
        assert!(play(&mut game, &[help]).contains(&Event::Assisted));
        assert!(!play(&mut game, &[Hint(2)]).contains(&Event::Assisted));
        assert!(game.assisted());
    }
}

#[test]
fn a_hint_shows_until_the_board_changes_and_starts_no_clock() {
    let mut game = game();
    play(&mut game, &[Hint(8)]);
    assert_eq!((game.hint(), game.has_started()), (Some(8), false));
    play(&mut game, &[Slide(7)]);
    assert_eq!(game.hint(), None);
    play(&mut game, &[Hint(7), Undo]);
    assert_eq!((game.hint(), game.has_started()), (None, true));
}

#[test]
fn a_game_that_is_finished_by_the_solver_is_no_win() {
    for (actions, won) in [(&[Solve(8)][..], false), (&[Slide(7), Solve(7), Slide(8)], true)] {
        let mut game = game();
        let events = play(&mut game, actions);
        assert_eq!(events.last(), Some(&Event::Solved { won }));
        assert!(game.is_finished() && game.assisted() && game.is_won() == won);
    }
}

#[test]
fn undo_and_redo_show_the_boards_and_counts_that_were_played() {
    let mut game = Game::new(scramble(Size::new(5, 4), 1)).unwrap();
    let mut dice = Dice::new(1, 0);
    let mut played = vec![(game.start().clone(), 0)];
    let mut at = 0;
    for _ in 0..3000 {
        assert_eq!(game.can_undo(), at > 0);
        assert_eq!(game.can_redo(), at + 1 < played.len());
        let action = [Undo, Redo, Slide(dice.below(20) as u16)][dice.below(3)];
        match (game.apply(0, &action), action) {
            (Err(_), _) => {}
            (_, Undo) => at -= 1,
            (_, Redo) => at += 1,
            _ => {
                at += 1;
                played.truncate(at);
                played.push((game.board().clone(), game.moves()));
            }
        }
        assert_eq!((game.board().clone(), game.moves()), played[at]);
        assert!((0.0..1.0).contains(&game.progress()));
    }
}

#[test]
fn the_stored_form_of_actions_never_changes() {
    let actions = [Slide(7), Solve(8), Hint(9), Undo, Redo];
    let json = r#"[{"slide":7},{"solve":8},{"hint":9},"undo","redo"]"#;
    assert_eq!(serde_json::to_string(&actions).unwrap(), json);
    assert_eq!(serde_json::from_str::<Vec<Action>>(json).unwrap(), actions);
}
