use super::oracle::Grid;
use super::*;

fn cells<const N: usize>(points: [[u8; 2]; N]) -> Option<Vec<Cell>> {
    Some(points.map(Cell::from).to_vec())
}

fn path(rows: &str, from: [u8; 2], to: [u8; 2]) -> Option<Vec<Cell>> {
    board(rows).path(from.into(), to.into())
}

#[test]
fn a_path_is_its_ends_and_bends() {
    assert_eq!(path("1 1", [1, 2], [1, 1]), cells([[1, 2], [1, 1]]));
    assert_eq!(path("1 . . 1", [1, 1], [1, 4]), cells([[1, 1], [1, 4]]));
    assert_eq!(path("1 ./2 1", [1, 1], [2, 2]), cells([[1, 1], [1, 2], [2, 2]]));
    assert_eq!(path("2 2 2/1 2 1", [2, 1], [2, 3]), cells([[2, 1], [3, 1], [3, 3], [2, 3]]));
    assert_eq!(path("1 2/2 2/1 2", [1, 1], [3, 1]), cells([[1, 1], [1, 0], [3, 0], [3, 1]]));
    assert_eq!(path("1 2/2 1", [1, 1], [2, 2]), None);
}

#[test]
fn only_two_tiles_of_one_kind_have_a_path() {
    for (from, to) in [
        ([1, 1], [1, 1]),
        ([1, 1], [1, 2]),
        ([1, 3], [1, 4]),
        ([0, 0], [0, 1]),
        ([1, 1], [255, 255]),
    ] {
        assert_eq!(path("1 2 . .", from, to), None);
        assert_eq!(board("1 2 . .").detour(from.into(), to.into()), None);
    }
}

#[test]
fn paths_and_pairs_equal_brute_force() {
    let mut dice = Dice::new(1, 0);
    let mut by_bends = [0; 3];
    for round in 0..400 {
        let size = random_size(&mut dice, 9, 6);
        let board = scattered(&mut dice, size, 4, 20 + round % 80);
        let grid = Grid::of(&board);
        assert_eq!(board.pairs(), grid.pairs(), "{board:?}");
        for (from, _) in board.tiles() {
            for (to, _) in board.tiles() {
                let drawn = board.path(from, to).map(|path| {
                    assert_eq!((path[0], path[path.len() - 1]), (from, to));
                    by_bends[path.len() - 2] += 1;
                    grid.measure(&path)
                });
                assert_eq!(drawn, grid.best_way(Pair { from, to }, 2), "{from:?} {to:?} {board:?}");
            }
        }
    }
    assert!(by_bends.iter().all(|&count| count > 500), "{by_bends:?}");
}

#[test]
fn detours_equal_brute_force() {
    const MOST_BENDS: usize = 5;
    let mut dice = Dice::new(2, 0);
    let mut found = 0;
    for _ in 0..100 {
        let size = random_size(&mut dice, 6, 5);
        let board = scattered(&mut dice, size, 5, 80);
        let grid = Grid::of(&board);
        for (from, _) in board.tiles() {
            for (to, _) in board.tiles() {
                let best = grid.best_way(Pair { from, to }, MOST_BENDS);
                let drawn = board.detour(from, to).map(|way| grid.measure(&way));
                found += usize::from(drawn.is_some());
                assert_eq!(
                    drawn.filter(|way| way.0 <= MOST_BENDS),
                    best.filter(|way| way.0 > 2),
                    "{board:?}"
                );
            }
        }
    }
    assert!(found > 200, "{found}");
}

#[test]
fn the_ring_of_the_largest_board_can_be_used() {
    let size = Size::new(254, 254);
    let ends = [Cell::new(1, 254), Cell::new(254, 254)];
    let wall = (1..=254).flat_map(|row| [253, 254].map(|column| (Cell::new(row, column), 2)));
    let board = Board::new(size, wall.chain(ends.map(|cell| (cell, 1))));
    assert_eq!(board.path(ends[0], ends[1]), cells([[1, 254], [1, 255], [254, 255], [254, 254]]));

    let wide = super::board(&format!("{0}1 2\n{0}2 1", "3 ".repeat(252)));
    let detour = wide.detour(Cell::new(1, 253), Cell::new(2, 254));
    assert_eq!(detour, cells([[1, 253], [0, 253], [0, 255], [2, 255], [2, 254]]));
}

#[test]
fn the_pairs_of_a_kind_with_many_tiles_are_those_that_can_be_joined() {
    let mut dice = Dice::new(3, 0);
    for (columns, rows, kinds, percent) in
        [(20, 20, 1, 100), (40, 30, 2, 60), (40, 40, 1, 20), (254, 3, 1, 70), (2, 254, 1, 90)]
    {
        let board = scattered(&mut dice, Size::new(columns, rows), kinds, percent);
        assert!(board.cells_by_kind().values().all(|cells| cells.len() > 256));
        let cells: Vec<Cell> = board.tiles().map(|(cell, _)| cell).collect();
        let every_two =
            cells.iter().flat_map(|&from| cells.iter().map(move |&to| Pair { from, to }));
        let joined = every_two.filter(|&pair| pair.from < pair.to && board.joins(pair));
        assert!(joined.eq(board.pairs()), "{columns}x{rows}");
    }
}
