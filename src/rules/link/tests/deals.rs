use super::oracle::assert_clears;
use super::*;

fn check(plan: &Plan, seed: u32, stage: u8) -> Board {
    let Deal { board, line } = deal(plan, seed, stage);
    assert_clears(&board, plan.rules.gravity, &line);
    assert_eq!(board.count(), plan.cells().len());
    let counts: Vec<usize> = board.cells_by_kind().values().map(Vec::len).collect();
    let fewest = board.count() / 2 / usize::from(plan.kinds) * 2;
    assert_eq!(counts.len(), usize::from(plan.kinds));
    assert!(counts.iter().all(|&count| count == fewest || count == fewest + 2), "{counts:?}");
    board
}

#[test]
fn classic_deals_can_be_cleared_and_are_as_hard_as_random_ones() {
    const SEEDS: u32 = 2_000;
    let opening_pairs = |seed| check(&Plan::classic(), seed, 0).pairs().len();
    let mean = (0..SEEDS).map(opening_pairs).sum::<usize>() as f64 / f64::from(SEEDS);
    assert!((11.0..=15.0).contains(&mean), "{mean}");
}

#[test]
fn every_shipped_plan_can_be_cleared() {
    for plan in shipped_plans() {
        for seed in 0..12 {
            check(&plan, seed, seed as u8 % plan.rules.stages());
        }
    }
}

#[test]
fn small_and_thin_boards_can_be_cleared_under_every_gravity() {
    let mut dice = Dice::new(4, 0);
    for (gravity, seed) in Gravity::ALL.repeat(150).into_iter().zip(0..) {
        let (columns, rows) = (2 + dice.below(6), 2 + dice.below(5));
        let kinds = 1 + dice.below(columns * rows / 2);
        check(&untimed(columns as u8, rows as u8, kinds as u8, gravity), seed, 0);
    }
}

#[test]
fn the_largest_board_can_be_cleared() {
    for (kinds, gravity) in [(1, Gravity::None), (36, Gravity::Inward)] {
        check(&untimed(40, 24, kinds, gravity), 999_999_999, 0);
    }
}

#[test]
fn an_odd_board_leaves_its_centre_empty() {
    let board = check(&untimed(5, 3, 4, Gravity::None), 1, 0);
    assert_eq!((board.count(), board.kind(Cell::new(2, 3))), (14, None));
    let fallen = check(&untimed(5, 3, 4, Gravity::Down), 1, 0);
    assert_eq!(fallen.kind(Cell::new(1, 3)), None);
}

#[test]
fn the_seed_chooses_the_kinds_that_get_a_spare_pair() {
    let faces = |seed| deal(&Plan::numbers(), seed, 0).board.faces();
    assert!((1..5).any(|seed| faces(seed) != faces(0)));
}

#[test]
fn refreshes_can_be_cleared_down_to_the_last_two_tiles() {
    let mut dice = Dice::new(5, 0);
    for (gravity, seed) in Gravity::ALL.repeat(4).into_iter().zip(0..) {
        let (mut game, _) = start(&untimed(7, 5, 12, gravity), seed);
        while game.status() == Status::Playing {
            let Deal { board, line } = game.refreshed(seed);
            assert_eq!(game.refreshed(seed).board, board);
            assert_clears(&board, gravity, &line);
            game.apply(0, &Action::Refresh(board.clone())).unwrap();
            assert_eq!(game.board(), &board);
            play(&mut game, 0, &[random_pair(&mut dice, &board).unwrap()]);
        }
    }
}

#[test]
fn a_second_refresh_differs_from_the_first() {
    let (mut game, _) = start(&Plan::classic(), 7);
    let first = game.refreshed(7).board;
    assert_ne!(&first, game.board());
    game.apply(0, &Action::Refresh(first.clone())).unwrap();
    assert_ne!(game.refreshed(7).board, first);
}

/// Game codes promise these boards for good.
#[test]
fn seeds_give_the_same_boards_in_every_release() {
    assert_eq!(
        deal(&Plan::numbers(), 3, 0).board,
        board("1 8 6 5 3/5 2 9 9 7/4 2 5 5 8/4 7 7 4 3/6 1 9 6 6/9 7 3 4 3")
    );
    let classic = deal(&Plan::classic(), 481_516, 0).board.to_string();
    assert_eq!(classic.lines().next(), Some(" 5 12 10  9 14 17  8 21  2 23 29  3 18  9 26 12"));

    let is_of_first_release = |plan: &Plan| {
        let is_later_size = |size| [1, 4, 5].iter().any(|&at| RELAX_SIZES[at] == size);
        !(plan.has_marks()
            || plan.rules.scoring == rules::Scoring::None && is_later_size(plan.size))
    };
    let (mut first, later): (Vec<_>, Vec<_>) =
        shipped_plans().into_iter().partition(is_of_first_release);
    first.extend(Gravity::ALL.map(|gravity| untimed(9, 7, 20, gravity)));
    assert_eq!(checksum(first), 1_702_319_670_186_202_690);
    assert_eq!(checksum(later), 10_069_591_968_686_431_471);
}

fn checksum(plans: Vec<Plan>) -> u64 {
    let mut checksum = 0u64;
    for plan in plans {
        for (seed, stage) in [(0, 0), (999_999_999, plan.rules.stages() - 1)] {
            for byte in deal(&plan, seed, stage).board.to_string().bytes() {
                checksum = checksum.wrapping_mul(31).wrapping_add(byte.into());
            }
        }
    }
    checksum
}
