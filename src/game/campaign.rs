//! The campaign's level files, which are embedded.

use std::sync::OnceLock;

use crate::formats::level::Level;
use crate::i18n::{Message, msg};
use crate::rules::Millis;

pub const CAMPAIGN_LEVELS: u8 = FILES.len() as u8;
const PAR_FOR_A_PAIR: Millis = 2_500;

/// A level's file is named by its number and its tile set.
macro_rules! files {
    ($($number:literal $tiles:literal),* $(,)?) => {
        [$(($tiles, include_str!(concat!("../../assets/levels/", $number, "-", $tiles, ".toml")))),*]
    };
}

const FILES: [(&str, &str); 90] = files![
    "01" "fruit", "02" "farm", "03" "sweets", "04" "garden", "05" "sea", "06" "toys",
    "07" "vegetables", "08" "sport", "09" "birds", "10" "music", "11" "travel", "12" "weather",
    "13" "feast", "14" "jungle", "15" "wardrobe", "16" "workshop", "17" "magic", "18" "space",
    "19" "garden", "20" "magic", "21" "sea", "22" "travel", "23" "toys", "24" "garden",
    "25" "vegetables", "26" "jungle", "27" "travel", "28" "toys", "29" "sweets", "30" "birds",
    "31" "workshop", "32" "toys", "33" "travel", "34" "sea", "35" "garden", "36" "feast",
    "37" "sweets", "38" "weather", "39" "sea", "40" "wardrobe", "41" "birds", "42" "weather",
    "43" "sweets", "44" "weather", "45" "travel", "46" "weather", "47" "magic", "48" "sport",
    "49" "toys", "50" "sea", "51" "travel", "52" "toys", "53" "sport", "54" "magic",
    "55" "workshop", "56" "birds", "57" "garden", "58" "farm", "59" "toys", "60" "wardrobe",
    "61" "music", "62" "workshop", "63" "wardrobe", "64" "magic", "65" "magic", "66" "toys",
    "67" "music", "68" "jungle", "69" "feast", "70" "magic", "71" "farm", "72" "feast",
    "73" "sweets", "74" "feast", "75" "sweets", "76" "feast", "77" "workshop", "78" "jungle",
    "79" "birds", "80" "jungle", "81" "space", "82" "magic", "83" "travel", "84" "space",
    "85" "space", "86" "weather", "87" "toys", "88" "space", "89" "space", "90" "feast",
];

pub struct Chapter {
    pub name: fn() -> Message,
    /// The backdrop that its road lies on.
    pub scenery: &'static str,
}

pub const CHAPTER_LEVELS: u8 = 18;

pub const CHAPTERS: [Chapter; FILES.len() / CHAPTER_LEVELS as usize] = [
    Chapter { name: || msg!("Setting Out"), scenery: "map-farm" },
    Chapter { name: || msg!("The Stone Valley"), scenery: "map-valley" },
    Chapter { name: || msg!("The Cold North"), scenery: "map-north" },
    Chapter { name: || msg!("The House of Secrets"), scenery: "map-house" },
    Chapter { name: || msg!("Firework Night"), scenery: "map-fair" },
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

/// For a level that the scenery of its tiles does not suit.
pub fn level_scenery(level: u8) -> Option<&'static str> {
    match level {
        11 | 33 => Some("farm"),
        22 | 36 | 69 | 72 | 74 | 76 | 90 => Some("classic"),
        27 | 70 | 82 => Some("desert"),
        38..=42 | 44 | 45 | 47..=54 => Some("snow"),
        _ => None,
    }
}

/// A clean win with no tool in this time earns a medal, at any pace.
pub fn par(level: u8) -> Millis {
    let plan = &campaign(level).plan;
    let by_pairs = PAR_FOR_A_PAIR * (plan.cells().len() / 2) as Millis;
    let by_clock = plan.rules.seconds().map_or(by_pairs, |it| Millis::from(it) * 1_000 / 2);
    by_pairs.min(by_clock).next_multiple_of(5_000)
}
