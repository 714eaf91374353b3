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
        (file, settings, problems.iter().map(ToString::to_string).collect())
    }
}

fn nothing_as_usual() -> Settings {
    let mut settings = Settings {
        language: Language::from_tag("zh"),
        theme: Theme::Dark,
        text_size: 175,
        scenery: "farm",
        tile_set: "own:tiles-0a".into(),
        tile_size: TileSize::Small,
        volume: 0,
        numbers: Numbers::Never,
        picture: "numbers".into(),
        slide_size: Size::new(10, 2),
        difficulty: Difficulty::Insane,
        relax_size: RELAX_SIZES[2],
        sliding: Sliding {
            kind: "marathon",
            boards: 42,
            panel: Panel::Session,
            way: Way::Shortest,
            solve_speed: Speed::Fast,
            colours: Colours::Grids,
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
            ..Sliding::default()
        },
        custom: Custom {
            size: Size::new(40, 24),
            tile_set: "sea".into(),
            gravity: Gravity::ShearVertical,
            seconds: Some(90),
            tools: [Allowance::Unlimited, Allowance::Count(0), Allowance::Count(9)],
            ..Custom::default()
        },
        window: Window {
            width: 1920,
            height: 1080,
            position: Some((-1920, 40)),
            ..Window::default()
        },
        ..Settings::default()
    };
    settings.custom.kinds = 36;
    for row in settings.rows(&[]) {
        if row.control == Control::Switch {
            settings.set(row.key, 1 - row.value, &[]);
        }
    }
    settings
}

fn row(settings: &Settings, key: &str) -> Row {
    let mut rows = settings.rows(&[]).into_iter();
    rows.find(|row| row.key == key).unwrap()
}

#[test]
fn a_missing_file_is_written_whole_with_a_comment_on_each_key() {
    let place = Place(TempDir::new().unwrap());
    let (mut file, settings, problems) = place.load();
    assert!(settings == Settings::default() && problems.is_empty() && !place.path().exists());
    file.save(&settings).unwrap();
    let text = place.text();
    let lines: Vec<&str> = text.lines().collect();
    let commented =
        lines.windows(2).filter(|pair| pair[0].starts_with("# ") && pair[1].contains(" = "));
    // The window has no place yet, so its two keys are left out.
    assert_eq!(commented.count(), settings.rows(&[]).len() - 2, "{text}");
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
    let place = Place::with("# mine\nvolume = 70  # at night\n");
    let (mut file, mut settings, _) = place.load();
    fs::write(place.path(), place.text() + "theme = 'dark' # meanwhile\nfuture = 1\n").unwrap();
    settings.volume = 80;
    file.save(&settings).unwrap();
    assert_eq!(
        place.text(),
        "# mine\nvolume = 80  # at night\ntheme = 'dark' # meanwhile\nfuture = 1\n"
    );
}

#[test]
fn a_wrong_value_is_named_defaulted_and_not_overwritten() {
    let mistakes = [
        ("theme = \"pink\"", "system, light, dark"),
        ("tile_set = \"cats\"", "classic, sea"),
        ("picture = 7", "random, numbers"),
        ("muted = maybe", "true or false"),
        ("slide_size = \"21x2\"", "2x2 to 20x20"),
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
        assert_eq!(settings, Settings { volume: 5, music_volume: 5, ..Settings::default() });
        let [problem] = &problems[..] else { panic!("{problems:?}") };
        assert!(
            problem.contains("settings.toml: Line 2") && problem.contains(allowed),
            "{problem}"
        );

        settings.hover_play = true;
        assert!(file.save(&settings).unwrap_err().to_string().contains("Line 2"));
        assert_eq!(place.text(), text);

        fs::write(place.path(), "volume = 5\n").unwrap();
        file.save(&settings).unwrap();
        assert_eq!(place.load().1, settings);
    }
}

#[test]
fn a_file_from_notepad_and_a_chinese_keyboard_is_read_and_saved() {
    let text = "\u{feff}# 我的设置\r\nTheme＝“DARK”\r\n\r\nSlide-Size = ５×３\r\n[Custom]\r\nRows\u{3000}=\u{3000}１０ # 行\r\n";
    let place = Place::with(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    let (mut file, mut settings, problems) = place.load();
    assert_eq!(problems, [""; 0]);
    assert_eq!((settings.theme, settings.slide_size), (Theme::Dark, Size::new(5, 3)));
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
    for (bytes, cause) in
        [(b"# \xc9\xe8\xd6\xc3\n".to_vec(), "UTF-8"), (vec![b'\n'; 2 << 20], "1 MB")]
    {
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
        let Window { width, full_screen, .. } = settings.window;
        assert_eq!((width, full_screen), (900, false));
        assert_eq!((settings.window.position, problems.len()), (position, mistakes), "{keys}");
    }
}

/// A key is its field's name, so renaming the field would lose what players have chosen.
#[test]
fn the_released_keys_remain() {
    let released = "language theme tile_set scenery text_size simple_look tile_size high_contrast \
        reduced_motion volume muted pause_when_away arrows_move_gap hover_play numbers picture \
        slide_size difficulty relax_size relax_falling rules_seen sliding.kind sliding.boards \
        sliding.panel sliding.way sliding.solve_speed sliding.colours sliding.animation keys.up \
        keys.down keys.left keys.right keys.next keys.solve keys.peek keys.coach custom.columns \
        custom.rows custom.kinds custom.tile_set custom.gravity custom.seconds custom.hints \
        custom.bombs custom.refreshes window.width window.height window.x window.y \
        window.maximized window.full_screen";
    let rows = Settings::default().rows(&[]);
    for key in released.split(' ') {
        assert_eq!(rows.iter().filter(|row| row.key == key).count(), 1, "{key}");
    }
}

#[test]
fn every_labelled_row_takes_its_least_and_its_most_and_the_file_keeps_them() {
    let rows = Settings::default().rows(&[]);
    for shown in rows.iter().filter(|row| row.label.is_some()) {
        let key = shown.key;
        assert!(shown.least < shown.most, "{key}");
        if shown.control == Control::Choice {
            assert_eq!(shown.choices.len() as i64, shown.most + 1, "{key}");
        }
        for value in [shown.least, shown.most] {
            let place = Place::with("");
            let (mut file, mut settings, _) = place.load();
            settings.set(key, value, &[]);
            file.save(&settings).unwrap();
            assert_eq!(row(&place.load().1, key).value, value, "{key}");
        }
    }
}

#[test]
fn no_two_rows_have_one_place() {
    let rows = Settings::default().rows(&[]);
    let places: Vec<_> = rows.iter().filter_map(|row| row.place).collect();
    assert!(places.is_sorted_by(|one, next| one < next), "{places:?}");
}

#[test]
fn a_number_out_of_range_is_clamped_and_a_choice_is_ignored() {
    let (mut settings, sets) = (Settings::default(), ["sea".into(), "own:tiles-0a".into()]);
    for (key, value) in [
        ("text_size", 999),
        ("volume", -3),
        ("theme", 3),
        ("tile_size", -1),
        ("tile_set", 1),
        ("custom.tile_set", 2),
        ("custom.hints", -7),
        ("custom.bombs", 1000),
        ("no such key", 1),
    ] {
        settings.set(key, value, &sets);
    }
    let mut expected = Settings {
        text_size: 200,
        volume: 0,
        tile_set: "own:tiles-0a".into(),
        ..Settings::default()
    };
    expected.custom.tools[..2].copy_from_slice(&[Allowance::Unlimited, Allowance::Count(99)]);
    assert_eq!(settings, expected);
}

#[test]
fn kinds_never_exceed_half_the_cells() {
    let mut settings = Settings::default();
    for (key, value, kinds, most) in [
        ("custom.rows", 3, 18, 18),
        ("custom.columns", 5, 7, 7),
        ("custom.kinds", 30, 7, 7),
        ("custom.rows", 24, 7, 36),
    ] {
        settings.set(key, value, &[]);
        let row = row(&settings, "custom.kinds");
        assert_eq!((row.value, row.most), (kinds, most), "{key} = {value}");
    }
}

#[test]
fn the_sound_and_the_window_are_common_to_all() {
    let (mut settings, other) = (Settings::default(), nothing_as_usual());
    settings.take_common(&other);
    assert_eq!((settings.volume, settings.muted), (0, true));
    assert_eq!((settings.window, settings.theme), (other.window, Theme::System));

    let place = Place::with("");
    let (file, ..) = place.load();
    settings.hover_play = true;
    assert_eq!(file.changed_keys(&settings), ["hover_play"]);
}

#[test]
fn music_starts_no_louder_than_the_sounds_and_then_keeps_its_own_volume() {
    let place = Place::with("volume = 10\n");
    let (mut file, settings, _) = place.load();
    assert_eq!(settings.music_volume, 10);
    file.save(&Settings { volume: 90, ..settings }).unwrap();
    assert_eq!(place.load().1.music_volume, 10);
}
