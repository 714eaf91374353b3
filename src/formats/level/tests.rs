use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proptest::prelude::*;
use toml_edit::DocumentMut;

use super::*;
use crate::formats::line::LineFlaw;
use crate::game::{CAMPAIGN_LEVELS, campaign};
use crate::rules::link::tests::*;
use crate::rules::link::*;
use crate::rules::*;

const TILE_SETS: [&str; 2] = ["classic", "sea"];
const HARBOUR: &str = r#"name = "Harbour"
columns = 6
rows = 3
kinds = 4
tiles = "sea"
gravity = "none"
seconds = 90        # leave out for no time limit
hints = 3
bombs = 1
refreshes = 2
stars = [400, 600]  # scores for two and three stars
shape = """
.####.
######
.####.
"""
"#;

fn load(bytes: impl AsRef<[u8]>) -> Result<Level, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my level.toml");
    fs::write(&path, bytes).unwrap();
    Level::load(&path, &TILE_SETS).map_err(|problem| problem.to_string())
}

fn shaped(rows: &str) -> Result<Vec<Cell>, String> {
    load(format!("kinds = 1\nshape = \"\"\"{rows}\"\"\"")).map(|level| level.plan.cells())
}

#[test]
fn every_key_is_read() {
    let Level { name, tiles, plan } = load(HARBOUR).unwrap();
    assert_eq!((name.as_str(), tiles.as_str()), ("Harbour", "sea"));
    assert_eq!((plan.size, plan.kinds, plan.cells().len()), (Size::new(6, 3), 4, 14));
    let tools = [Tool::Hint, Tool::Bomb, Tool::Refresh].map(|tool| plan.rules.allowance(tool));
    assert_eq!(tools, [3, 1, 2].map(Allowance::Count));
    assert_eq!(plan.rules.star_scores(), Some([400, 600]));
    assert_eq!(start(&plan, 0).0.deadline(), Some(90_000));
}

#[test]
fn only_the_size_and_the_kinds_are_needed() {
    let Level { name, tiles, plan } =
        load("columns = 3\nrows = 3\nkinds = 4\nhints = Unlimited").unwrap();
    assert_eq!((name.as_str(), tiles.as_str(), plan.cells().len()), ("my level", "classic", 8));
    assert!(plan.rules.has_undo() && !plan.rules.is_timed());
    assert_eq!(plan.rules.allowance(Tool::Hint), Allowance::Unlimited);
    assert!(load("columns = 3\nrows = 3").unwrap_err().contains("kinds = 4"));
    assert!(load("columns = 3\nkinds = 3").unwrap_err().contains("rows = 6"));
}

#[test]
fn a_level_is_the_same_however_it_was_saved() {
    let typed = HARBOUR
        .replace("sea", "SEA")
        .replace("kinds = 4", "Kinds　＝　４")
        .replace(".####.", "。＃＃＃＃．")
        .replace('\n', "\r\n\r\n");
    let notepad: Vec<u8> =
        format!("\u{feff}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(load(notepad).unwrap(), load(HARBOUR).unwrap());
}

#[test]
fn a_wrong_value_names_its_file_line_and_key_and_what_is_allowed() {
    let cases = [
        (2, "columns = 41", "from 2 to 40"),
        (2, "columns = 8", "6 to agree with the shape"),
        (3, "rows = 1", "from 2 to 24"),
        (4, "kinds = 37", "from 1 to 36"),
        (4, "kinds = 8", "14 tiles has room for at most 7 kinds"),
        (5, "tiles = \"moon\"", "classic, sea"),
        (6, "gravity = \"sideways\"", "none, down, up"),
        (7, "seconds = 0", "from 1 to 86400"),
        (8, "hints = -1", "from 0 to 99, or “unlimited”"),
        (9, "bombs = 1.5", "from 0 to 99"),
        (10, "refreshs = 2", "refreshes"),
        (11, "stars = [600, 400]", "the lower first"),
        (11, "stars = [400]", "two and for three"),
    ];
    for (line, wrong, allowed) in cases {
        let mut lines: Vec<&str> = HARBOUR.lines().collect();
        lines[line - 1] = wrong;
        let problem = load(lines.join("\n")).unwrap_err();
        let key = wrong.split(' ').next().unwrap();
        for part in ["my level.toml", &format!("Line {line}:"), key, allowed] {
            assert!(problem.contains(part), "{part} in {problem}");
        }
    }
}

#[test]
fn shapes_are_read_as_people_draw_them() {
    let expected = shaped("\n.##\n##.\n").unwrap();
    for typed in [".##\n    ##.  ", "\n\t. # #\n\n\t# # .\n", "0,1,1\n1,1,0", "_xX\n■■□"] {
        assert_eq!(shaped(typed).as_ref(), Ok(&expected), "{typed}");
    }
    assert_eq!(shaped("\n  # #\n  # #\n").unwrap().len(), 4);
}

#[test]
fn a_shape_that_cannot_be_dealt_says_why() {
    let too_wide = format!("{0}\n{0}", "#".repeat(300));
    let cases = [
        ("##\n#.", "odd number of tiles (3)"),
        ("..\n..", "no tiles"),
        ("", "no tiles"),
        ("###\n#", "Row 2 of the shape has a length of 1"),
        (" ##\n## ", "Row 2 of the shape does not line up"),
        ("##\n#?", "Row 2 of the shape holds “?”"),
        ("####", "from 2 to 24 rows"),
        (&too_wide, "from 2 to 40 columns"),
    ];
    for (rows, cause) in cases {
        let problem = shaped(rows).unwrap_err();
        assert!(problem.contains("Line 2: shape") && problem.contains(cause), "{problem}");
    }
}

#[test]
fn campaign_levels_have_their_own_shape_and_it_stands() {
    let (mut tile_sets, mut shapes, mut gravities) =
        (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for Level { name, tiles, plan } in (1..=CAMPAIGN_LEVELS).map(campaign) {
        let file =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/tile-sets/{tiles}.toml"));
        let set: DocumentMut = fs::read_to_string(file).unwrap().parse().unwrap();
        assert!(set["faces"].as_table().unwrap().len() >= plan.kinds.max(12).into(), "{name}");
        let standing: Vec<Cell> = plan.outline().tiles().map(|(cell, _)| cell).collect();
        assert_eq!(standing, plan.cells(), "{name}");
        assert!(plan.rules.is_timed() && plan.rules.star_scores().is_some(), "{name}");
        let has_new_set = tile_sets.insert(tiles);
        assert!(has_new_set || plan.has_marks(), "{name}");
        assert!(shapes.insert(plan.signs()), "{name}");
        gravities.insert(plan.rules.gravity.name());
    }
    assert_eq!(gravities.len(), 13);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_level_is_refused_or_can_be_played(
        edits in prop::collection::vec((0..16usize, "[#. ]{0,7}|(kinds|rows|stars|hints) ?= ?[-0-9\\[\\],\"]{0,4}|\\PC{0,8}|"), 1..3),
    ) {
        let mut lines: Vec<String> = HARBOUR.lines().map(String::from).collect();
        for (line, text) in edits {
            lines[line] = text;
        }
        if let Ok(level) = Level::parse(&lines.join("\n"), "", &TILE_SETS) {
            let (mut game, line) = start(&level.plan, 0);
            play(&mut game, 0, &line);
            prop_assert_eq!(game.status(), Status::Won);
        }
    }
}

#[test]
fn no_time_limit_may_be_written_as_in_the_settings() {
    let level = load("columns = 4\nrows = 2\nkinds = 2\nseconds = none").unwrap();
    assert!(!level.plan.rules.is_timed());
}

#[test]
fn a_name_is_cleaned_as_it_is_read() {
    let named = |name| load(HARBOUR.replace("Harbour", name)).unwrap().name;
    assert_eq!(named("Har\\u202Ebour\u{2067}"), "Harbour");
    assert_eq!(named("\u{202e}"), "my level");
    let unnamed = HARBOUR.replace("Harbour", "");
    assert_eq!(Level::parse(&unnamed, "a\u{202e}b", &TILE_SETS).unwrap().name, "ab");
}

#[test]
fn every_campaign_level_survives_the_editor_and_its_line() {
    let sets = crate::art::tile_set_keys();
    for level in (1..=CAMPAIGN_LEVELS).map(campaign) {
        let read = line::read(&line::write(level), &sets).unwrap().unwrap();
        assert_eq!((&read.name, &read.tiles), (&level.name, &level.tiles));
        assert_eq!(Sketch::of(&read), Sketch::of(level));
        assert_eq!(deal(&read.plan, 7, 0).board, deal(&level.plan, 7, 0).board);
    }
}

#[test]
fn a_line_is_read_as_a_chat_leaves_it_and_never_misread() {
    let level = Level::parse(HARBOUR, "", &TILE_SETS).unwrap();
    let sent = line::write(&level);
    let read = |text: &str| line::read(text, &TILE_SETS).map(|it| it.map(|it| Sketch::of(&it)));
    let broken = format!("“{}\r\n  {}”", &sent[..40], &sent[40..]);
    for text in [broken, sent.replacen("level1:", " Level1：", 1)] {
        assert_eq!(read(&text), Some(Ok(Sketch::of(&level))));
    }
    for at in "level1:".len()..sent.len() {
        assert_eq!(read(&sent[..at]), Some(Err(line::LineError::Flaw(LineFlaw::Damaged))), "{at}");
        let changed = read(&format!("{}A{}", &sent[..at], &sent[at + 1..])).unwrap();
        assert!(changed.map_or(true, |it| it == Sketch::of(&level)), "{at}");
    }
    for words in ["a", "ab", "abc", "have fun", "好玩吗"] {
        for text in [format!("Level 2: {words}{sent} {words}"), format!("{sent}{words}")] {
            assert_eq!(read(&text), Some(Ok(Sketch::of(&level))), "{text}");
        }
    }
    assert_eq!(read("Level 1: Enjoy"), None);
    let long = sent[..40].to_owned() + &"A".repeat(line::LONGEST_LINE);
    assert_eq!(read(&long), Some(Err(line::LineError::Flaw(LineFlaw::TooLong))));
    let newer = sent.replacen("level1", "level2", 1);
    assert_eq!(read(&newer), Some(Err(line::LineError::Flaw(LineFlaw::NewerVersion))));
    assert_eq!(read("classic-1"), None);
}

#[test]
fn marks_are_drawn_in_the_shape_or_scattered_by_the_seed() {
    let text =
        "kinds = 4\nice = 2\nfuses = 1\ngifts = 3\nshape = \"\"\"\n#S##S#\n#IL#V#\n######\n\"\"\"";
    let plan = Level::parse(text, "", &TILE_SETS).unwrap().plan;
    let board = deal(&plan, 1, 0).board;
    let count = |mark| board.marks().filter(|it| it.1 == mark).count();
    let marks = [Mark::Stone, Mark::Ice, Mark::Lock, Mark::Key, Mark::Veil, Mark::Gift];
    assert_eq!(marks.map(count), [2, 3, 1, 2, 1, 3]);
    assert_eq!(board.marks().filter_map(|it| it.1.fuse()).count(), 1);
    assert_eq!(board.mark(Cell::new(2, 3)), Some(Mark::Lock));
    assert!(Level::parse(&text.replace("ice = 2", "ice = 20"), "", &TILE_SETS).is_err());
}
