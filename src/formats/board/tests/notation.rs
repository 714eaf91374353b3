use crate::formats::board::notation::{position, read, solution};
use crate::formats::board::{BoardTextError, MovesFlaw};
use crate::rules::slide::tests::all_sizes;
use crate::rules::slide::{method, scramble};

#[test]
fn what_is_written_is_read_back() {
    for size in all_sizes().filter(|size| size.area() <= 30) {
        let board = scramble(size, 1);
        let tiles = method::solve(&board);
        let found = read(&format!("{}\n{}", position(&board), solution(&board, &tiles))).unwrap();
        assert_eq!((found.scramble, found.tiles), (board, tiles));
    }
}

#[test]
fn a_letter_is_the_way_that_the_tile_goes_however_it_is_typed() {
    let clean = read("1 2 3/0 5 6/4 7 8\nUL2").unwrap();
    assert_eq!(clean.tiles, [4, 7, 8]);
    assert_eq!(solution(&clean.scramble, &clean.tiles), "UL2");
    for typed in [
        "1 2 3/0 5 6/4 7 8 ULL",
        "1 2 3\r\n0 5 6\r\n4 7 8\r\n\r\nu l2\r\n",
        "Scramble: 1 2 3/0 5 6/4 7 8\nSolution: U, L, L.",
        "１ ２ ３／０ ５ ６／４ ７ ８　ＵＬ２ # mine",
    ] {
        assert_eq!(read(typed).as_ref(), Ok(&clean), "{typed}");
    }
}

#[test]
fn a_wrong_solution_is_told_what_is_wrong() {
    for (moves, flaw) in [
        ("UL", MovesFlaw::Unfinished { moves: 2 }),
        ("UL2D", MovesFlaw::PastTheGoal { number: 4 }),
        ("UU", MovesFlaw::NoTileToMove { number: 2, letter: 'U' }),
        ("DR2", MovesFlaw::OfTheGap),
        ("UX", MovesFlaw::NotAMove("UX".into())),
        (&"U99".repeat(1100), MovesFlaw::TooMany),
    ] {
        assert_eq!(read(&format!("1 2 3/0 5 6/4 7 8 {moves}")), Err(BoardTextError::Moves(flaw)));
    }
}
