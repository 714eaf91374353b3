use super::oracle::assert_clears;
use super::*;

/// `|` stands for a line break.
fn marked(rows: &str) -> Board {
    crate::formats::board::link(&rows.replace('|', "\n")).unwrap()
}

fn given(rows: &str, change: impl FnOnce(&mut Plan)) -> Game {
    let board = marked(rows);
    let mut plan = Plan::around(&board, board.cells_by_kind().len() as u8);
    change(&mut plan);
    game_on(plan, board)
}

#[test]
fn a_stone_blocks_paths_and_splits_its_lane() {
    assert!(!marked(". /stone .|/stone 1 /stone|. /stone 1").has_pair());
    let mut board = marked("1 .|. 1|/stone .|2 2|. .");
    board.settle(Gravity::Down);
    assert_eq!(board, marked(". .|1 .|/stone .|. 1|2 2"));
}

#[test]
fn ice_thaws_beside_a_cleared_tile_before_gravity_acts() {
    let mut game = given("2/ice 3/ice 3|1 2 4|1 4 .", |_| {});
    refusal(&mut game, 0, Action::Pair(pair([1, 2], [1, 3])));
    assert!(play(&mut game, 0, &[pair([2, 1], [3, 1])]).contains(&Event::Thawed));
    assert_eq!(game.board(), &marked("2 3/ice 3|. 2 4|. 4 ."));
    game.apply(0, &Action::Undo).unwrap();
    assert_eq!(game.board().mark(Cell::new(1, 1)), Some(Mark::Ice));

    let mut game = given("2/ice 3|2 3|1 1", |plan| plan.rules.gravity = Gravity::Down);
    play(&mut game, 0, &[pair([3, 1], [3, 2])]);
    assert_eq!(game.board(), &marked(". .|2/ice 3|2 3"));
}

#[test]
fn a_lock_holds_until_the_last_key_has_gone() {
    let mut game = given("1/lock 1|2/key 2|3/key 3", |_| {});
    assert!(!play(&mut game, 0, &[pair([2, 1], [2, 2])]).contains(&Event::Unlocked));
    refusal(&mut game, 0, Action::Pair(pair([1, 1], [1, 2])));
    assert!(play(&mut game, 0, &[pair([3, 1], [3, 2])]).contains(&Event::Unlocked));
    play(&mut game, 0, &[pair([1, 1], [1, 2])]);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_fuse_counts_its_own_pair() {
    for (rows, status) in [([2, 1], Status::Playing), ([2, 3], Status::Lost)] {
        let mut game = given("1/fuse2 1|2 2|3 3", |_| {});
        play(&mut game, 0, &rows.map(|row| pair([row, 1], [row, 2])));
        assert_eq!(game.status(), status);
    }
}

#[test]
fn a_gift_is_opened_once_even_after_an_undo() {
    let mut game = given("1/gift 1|2 2", |_| {});
    for _ in 0..2 {
        play(&mut game, 0, &[pair([1, 1], [1, 2])]);
        assert_eq!(game.left(Tool::Bomb), Allowance::Count(1));
        game.apply(0, &Action::Undo).unwrap();
    }
}

#[test]
fn a_goal_wins_with_tiles_to_spare() {
    for goal in [Goal::Ice, Goal::Kind, Goal::Gifts] {
        let mut game = given("1/gift 1|2/ice 2", |plan| {
            plan.rules.goal = goal;
            plan.scatter = Scatter::from_counts([1, 0, 0, 0, 1]);
        });
        play(&mut game, 0, &[pair([1, 1], [1, 2])]);
        assert_eq!((game.status(), game.board().count()), (Status::Won, 2));
    }
}

#[test]
#[ignore = "takes over a minute, and `every_shipped_plan_can_be_cleared` tries 12 seeds"]
fn two_hundred_deals_of_every_level_can_be_cleared() {
    for number in 1..=CAMPAIGN_LEVELS {
        let plan = &campaign(number).plan;
        for seed in 0..200 {
            let Deal { board, line } = deal(plan, seed, 0);
            assert_clears(&board, plan.rules.gravity, &line);
        }
    }
}

#[test]
fn every_mix_of_marks_and_gravity_is_dealt_and_refreshed_so_that_it_can_be_cleared() {
    let (mut dice, mut refreshes) = (Dice::new(7, 0), 0);
    for (gravity, seed) in Gravity::ALL.repeat(12).into_iter().zip(0..) {
        let mut plan = untimed(6, 5, 6, gravity);
        let mut signs = [vec!['S'; 2 * dice.below(3)], vec!['#'; 30]].concat();
        signs.truncate(30);
        dice.shuffle(&mut signs);
        plan.shape = Some(signs.chunks(6).map(String::from_iter).collect());
        plan.scatter = Scatter::from_counts([0; 5].map(|_| dice.below(4) as u16));
        prove(&plan).unwrap();
        let (mut game, line) = start(&plan, seed);
        assert_clears(game.board(), gravity, &line);
        while game.status() == Status::Playing {
            let Deal { board, line } = game.refreshed(seed);
            assert_clears(&board, gravity, &line);
            game.apply(0, &Action::Refresh(board.clone())).unwrap();
            play(&mut game, 0, &[random_pair(&mut dice, &board).unwrap()]);
            refreshes += 1;
        }
    }
    assert!(refreshes > 1_000, "{refreshes}");
}

#[test]
fn a_plan_with_no_deal_is_refused() {
    let mut plan = untimed(2, 2, 1, Gravity::None);
    plan.shape = Some(vec!["II".into(), "I#".into()]);
    assert_eq!(prove(&plan), Err(PlanError::NoDeal));
}

#[test]
fn marks_survive_text_and_json() {
    let board = marked("7/ice 7/LOCK /stone|3/key 3/fuse5 .|1/veil 1/gift .");
    assert_eq!(board.marks().count(), 7);
    assert_eq!(marked(&board.to_string()), board);
    let json = serde_json::to_string(&board).unwrap();
    assert_eq!(serde_json::from_str::<Board>(&json).unwrap(), board);
    for wrong in ["7/stone 7", "/ice 7", "7/fuse0 7", "7/fuse 7", "7/ice/key 7", "7/icy 7"] {
        assert!(crate::formats::board::link(wrong).is_err(), "{wrong}");
    }
}
