use proptest::prelude::*;

use crate::formats::board::{Doubt, doubts, link};
use crate::rules::link::tests::{board, random_size, scattered, seeded};
use crate::rules::{Dice, Size};

fn problem(text: &str) -> String {
    link(text).unwrap_err().to_string()
}

#[test]
fn any_word_is_a_kind() {
    let typed = "# pets\nCat, 狗;.\n\n　ｃａｔ\t0，狗  # the last row\n";
    assert_eq!(link(typed).unwrap().to_string(), "1 2 .\n1 . 2");
    assert_eq!(board("7 07 +7 70000 7").to_string(), "1 2 3 4 1");
}

#[test]
fn numbers_are_kept_and_lined_up() {
    assert_eq!(board("12 3/0 12").to_string(), "12  3\n . 12");
}

#[test]
fn what_is_no_board_is_refused_with_its_line() {
    assert!(problem("# nothing\n").contains("no board"));
    assert!(
        problem("1 1\n\n2 2 2")
            .starts_with("Line 3: the number of cells in this row is 3, but the first row has 2")
    );
    assert!(problem("1 2 / 2 1").starts_with("Line 1: a / in a link-match board must have a mark"));
    assert!(problem(&"1 ".repeat(255)).contains("limit is 254"));
    assert!(problem(&"1\n".repeat(255)).starts_with("Line 255:"));
    assert_eq!(board(&"1 ".repeat(254)).size(), Size::new(254, 1));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_is_refused_or_survives_printing(text in "[0-3a.,;/# \t\n１，猫]{0,24}|\\PC{0,24}") {
        if let Ok(board) = link(&text) {
            prop_assert_eq!(link(&board.to_string()), Ok(board));
        }
    }
}

#[test]
fn a_programs_list_and_a_drawn_table_are_the_board_in_them() {
    for text in [
        "[[1, 0, 2],\n [2, 3, 1]]",
        "[[1,0,2],[2,3,1]]",
        "[\n  [\n    1,\n    null,\n    2\n  ],\n  [\n    2,\n    3,\n    1\n  ]\n]",
        "[1, 0, 2],\n[2, 3, 1],",
        "[[1. 0. 2.]\n [2. 3. 1.]]",
        "board = np.array([[1, 0, 2], [2, 3, 1]])",
        "board = [\n  ['a', '.', 'b'], # top\n  [\"b\", \"c\", \"a\"],\n]",
        "(('a', None, 'b'), ('b', 'c', 'a'))",
        "int board[2][3] = {{1, 0, 2}, {2, 3, 1}};",
        "[1 0 2; 2 3 1]",
        "[1, 0, 2,\n 2, 3, 1]",
        "【【１，０，２】，【２，３，１】】",
        "[a] [ ] [b]\n[b] [c] [a]",
        "1.000e+00 0.000e+00 2.000e+00\n2.000e+00 3.000e+00 1.000e+00",
        "1.0,0.0,2.0\n2.0,3,1.00",
        "+---+---+---+\n| a |   | b |\n+---+---+---+\n| b | c | a |\n+---+---+---+",
        "┌─┬─┬─┐\n│1│ │2│\n├─┼─┼─┤\n│2│3│1│\n└─┴─┴─┘",
        "|   |   |   |\n| --- | :-: | --- |\n| a | . | b |\n| b | c | a |",
        "a | . | b\n--|---|--\nb | c | a",
        "---------\n| 1 . 2 |\n| 2 3 1 |\n---------",
    ] {
        assert_eq!(link(text), Ok(board("1 . 2/2 3 1")), "{text}");
    }
}

#[test]
fn brackets_bars_and_decimals_are_still_tiles_where_they_are_no_punctuation() {
    for (text, meant) in [
        ("( ) [\n[ ) (", "1 2 3/3 2 1"),
        ("( ( ) )", "1 1 2 2"),
        (":) :(\n:( :)", "1 2/2 1"),
        ("(a) b\nb (a)", "1 2/2 1"),
        ("| a a |", "1 2 2 1"),
        ("|,a,|\n|,a,|", "1 2 1/1 2 1"),
        ("| a\na |", "1 2/2 1"),
        ("| |\n| |", "1 1/1 1"),
        ("-- --\n++ ++", "1 1/2 2"),
        ("1.0 1.5 1 1.000", "1 2 3 4"),
    ] {
        assert_eq!(link(text), Ok(board(meant)), "{text}");
    }
}

#[test]
fn a_list_or_a_table_that_is_no_board_is_refused_with_its_line() {
    for (text, start) in [
        ("[[1, 2],\n [1]]", "Line 2: the number of cells in this row is 1"),
        ("#N/A,1\n1,1", "Line 1: #N/A is a spreadsheet's error"),
        ("1 1\n\u{1b}[31m1\u{1b}[0m 1", "Line 2: the text holds a terminal's colour codes"),
        ("Monday,,\n,,\n1,2,3\n1,2,3", "Line 1: “monday” occurs an odd number of times"),
        ("[[1, 2],\n []]", "Line 2: a cell is left blank"),
        ("[1 2 / 2 1]", "Line 1: a / in a link-match board must have a mark"),
        ("| 1 | 2 |\n+---+---+\n| 1 / 2 |", "Line 3: a / in a link-match board must have a mark"),
        ("Monday\n1,2,3\n1,2,3", "Line 1: the number of cells in this row is 1, but the other"),
    ] {
        assert!(problem(text).starts_with(start), "{}", problem(text));
    }
}

#[test]
fn a_board_that_may_have_been_misread_says_so() {
    let odd = |words: &[&str]| Doubt::OddKinds(words.iter().map(ToString::to_string).collect());
    for (text, expected) in [
        ("a . a\n7 0 7", vec![]),
        ("1\n1", vec![]),
        ("XXY\nYZZ", vec![odd(&["xxy", "yzz"])]),
        ("XXYY\nXXYY", vec![Doubt::Packed]),
        ("7 _ 7", vec![odd(&["_"])]),
        ("7 - - 7", vec![Doubt::BlankAsKind("-".into())]),
        ("7 -1 -1", vec![odd(&["7"]), Doubt::BlankAsKind("-1".into())]),
        ("[[1, 2],\n [1, 2]", vec![odd(&["[[1", "[1"])]),
    ] {
        assert_eq!(doubts(text), expected, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_board_reads_back_from_its_json_and_from_a_table(seed: u64) {
        let mut dice = Dice::new(seed, 0);
        let size = random_size(&mut dice, 6, 6);
        let written = scattered(&mut dice, size, 12, 80);
        prop_assume!(written.count() > 0);
        prop_assert_eq!(&link(&serde_json::to_string(&written).unwrap()).unwrap(), &written);
        let row = |row: &str| format!("|{}|\n+--\n", row.split_whitespace().collect::<Vec<_>>().join("|"));
        let table: String = written.to_string().lines().map(row).collect();
        prop_assert_eq!(link(&table.replace('.', " ")), Ok(written));
    }

    #[test]
    fn any_punctuation_is_refused_or_gives_a_board(text in "[\\[\\]\\[\\]()||+=1a,;' \n\t-]{0,16}") {
        if let Ok(board) = link(&text) {
            let is_odd = |doubt: &Doubt| matches!(doubt, Doubt::OddKinds(_));
            prop_assert_eq!(doubts(&text).iter().any(is_odd), !board.unpaired().is_empty());
            prop_assert_eq!(link(&board.to_string()), Ok(board));
        }
    }
}

#[test]
fn a_spreadsheets_blank_cells_are_empty() {
    for (text, meant) in [
        ("1,2,3,\n3,1,2,4\n5,5,4,\n", "1 2 3 ./3 1 2 4/5 5 4 ."),
        (";1;2\n;;\n2;;1\n;;", ". 1 2/. . ./2 . 1"),
        ("1\t\t\n2\t2\t1", "1 . ./2 2 1"),
        ("a,,,\nb,b,a,", "1 . ./2 2 1"),
        ("\"1\",\"\"\n\"\",\"1\"", "1 ./. 1"),
    ] {
        assert_eq!(link(text), Ok(board(meant)), "{text}");
        assert_eq!(doubts(text), []);
    }
    for text in [",0,1\n0,5,6\n1,6,5", ",A,B\n1,5,6\n2,6,5"] {
        assert!(problem(text).starts_with("Line 1: the rows and columns have headings"));
    }
}

#[test]
fn an_exercise_gives_its_board_and_names_what_was_left_out() {
    use Doubt::{Queries, Size};
    for (before, after, left_out) in [
        ("2 3", "1\n1 1 1 3\n0 0", vec![Size(1), Queries(4)]),
        ("3 2", "1 1 1 3\n2 1 2 2\n0 0 0 0", vec![Size(1), Queries(4)]),
        ("1\n2 3", "", vec![Size(2)]),
        ("3x2", "", vec![Size(1)]),
    ] {
        let text = format!("{before}\n7 0 7\n5 5 0\n{after}");
        assert_eq!(link(&text), Ok(board("7 . 7/5 5 .")), "{text}");
        assert_eq!(doubts(&text), left_out);
    }
    assert_eq!(link("2\n1 2\n1 2"), Ok(board("1 2/1 2")));
    assert_eq!(link("2 2\n1 3\n1 3\n1\n1 1 2 1"), Ok(board("1 3/1 3")));
    assert_eq!(link("2 2\n1 3\n1 3"), Ok(board("2 2/1 3/1 3")));
}

#[test]
fn a_board_that_differs_from_its_size_line_names_that_line() {
    for (text, line) in [
        ("2 3\n7 0 7\n1\n1 1 1 3", 3),
        ("2 3\n7 0 7", 2),
        ("2 3\n7 0 7\n5 5 0\n0 0 0", 4),
        ("2 4\n7 0 0 7\n5 5 0 0\n1 1 2 2", 4),
        ("2 3\n7 0 7\n5 5 0\n1\n1 1 1 3\n1 2\n4 4", 6),
    ] {
        let start = format!("Line {line}: this does not fit the size on line 1");
        assert!(problem(text).starts_with(&start), "{}", problem(text));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_board_of_pairs_reads_back_from_a_spreadsheet(seed: u64) {
        let mut dice = Dice::new(seed, 0);
        let size = random_size(&mut dice, 6, 4);
        let half = scattered(&mut dice, size, 12, 60).to_string();
        // A full last row keeps the size, and the mirror makes the pairs.
        let last = vec!["77"; size.columns.into()].join(" ");
        let rows = half.lines().chain([last.as_str()]).map(|row| format!("{row} {row}"));
        let cells = |row: String| row.split_whitespace().collect::<Vec<_>>().join(",");
        let dotted = rows.map(cells).collect::<Vec<_>>().join("\n");
        prop_assert_eq!(link(&dotted.replace('.', "")), Ok(link(&dotted).unwrap()));
    }
}
