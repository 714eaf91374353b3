//! The program's own typeface draws all that it says, with no help from the system's fonts.

use std::collections::BTreeSet;
use std::fs;

use skrifa::prelude::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider};

fn fonts() -> [FontRef<'static>; 2] {
    let files: [&[u8]; 2] = [
        include_bytes!("../../assets/fonts/regular.ttf"),
        include_bytes!("../../assets/fonts/bold.ttf"),
    ];
    files.map(|file| FontRef::new(file).unwrap())
}

fn assert_drawn(text: &str) {
    for font in fonts() {
        let glyphs = font.charmap();
        let is_missing = |&c: &char| !c.is_control() && glyphs.map(c).is_none();
        let missing: BTreeSet<_> = text.chars().filter(is_missing).collect();
        assert!(missing.is_empty(), "packaging/make-fonts.py must add {missing:?}");
    }
}

/// As a share of the font's size.
fn width(font: &FontRef, character: char) -> f32 {
    let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
    let glyph = font.charmap().map(character).unwrap();
    metrics.advance_width(glyph).unwrap() / f32::from(font.head().unwrap().units_per_em())
}

/// The tests of the translations hold that a catalogue has all of the English as its keys.
#[test]
fn the_english_and_every_translation_are_drawn() {
    let mut text = String::new();
    for folder in fs::read_dir("ui/translations").unwrap() {
        let path = folder.unwrap().path().join("LC_MESSAGES/linkslide-ui.po");
        for entry in rspolib::pofile(path.as_path()).unwrap().entries {
            text += &entry.msgid;
            text.extend(entry.msgid_plural.into_iter().chain(entry.msgstr));
            text.extend(entry.msgstr_plural);
        }
    }
    assert!(text.contains("Hint") && text.contains("提示"));
    assert_drawn(&text);
}

#[test]
fn signs_and_names_in_other_alphabets_are_drawn() {
    assert_drawn(&(' '..='ÿ').collect::<String>());
    assert_drawn("× − … – — · • ● ⌘ ⇧ ← ↑ → ↓ ★ ☆ ✓ ‘’ “” Nguyễn Lǚ Ωμεγα Алёна");
}

#[test]
fn every_ideograph_of_gb2312_is_drawn() {
    let codes = (0xb0..=0xf7).flat_map(|row| (0xa1..=0xfe).flat_map(move |cell| [row, cell]));
    let codes: Vec<u8> = codes.collect();
    let (text, _) = encoding_rs::GBK.decode_without_bom_handling(&codes);
    let ideographs: String = text.matches(char::is_alphabetic).collect();
    assert_eq!(ideographs.chars().count(), 6763);
    assert_drawn(&ideographs);
}

#[test]
fn the_two_weights_are_one_family() {
    for (font, weight) in fonts().iter().zip([400.0, 700.0]) {
        let family = font.localized_strings(StringId::FAMILY_NAME);
        let names: Vec<_> = family.map(|name| name.to_string()).collect();
        assert_eq!(names, ["Linkslide Sans"]);
        assert_eq!(font.attributes().weight.value(), weight);
    }
}

#[test]
fn digits_are_of_one_width_so_that_clocks_hold_still() {
    for font in fonts() {
        for digit in '1'..='9' {
            assert_eq!(width(&font, digit), width(&font, '0'), "{digit}");
        }
    }
}

#[test]
fn english_punctuation_is_narrower_than_an_ideograph() {
    for font in fonts() {
        for sign in "‘’“”·•×".chars() {
            assert!(width(&font, sign) < 0.6, "{sign}");
        }
        assert!(width(&font, '…') < 3.0 * width(&font, '.'));
        assert_eq!(width(&font, '，'), width(&font, '连'));
    }
}

#[test]
fn a_line_is_1_3_high_with_its_capitals_in_the_middle() {
    for font in fonts() {
        let line = font.metrics(Size::new(100.0), LocationRef::default());
        assert!((line.ascent - line.descent + line.leading - 130.0).abs() < 0.1);
        let above = line.ascent - line.cap_height.unwrap();
        assert!((above + line.descent).abs() < 2.0, "{line:?}");
    }
}
