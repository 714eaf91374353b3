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
    match solve(board, gravity, Effort::Hint) {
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
    assert_eq!(
        is_solvable(board, gravity),
        Some(expected),
        "{gravity:?} {board:?}"
    );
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
        let marks = [
            Mark::Ice,
            Mark::Ice,
            Mark::Lock,
            Mark::Key,
            fuse,
            Mark::Veil,
            Mark::Gift,
        ];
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
                let rest = board
                    .tiles()
                    .filter(|&(cell, _)| cell != pair.from && cell != pair.to);
                assert_ne!(
                    is_solvable(&Board::new(board.size(), rest), Gravity::None),
                    Some(true)
                );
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
    assert_eq!(
        solve(&board(". ."), Gravity::Left, Effort::Command),
        Verdict::Solved(vec![])
    );
    assert_eq!(
        is_solvable(&board("1 ./. 1/. ."), Gravity::Down),
        Some(true)
    );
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
