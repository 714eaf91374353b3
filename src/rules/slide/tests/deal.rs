use super::board;
use crate::formats::board::notation::position;
use crate::rules::Size;
use crate::rules::slide::{Action, Deal, Event, Game, LESSONS, Solver, method};

const SMALL: Size = Size::new(3, 3);

fn slide(game: &mut Game) -> Vec<Event> {
    let tile = method::solve(game.board())[0];
    game.apply(0, &Action::Slide(tile)).unwrap()
}

fn finish(game: &mut Game) -> Vec<Event> {
    let mut events = Vec::new();
    while !game.is_finished() {
        events.extend(slide(game));
    }
    events
}

/// Game codes name these for good.
#[test]
fn the_deals_never_change() {
    let deals = [
        Deal::easy(SMALL, 7),
        Deal::relay(3, 7),
        Deal::marathon(SMALL, 3, 7),
        Deal::blindfold(SMALL, 7),
        Deal::fewest_moves(SMALL, 7),
    ];
    let boards = deals.iter().flat_map(|deal| [&deal.board].into_iter().chain(&deal.rules.later));
    assert_eq!(
        boards.map(position).collect::<Vec<_>>(),
        [
            "4 1 2/7 6 0/5 8 3",
            "3 0/2 1",
            "5 6 3/7 8 0/4 1 2",
            "1 6 5/2 7 3/0 8 4",
            "5 8 1/0 4 3/2 7 6",
            "1 3 0/4 6 8/7 5 2",
            "0 7 5/4 2 6/3 8 1",
            "3 1 4/2 0 7/6 5 8"
        ]
    );
}

#[test]
fn an_easy_scramble_is_near_the_goal() {
    for seed in 0..50 {
        let moves = Solver::default().short(&Deal::easy(SMALL, seed).board).tiles.len();
        assert!((1..=11).contains(&moves));
    }
}

#[test]
fn each_lesson_takes_a_few_moves_and_ends_with_what_it_teaches() {
    let settled: Vec<usize> = (1..=LESSONS)
        .map(|number| {
            let mut game = Game::dealt(Deal::exercise(number, 3)).unwrap();
            finish(&mut game);
            assert!(game.is_won() && game.moves() >= 3, "{number}");
            method::settled(game.board()).len()
        })
        .collect();
    assert_eq!(settled, [3, 1, 3, 3, 8, 8, 4, 15, 8, 15]);
}

#[test]
fn a_relay_goes_through_every_size_and_undo_stops_at_each() {
    let mut game = Game::dealt(Deal::relay(4, 1)).unwrap();
    while !slide(&mut game).contains(&Event::NextBoard) {}
    assert!(game.board().size() == SMALL && !game.can_undo() && game.takes_time());
    assert_eq!(finish(&mut game).last(), Some(&Event::Solved { won: true }));
    let sides: Vec<u8> = game.routes().map(|(board, _)| board.size().rows).collect();
    let moves: usize = game.routes().map(|(_, route)| route.len() - 1).sum();
    assert_eq!((sides, moves), (vec![2, 3, 4], game.moves() as usize));
}

#[test]
fn a_series_is_no_win_if_the_solver_finished_any_board() {
    let mut deal = Deal::plain(board("1 2\n0 3"));
    deal.rules.later.push(board("1 0\n3 2"));
    let mut game = Game::dealt(deal).unwrap();
    game.apply(0, &Action::Solve(3)).unwrap();
    assert_eq!(finish(&mut game).last(), Some(&Event::Solved { won: false }));
}

#[test]
fn the_blindfold_goes_on_with_the_first_move_and_off_with_help() {
    let mut game = Game::dealt(Deal::blindfold(SMALL, 1)).unwrap();
    assert!(game.takes_time() && !game.is_veiled());
    slide(&mut game);
    assert!(game.is_veiled());
    game.apply(0, &Action::Undo).unwrap();
    assert!(game.assisted() && !game.is_veiled());
}

#[test]
fn undo_is_no_help_in_fewest_moves() {
    let mut game = Game::dealt(Deal::fewest_moves(SMALL, 1)).unwrap();
    slide(&mut game);
    game.apply(0, &Action::Undo).unwrap();
    assert_eq!((game.moves(), game.assisted()), (0, false));
}

/// Stored games are verified against these.
#[test]
fn the_boards_of_lessons_never_change() {
    let sum = |deal: fn(u8, u32) -> Deal, lessons: u8| {
        let boards = (1..=lessons).flat_map(|number| (0..20).map(move |seed| deal(number, seed)));
        crc32fast::hash(boards.map(|it| it.board.to_string()).collect::<String>().as_bytes())
    };
    assert_eq!((sum(Deal::lesson, 8), sum(Deal::exercise, LESSONS)), (3144268124, 3722551252));
}

#[test]
fn a_left_column_does_not_pass_for_the_top_row() {
    for (number, column, row) in [
        (3, "1 5 8/4 0 2/7 3 6", "1 2 3/8 6 0/5 7 4"),
        (7, "1 0 7 4/5 2 3 8/9 6 11 12/13 10 15 14", "1 2 3 4/6 11 9 0/5 14 7 12/13 10 15 8"),
    ] {
        let [column, row] = [column, row].map(super::board);
        let rules = Deal::exercise(number, 1).rules;
        assert!(!rules.is_met_by(&column) && rules.is_met_by(&row), "{number}");
        assert!(Deal::lesson(number, 1).rules.is_met_by(&column), "stored games may end so");
    }
}
