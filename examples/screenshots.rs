//! Pictures of the window, drawn without a display.
//!
//! `cargo run --release --example screenshots -- OUT_DIR [FILTER…]` draws every screen, dialog and
//! state in each language, theme and size, as files such as `paused.zh.dark.1920x1080.png`. A
//! filter is one of the parts of that name, or several with commas: `home,paused en 800x560`.
//!
//! `cargo run --release --example screenshots -- --docs` draws the pictures in `docs/images`.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/suite/harness/mod.rs"]
mod harness;

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;

use harness::tour::STOPS;
use harness::{Fixture, Player};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, RgbImage, RgbaImage};
use linkslide::internals::formats::settings::Theme;
use linkslide::internals::i18n::Language;

const THEMES: [(&str, Theme); 2] = [("light", Theme::Light), ("dark", Theme::Dark)];
/// A name, the logical width and height, and the scale factor.
const SIZES: [(&str, u32, u32, u32); 3] = [
    ("800x560", 800, 560, 1),
    ("1920x1080", 1920, 1080, 1),
    ("800x560@2", 800, 560, 2),
];
const DOCS: [&str; 12] = [
    "lobby-full",
    "match",
    "race",
    "home",
    "classic",
    "campaign-level",
    "level-map",
    "editor",
    "coach",
    "session",
    "review-link",
    "leaderboard",
];
const DOCS_QUALITY: u8 = 82;

fn main() -> Result<(), Box<dyn Error>> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [flag] if flag == "--docs" => draw_docs(),
        [folder, filters @ ..] if !folder.starts_with('-') => draw_all(Path::new(folder), filters),
        _ => Err("usage: screenshots OUT_DIR [FILTER…] | screenshots --docs".into()),
    }
}

fn draw_all(folder: &Path, filters: &[String]) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    let is_wanted = |parts: [&str; 4]| {
        (filters.iter()).all(|filter| filter.split(',').any(|part| parts.contains(&part)))
    };
    for (stop, reach) in STOPS {
        for language in Language::all() {
            let mut reached = None;
            for (size, width, height, scale) in SIZES {
                for (shade, theme) in THEMES {
                    let parts = [stop, language.tag(), shade, size];
                    if !is_wanted(parts) {
                        continue;
                    }
                    let player =
                        reached.get_or_insert_with(|| reach(Fixture::new().speaking(language)));
                    player.resize(width, height, scale);
                    player.app(|app| app.options.settings.theme = theme);
                    let path = folder.join(parts.join(".") + ".png");
                    picture(player).save(&path)?;
                    println!("{}", path.display());
                }
            }
        }
    }
    Ok(())
}

fn draw_docs() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images");
    fs::create_dir_all(&folder)?;
    for (stop, reach) in STOPS.iter().filter(|(stop, _)| DOCS.contains(stop)) {
        for language in Language::all() {
            let fixture = Fixture::new().with(|settings| settings.theme = Theme::Light);
            let path = folder.join(format!("{stop}-{}.jpg", language.tag()));
            let encoder = JpegEncoder::new_with_quality(File::create(&path)?, DOCS_QUALITY);
            picture(&reach(fixture.speaking(language))).write_with_encoder(encoder)?;
            println!("{}", path.display());
        }
    }
    Ok(())
}

fn picture(player: &Player) -> RgbImage {
    let pixels = player.snapshot();
    let image = RgbaImage::from_raw(pixels.width(), pixels.height(), pixels.as_bytes().to_vec());
    DynamicImage::from(image.expect("a snapshot holds all its pixels")).into_rgb8()
}
