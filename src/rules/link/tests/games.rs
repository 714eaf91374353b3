use proptest::prelude::*;

use super::*;

const CROSSED: &str = "1 2/2 1";

fn timed(tools: u8) -> Plan {
    let tools = [Allowance::Count(tools); 3];
    Plan::custom(Size::new(2, 2), 2, Gravity::None, Some(10), tools).unwrap()
}

#[test]
fn a_move_at_the_deadline_is_late() {
    let (mut game, line) = start(&Plan::classic(), 1);
    assert!(refusal(&mut game, 119_999, Action::TimeUp).contains("not run out"));
    assert!(refusal(&mut game, 120_000, Action::Pair(line[0])).contains("already run out"));
    assert_eq!(game.apply(Millis::MAX, &Action::TimeUp), Ok(vec![Event::Lost]));
    assert_eq!((game.status(), game.ms(), game.time_left(0)), (Status::Lost, 120_000, Some(0)));
    assert!(refusal(&mut game, 120_000, Action::TimeUp).contains("over"));
    assert!(!game.can_use(Tool::Refresh) && !game.is_dead());
}

#[test]
fn time_never_goes_back() {
    let (mut game, line) = start(&Plan::numbers(), 1);
    play(&mut game, 500, &line[..1]);
    assert!(refusal(&mut game, 499, Action::Pair(line[1])).contains("earlier"));
}

#[test]
fn pairs_hints_and_bombs_must_be_joinable() {
    let mut game = game_on(timed(1), board(CROSSED));
    for to in [[1, 1], [1, 2], [2, 2], [0, 0], [255, 255]] {
        for action in [Action::Pair, Action::Hint, Action::Bomb] {
            assert!(refusal(&mut game, 5, action(pair([1, 1], to))).contains("not a pair"));
        }
    }
}

#[test]
fn a_hint_that_is_showing_costs_nothing() {
    let mut game = game_on(timed(1), board("1 1/2 2"));
    let (top, bottom) = (pair([1, 1], [1, 2]), pair([2, 1], [2, 2]));
    for asked in [top, top, bottom] {
        assert!(game.can_use(Tool::Hint));
        assert_eq!(game.apply(0, &Action::Hint(asked)), Ok(vec![Event::Hinted]));
        assert_eq!((game.hint(), game.left(Tool::Hint)), (Some(top), Allowance::Count(0)));
    }
    play(&mut game, 0, &[bottom]);
    assert_eq!((game.hint(), game.can_use(Tool::Hint)), (None, false));
    assert!(refusal(&mut game, 0, Action::Hint(top)).contains("no hints"));
}

#[test]
fn a_bomb_is_spent_and_scores_like_any_pair() {
    let mut game = game_on(timed(1), board("1 1/2 2"));
    let path = vec![Cell::new(2, 1), Cell::new(2, 2)];
    let matched = Event::Matched { path, kind: 2, points: 10, combo: 1, bombed: true };
    assert_eq!(game.apply(0, &Action::Bomb(pair([2, 1], [2, 2]))), Ok(vec![matched]));
    assert!(refusal(&mut game, 0, Action::Bomb(pair([1, 1], [1, 2]))).contains("no bombs"));
}

#[test]
fn only_a_dead_board_in_a_timed_game_is_refreshed_for_free() {
    let mut game = game_on(timed(0), board(CROSSED));
    assert!(game.is_dead());
    let alive = game.refreshed(1).board;
    assert!(refusal(&mut game, 0, Action::Refresh(alive.clone())).contains("no refreshes"));
    let free = Action::FreeRefresh(alive);
    assert_eq!(game.apply(0, &free), Ok(vec![Event::Refreshed { free: true }]));
    assert!(!game.is_dead());
    assert!(refusal(&mut game, 0, free.clone()).contains("free only"));

    let mut untimed = game_on(untimed(2, 2, 2, Gravity::None), board(CROSSED));
    assert!(untimed.is_dead() && !untimed.can_use(Tool::Hint) && !untimed.can_use(Tool::Bomb));
    assert!(refusal(&mut untimed, 0, free).contains("free only"));
}

#[test]
fn a_refresh_only_moves_the_faces_among_their_cells() {
    let mut game = game_on(untimed(3, 2, 3, Gravity::None), board("1 1 2/3 3 2"));
    play(&mut game, 0, &[pair([1, 3], [2, 3])]);
    for wrong in ["1 1 ./1 1 .", "1 1 ./2 2 .", "1 1 3/3 . .", "1 1/3 3", "1 1 2/3 3 2"] {
        assert!(refusal(&mut game, 0, Action::Refresh(board(wrong))).contains("same faces"));
    }
    game.apply(0, &Action::Refresh(board("3 1 ./3 1 ."))).unwrap();
    let tiles: Vec<_> =
        game.tiles().iter().map(|tile| (tile.kind, tile.cell.into(), tile.present)).collect();
    let expected = [
        (1, [1, 2], true),
        (1, [2, 2], true),
        (2, [1, 3], false),
        (3, [1, 1], true),
        (3, [2, 1], true),
        (2, [2, 3], false),
    ];
    assert_eq!(tiles, expected);
}

#[test]
fn the_player_is_told_once_that_the_game_is_assisted() {
    let (mut game, line) = start(&Plan::numbers(), 1);
    play(&mut game, 0, &line[..2]);
    let refresh = Action::Refresh(game.refreshed(1).board);
    for action in [Action::Hint(line[2]), refresh, Action::Undo, Action::Rewind(2), Action::Assist]
    {
        let mut game = game.clone();
        assert!(!game.assisted());
        assert_eq!(game.apply(0, &action).unwrap()[0], Event::Assisted);
        assert!(game.assisted());
        assert_eq!(game.apply(0, &Action::Assist), Ok(vec![]));
    }
}

#[test]
fn undo_needs_an_untimed_game_and_a_move() {
    let (mut classic, line) = start(&Plan::classic(), 1);
    play(&mut classic, 0, &line[..1]);
    assert!(!classic.can_undo());
    assert!(refusal(&mut classic, 0, Action::Undo).contains("no undo"));

    let (mut numbers, line) = start(&Plan::numbers(), 1);
    play(&mut numbers, 0, &line[..1]);
    for steps in [0, 2, u32::MAX] {
        assert!(refusal(&mut numbers, 0, Action::Rewind(steps)).contains("undo"));
    }
    assert!(refusal(&mut numbers, 0, Action::Redo).contains("redo"));
}

#[test]
fn a_setup_must_follow_its_plan() {
    let cases = [
        ("1 1 2/2 1 1", "size and shape"),
        ("1 1/. .", "size and shape"),
        ("1 1/3 3", "kind above 2"),
        ("1 1/1 2", "partner"),
    ];
    for (rows, cause) in cases {
        let problem = Game::new(Setup::new(timed(0), board(rows))).unwrap_err();
        assert!(problem.to_string().contains(cause), "{problem}");
    }
    let (mut game, line) = start(&Plan::stages(Difficulty::Easy), 1);
    let next = game.next_stage(1).board;
    assert!(refusal(&mut game, 0, Action::NextStage(next)).contains("not cleared"));
    play(&mut game, 0, &line);
    assert!(refusal(&mut game, 1, Action::NextStage(board("1 1"))).contains("size and shape"));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn undo_and_redo_equal_a_replay_of_the_moves_that_stand(
        seed in 0..1_000u32,
        gravity in 0..Gravity::ALL.len(),
        choices in prop::collection::vec(0..10u8, 1..40),
    ) {
        let (opening, _) = start(&Plan::numbers().under(Gravity::ALL[gravity]), seed);
        let mut game = opening.clone();
        let mut dice = Dice::new(seed.into(), 1);
        let (mut standing, mut undone) = (Vec::new(), Vec::new());
        for choice in choices {
            let pair = random_pair(&mut dice, game.board()).filter(|_| game.board().count() > 2);
            let action = match (choice, pair) {
                (0..=1, _) if game.can_undo() => Action::Undo,
                (2, _) if game.can_undo() => Action::Rewind(1 + dice.below(standing.len()) as u32),
                (3..=5, _) if game.can_redo() => Action::Redo,
                (6, _) | (_, None) => Action::Refresh(game.refreshed(seed).board),
                (_, Some(pair)) => Action::Pair(pair),
            };
            game.apply(0, &action).unwrap();
            match action {
                Action::Undo => undone.extend(standing.pop()),
                Action::Rewind(steps) => undone.extend((0..steps).filter_map(|_| standing.pop())),
                Action::Redo => standing.extend(undone.pop()),
                played => {
                    standing.push(played);
                    undone.clear();
                }
            }
            let (mut replayed, mut earlier) = (opening.clone(), Vec::new());
            for action in &standing {
                earlier.insert(0, replayed.board().clone());
                replayed.apply(0, action).unwrap();
            }
            prop_assert_eq!((game.board(), game.tiles()), (replayed.board(), replayed.tiles()));
            prop_assert_eq!((game.score(), game.moves()), (replayed.score(), replayed.moves()));
            prop_assert_eq!(game.earlier_boards(), earlier);
            prop_assert_eq!(game.can_redo(), !undone.is_empty());
        }
    }
}

#[test]
fn a_board_that_is_given_outright_is_played_as_in_relax() {
    let setup = Setup::given(board("70 . 9/9 . 70/. . .")).unwrap();
    assert_eq!((&setup.board, setup.plan.kinds), (&board("2 . 1/1 . 2/. . ."), 2));
    assert_eq!(setup.plan.rules, Plan::relax(RELAX_SIZES[0], false).rules);
    assert_eq!(Setup::given(setup.board.clone()).as_ref(), Ok(&setup));
    let mut game = Game::new(setup).unwrap();
    let refreshed = game.refreshed(0);
    game.apply(0, &Action::Refresh(refreshed.board)).unwrap();
    play(&mut game, 0, &refreshed.line);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_given_board_that_cannot_be_played_says_why() {
    let kinds = |count: u16| {
        let size = Size::new(40, 24);
        Board::new(size, size.cells().zip((1..=count).flat_map(|kind| [kind; 2])))
    };
    for (given, error) in [
        (board("1 2/1 ."), PlanError::Unpaired(Cell::new(1, 2))),
        (board(". ./. ."), PlanError::NoTiles),
        (board("1 1"), PlanError::Size),
        (board(&"1 1/".repeat(25)), PlanError::Size),
        (kinds(37), PlanError::Kinds),
        (kinds(257), PlanError::Kinds),
    ] {
        assert_eq!(Setup::given(given), Err(error));
    }
    assert!(Setup::given(kinds(36)).is_ok());
}
