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
fn a_blank_cell_is_not_guessed_at() {
    for text in ["1,2,3\n1,,3", "1,2,3\n,2,3", "1\t2\t3\n1\t\t3"] {
        assert!(
            link(text).unwrap_err().to_string().starts_with("Line 2"),
            "{text}"
        );
    }
}
