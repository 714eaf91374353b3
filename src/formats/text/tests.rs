use std::fs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use super::*;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn complaint<T: std::fmt::Debug>(result: Result<T, impl ToString>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn every_way_that_notepad_saves_gives_the_same_text() {
    let text = "猫 1\n狗 2\n";
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let files = [
        windows.clone().into_bytes(),
        marked.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    for bytes in files {
        assert_eq!(decode(&bytes).unwrap(), text);
    }
}

#[test]
fn a_code_fence_is_dropped_and_no_line_moves() {
    assert_eq!(decode(b"\n```toml\r\na = 1\r\n```\r\n").unwrap(), "\n\na = 1\n");
}

#[test]
fn an_excerpt_is_short_composed_and_free_of_control_codes() {
    assert_eq!(excerpt(" e\u{301}\u{1b}[2J "), "é [2J");
    assert_eq!(excerpt(&"猫".repeat(99)), "猫".repeat(40) + "…");
}

#[test]
fn another_encoding_says_where_and_how_to_save() {
    let why = complaint(decode(b"1 2\n\xc3\xa8 \xb9\xb7\n"));
    assert!(why.starts_with("Line 2") && why.contains("GBK") && why.contains("UTF-8"));
    assert!(complaint(decode(b"PK\x03\x04\x14\0\x06\0")).contains("not plain text"));
}

#[test]
fn a_form_is_read_however_it_is_typed() {
    let spellings = [
        "name = \"港，湾\"\nway = \"split-vertical\"\non = true\n[size]\nrows = 12\nstars = [4, 6]",
        "NAME = 港，湾\n\nWay = Split_Vertical # bare\nOn = YES\n[Size]\nRows = \"12\"\nstars = 4, 6",
        "name＝“港，湾”\nway\u{3000}=\u{3000}‘split vertical’\non = ＴＲＵＥ\n【size】\nrows＝１２\nstars＝［４，６］",
        "name = '港，湾'\nway = 'SPLIT-VERTICAL'\non = 1\nsize = { rows = 12.0, stars = [4, 6,] }",
    ];
    for text in spellings {
        let form = Form::parse(text).unwrap();
        assert_eq!(form.text("name"), Ok(Some("港，湾".into())), "{text}");
        assert_eq!(form.choice("way", &["none", "split-vertical"]), Ok(Some(1)));
        assert_eq!(form.flag("on"), Ok(Some(true)));
        assert_eq!(form.number("size.rows", 2..=24), Ok(Some(12)));
        assert_eq!(form.numbers("size.stars", 0..=9), Ok(Some(vec![4, 6])));
        assert_eq!(form.number("absent", 0..=1), Ok(None));
    }
}

#[test]
fn a_form_names_the_line_the_key_and_what_is_allowed() {
    let form = Form::parse("# top\nrows = 99\nkinds = 4.000\n\ncolour = 1").unwrap();
    assert_eq!(
        complaint(form.number("rows", 2..=24)),
        "Line 2: rows cannot be “99”. It must be a whole number from 2 to 24."
    );
    assert!(complaint(form.number("kinds", 1..=9999)).starts_with("Line 3"));
    let unknown = form.unknown_keys(&["rows", "kinds"]);
    assert!(unknown.len() == 1 && unknown[0].to_string().starts_with("Line 5"));
    for twice in ["a = 1\na = 2", "a = 1\nA = 2"] {
        assert!(complaint(Form::parse(twice)).contains("Line 2"), "{twice}");
    }
}

#[test]
fn salvage_keeps_the_good_lines() {
    let (form, problems) = Form::salvage("a = 1\nnonsense\nb = \"open\nc = 3");
    assert_eq!((form.line("a"), form.line("b"), form.line("c")), (Some(1), None, Some(4)));
    assert_eq!(problems.len(), 2);
}

#[test]
fn amending_keeps_comments_and_the_spelling_of_keys() {
    let change =
        |key, value: i64| Amendment { key, value: Some(value.into()), comment: "new".into() };
    let changes = [
        change("volume", 5),
        change("custom.rows", 6),
        change("custom.kinds", 7),
        change("window.width", 8),
    ];
    let amended = amend("# mine\nVolume  = 1 # quiet\n\n[Custom] # game\nROWS = 2\n", changes);
    assert_eq!(
        amended.unwrap(),
        "# mine\nVolume  = 5 # quiet\n\n[Custom] # game\nROWS = 6\n\n# new\nkinds = 7\n\n[window]\n# new\nwidth = 8\n"
    );
    for text in ["custom = { rows = 2 }", "custom.rows = 2", "\"custom.rows\" = 2"] {
        let amended = amend(text, [change("custom.rows", 6), change("custom.kinds", 7)]).unwrap();
        let form = Form::parse(&amended).unwrap();
        assert_eq!(form.number("custom.rows", 0..=9), Ok(Some(6)));
        assert_eq!(form.number("custom.kinds", 0..=9), Ok(Some(7)));
    }
    assert_eq!(amend("custom = 1", [change("custom.rows", 6)]), None);
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("board.txt");
    assert!(complaint(read(&path, LIMIT)).contains("no such file"));
    assert!(complaint(read(folder.path(), LIMIT)).contains("a folder"));
    fs::write(&path, vec![b' '; LIMIT as usize]).unwrap();
    assert_eq!(read_bytes(&path, LIMIT).unwrap().len() as u64, LIMIT);
    fs::write(&path, vec![b' '; LIMIT as usize + 1]).unwrap();
    assert!(complaint(read(&path, LIMIT)).contains("1 MB"));
}

#[test]
fn writing_makes_the_folder_leaves_no_draft_and_respects_read_only() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("new/file");
    write_atomically(&path, b"one").unwrap();
    write_atomically(&path, b"two").unwrap();
    assert_eq!(fs::read_dir(folder.path().join("new")).unwrap().count(), 1);
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(write_atomically(&path, b"three").is_err());
    assert_eq!(fs::read(&path).unwrap(), b"two");
}

#[test]
fn endless_nesting_is_refused() {
    for opening in ["a = [", "a = {b = ", "a."] {
        assert!(Form::parse(&opening.repeat(20_000)).is_err());
    }
    assert!(Form::parse(&format!("a = {}", "[".repeat(100_000))).is_err());
    assert!(Form::parse(&format!("{}a = 1", "a.".repeat(100_000))).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_give_clean_text_or_a_message(bytes: Vec<u8>) {
        if let Ok(text) = decode(&bytes) {
            prop_assert_eq!(text.find(['\r', '\0']), None);
        }
    }

    #[test]
    fn no_text_panics_or_shifts_a_line(text in "[ab1=＝\"'“”‘＂\\[\\]【{},，.#\\\\ \t\n\n\u{3000}\u{200b}\u{b}猫/-]{0,30}") {
        prop_assert_eq!(tidy::tidy(&text).matches('\n').count(), text.matches('\n').count());
        let (_, problems) = Form::salvage(&text);
        prop_assert_eq!(problems.is_empty(), Form::parse(&text).is_ok());
    }
}

#[test]
fn utf16_with_no_mark_is_refused_with_the_way_to_save_it() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert!(complaint(decode(&utf16("一 一\n二 二", order))).contains("encoding UTF-8"));
    }
}

#[test]
fn a_long_run_of_odd_blanks_is_not_read_as_many_values() {
    let text = format!("name = {}\n", "\u{c}".repeat(200_000));
    assert!(complaint(Form::parse(&text)).starts_with("Line 1"));
}

#[test]
fn what_hides_or_turns_text_around_is_dropped_and_real_spelling_stays() {
    let hidden = "\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}\u{2066}\u{2067}\u{2068}\u{2069}\
                  \u{200b}\u{200e}\u{200f}\u{61c}\u{ad}\u{3164}\u{206e}\u{feff}";
    assert_eq!(excerpt(&format!("{hidden} a{hidden}b\u{2028}c {hidden}")), "ab c");
    assert_eq!(clean(&format!("a{hidden}\nb")), "a b");
    let flag = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
    let family = "👨\u{200d}👩\u{200d}👧";
    for name in [flag, family, "1\u{fe0f}\u{20e3}", "می\u{200c}روم", "שלום", "हिन्दी", "葛\u{e0100}"]
    {
        assert_eq!((clean(name), excerpt(name)), (name.into(), name.into()));
    }
    assert_eq!(excerpt(&family.repeat(41)), family.repeat(40) + "…");
    assert!(excerpt(&format!("x{}", "\u{301}".repeat(9999))).len() < 1000);
    let why = complaint(read("gnp.\u{202e}toml".as_ref(), LIMIT));
    assert!(why.starts_with("gnp.toml cannot be read"), "{why}");
}

#[test]
fn only_a_regular_file_is_one_that_cannot_keep_its_reader_waiting() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("level.toml");
    assert!(complaint(require_regular_file(&path)).contains("no such file"));
    assert!(complaint(require_regular_file(folder.path())).contains("a folder"));
    assert!(complaint(require_regular_file("-".as_ref())).contains("a pipe"));
    fs::write(&path, "").unwrap();
    assert!(require_regular_file(&path).is_ok());
    #[cfg(unix)]
    {
        let pipe = folder.path().join("pipe.toml");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        assert!(complaint(require_regular_file(&pipe)).contains("a pipe"));
        let (_, _, problems) = crate::formats::settings::SettingsFile::load(pipe, &[]);
        assert!(problems[0].to_string().contains("a pipe"));
    }
}

#[test]
fn writing_over_a_folder_is_refused_and_leaves_no_draft() {
    let folder = TempDir::new().unwrap();
    let inner = folder.path().join("inner");
    fs::create_dir(&inner).unwrap();
    assert!(write_atomically(&inner, b"one").is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn writing_goes_through_a_link_and_keeps_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = TempDir::new().unwrap();
    let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
    fs::write(&file, "one").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    write_atomically(&link, b"two").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&file).unwrap(), b"two");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}
