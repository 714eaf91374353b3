//! Boards as people paste them, given to the commands.

use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// The exit status, the answer and the remark.
fn run(command: &str, board: &str) -> (i32, String, String) {
    let folder = TempDir::new().unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_linkslide"))
        .args(command.split(' '))
        .args(["-", "--lang", "en"])
        .env("LINKSLIDE_DATA_DIR", folder.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(board.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_pasted_board_gets_the_clean_boards_answer() {
    for (command, pasted, clean) in [
        ("link solve", "[[3, 3],\n [5, 5]]", "3 3\n5 5"),
        ("link moves --json", "[[3, 0, 3]]", "3 . 3"),
        ("slide solve --json", "Friday,,\n1,2,3\n,4,5", "1 2 3\n0 4 5"),
    ] {
        let answer = run(command, clean);
        assert_eq!((answer.0, answer.2.as_str()), (0, ""));
        assert_eq!(run(command, pasted), answer);
    }
}

#[test]
fn a_verdict_that_may_come_of_the_spelling_names_its_cause() {
    for (command, board, status, cause) in [
        ("link solve", "XXY\nYZZ", 1, "odd number of times: “xxy”, “yzz”. Put spaces"),
        ("link solve --json", "7 _ 7", 1, "odd number of times: “_”."),
        ("link moves", "XXY\nYZZ", 0, "odd number of times"),
        ("link moves", "7 - - 7", 0, "“-” was read as a kind"),
        ("link solve", "XXYY\nXXYY", 0, "read as one cell"),
        ("slide solve", "1 0\n2 3", 1, "goal with the gap first"),
    ] {
        let (found, _, remark) = run(command, board);
        assert!(found == status && remark.contains(cause), "{board}: {found} {remark}");
    }
    let (status, _, remark) = run("link solve", "a b\nb a");
    assert_eq!((status, remark.trim_end()), (1, "No order of moves clears this board."));
}

#[test]
fn the_largest_board_of_one_kind_has_all_its_moves_listed() {
    const SIDE: usize = 254;
    let (status, moves, _) = run("link moves", &("1 ".repeat(SIDE) + "\n").repeat(SIDE));
    let neighbours = 2 * SIDE * (SIDE - 1);
    let along_each_edge = (SIDE - 1) * (SIDE - 2) / 2;
    assert_eq!((status, moves.lines().count()), (0, neighbours + 4 * along_each_edge));
}
