//! The campaign's level files, which are embedded.

use std::sync::OnceLock;

use crate::formats::level::Level;

pub const CAMPAIGN_LEVELS: u8 = FILES.len() as u8;

/// A level's file is named by its number and its tile set.
macro_rules! files {
    ($($number:literal $tiles:literal),* $(,)?) => {
        [$(($tiles, include_str!(concat!("../../assets/levels/", $number, "-", $tiles, ".toml")))),*]
    };
}

const FILES: [(&str, &str); 18] = files![
    "01" "fruit",
    "02" "farm",
    "03" "sweets",
    "04" "garden",
    "05" "sea",
    "06" "toys",
    "07" "vegetables",
    "08" "sport",
    "09" "birds",
    "10" "music",
    "11" "travel",
    "12" "weather",
    "13" "feast",
    "14" "jungle",
    "15" "wardrobe",
    "16" "workshop",
    "17" "magic",
    "18" "space",
];

/// `level` is from 1 to [`CAMPAIGN_LEVELS`].
pub fn campaign(level: u8) -> &'static Level {
    static LEVELS: [OnceLock<Level>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let index = usize::from(level.clamp(1, CAMPAIGN_LEVELS) - 1);
    LEVELS[index].get_or_init(|| {
        let (tiles, text) = FILES[index];
        Level::parse(text, tiles, &[tiles]).expect("a test reads every embedded level")
    })
}
