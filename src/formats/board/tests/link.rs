use proptest::prelude::*;

use crate::formats::board::{Doubt, doubts, link};
use crate::rules::Size;
use crate::rules::link::tests::{board, seeded};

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
    assert!(problem("1 2 / 2 1").starts_with("Line 1: a link-match board cannot hold a /"));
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
