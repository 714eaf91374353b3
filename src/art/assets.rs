//! The embedded drawings. The build script makes their tables from the files under `assets/`.

const DEFAULT_SET: &str = "classic";

pub(super) const ICON: &str = include_str!("../../assets/icon.svg");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileSet {
    pub key: &'static str,
    /// In English.
    pub name: &'static str,
    /// Its tiles are white with a dark edge, in either theme.
    pub(super) high_contrast: bool,
    /// Its tiles are upright, and its faces are three wide by four high.
    pub(super) tall: bool,
    pub(super) faces: &'static [Face],
    /// Other faces for some of its kinds, which are counted from 0.
    pub(super) twins: &'static [(usize, Face)],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Face {
    pub name: &'static str,
    pub svg: &'static [u8],
}

/// A scene for the sliding puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    pub key: &'static str,
    /// In English.
    pub name: &'static str,
    pub(super) svg: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/art.rs"));

/// The built-in sets, the default first.
pub fn tile_sets() -> &'static [TileSet] {
    TILE_SETS
}

pub fn tile_set_keys() -> Vec<&'static str> {
    tile_sets().iter().map(|set| set.key).collect()
}

pub fn pictures() -> &'static [Picture] {
    PICTURES
}

/// The set with this key, or else the default.
pub(super) fn tile_set(key: &str) -> &'static TileSet {
    let find = |key| TILE_SETS.iter().find(|set| set.key == key);
    find(key).or_else(|| find(DEFAULT_SET)).expect("the default tile set is embedded")
}

/// What fills up a short set: the default's faces, then the other sets' should those run out.
pub(super) fn spare_faces() -> impl Iterator<Item = &'static Face> {
    let others = TILE_SETS.iter().filter(|set| !set.high_contrast && !set.tall);
    let others = others.filter(|set| set.key != DEFAULT_SET);
    std::iter::once(tile_set(DEFAULT_SET)).chain(others).flat_map(|set| set.faces)
}

pub(super) fn backdrop(key: &str, by_night: bool) -> Option<&'static [u8]> {
    let found = BACKDROPS.iter().find(|backdrop| backdrop.0 == key);
    found.map(|(_, drawings)| drawings[usize::from(by_night)])
}

/// The tile sets that have scenery of their own.
pub fn scenic_sets() -> impl Iterator<Item = &'static TileSet> + Clone {
    TILE_SETS.iter().filter(|set| backdrop(set.key, false).is_some())
}

pub(super) fn face(name: &str) -> Option<&'static Face> {
    spare_faces().find(|face| face.name == name)
}
