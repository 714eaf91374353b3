use super::*;
use crate::formats::board::MovesFlaw;
use crate::rules::slide::{Board, SIDES};
use crate::rules::{Dice, Direction, Size};

const TIMES: [Millis; 8] = [0, 90, 90, 300, 410, 560, 700, 800];

fn link(items: Value) -> String {
    let packed = line::pack(items.to_string().as_bytes());
    format!("https://{SITE}/replay?r={}", utf8_percent_encode(&packed, NON_ALPHANUMERIC))
}

fn long_link(side: usize, mode: &str, solves: &str) -> String {
    let head = json!({"width": side, "height": side, "gameMode": mode, "avglen": 1, "other": []});
    link(json!([head, line::pack(solves.as_bytes()), 1, "<b>x</b>", null, 0, 0, 0, 0, 0]))
}

fn flaw(text: &str) -> LinkFlaw {
    Timed::find(text).unwrap().unwrap_err()
}

#[test]
fn both_forms_give_the_same_solve_however_a_chat_has_dressed_them() {
    let short = link(json!(["R2DLDLU2", 10_000, "1 5 2/7 4 3/8 6 0", TIMES]));
    let long =
        long_link(3, "Standard", &format!("R2DLDLU2;0.800;8;10.000;-1.000;{}", json!(TIMES)));
    for link in [short, long] {
        let (start, end) = link.split_at(70);
        let unescaped = percent_decode_str(&link).decode_utf8_lossy().into_owned();
        for text in [format!("看 <{link}> wow"), format!("> {start}\r\n> {end}\r\nnice"), unescaped]
        {
            let read = Timed::find(&text).unwrap().unwrap();
            assert_eq!(notation::position(&read.solve.scramble), "1 5 2/7 4 3/8 6 0");
            assert_eq!(read.solve.tiles, [6, 8, 7, 4, 5, 2, 3, 6]);
            assert_eq!(read.times, TIMES);
        }
    }
    assert_eq!(Timed::find("I play at slidysim.github.io now"), None);
}

#[test]
fn a_link_without_times_goes_at_its_stated_pace() {
    let read = Timed::find(&link(json!(["UL", 4000, "1 2 3/4 0 6/7 5 8", -1]))).unwrap().unwrap();
    assert_eq!(read.times, [0, 250]);
}

#[test]
fn a_link_of_every_size_is_read_as_it_was_written() {
    for size in SIDES.flat_map(|columns| SIDES.map(move |rows| Size::new(columns, rows))) {
        let mut dice = Dice::new(size.area() as u64, 0);
        let (mut scramble, mut tiles) = (Board::goal(size), Vec::new());
        while tiles.len() < 4 * size.area() {
            if let Some(tile) = scramble.going(Direction::ALL[dice.below(4)]) {
                scramble.step(tile);
                tiles.insert(0, tile);
                tiles.truncate(if scramble.is_solved() { 0 } else { usize::MAX });
            }
        }
        let mut times: Vec<Millis> = tiles.iter().map(|_| dice.below(9000) as Millis).collect();
        times[0] = 0;
        times.sort_unstable();
        let timed = Timed { solve: Reconstruction { scramble, tiles }, times };
        assert_eq!(Timed::find(&timed.to_link()), Some(Ok(timed)), "{size}");
    }
}

#[test]
fn a_bare_solution_gives_its_size_and_scramble() {
    let read = notation::bare("Solution: R2DLDLU2\n").unwrap().unwrap();
    assert_eq!(notation::position(&read.scramble), "1 5 2/7 4 3/8 6 0");
    let board = slide::scramble(Size::new(20, 3), 1);
    let moves = notation::solution(&board, &slide::method::solve(&board));
    assert_eq!(notation::bare(&moves).unwrap().unwrap().scramble, board);
    assert_eq!(notation::bare("ULDRULD2R2"), Some(Err(MovesFlaw::NoBoard)));
    assert_eq!(["URL", "dull", "1 2/3 0 UL", ""].map(notation::bare), [None, None, None, None]);
}

#[test]
fn each_flaw_is_named() {
    let short = |times: Value| link(json!(["UL", 1, "1 2 3/4 0 6/7 5 8", times]));
    let whole = short(json!([0, 5]));
    assert_eq!(flaw(&whole[..whole.len() - 12]), LinkFlaw::Damaged);
    assert_eq!(flaw(&short(json!([0]))), LinkFlaw::TimeCount { times: 1, moves: 2 });
    assert_eq!(flaw(&short(json!([5, 0]))), LinkFlaw::TimesOutOfOrder);
    assert_eq!(flaw(&short(json!([0, 1e300]))), LinkFlaw::Damaged);
    assert_eq!(flaw(&link(json!([" ".repeat(MOST_BYTES)]))), LinkFlaw::TooLong);
    assert_eq!(flaw(&long_link(3, "Standard", &" ".repeat(MOST_BYTES + 1))), LinkFlaw::TooLong);
    assert_eq!(flaw(&long_link(3, "Standard", "UL,UL;1;2;2")), LinkFlaw::NotOneSolve);
    assert_eq!(flaw(&long_link(3, "2-N relay", "UL;1;2;2")), LinkFlaw::NotOneSolve);
    let too_large = LinkFlaw::Size { columns: 21, rows: 21 };
    assert_eq!(flaw(&long_link(21, "Standard", "UL;1;2;2")), too_large);
    assert_eq!(flaw(&long_link(2, "Standard", "U2L;1;3;3")), in_moves(MovesFlaw::NoBoard));
}
