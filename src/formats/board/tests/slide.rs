use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::formats::board::slide;
use crate::rules::Size;
use crate::rules::slide::tests::{all_sizes, board};
use crate::rules::slide::{Board, scramble};

#[test]
fn every_form_of_a_square_board_reads_alike() {
    let expected = Board::new(Size::new(3, 3), vec![8, 1, 3, 4, 0, 2, 7, 6, 5]);
    for text in [
        "8 1 3\n4 0 2\n7 6 5",
        "# mine\n\n 8\t1\t3 # top\r\n4\t.\t2\r\n\r\n7\t6\t5\r\n",
        "8,1,3\n4;0;2\n07, 06, 05,\n",
        "8 1 3/4 0 2/7 6 5",
        "8 1 3 / 4 . 2 /\n7 6 5 /",
        "8 1 3 4 0 2 7 6 5",
        "3\n8 1 3\n4 0 2\n7 6 5",
        "3\n8 1 3 4 0 2 7 6 5",
        "3X3\n8 1 3/4 0 2/7 6 5",
        "3 × 3\n8 1 3\n4 0 2\n7 6 5",
        "3 3\n8 1 3\n4 0 2\n7 6 5",
        "[8, 1, 3, 4, 0, 2, 7, 6, 5]",
        "start = ((8, 1, 3), (4, None, 2), (7, 6, 5))",
        "[\n8,\n1,\n3,\n4,\n0,\n2,\n7,\n6,\n5\n]",
        "8,1,3\n4,,2\n7,6,5",
        "8\t1\t3\n4\t\t2\n7\t6\t5",
        "8 1 3 4 X 2 7 6 5",
        "8 1 3\n4 _ 2\n7 6 5",
        "8.0,1.0,3.0\n4.0,0.0,2.0\n7.0,6.0,5.0",
        "3x3:8,1,3,4,0,2,7,6,5",
        "3 x 3: 8 1 3/4 0 2/7 6 5",
        "Start: 8 1 3 4 0 2 7 6 5",
        "My puzzle,,\n,,\n8,1,3\n4,0,2\n7,6,5",
        "Puzzle 12\n3x3\n8 1 3\n4 0 2\n7 6 5",
        "A,B,C\n8,1,3\n4,0,2\n7,6,5",
        "8e+00 1e+00 3e+00 4e+00 0e+00 2e+00 7e+00 6e+00 5e+00",
        "813402765",
        "813\n4x2\n765",
        "813/402/765",
        "3x3:8134.2765",
        "+--+--+--+\n| 8| 1| 3|\n+--+--+--+\n| 4|  | 2|\n+--+--+--+\n| 7| 6| 5|\n+--+--+--+",
        "\u{feff}８，１，３\n４　。　２\n７、６、５",
    ] {
        assert_eq!(slide(text).as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn a_blank_cell_is_the_gap_wherever_it_stands() {
    for (text, meant) in [
        (",1\n2,3", "0 1/2 3"),
        ("1,\n2,3", "1 0/2 3"),
        ("1,2,\n3,,", "1 2/3 0"),
        ("1\t2\n3\t", "1 2/3 0"),
        ("1,2,3,", "1 2/3 0"),
        ("2 x 3\n1 4 5\n6 7 8", "2 0 3/1 4 5/6 7 8"),
    ] {
        assert_eq!(slide(text), Ok(board(meant)), "{text}");
    }
}

#[test]
fn the_tiles_of_a_4x4_may_be_hexadecimal() {
    let meant = board("10 11 12 13/1 2 3 4/5 6 7 8/9 14 0 15");
    for text in ["ABCD123456789E0F", "abcd\n1234\n5678\n9e_f", "a b c d\n1 2 3 4\n5 6 7 8\n9 e 0 f"]
    {
        assert_eq!(slide(text).as_ref(), Ok(&meant), "{text}");
    }
}

#[test]
fn a_size_is_columns_by_rows() {
    assert_eq!(board("3x2\n1 2 3 4 5 0"), board("1 2 3\n4 5 0"));
    assert_eq!(board("2x3\n1 2 3 4 5 0"), board("1 2\n3 4\n5 0"));
}

#[test]
fn a_first_row_of_two_tiles_is_not_taken_for_a_size() {
    assert_eq!(board("2 3\n1 0\n4 5\n6 7").size(), Size::new(2, 4));
    assert_eq!(board("2 3\n1 0\n4 5\n2 3").size(), Size::new(2, 3));
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (text, start) in [
        ("# nothing\n", "There is no board"),
        ("1 2 3\n\n4 5\n6 7 0", "Line 3: the number of cells in this row is 2"),
        ("1 2 3 4 5 0", "Line 1: 6 numbers do not make a square"),
        ("1 2\n3 cat", "Line 2: “cat” is not a tile"),
        ("about 8,1,3\n4,0,2\n7,6,5", "Line 2: the number of cells in this row is 3"),
        ("cat 2\n3 0", "Line 1: “cat” is not a tile"),
        ("Title\n1 2\n2 0", "Line 3: tile 2 appears twice"),
        ("1,,3\n4,,5", "Line 2: a cell is left blank"),
        ("1 2\n3.5 0", "Line 2: “3.5” is not a tile"),
        ("12345a780", "Line 1: “a” is not a tile"),
        ("1 2\n3 4", "Line 2: “4” is not a tile"),
        ("1 -2\n3 0", "Line 1: “-2” is not a tile"),
        ("1 2\n256 0", "Line 2: “256” is not a tile"),
        ("1 2\n2 0", "Line 2: tile 2 appears twice, and tile 3 is"),
        ("1 2\n2 3", "Line 2: tile 2 appears twice, and there is no gap"),
        ("0 2\n. 3", "Line 2: there is more than one gap"),
        ("4\n1 2\n3 0", "Line 2: the board is 2x2"),
        ("2x3\n1 2 3\n4 5 0", "Line 2: the board is 3x2"),
        ("3\n1 2 3 0", "Line 2: a 3x3 board has 9 cells"),
        ("21\n1 2\n3 0", "Line 1: a sliding board has from 2 to 20"),
        ("258x2\n1 2\n3 0", "Line 1: a sliding board has from 2 to 20"),
        ("0", "Line 1: a sliding board has from 2 to 20"),
        ("1,,2\n3,4,0", "Line 1: a cell is left blank"),
    ] {
        let fault = slide(text).unwrap_err().to_string();
        assert!(fault.starts_with(start), "{text:?}: {fault}");
    }
}

#[test]
fn text_and_json_read_back_at_every_size() {
    for size in all_sizes() {
        let written = scramble(size, 5);
        assert_eq!(board(&written.to_string()), written);
        let json = serde_json::to_string(&written).unwrap();
        assert_eq!(serde_json::from_str::<Board>(&json).unwrap(), written);
    }
}

#[test]
fn json_is_a_list_of_rows_and_is_checked() {
    let json = serde_json::to_string(&board("1 2 3/4 . 5")).unwrap();
    assert_eq!(json, "[[1,2,3],[4,0,5]]");
    for bad in [
        "[]",
        "[[],[]]",
        "[[1,2,3,0]]",
        "[[1,2],[3],[4,5,0]]",
        "[[1,2],[2,0]]",
        "[[1,2],[3,4]]",
        "[[1,2],[259,0]]",
    ] {
        assert!(serde_json::from_str::<Board>(bad).is_err(), "{bad}");
    }
}

fn word() -> impl Strategy<Value = String> {
    let marks =
        ["\n", "/", ".", "x", ",", "\t", "#", ":", "[", "]", "|", "a", "18446744073709551615"];
    prop_oneof![
        8 => (0..5_u8).prop_map(|number| number.to_string()),
        4 => prop::sample::select(marks.to_vec()).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_refused_or_is_a_sound_board(words in prop::collection::vec(word(), 0..12)) {
        if let Ok(read) = slide(&words.join(" ")) {
            let mut tiles: Vec<u16> = read.size().cells().map(|cell| read.tile(cell).unwrap_or(0)).collect();
            tiles.sort_unstable();
            prop_assert!(tiles.into_iter().eq(0..read.size().area() as u16));
        }
    }
}
