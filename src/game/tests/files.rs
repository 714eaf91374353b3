use std::fs;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{code, fixture, seeded, won, won_custom, won_given};
use crate::game::replay::SIZE_LIMIT;
use crate::game::{Outcome, Replay};
use crate::i18n::Message;

fn load(bytes: &[u8]) -> Result<Replay, Message> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("对局.linkslide");
    fs::write(&path, bytes).unwrap();
    Ok(Replay::load(&path)?)
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    load(text.as_ref()).unwrap_err().to_string()
}

#[test]
fn a_record_of_each_mode_comes_back_from_its_file_and_verifies() {
    let codes = [
        "classic-1",
        "stages-hard-2",
        "campaign-03-3",
        "relax-14x6-down-4",
        "numbers-5",
        "slide-3x2-6",
    ];
    let replays = codes.map(code).map(won).into_iter();
    for replay in replays.chain([won_custom(7)]).chain(won_given()) {
        let loaded = load(replay.to_text().as_bytes()).unwrap();
        assert_eq!(loaded, replay);
        assert!(loaded.outcome.won);
        assert_eq!(loaded.verify(), Ok(()));
    }
}

#[test]
fn names_and_titles_come_back_letter_for_letter() {
    for words in ["", "ÀNN 小明", "＂Ａ＂，\"b\":\\", "title", "\"profile\": \"X\""] {
        let mut replay = won_custom(1);
        (replay.profile, replay.record.title) = (words.into(), words.into());
        assert_eq!(Replay::parse(&replay.to_text()), Ok(replay));
    }
}

#[test]
fn a_record_is_the_same_however_it_was_saved() {
    for mut replay in [won_custom(2), won(code("slide-2x3-1"))] {
        replay.profile = "小明".into();
        let text = replay.to_text();
        let utf16 = |unit: fn(u16) -> [u8; 2]| {
            let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
            marked.encode_utf16().flat_map(unit).collect()
        };
        let variants: [Vec<u8>; 5] = [
            format!("\u{feff}{text}").into(),
            format!("\n\n{}", text.replace('\n', "\r\n\r\n")).into(),
            text.replace('\n', "").into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for (number, bytes) in variants.iter().enumerate() {
            assert_eq!(load(bytes).as_ref(), Ok(&replay), "variant {number}");
        }
    }
}

#[test]
fn what_is_no_record_is_refused_with_its_cause() {
    let text = won(code("numbers-1")).to_text();
    let edited = |from, to| refusal(text.replacen(from, to, 1));
    let (before, after) = text.split_once("Ann").unwrap();
    let gbk = [before.as_bytes(), b"\xd0\xa1\xc3\xf7", after.as_bytes()].concat();
    for (message, cause) in [
        (refusal(""), "not a Linkslide record"),
        (refusal("1 2\n2 1"), "not a Linkslide record"),
        (refusal("{\"moves\": []}"), "not a Linkslide record"),
        (refusal(&text[..text.len() / 2]), "cut short"),
        (refusal(gbk), "UTF-8"),
        (refusal(vec![b' '; SIZE_LIMIT as usize + 1]), "limit is 4 MB"),
        (refusal("{\"a\":".repeat(100_000)), "Line 1"),
        (edited("record\": 1", "record\": 2"), "newer Linkslide"),
        (edited("\"won\": true", "\"won\" true"), "Line 8"),
        (edited("\"score\": ", "\"score\": -"), "Line 9"),
        (edited("\"moves\"", "\"score\""), "duplicate field `score`"),
        (edited("\"pair\"", "\"teleport\""), "teleport"),
        (edited("numbers-1", "chess-1"), "game code"),
        (edited("numbers-1", "slide-4x4-1"), "Line 15"),
    ] {
        assert!(message.contains(cause), "{cause}: {message}");
    }
}

#[test]
fn the_first_format_still_opens_and_verifies() {
    for (name, expected) in [
        ("record-1-classic", (true, 6579, 72, false)),
        ("record-1-stages", (false, 350, 35, false)),
        ("record-1-relax", (true, 0, 42, true)),
        ("record-1-slide", (true, 0, 20, true)),
    ] {
        let replay = Replay::load(&fixture(name).with_extension(Replay::EXTENSION)).unwrap();
        assert_eq!(replay.verify(), Ok(()), "{name}");
        let outcome = replay.outcome;
        let found = (outcome.won, outcome.score, outcome.moves, outcome.assisted);
        assert_eq!(found, expected, "{name}");
    }
}

static SOUND: LazyLock<[String; 3]> = LazyLock::new(|| {
    let replays = [won_custom(3), won(code("numbers-1")), won(code("slide-3x2-1"))];
    replays.map(|replay| replay.to_text())
});

const EXTREMES: &[&str] = &[
    "0",
    "1",
    "2",
    "37",
    "255",
    "256",
    "65535",
    "4294967295",
    "18446744073709551615",
    "-1",
    "null",
];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_text_makes_the_reader_panic(text in "[{}\\[\\]\"＂\\\\:,0-9İ中 \n]{0,40}") {
        prop_assert!(Replay::parse(&text).is_err());
    }

    #[test]
    fn a_spliced_record_is_refused_or_can_be_written_again(
        which in 0..3_usize, at: Index, cut in 0..12_usize, insert in "\\PC{0,3}"
    ) {
        let mut characters: Vec<char> = SOUND[which].chars().collect();
        let at = at.index(characters.len() - cut);
        characters.splice(at..at + cut, insert.chars());
        survives(&characters.into_iter().collect::<String>(), &SOUND[which]);
    }

    #[test]
    fn no_number_in_a_record_makes_its_replay_panic(
        which in 0..3_usize, at: Index, number in select(EXTREMES)
    ) {
        let mut text = SOUND[which].clone();
        let is_digit = |c: char| c.is_ascii_digit();
        let starts = text.match_indices(is_digit).map(|(at, _)| at);
        let starts: Vec<_> = starts.filter(|&at| !text[..at].ends_with(is_digit)).collect();
        let start = *at.get(&starts);
        let end = text.len() - text[start..].trim_start_matches(is_digit).len();
        text.replace_range(start..end, number);
        survives(&text, &SOUND[which]);
    }
}

/// An edit is refused, or gives a record that can be written again. If that still verifies, the
/// edit has not changed the result, except for the times and what they are worth.
fn survives(text: &str, sound: &str) {
    let Ok(replay) = Replay::parse(text) else {
        return;
    };
    assert_eq!(Replay::parse(&replay.to_text()).as_ref(), Ok(&replay));
    // The viewer plays a record whatever its opening layout.
    let played = replay.record.replay().map(|game| game.outcome());
    if replay.verify().is_ok() {
        let sound = Replay::parse(sound).unwrap();
        let untimed = |outcome| Outcome { ms: 0, score: 0, ..outcome };
        assert_eq!(played, Ok(replay.outcome));
        assert_eq!(untimed(replay.outcome), untimed(sound.outcome));
        assert_eq!(replay.record.code, sound.record.code);
    }
}

#[test]
fn names_and_quoted_words_are_cleaned_as_they_are_read() {
    let mut replay = won_custom(1);
    (replay.profile, replay.record.title) = ("An\u{202e}n".into(), "a\n\u{2066}b".into());
    let text = replay.to_text().replace('\u{202e}', "\\u202e");
    let read = Replay::parse(&text).unwrap();
    assert_eq!((read.profile.as_str(), read.record.title.as_str()), ("Ann", "a b"));
    let why = refusal(text.replacen("\"pair\"", "\"tele\\u202eport\"", 1));
    assert!(why.contains("teleport"), "{why}");
}

#[test]
fn the_record_of_every_level_opens_again() {
    for level in 1..=crate::game::CAMPAIGN_LEVELS {
        let replay = won(code(&format!("campaign-{level}-1")));
        assert_eq!(Replay::parse(&replay.to_text()).ok(), Some(replay), "{level}");
    }
}
