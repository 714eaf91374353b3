//! Pictures of the window, drawn without a display.
//!
//! `cargo run --release --example screenshots -- OUT_DIR [FILTER…]` draws every screen, dialog and
//! state in each language, theme and size, as files such as `paused.zh.dark.1920x1080.png`. A
//! filter is one of the parts of that name, or several with commas: `home,paused en 800x560`.
//!
//! `cargo run --release --example screenshots -- --docs` draws the pictures in `docs/images`. Its
//! animation needs ImageMagick's `convert`.
//!
//! `cargo run --release --example screenshots -- --effects OUT_DIR` draws each effect as a strip of frames.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/suite/harness/mod.rs"]
mod harness;

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use harness::effects::{EFFECTS, ENDINGS};
use harness::households::veteran;
use harness::tour::stops;
use harness::{Fixture, Player};
use image::codecs::jpeg::JpegEncoder;
use image::{RgbImage, imageops};
use linkslide::internals::formats::settings::Theme;
use linkslide::internals::i18n::Language;
use linkslide::internals::rules::link::Pair;
use slint::platform::Key;

const THEMES: [(&str, Theme); 2] = [("light", Theme::Light), ("dark", Theme::Dark)];
/// A name, the logical width and height, the scale factor and the text size.
const SIZES: [(&str, u32, u32, u32, u8); 4] = [
    ("800x560", 800, 560, 1, 100),
    ("1920x1080", 1920, 1080, 1, 100),
    ("800x560@2", 800, 560, 2, 100),
    ("large-text", 1600, 1080, 1, 200),
];
const DOCS: [&str; 14] = [
    "lobby-full",
    "match",
    "together",
    "journey",
    "home",
    "daily",
    "achievements",
    "campaign-level",
    "level-map",
    "editor",
    "coach",
    "session",
    "review-link",
    "family",
];
const DOCS_QUALITY: u8 = 82;

fn main() -> Result<(), Box<dyn Error>> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [flag] if flag == "--docs" => draw_docs(),
        [flag, folder] if flag == "--effects" => draw_effects(Path::new(folder)),
[folder, filters @ ..] if !folder.starts_with('-') => draw_all(Path::new(folder), filters),
        _ => Err("usage: screenshots OUT_DIR [FILTER…] | screenshots --docs | screenshots --effects OUT_DIR".into()),
    }
}

fn draw_all(folder: &Path, filters: &[String]) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    let is_wanted = |parts: [&str; 4]| {
        filters.iter().all(|filter| filter.split(',').any(|part| parts.contains(&part)))
    };
    for (stop, reach) in stops() {
        for language in Language::all() {
            let mut reached = None;
            for (size, width, height, scale, text_size) in SIZES {
                for (shade, theme) in THEMES {
                    let parts = [stop, language.tag(), shade, size];
                    if !is_wanted(parts) {
                        continue;
                    }
                    let player =
                        reached.get_or_insert_with(|| reach(Fixture::new().speaking(language)));
                    player.resize(width, height, scale);
                    player.app(|app| app.services.options.settings.theme = theme);
                    player.app(|app| app.services.options.settings.text_size = text_size);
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
    for (stop, reach) in stops().filter(|(stop, _)| DOCS.contains(stop)) {
        for language in Language::all() {
            let fixture = Fixture::new().with(|settings| settings.theme = Theme::Light);
            let path = folder.join(format!("{stop}-{}.jpg", language.tag()));
            let encoder = JpegEncoder::new_with_quality(File::create(&path)?, DOCS_QUALITY);
            picture(&reach(fixture.speaking(language))).write_with_encoder(encoder)?;
            println!("{}", path.display());
        }
    }
    Language::all().try_for_each(|language| {
        film(&folder.join(format!("play-{}.gif", language.tag())), language)
    })
}

/// A few seconds of a level, with a combo and a bomb.
fn film(path: &Path, language: Language) -> Result<(), Box<dyn Error>> {
    const FRAME_MS: u64 = 50;
    let fixture = veteran(Fixture::new().with(|settings| settings.theme = Theme::Light));
    let (player, frames) =
        (fixture.speaking(language).play("campaign-05-42"), tempfile::tempdir()?);
    let mut files = Vec::new();
    let mut shoot = |ms: u64| {
        (0..ms / FRAME_MS).try_for_each(|_| {
            files.push(frames.path().join(format!("{}.bmp", files.len())));
            let saved = picture(&player).save(&files[files.len() - 1]);
            player.wait(FRAME_MS);
            saved
        })
    };
    player.resize(800, 560, 1);
    player.play_well(6, 3500);
    player.wait(3500);
    for _ in 0..5 {
        let board = player.board();
        let length = |pair: &Pair| {
            pair.from.row.abs_diff(pair.to.row) + pair.from.column.abs_diff(pair.to.column)
        };
        let pair = board.pairs().into_iter().max_by_key(length).ok_or("no pair is left")?;
        player.click_cell(pair.from);
        shoot(300)?;
        player.click_cell(pair.to);
        shoot(650)?;
    }
    player.press(Key::F4);
    shoot(1000)?;
    let mut convert = Command::new("convert");
    convert.args(["-delay", &(FRAME_MS / 10).to_string()]).args(&files);
    let status = convert.args(["+dither", "+remap", "-layers", "Optimize"]).arg(path).status()?;
    status.success().then_some(()).ok_or("convert failed".into())
}

fn draw_effects(folder: &Path) -> Result<(), Box<dyn Error>> {
    const FRAMES: u32 = 6;
    fs::create_dir_all(folder)?;
    for (stops, frame_ms) in [(EFFECTS, 70), (ENDINGS, 450)] {
        for (name, reach) in stops {
            let (player, mut strip) = (reach(Fixture::new()), RgbImage::new(800 * FRAMES, 560));
            player.resize(800, 560, 1);
            picture(&player);
            for frame in 0..FRAMES {
                player.wait(frame_ms);
                imageops::replace(&mut strip, &picture(&player), (800 * frame).into(), 0);
            }
            strip.save(folder.join(format!("{name}.png")))?;
        }
    }
    Ok(())
}

fn picture(player: &Player) -> RgbImage {
    let pixels = player.snapshot();
    let image = RgbImage::from_raw(pixels.width(), pixels.height(), pixels.as_bytes().to_vec());
    image.expect("a snapshot holds all its pixels")
}
