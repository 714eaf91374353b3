use chrono::NaiveDate;
use proptest::prelude::*;

use super::{code, seeded};
use crate::game::{Code, DAILY_MODES, Mode, Setup, modes};
use crate::i18n::Message;

pub fn every_mode() -> Vec<Mode> {
    let mut all = Vec::new();
    for &family in modes::FAMILIES {
        let mut modes = vec![Mode::new(family, |_| 0)];
        for &axis in family.axes {
            let along = |mode: Mode| axis.range().map(move |value| mode.with(axis, value));
            modes = modes.into_iter().flat_map(along).collect();
        }
        all.extend(modes);
    }
    all
}

fn board_text(text: &str) -> String {
    match Setup::of(code(text)).unwrap() {
        Setup::Link(setup) => setup.board.to_string(),
        Setup::Series(_) => unreachable!("no code deals one"),
        Setup::Slide(board) => board.to_string(),
    }
}

#[test]
fn every_code_and_mode_reads_back_as_it_is_written() {
    for mode in every_mode() {
        assert_eq!(mode.to_string().parse(), Ok(mode));
        for seed in [0, 7, 999_999_999] {
            let code = Code { mode, seed };
            assert_eq!(code.to_string().parse(), Ok(code));
        }
    }
}

#[test]
fn a_code_is_read_in_any_spelling() {
    for (typed, meant) in [
        ("classic-481516", "classic-481516"),
        ("  Classic-481516\r\n", "classic-481516"),
        ("STAGES-Easy-007", "stages-easy-7"),
        ("campaign-7-42", "campaign-07-42"),
        ("relax - 18 x 8 - 9", "relax-18x8-9"),
        ("relax–18×8–DOWN–9", "relax-18x8-down-9"),
        ("\u{feff}numbers-3\u{200b}", "numbers-3"),
        ("\u{3000}ｓｌｉｄｅ－４Ｘ４－２０２６", "slide-4x4-2026"),
    ] {
        assert_eq!(code(typed).to_string(), meant);
    }
}

#[test]
fn a_wrong_code_is_told_how_it_should_look() {
    for (typed, advice) in [
        ("", "starts with classic"),
        ("chess-1", "starts with classic"),
        ("classic", "the mode and a number"),
        ("classic--1", "the mode and a number"),
        ("classic-", "0 to 999999999"),
        ("classic-+1", "0 to 999999999"),
        ("classic-1000000000", "0 to 999999999"),
        ("classic-99999999999999999999", "0 to 999999999"),
        ("stages-7", "difficulty"),
        ("stages-brutal-7", "difficulty"),
        ("campaign-0-1", "from 1 to 90"),
        ("campaign-91-1", "from 1 to 90"),
        ("relax-8x18-1", "24x12, 26x14 or 30x16"),
        ("relax-18x8-up-1", "24x12, 26x14 or 30x16"),
        ("slide-1x4-1", "2x2 to 20x20"),
        ("slide-4x21-1", "2x2 to 20x20"),
        ("slide-260x4-1", "2x2 to 20x20"),
    ] {
        let message = Message::from(typed.parse::<Code>().unwrap_err()).to_string();
        assert!(message.contains(advice), "{typed}: {message}");
    }
    let message = Message::from(Setup::of(code("custom-1")).unwrap_err()).to_string();
    assert!(message.contains("level file"), "{message}");
}

#[test]
fn a_daily_code_is_its_date() {
    let date = NaiveDate::from_ymd_opt(2028, 2, 29).unwrap();
    let daily = DAILY_MODES.map(|mode| Code::daily(mode, date));
    assert_eq!(daily, ["classic-20280229", "slide-4x4-20280229"].map(code));
    assert_eq!(daily.map(Code::daily_date), [Some(date); 2]);
    for other in ["classic-20270229", "classic-1225", "slide-3x3-20280229"] {
        assert_eq!(code(other).daily_date(), None);
    }
}

#[test]
fn a_random_code_can_be_typed_and_is_no_daily_one() {
    let mut dice = crate::rules::Dice::new(1, 0);
    for _ in 0..3000 {
        let random = Code::random(Mode::CLASSIC, &mut dice);
        assert_eq!(code(&random.to_string()), random);
        assert_eq!(random.daily_date(), None);
    }
}

/// If this fails, codes that players have shared give other boards, and their records no longer
/// verify.
#[test]
fn codes_deal_what_they_always_have() {
    let mut dealt = String::new();
    for text in [
        "classic-481516",
        "stages-easy-7",
        "stages-insane-999999999",
        "relax-18x8-9",
        "relax-18x8-down-9",
        "numbers-3",
        "slide-4x4-2026",
        "slide-5x3-0",
    ] {
        dealt += &format!("# {text}\n{}\n", board_text(text).trim_end());
    }
    let pinned = std::fs::read_to_string(super::fixture("deals.txt")).unwrap();
    assert_eq!(dealt, pinned.replace("\r\n", "\n"));
}

#[test]
fn every_map_deals_what_it_always_has() {
    let codes = crate::game::LARGE_MAPS.map(|map| format!("versus-{map:02}-42"));
    let dealt: String =
        codes.map(|text| format!("# {text}\n{}\n", board_text(&text).trim_end())).collect();
    let pinned = std::fs::read_to_string(super::fixture("deals-versus.txt")).unwrap();
    assert_eq!(dealt, pinned.replace("\r\n", "\n"));
}

#[test]
fn small_maps_runs_puzzles_and_shared_boards_deal_what_they_always_have() {
    let maps = crate::game::SMALL_MAPS.map(|map| format!("versus-{map:02}-42"));
    let puzzles = (1..=60).map(|number| format!("puzzle-{number:02}-42"));
    let others = ["run-42", "strict-14x6-42", "together-18x8-42"].map(String::from);
    let deal = |text: String| format!("# {text}\n{}\n", board_text(&text).trim_end());
    let dealt: String = maps.chain(puzzles).chain(others).map(deal).collect();
    let pinned = std::fs::read_to_string(super::fixture("deals-puzzles.txt")).unwrap();
    assert_eq!(dealt, pinned.replace("\r\n", "\n"));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn whatever_is_typed_is_refused_or_is_a_code(
        typed in "(classic|stages|campaign|relax|slide|\\PC{0,4})([-– ]([0-9]{1,11}|[0-9]{1,3}x[0-9]{1,3}|easy|down|\\PC{0,3})){0,3}"
    ) {
        if let Ok(code) = typed.parse::<Code>() {
            prop_assert_eq!(code.to_string().parse(), Ok(code));
        }
    }
}

#[test]
fn the_third_daily_has_a_shape_and_marks_that_change_through_the_week() {
    use crate::rules::link::Mark;
    let monday = NaiveDate::from_ymd_opt(2026, 12, 28).unwrap();
    let marks = [Mark::Stone, Mark::Gift, Mark::Ice, Mark::Lock, Mark::Veil];
    let mut shapes = std::collections::HashSet::new();
    for (date, day) in monday.iter_days().take(28).zip((0..7).cycle()) {
        let special = Code::dailies(date)[2];
        let plan = special.mode.plan().unwrap();
        assert!(
            marks.get(day).map_or(plan.has_marks(), |mark| plan.marks().contains(mark)),
            "{special}"
        );
        assert!(shapes.insert(plan.signs()), "{special}");
        assert_eq!(code(&special.to_string()).daily_date(), Some(date));
        assert_eq!(Code::daily(special.mode, date.succ_opt().unwrap()).daily_date(), None);
    }
}
