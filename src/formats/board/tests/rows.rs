use crate::formats::board::link;
use crate::formats::board::rows::rows;

fn cells(text: &str) -> Vec<String> {
    let rows = rows(text).unwrap();
    rows.iter().map(|row| row.words.join(" ")).collect()
}

#[test]
fn board_text_is_read_however_it_is_typed() {
    let spellings = [
        "a 1\n. 2",
        "# a board\n\n  A,1,\n\n.;2 # last\n,,\n",
        "a\t1\n.\t2\n",
        "Ａ，１\n。\u{3000}２",
        "sep=;\n\"a\";\"1\"\n\".\";\"2\"",
    ];
    for text in spellings {
        assert_eq!(cells(text), ["a 1", ". 2"], "{text}");
    }
    assert_eq!(cells("1 2/3 0"), ["1 2 / 3 0"]);
    assert_eq!(rows("#\n\n1 1").unwrap()[0].line, 3);
}

#[test]
fn a_blank_cell_is_not_guessed_at_where_the_kinds_do_not_pair_up() {
    for text in ["1,2,3\n1,,3", "2,1,3\n,1,3", "1\t2\t3\n1\t\t3"] {
        let problem = link(text).unwrap_err().to_string();
        assert!(problem.starts_with("Line 1: “2” occurs an odd"), "{text}");
    }
    let doubled = link("1,2,3\n1,2,,3").unwrap_err().to_string();
    assert!(doubled.starts_with("Line 2: a cell is left blank"));
}
