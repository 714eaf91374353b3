use super::*;
use crate::game::tests::{code, won};
use crate::game::{Action, Code, GameKind, Mode, Replay, Setup};
use crate::rules::link::tests::{oracle::Grid, random_pair, untimed};
use crate::rules::link::{self, Gravity};
use crate::rules::{Dice, Direction, Size, Step, slide};

fn unplayed(text: &str) -> Record {
    let code = code(text);
    Record {
        code,
        title: String::new(),
        look: String::new(),
        setup: Setup::of(code).unwrap(),
        steps: Vec::new(),
    }
}

fn push(record: &mut Record, game: &mut Game, after: u64, action: Action) {
    let at = record.steps.last().map_or(0, |step| step.at) + after;
    game.apply(at, &action).unwrap();
    record.steps.push(Step { at, action });
}

fn of_slide(record: &Record, audience: &dyn Audience<Review>) -> SlideReview {
    match Review::of(record, &Solver::default(), audience).unwrap() {
        Review::Slide(review) => review,
        Review::Link(_) => panic!("the other game"),
    }
}

fn of_link(record: &Record) -> LinkReview {
    match Review::of(record, &Solver::default(), &Patient).unwrap() {
        Review::Link(review) => review,
        Review::Slide(_) => panic!("the other game"),
    }
}

/// With slides of several tiles, hints and undo among the steps.
#[test]
fn distances_on_a_3x3_equal_a_breadth_first_search() {
    let distances = slide::tests::distances(Size::new(3, 3), usize::MAX);
    for seed in 0..12 {
        let (mut record, mut dice) = (unplayed(&format!("slide-3x3-{seed}")), Dice::new(seed, 0));
        let mut game = record.replay().unwrap();
        let left = |game: &Game| {
            Left::Proved(distances[game.as_ref().slide().unwrap().board().tiles()] as u32)
        };
        let mut expected = vec![(0, left(&game))];
        while !game.is_over() {
            let now = game.as_ref().slide().unwrap();
            let tile = 1 + dice.below(8) as u16;
            let action = match dice.below(6) {
                _ if record.steps.len() > 30 || !now.can_slide(tile) => {
                    slide::Action::Slide(slide::method::solve(now.board())[0])
                }
                0 => slide::Action::Hint(tile),
                1 if now.can_undo() => slide::Action::Undo,
                _ => slide::Action::Slide(tile),
            };
            push(&mut record, &mut game, 100, Action::Slide(action));
            if !matches!(action, slide::Action::Hint(_)) {
                expected.push((record.steps.len(), left(&game)));
            }
        }
        let review = of_slide(&record, &Patient);
        let found: Vec<_> = review.positions.iter().map(|it| (it.step, it.left)).collect();
        assert_eq!(found, expected);
        assert_eq!(review.moves(), game.outcome().moves);
        let wasted: u32 = (0..found.len()).map(|index| review.wasted(index)).sum();
        assert_eq!(Left::Proved(review.moves() - 2 * wasted), expected[0].1);
    }
}

#[test]
fn no_estimate_is_above_a_solution_that_is_known() {
    let mut record = unplayed("slide-6x6-4");
    let mut game = record.replay().unwrap();
    let scramble = game.as_ref().slide().unwrap().board().clone();
    let way = Solver::default().shorter_while(&scramble, &|| true).tiles;
    for &tile in &way {
        push(&mut record, &mut game, 100, Action::Slide(slide::Action::Slide(tile)));
    }
    for (made, position) in of_slide(&record, &Patient).positions.iter().enumerate() {
        assert!(position.left.moves().unwrap() as usize <= way.len() - made, "{made}");
    }
}

#[test]
fn a_larger_board_gets_estimates_that_are_called_so() {
    let mut record = unplayed("slide-5x3-1");
    let mut game = record.replay().unwrap();
    let tile = Direction::ALL.into_iter().find_map(|way| game.as_ref().slide()?.board().going(way));
    push(&mut record, &mut game, 0, Action::Slide(slide::Action::Slide(tile.unwrap())));
    let review = of_slide(&record, &Patient);
    assert!(matches!(review.positions[0].left, Left::About(20..)));
    assert_eq!(review.wasted(1), 0);
}

#[test]
fn nothing_is_searched_for_an_audience_that_has_left() {
    struct Gone;
    impl Audience<Review> for Gone {
        fn is_waiting(&self) -> bool {
            false
        }
        fn learn(&self, _: &dyn Fn() -> Review) {}
    }
    let review = of_slide(&won(code("slide-4x4-1")).record, &Gone);
    assert!(review.positions.iter().all(|it| it.left == Left::Pending));
}

#[test]
fn splits_add_up_to_the_solve() {
    for (text, splitting, parts) in [
        ("slide-4x4-1", Splitting::Rows, vec![Part::Row(1), Part::Row(2), Part::Rest]),
        ("slide-3x5-1", Splitting::Fringes, vec![Part::Fringe(1), Part::Rest]),
        ("relay-3x3-1", Splitting::Rows, vec![Part::Board(1), Part::Board(2)]),
    ] {
        let mut record = unplayed(text);
        let mut game = record.replay().unwrap();
        while let Some(&tile) = slide::method::solve(game.as_ref().slide().unwrap().board()).first()
        {
            push(&mut record, &mut game, 200, Action::Slide(slide::Action::Slide(tile)));
        }
        let found = splits(&record, splitting);
        assert_eq!(found.iter().map(|it| it.part).collect::<Vec<_>>(), parts);
        assert!(found.iter().all(|it| it.moves > 0.0 && it.ms == it.moves * 200.0));
        assert_eq!(found.iter().map(|it| it.moves as u32).sum::<u32>(), game.outcome().moves);
        assert_eq!(average_splits(&[record.clone(), record], splitting), found);
    }
}

#[test]
fn the_losing_move_equals_an_exhaustive_search() {
    let mut losses = 0;
    for seed in 0..600 {
        let (mut dice, gravity) =
            (Dice::new(seed.into(), 0), Gravity::ALL[seed as usize % Gravity::ALL.len()]);
        let setup = Setup::custom(untimed(5, 4, 5, gravity), seed);
        let mut record = Record { setup, ..unplayed("numbers-1") };
        let (mut game, mut expected) = (record.replay().unwrap(), None);
        let board = |game: &Game| game.as_ref().link().unwrap().board().clone();
        while let Some(pair) = random_pair(&mut dice, &board(&game)) {
            let before = Grid::of(&board(&game));
            push(&mut record, &mut game, 100, Action::Link(link::Action::Pair(pair)));
            if expected.is_none() && !Grid::of(&board(&game)).can_be_cleared(gravity) {
                expected = Some((record.steps.len(), before));
            }
        }
        let found = of_link(&record).lost_at();
        assert_eq!(found.map(|it| it.0), expected.as_ref().map(|it| it.0));
        if let Some(((_, kept), (_, mut before))) = found.zip(expected) {
            assert!(before.best_way(kept, 2).is_some());
            before.remove(kept, gravity);
            assert!(before.can_be_cleared(gravity));
            losses += 1;
        }
    }
    assert!(losses >= 10, "{losses}");
}

#[test]
fn the_longest_search_comes_with_the_pairs_that_were_open() {
    let mut record = won(code("numbers-1")).record;
    record.steps[3..].iter_mut().for_each(|step| step.at += 9000);
    let review = of_link(&record);
    let Search { found, open } = &review.searches[0];
    assert_eq!((found.step, found.ms, review.losses.len()), (4, 9250, 0));
    let before = record.up_to(3).replay().unwrap();
    assert_eq!(*open, before.as_ref().link().unwrap().board().pairs());
}

/// A solve that sorts out one rectangle after another. They are given last first, by their corners.
fn by_way_of(goal_first: &str, size: Size) -> Record {
    let mut board = slide::Board::goal(size);
    let mut tiles = Vec::new();
    let mut dice = Dice::new(1, 0);
    for corner in goal_first.split(' ') {
        let numbers: Vec<u8> = corner.split(',').map(|it| it.parse().unwrap()).collect();
        let [top, left, bottom, right] = numbers[..] else { panic!("{corner}") };
        let is_within = |cell: crate::rules::Cell| {
            (top..=bottom).contains(&cell.row) && (left..=right).contains(&cell.column)
        };
        let target = crate::rules::Cell::new(bottom, right);
        // A random walk within the rectangle, once the gap has gone straight to its last cell.
        for _ in 0..6000 {
            let (gap, next) = (board.gap(), board.going(Direction::ALL[dice.below(4)]));
            let Some((tile, cell)) = next.map(|it| (it, board.cell_of(it))) else { continue };
            if is_within(cell) || !is_within(gap) && cell.steps_to(target) < gap.steps_to(target) {
                board.step(tile);
                tiles.push(tile);
                tiles.truncate(if board.is_solved() { 0 } else { usize::MAX });
            }
        }
    }
    let code = Code { mode: Mode::given(GameKind::Slide), seed: 0 };
    let record = Record { code, setup: Setup::Slide(board), ..unplayed("slide-2x2-1") };
    let moves: Vec<_> = (0..).zip(tiles.into_iter().rev()).collect();
    Replay::of_solution(record, &moves, Default::default()).unwrap().record
}

#[test]
fn splits_follow_the_method_that_was_used() {
    let (six, half) = (Size::new(6, 6), Size::new(6, 3));
    let by_grids = by_way_of("4,1,6,6 1,1,3,6 1,1,6,6", six);
    assert_eq!(Splitting::of(&by_grids), Splitting::Grids);
    let found = splits(&by_grids, Splitting::Grids);
    assert_eq!([found[0].part, found[1].part], [Part::Division(1, six), Part::Division(2, half)]);
    assert_eq!(found.iter().map(|it| it.moves).sum::<f64>(), by_grids.steps.len() as f64);
    for (corners, method) in [
        ("3,1,6,6 2,1,6,6 1,1,6,6", Splitting::Rows),
        ("1,3,6,6 1,2,6,6 1,1,6,6", Splitting::Columns),
        ("2,2,6,6 2,1,6,6 1,1,6,6", Splitting::Fringes),
    ] {
        assert_eq!(Splitting::of(&by_way_of(corners, six)), method);
    }
}

#[test]
fn a_blindfolded_solve_splits_memorising_from_moving() {
    let mut record = unplayed("blindfold-3x3-1");
    let (mut game, mut wait) = (record.replay().unwrap(), 9000);
    for tile in slide::method::solve(game.as_ref().slide().unwrap().board()) {
        push(&mut record, &mut game, wait, Action::Slide(slide::Action::Slide(tile)));
        wait = 100;
    }
    let found = splits(&record, Splitting::Rows);
    assert_eq!((found[0].part, found[0].ms), (Part::Memorising, 9000.0));
    assert_eq!(found[1].ms, (found[1].moves - 1.0) * 100.0);
}

#[test]
fn no_move_of_the_coach_is_blamed_and_nor_is_one_who_beats_the_coach() {
    for seed in 0..20 {
        let deal = unplayed(&format!("slide-4x4-{seed}"));
        let Setup::Slide(board) = &deal.setup else { panic!("the other game") };
        let (coach, short) = (slide::method::solve(board), Solver::default().short(board).tiles);
        for tiles in [&coach, &short] {
            let moves: Vec<_> = (0..).zip(tiles.iter().copied()).collect();
            let replay = Replay::of_solution(deal.clone(), &moves, Default::default()).unwrap();
            let found = method::compare(&replay.record, &|| true);
            assert_eq!([found.moves, found.coachs_moves], [tiles.len() as u32, coach.len() as u32]);
            assert_eq!(found.stages.iter().map(|it| it.moves).sum::<u32>(), found.moves);
            assert!(found.stages.iter().all(|it| it.better.is_none() && it.lesson.is_none()));
            assert!(*tiles == short || found.stages.iter().all(|it| it.moves == it.coachs_moves));
        }
    }
}

#[test]
fn moving_a_finished_tile_is_found_where_it_happened() {
    let deal = Record {
        setup: Setup::Slide(slide::tests::board("1 2 3/0 5 6/4 7 8")),
        ..unplayed("slide-3x3-1")
    };
    let moves: Vec<_> = (0..).zip([5, 2, 2, 5, 4, 7, 8]).collect();
    let record = Replay::of_solution(deal, &moves, Default::default()).unwrap().record;
    let column = method::compare(&record, &|| true).stages.remove(0);
    assert_eq!(
        (column.task, column.moves, column.coachs_moves),
        (method::Task::Column(4, 7), 6, 2)
    );
    assert_eq!(column.undid.map(|it| it.after), Some(1));
}
