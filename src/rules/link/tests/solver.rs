use super::oracle::{Grid, assert_clears};
use super::*;

/// The tiles are paired and shuffled, with no care for whether they can be cleared.
fn shuffled(dice: &mut Dice, size: Size, pairs: usize, kinds: usize) -> Board {
    let mut cells: Vec<Cell> = size.cells().collect();
    dice.shuffle(&mut cells);
    let faces = (0..2 * pairs).map(|tile| (1 + tile / 2 % kinds) as Kind);
    Board::new(size, cells.into_iter().zip(faces))
}

/// `None` if the search gave up.
fn is_solvable(board: &Board, gravity: Gravity) -> Option<bool> {
    checked(solve(board, gravity, Effort::Hint), board, gravity)
}

fn checked(verdict: Verdict, board: &Board, gravity: Gravity) -> Option<bool> {
    match verdict {
        Verdict::Solved(line) => {
            assert_clears(board, gravity, &line);
            Some(true)
        }
        Verdict::Impossible => Some(false),
        Verdict::Unknown => None,
    }
}

/// Whether the board can be cleared, on which the solver and the oracle must agree.
fn agreed_verdict(board: &Board, gravity: Gravity) -> bool {
    let mut grid = Grid::of(board);
    grid.settle(gravity);
    let expected = grid.can_be_cleared(gravity);
    assert_eq!(is_solvable(board, gravity), Some(expected), "{gravity:?} {board:?}");
    expected
}

#[test]
fn verdicts_equal_exhaustive_search_under_every_gravity() {
    const BOARDS: usize = 100;
    let mut impossible = 0;
    let mut dice = Dice::new(6, 0);
    for gravity in Gravity::ALL {
        for _ in 0..BOARDS {
            let size = [Size::new(4, 4), Size::new(5, 4), Size::new(3, 5)][dice.below(3)];
            let pairs = size.area() / 2 - dice.below(2);
            let kinds = pairs - dice.below(pairs / 2 + 1);
            let board = shuffled(&mut dice, size, pairs, kinds);
            impossible += usize::from(!agreed_verdict(&board, gravity));
        }
    }
    assert!(impossible > BOARDS / 2, "{impossible}");
}

/// Stones on some empty cells, and any other mark on some tiles.
fn mark_at_random(dice: &mut Dice, board: &mut Board) {
    for cell in board.size().cells() {
        let fuse = Mark::Fuse(1 + dice.below(7) as u16);
        let marks = [Mark::Ice, Mark::Ice, Mark::Lock, Mark::Key, fuse, Mark::Veil, Mark::Gift];
        let mark = marks.get(dice.below(24)).copied();
        match board.kind(cell) {
            Some(kind) => board.set(cell, Word { kind, mark }),
            None if dice.below(2) == 0 => board.set(cell, Word::STONE),
            None => {}
        }
    }
}

#[test]
fn verdicts_equal_exhaustive_search_with_every_mark() {
    let mut dice = Dice::new(13, 0);
    let mut verdicts = [0; 2];
    for gravity in Gravity::ALL.repeat(300) {
        let size = [Size::new(4, 4), Size::new(5, 3), Size::new(3, 5)][dice.below(3)];
        let pairs = 7 - dice.below(3);
        let kinds = pairs - dice.below(pairs / 2 + 1);
        let mut board = shuffled(&mut dice, size, pairs, kinds);
        mark_at_random(&mut dice, &mut board);
        verdicts[usize::from(agreed_verdict(&board, gravity))] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 500), "{verdicts:?}");
}

/// These boards are too large for exhaustive search, and large enough for bans to matter.
#[test]
fn no_move_wins_on_a_board_that_is_called_impossible() {
    let mut dice = Dice::new(9, 0);
    let mut impossible = 0;
    for kinds in [32, 36].repeat(20) {
        let board = shuffled(&mut dice, Size::new(16, 9), 72, kinds);
        if is_solvable(&board, Gravity::None) == Some(false) {
            impossible += 1;
            for pair in board.pairs() {
                let rest = board.tiles().filter(|&(cell, _)| cell != pair.from && cell != pair.to);
                assert_ne!(is_solvable(&Board::new(board.size(), rest), Gravity::None), Some(true));
            }
        }
    }
    assert!(impossible > 2, "{impossible}");
}

#[test]
fn a_full_size_deal_is_never_called_impossible() {
    for seed in 0..60 {
        let board = deal(&Plan::classic(), seed, 0).board;
        assert_eq!(is_solvable(&board, Gravity::None), Some(true), "{seed}");
    }
    for gravity in Gravity::ALL {
        let board = deal(&untimed(10, 6, 20, gravity), 1, 0).board;
        assert_eq!(is_solvable(&board, gravity), Some(true), "{gravity:?}");
    }
}

/// Dives in a random order spend a hint's whole budget on each of these.
#[test]
fn a_hint_clears_hard_deals_under_sideways_gravity() {
    for (gravity, seed) in
        [(Gravity::Inward, 28), (Gravity::Inward, 35), (Gravity::GatherHorizontal, 50)]
    {
        let board = deal(&untimed(16, 9, 36, gravity), seed, 0).board;
        assert_eq!(is_solvable(&board, gravity), Some(true), "{seed}");
    }
}

#[test]
fn a_deadlock_in_one_corner_is_proved_whatever_else_is_open() {
    let mut board = deal(&untimed(16, 9, 12, Gravity::None), 1, 0).board;
    let mut wider = Board::new(Size::new(18, 9), board.tiles());
    for (cell, kind) in [([1, 17], 40), ([2, 18], 40), ([1, 18], 41), ([2, 17], 41)] {
        wider.set(cell.into(), Word::plain(kind));
    }
    assert_eq!(is_solvable(&wider, Gravity::None), Some(false));

    board.set(Cell::new(1, 1), Word::plain(99));
    assert_eq!(is_solvable(&board, Gravity::Down), Some(false));
}

#[test]
fn the_board_settles_first() {
    assert_eq!(is_solvable(&board("1 2/2 1"), Gravity::None), Some(false));
    assert_eq!(solve(&board(". ."), Gravity::Left, Effort::Command), Verdict::Solved(vec![]));
    assert_eq!(is_solvable(&board("1 ./. 1/. ."), Gravity::Down), Some(true));
}

#[test]
fn a_search_stops_when_it_is_told_to() {
    let mut dice = Dice::new(9, 0);
    let mut stopped_midway = 0;
    for _ in 0..10 {
        let board = shuffled(&mut dice, Size::new(16, 9), 72, 36);
        let allowing = |yeses: u32| {
            let asked = std::cell::Cell::new(0);
            let keep_going = || asked.replace(asked.get() + 1) < yeses;
            let verdict = solve_while(&board, Gravity::None, Effort::Hint, &keep_going);
            (verdict, asked.get())
        };
        assert_eq!(allowing(0), (Verdict::Unknown, 1));
        if allowing(u32::MAX).1 > 1 {
            assert_eq!(allowing(1), (Verdict::Unknown, 2));
            stopped_midway += 1;
        }
    }
    assert!(stopped_midway > 0);
}

/// By the search for plain boards alone, which `solve` spares the easy ones.
fn shared_verdicts(boards: &[Board], gravity: Gravity) -> Option<Vec<Option<bool>>> {
    let boards: Vec<&Board> = boards.iter().collect();
    let verdicts = Effort::Hint.share_among(&boards, gravity, &|| true)?;
    let check = |(verdict, board)| checked(verdict, board, gravity);
    Some(verdicts.into_iter().zip(boards).map(check).collect())
}

/// The boards of a game that is played at random, until no pair is open.
fn random_run(dice: &mut Dice, mut board: Board, gravity: Gravity) -> Vec<Board> {
    let mut run = Vec::new();
    loop {
        board.settle(gravity);
        run.push(board.clone());
        let Some(Pair { from, to }) = random_pair(dice, &board) else {
            return run;
        };
        board.set(from, Word::default());
        board.set(to, Word::default());
    }
}

#[test]
fn a_shared_search_finds_the_same_losing_move_as_exhaustive_search() {
    let mut dice = Dice::new(21, 0);
    let mut lost_midway = 0;
    for gravity in Gravity::ALL[1..].repeat(100) {
        let size = [Size::new(4, 4), Size::new(5, 4), Size::new(3, 5)][dice.below(3)];
        let pairs = size.area() / 2 - dice.below(2);
        let kinds = pairs - dice.below(pairs / 2 + 1);
        let board = shuffled(&mut dice, size, pairs, kinds);
        let run = random_run(&mut dice, board, gravity);
        let open = run.partition_point(|board| Grid::of(board).can_be_cleared(gravity));
        let verdicts = shared_verdicts(&run, gravity).unwrap();
        for (index, verdict) in verdicts.into_iter().enumerate() {
            let may_be_unknown = index != open && index + 1 != open;
            assert!(
                verdict.map_or(may_be_unknown, |it| it == (index < open)),
                "{gravity:?} {:?}",
                run[index]
            );
        }
        lost_midway += usize::from(0 < open && open < run.len());
    }
    assert!(lost_midway > 20, "{lost_midway}");
}

/// A stone two rows below the tiles hinders none of them, but rules out the search for plain boards.
#[test]
fn both_searches_agree_on_boards_too_large_for_exhaustive_search() {
    let mut dice = Dice::new(22, 0);
    let mut verdicts = [0; 2];
    for gravity in [Gravity::Left, Gravity::GatherHorizontal].repeat(40) {
        let board = shuffled(&mut dice, Size::new(9, 6), 27, 18);
        let mut stony = Board::new(Size::new(9, 8), board.tiles());
        stony.set(Cell::new(8, 1), Word::STONE);
        let expected = is_solvable(&stony, gravity);
        assert_eq!(shared_verdicts(&[stony], gravity), None);
        assert_eq!(shared_verdicts(&[board], gravity), Some(vec![expected]));
        verdicts[usize::from(expected.unwrap())] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 10), "{verdicts:?}");
}

#[test]
fn a_search_is_shared_up_to_the_limits_of_its_board() {
    let mut dice = Dice::new(23, 0);
    for (columns, rows, kinds, suits) in [
        (24, 12, 8, true),
        (30, 2, 8, true),
        (1, 30, 1, true),
        (31, 2, 8, false),
        (40, 24, 8, false),
    ] {
        let size = Size::new(columns, rows);
        let board = shuffled(&mut dice, size, size.area() / 2, kinds);
        for gravity in [Gravity::Down, Gravity::Right, Gravity::Outward] {
            let verdicts = shared_verdicts(std::slice::from_ref(&board), gravity);
            assert_eq!(verdicts.is_some(), suits, "{size}");
            assert_ne!(verdicts, Some(vec![None]), "{size}");
        }
        assert_eq!(shared_verdicts(&[board], Gravity::None), None);
    }
    for (kinds, expected) in [(63, Some(vec![Some(true)])), (64, None)] {
        let size = Size::new(16, 9);
        let side_by_side = (0..).map(|tile| 1 + tile / 2 % kinds);
        let board = Board::new(size, size.cells().zip(side_by_side));
        assert_eq!(shared_verdicts(&[board], Gravity::Left), expected);
    }
}

#[test]
fn a_shared_search_stops_when_it_is_told_to() {
    let board = shuffled(&mut Dice::new(24, 0), Size::new(16, 9), 72, 36);
    let asked = std::cell::Cell::new(0);
    let keep_going = || asked.replace(asked.get() + 1) < 1;
    let verdicts = Effort::Command.share_among(&[&board], Gravity::Left, &keep_going);
    assert_eq!((verdicts, asked.get()), (Some(vec![Verdict::Unknown]), 2));
}
