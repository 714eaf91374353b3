//! Small fixed boards, on which the choice of pair matters.
//! A released puzzle is part of its codes and records, and must not change.

use std::sync::OnceLock;

use crate::art;
use crate::formats::level::Level;

macro_rules! files {
    ($($number:literal)*) => {
        [$(include_str!(concat!("../../assets/puzzles/", $number, ".toml"))),*]
    };
}

const FILES: [&str; 60] = files![
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15"
    "16" "17" "18" "19" "20" "21" "22" "23" "24" "25" "26" "27" "28" "29" "30"
    "31" "32" "33" "34" "35" "36" "37" "38" "39" "40" "41" "42" "43" "44" "45"
    "46" "47" "48" "49" "50" "51" "52" "53" "54" "55" "56" "57" "58" "59" "60"
];

pub const PUZZLES: u8 = FILES.len() as u8;

/// `number` is from 1 to [`PUZZLES`].
pub fn puzzle(number: u8) -> &'static Level {
    static LEVELS: [OnceLock<Level>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let index = usize::from(number.clamp(1, PUZZLES) - 1);
    LEVELS[index].get_or_init(|| {
        let level = Level::parse(FILES[index], "", &art::tile_set_keys());
        let level = level.expect("a test reads every embedded puzzle");
        Level { plan: level.plan.for_puzzle(), ..level }
    })
}
