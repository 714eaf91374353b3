//! The pieces, and the scenery that each goes with.

/// All are in C major or A minor, so that the game's pentatonic sounds fit over them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    JasmineFlower,
    Sakura,
    Greensleeves,
    AuldLangSyne,
    Wiegenlied,
}

impl Piece {
    /// The key is the name of a file in `assets/backdrops`, without its ending.
    pub fn of_scenery(key: &str) -> Piece {
        match key {
            "birds" | "desert" | "garden" | "jungle" | "weather" => Piece::Sakura,
            "farm" | "magic" | "map-farm" | "map-valley" | "sea" => Piece::Greensleeves,
            "feast" | "map-fair" | "map-north" | "sport" | "travel" | "workshop" => {
                Piece::AuldLangSyne
            }
            "map-house" | "snow" | "space" | "sweets" | "toys" | "wardrobe" => Piece::Wiegenlied,
            _ => Piece::JasmineFlower,
        }
    }

    pub(super) fn text(self) -> &'static str {
        match self {
            Piece::JasmineFlower => include_str!("../../../assets/music/jasmine-flower.txt"),
            Piece::Sakura => include_str!("../../../assets/music/sakura.txt"),
            Piece::Greensleeves => include_str!("../../../assets/music/greensleeves.txt"),
            Piece::AuldLangSyne => include_str!("../../../assets/music/auld-lang-syne.txt"),
            Piece::Wiegenlied => include_str!("../../../assets/music/wiegenlied.txt"),
        }
    }
}
