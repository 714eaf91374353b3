use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::i18n::Language;
use crate::rules::Size;
use crate::rules::link::{Allowance, Difficulty, Gravity, RELAX_SIZES};

struct Place(TempDir);

impl Place {
    fn with(contents: impl AsRef<[u8]>) -> Self {
        let place = Self(TempDir::new().unwrap());
        fs::write(place.path(), contents).unwrap();
        place
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("settings.toml")
    }

    fn text(&self) -> String {
        fs::read_to_string(self.path()).unwrap()
    }

    fn load(&self) -> (SettingsFile, Settings, Vec<String>) {
        let (file, settings, problems) = SettingsFile::load(self.path(), &["classic", "sea"]);
        (
            file,
            settings,
            problems.iter().map(ToString::to_string).collect(),
        )
    }
}

fn nothing_as_usual() -> Settings {
    Settings {
        language: Language::from_tag("zh"),
        theme: Theme::Dark,
        text_size: 175,
        simple_look: true,
        scenery: "farm",
        tile_set: "own:tiles-0a".into(),
        tile_size: TileSize::Small,
        high_contrast: true,
        reduced_motion: true,
        volume: 0,
        muted: true,
        pause_when_away: false,
        arrows_move_gap: true,
        hover_play: true,
        numbers: Numbers::Never,
        picture: "numbers".into(),
        slide_size: Size::new(10, 2),
        difficulty: Difficulty::Insane,
        relax_size: RELAX_SIZES[2],
        relax_falling: true,
        rules_seen: true,
        sliding: Sliding {
            kind: "marathon",
            boards: 42,
            panel: Panel::Session,
            way: Way::Shortest,
            solve_speed: Speed::Fast,
            colours: Colours::Grids,
            animation: false,
            keys: Bindings([
                Some('i'),
                Some('k'),
                Some('j'),
                Some('l'),
                Some(' '),
                None,
                Some('1'),
                Some('q'),
            ]),
        },
        custom: Custom {
            size: Size::new(40, 24),
            kinds: 36,
            tile_set: "sea".into(),
            gravity: Gravity::ShearVertical,
            seconds: Some(90),
            tools: [
                Allowance::Unlimited,
                Allowance::Count(0),
                Allowance::Count(9),
            ],
        },
        window: Window {
            width: 1920,
            height: 1080,
            position: Some((-1920, 40)),
            maximized: true,
            full_screen: true,
        },
    }
}

#[test]
fn a_missing_file_is_written_whole_with_a_comment_on_each_key() {
    let place = Place(TempDir::new().unwrap());
    let (mut file, settings, problems) = place.load();
    assert!(settings == Settings::default() && problems.is_empty() && !place.path().exists());
    file.save(&settings).unwrap();
    let text = place.text();
    let lines: Vec<&str> = text.lines().collect();
    let commented = lines
        .windows(2)
        .filter(|pair| pair[0].starts_with("# ") && pair[1].contains(" = "));
    assert_eq!(commented.count(), 49, "{text}");
    assert_eq!(place.load().1, settings);
}

#[test]
fn every_setting_is_saved_and_changed_back() {
    let place = Place::with("");
    let (mut file, ..) = place.load();
    for settings in [nothing_as_usual(), Settings::default()] {
        file.save(&settings).unwrap();
        let (_, loaded, problems) = place.load();
        assert_eq!((loaded, problems), (settings, vec![]));
    }
}

#[test]
fn saving_changes_one_value_and_keeps_comments_and_later_edits() {
    let place = Place::with("# mine\nvolume = 10  # at night\n");
    let (mut file, mut settings, _) = place.load();
    fs::write(
        place.path(),
        place.text() + "theme = 'dark' # meanwhile\nfuture = 1\n",
    )
    .unwrap();
    settings.volume = 20;
    file.save(&settings).unwrap();
    assert_eq!(
        place.text(),
        "# mine\nvolume = 20  # at night\ntheme = 'dark' # meanwhile\nfuture = 1\n"
    );
}

#[test]
fn a_wrong_value_is_named_defaulted_and_not_overwritten() {
    let mistakes = [
        ("theme = \"pink\"", "system, light, dark"),
        ("tile_set = \"cats\"", "classic, sea"),
        ("picture = 7", "random, numbers"),
        ("muted = maybe", "true or false"),
        ("slide_size = \"11x2\"", "2x2 to 10x10"),
        ("relax_size = \"4x4\"", "14x6, 16x9, 18x8, 24x12"),
        ("custom.rows = 25", "2 to 24"),
        ("custom.seconds = -1", "or none"),
        ("custom.hints = [1]", "or unlimited"),
        ("volume = 2", "set twice"),
        ("what is this", "key = value"),
    ];
    for (line, allowed) in mistakes {
        let text = format!("volume = 5\n{line}\n");
        let place = Place::with(&text);
        let (mut file, mut settings, problems) = place.load();
        assert_eq!(
            settings,
            Settings {
                volume: 5,
                ..Settings::default()
            }
        );
        let [problem] = &problems[..] else {
            panic!("{problems:?}")
        };
        assert!(
            problem.contains("settings.toml: Line 2") && problem.contains(allowed),
            "{problem}"
        );

        settings.hover_play = true;
        assert!(
            file.save(&settings)
                .unwrap_err()
                .to_string()
                .contains("Line 2")
        );
        assert_eq!(place.text(), text);

        fs::write(place.path(), "volume = 5\n").unwrap();
        file.save(&settings).unwrap();
        assert_eq!(place.load().1, settings);
    }
}

#[test]
fn a_file_from_notepad_and_a_chinese_keyboard_is_read_and_saved() {
    let text = "\u{feff}# 我的设置\r\nTheme＝“DARK”\r\n\r\nSlide-Size = ５×３\r\n[Custom]\r\nRows\u{3000}=\u{3000}１０ # 行\r\n";
    let place = Place::with(
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>(),
    );
    let (mut file, mut settings, problems) = place.load();
    assert_eq!(problems, [""; 0]);
    assert_eq!(
        (settings.theme, settings.slide_size),
        (Theme::Dark, Size::new(5, 3))
    );
    assert_eq!(settings.custom.size.rows, 10);
    settings.custom.size.rows = 6;
    file.save(&settings).unwrap();
    assert!(
        place.text().starts_with("\u{feff}# 我的设置\r\n") && place.text().ends_with("6 # 行\r\n")
    );
    assert_eq!(place.load().1, settings);
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone() {
    for (bytes, cause) in [
        (b"# \xc9\xe8\xd6\xc3\n".to_vec(), "UTF-8"),
        (vec![b'\n'; 2 << 20], "1 MB"),
    ] {
        let place = Place::with(&bytes);
        let (mut file, settings, problems) = place.load();
        assert!(settings == Settings::default() && problems[0].contains(cause));
        assert!(file.save(&nothing_as_usual()).is_err());
        assert_eq!(fs::read(place.path()).unwrap(), bytes);
    }
}

#[test]
fn the_windows_place_is_optional_and_needs_both_keys() {
    for (keys, position, mistakes) in [
        ("", None, 0),
        ("x = -1920\ny = 0", Some((-1920, 0)), 0),
        ("X = －８\ny = -8.0", Some((-8, -8)), 0),
        ("x = 5", None, 0),
        ("y = 5", None, 0),
        ("x = left\ny = 5", None, 1),
        ("x = 5\ny = 99999999999", None, 1),
    ] {
        let (_, settings, problems) = Place::with(format!("[window]\nwidth = 900\n{keys}")).load();
        let Window {
            width, full_screen, ..
        } = settings.window;
        assert_eq!((width, full_screen), (900, false));
        assert_eq!(
            (settings.window.position, problems.len()),
            (position, mistakes),
            "{keys}"
        );
    }
}
