//! The sliding solvers: `cargo bench -- slide [FILE.tsv]`.
//!
//! A file has a line of headings, then a board on each line. Its last two columns are the board's
//! text and its fewest moves, or `unsolvable`; the first column is its name.

use std::fs;

use linkslide::internals::formats::{board, tables};
use linkslide::internals::rules::Size;
use linkslide::internals::rules::slide::{Action, BUDGET, Board, Game, Solution, Solver, scramble};

use crate::measure::{report, status, timed};

pub fn run(args: &[String]) {
    let solver = tables();
    match args.first() {
        Some(file) => known_answers(&solver, file),
        None => {
            for (columns, rows) in [(3, 3), (4, 3), (3, 4), (4, 4)] {
                proofs(&solver, Size::new(columns, rows));
            }
            for (columns, rows) in [(4, 4), (5, 5), (7, 7), (10, 10), (20, 20), (10, 2), (3, 10)] {
                let size = Size::new(columns, rows);
                solutions("a hint", size, 20, |board| solver.short(board));
                solutions("Solve", size, 10, |board| solver.shorter_while(board, &|| true));
                solutions("slide solve", size, 10, |board| solver.shorter(board));
            }
        }
    }
}

/// `cargo bench -- lengths FILE.tsv`: `slide solve` beside another solver, whose moves are the last
/// column. Boards with one name are summed.
pub fn lengths(args: &[String]) {
    let Some(file) = args.first() else { return println!("It needs a file of boards.") };
    for group in boards_in(file).chunk_by(|one, other| one.0 == other.0) {
        let (mut ours, mut theirs, mut times) = (0, 0, Vec::new());
        for (_, board, moves) in group {
            let (solution, ms) = timed(|| Solver::default().shorter(board));
            assert!(solves(board, &solution), "it fails on\n{board}");
            (ours, theirs) =
                (ours + solution.tiles.len(), theirs + moves.parse::<usize>().expect("moves"));
            times.push(ms);
        }
        report(
            &format!(
                "{}: {ours} moves to {theirs}, {:.3}",
                group[0].0,
                ours as f64 / theirs as f64
            ),
            times,
        );
    }
    println!("at most {} kB", status("VmHWM").unwrap_or(0));
}

/// Each with its name and its last column.
fn boards_in(file: &str) -> Vec<(String, Board, String)> {
    let board = |line: &str| {
        let [name, .., tiles, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a line has fewer than three columns: {line}");
        };
        (name.to_owned(), board::slide(tiles).expect("a board"), moves.to_owned())
    };
    fs::read_to_string(file).expect("a readable file").lines().skip(1).map(board).collect()
}

/// Times the building and the reading of the 4×4 tables, and gives a solver that holds them.
fn tables() -> Solver {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let solver = tables::solver(Some(folder.path().to_owned()));
    let board = scramble(Size::new(4, 4), 0);
    for what in ["built and saved", "read from the cache"] {
        solver.release();
        // Enough nodes to need the tables, and too few to count in the time.
        let (_, ms) = timed(|| solver.shortest(&board, 150_000, &mut |_| true));
        println!("4x4 tables {what}: {ms:.0} ms");
    }
    let files = fs::read_dir(folder.path()).expect("the cache folder");
    let bytes: u64 =
        files.flatten().flat_map(|file| file.metadata()).map(|facts| facts.len()).sum();
    println!("4x4 tables: {:.1} MB", bytes as f64 / 1e6);
    solver
}

fn proofs(solver: &Solver, size: Size) {
    solutions("shortest", size, 100, |board| {
        let found = solver.shortest(board, BUDGET, &mut |_| true);
        found.expect("a proof within the budget")
    });
}

fn solutions(what: &str, size: Size, boards: u32, solve: impl Fn(&Board) -> Solution) {
    let (mut times, mut moves) = (Vec::new(), 0);
    for seed in 0..boards {
        let board = scramble(size, seed);
        let (solution, ms) = timed(|| solve(&board));
        assert!(solves(&board, &solution), "{what} fails on\n{board}");
        moves += solution.tiles.len();
        times.push(ms);
    }
    let mean = moves as f64 / f64::from(boards);
    report(&format!("{what} {size}, mean {mean:.1} moves"), times);
}

fn known_answers(solver: &Solver, file: &str) {
    let (mut times, mut matched, mut all_nodes) = (Vec::new(), 0, 0);
    for (name, board, expected) in boards_in(file) {
        let mut nodes = 0;
        let (found, ms) = timed(|| {
            solver.shortest(&board, BUDGET, &mut |progress| {
                nodes = progress.nodes;
                true
            })
        });
        let answer = match found {
            Some(found) if solves(&board, &found) => found.tiles.len().to_string(),
            Some(_) => "a wrong solution".to_owned(),
            None if board.unsolvable().is_some() => "unsolvable".to_owned(),
            None => format!("no proof, and {} moves without", solver.shorter(&board).tiles.len()),
        };
        if answer == expected {
            matched += 1;
        } else {
            println!("{name}: expected {expected}, got {answer} ({ms:.0} ms)");
        }
        all_nodes += nodes;
        times.push(ms);
    }
    let (boards, seconds) = (times.len(), times.iter().sum::<f64>() / 1000.0);
    let millions = all_nodes as f64 / 1e6;
    println!("{matched} of {boards} matched, in {seconds:.2} s and about {millions:.0} M nodes");
    report("shortest", times);
}

fn solves(board: &Board, solution: &Solution) -> bool {
    let Ok(mut game) = Game::new(board.clone()) else {
        return board.is_solved() && solution.tiles.is_empty();
    };
    let mut slides = solution.tiles.iter().map(|&tile| Action::Slide(tile));
    slides.all(|slide| game.apply(0, &slide).is_ok())
        && game.is_won()
        && game.moves() as usize == solution.tiles.len()
}
