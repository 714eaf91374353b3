//! The maps of Versus, which are embedded level files. A released one never changes.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use crate::art;
use crate::formats::level::Level;

pub const MAPS: u8 = FILES.len() as u8;
/// Two of one of these fit side by side, with tiles that are large enough to see.
pub const SMALL_MAPS: RangeInclusive<u8> = 19..=MAPS;
pub const LARGE_MAPS: RangeInclusive<u8> = 1..=18;

macro_rules! files {
    ($($number:literal)*) => {
        [$(include_str!(concat!("../../assets/maps/", $number, ".toml"))),*]
    };
}

const FILES: [&str; 24] = files![
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15" "16" "17" "18"
    "19" "20" "21" "22" "23" "24"
];

/// `number` is from 1 to [`MAPS`].
pub fn map(number: u8) -> &'static Level {
    static LEVELS: [OnceLock<Level>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let index = usize::from(number.clamp(1, MAPS) - 1);
    LEVELS[index].get_or_init(|| {
        Level::parse(FILES[index], "", &art::tile_set_keys()).expect("a test reads every map")
    })
}
