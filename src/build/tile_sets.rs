//! Turns the tile sets, backdrops and sliding pictures under `assets/` into the tables that
//! `src/art` includes. Only the emoji that a set names reach the binary.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::GzEncoder;
use toml_edit::{DocumentMut, Item};
use twemoji_assets::svg::SvgTwemojiAsset;

/// Writes `art.rs`. A faulty asset stops the build with its path and the cause.
pub fn generate(root: &Path, out_dir: &Path) {
    let assets = root.join("assets");
    let tables = [
        tile_sets(&assets.join("tile-sets")),
        backdrops(&assets.join("backdrops"), &assets.join("nights")),
        pictures(&assets.join("pictures")),
    ];
    let path = out_dir.join("art.rs");
    fs::write(&path, tables.join("\n")).unwrap_or_else(|error| fail(&path, error));
}

/// Each distinct face drawing with its number, so that sets which share one embed it once.
type Drawings = BTreeMap<String, usize>;

fn tile_sets(folder: &Path) -> String {
    let mut drawings = Drawings::new();
    let mut sets: Vec<_> =
        files(folder, "toml").iter().map(|path| tile_set(path, &mut drawings)).collect();
    sets.sort();
    let mut code = table("TILE_SETS", "TileSet", sets.into_iter().map(|set| set.1));
    for (svg, number) in drawings {
        code += &format!("static FACE_{number}: &[u8] = {};\n", packed(&svg));
    }
    code
}

/// A set's place in lists, and its row of the table.
fn tile_set(path: &Path, drawings: &mut Drawings) -> (i64, String) {
    let set: DocumentMut = read(path).parse().unwrap_or_else(|error| fail(path, error));
    let Some(name) = set.get("name").and_then(Item::as_str) else {
        fail(path, "it needs a name");
    };
    let faces = set.get("faces").and_then(Item::as_table);
    let Some(faces) = faces.filter(|faces| !faces.is_empty()) else {
        fail(path, "it needs a [faces] table");
    };
    let mut face = |(name, source): (&str, &Item)| {
        let next = drawings.len();
        let number = drawings.entry(drawing(path, name, source)).or_insert(next);
        format!("Face {{ name: {name:?}, svg: FACE_{number} }}")
    };
    let faces: Vec<_> = faces.iter().map(&mut face).collect();
    let mut twins = Vec::new();
    for (kind, others) in set.get("twins").and_then(Item::as_table).into_iter().flatten() {
        twins.extend(
            others.as_table().into_iter().flatten().map(|it| format!("({kind} - 1, {})", face(it))),
        );
    }
    let [high_contrast, tall] =
        ["high_contrast", "tall"].map(|key| set.get(key).and_then(Item::as_bool) == Some(true));
    let row = format!(
        "TileSet {{ key: {:?}, name: {name:?}, high_contrast: {high_contrast}, tall: {tall}, faces: &[{}], twins: &[{}] }}",
        key(path),
        faces.join(", "),
        twins.join(", "),
    );
    let order = set.get("order").and_then(Item::as_integer);
    (order.unwrap_or(i64::MAX), row)
}

fn drawing(set: &Path, name: &str, source: &Item) -> String {
    let source = source.as_str().unwrap_or_default();
    if source.ends_with(".svg") {
        return read(&set.with_file_name(source));
    }
    // Keyboards add a variation selector to some emoji that Twemoji files without one.
    let emoji = SvgTwemojiAsset::from_emoji(source)
        .or_else(|| SvgTwemojiAsset::from_emoji(&source.replace('\u{fe0f}', "")));
    match emoji {
        Some(emoji) => String::from(**emoji),
        None => fail(set, format!("{name} is neither an emoji nor an SVG file")),
    }
}

fn backdrops(days: &Path, nights: &Path) -> String {
    println!("cargo::rerun-if-changed={}", nights.display());
    let rows = files(days, "svg").into_iter().map(|day| {
        let night = nights.join(day.file_name().unwrap_or_default());
        let [by_day, by_night] = [&day, &night].map(|path| packed(&read(path)));
        format!("({:?}, [{by_day}, {by_night}])", key(&day))
    });
    table("BACKDROPS", "(&str, [&[u8]; 2])", rows)
}

fn pictures(folder: &Path) -> String {
    let rows = files(folder, "svg").into_iter().map(|path| {
        let (key, svg) = (key(&path), read(&path));
        let name = title(&svg).unwrap_or_else(|| fail(&path, "it needs a <title>"));
        format!("Picture {{ key: {key:?}, name: {name:?}, svg: {} }}", packed(&svg))
    });
    table("PICTURES", "Picture", rows)
}

/// As a literal of gzipped bytes, which resvg reads as it does text.
fn packed(svg: &str) -> String {
    let mut bytes = Vec::new();
    let mut packer = GzEncoder::new(svg.as_bytes(), Compression::best());
    packer.read_to_end(&mut bytes).expect("memory is read without fault");
    format!("b\"{}\"", bytes.escape_ascii())
}

fn title(svg: &str) -> Option<String> {
    let (title, _) = svg.split_once("<title>")?.1.split_once("</title>")?;
    Some(title.trim().replace("&amp;", "&"))
}

fn table(name: &str, row_type: &str, rows: impl Iterator<Item = String>) -> String {
    let rows: String = rows.map(|row| row + ",\n").collect();
    format!("static {name}: &[{row_type}] = &[\n{rows}];\n")
}

/// The folder's files of one type, by name.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut paths: Vec<_> = fs::read_dir(folder)
        .unwrap_or_else(|error| fail(folder, error))
        .map(|entry| entry.unwrap_or_else(|error| fail(folder, error)).path())
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect();
    paths.sort();
    paths
}

fn key(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| fail(path, error))
}

fn fail(path: &Path, cause: impl std::fmt::Display) -> ! {
    panic!("{}: {cause}", path.display())
}
