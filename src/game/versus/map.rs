//! What a round is played on. Every seat's opening follows from it.

use serde::{Deserialize, Serialize};

use crate::formats::level::Level;
use crate::formats::text;
use crate::game::{Art, Code, Feature, Mode, Record, Setup};
use crate::rules::link::{ItemSet, Plan};
use crate::rules::{Handicap, slide};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Map {
    code: Code,
    /// A player's own level, which the code does not hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Plan>,
    pub title: String,
    /// The key of a tile set or picture.
    pub look: String,
}

#[derive(Deserialize)]
struct Unchecked {
    code: Code,
    level: Option<Plan>,
    title: String,
    look: String,
}

impl Map {
    /// `None` unless a match can be played on it.
    pub fn of(code: Code) -> Option<Self> {
        let family = code.mode.family();
        let look = match family.art {
            Art::ThemedTiles(set) => set(code.mode.variant()),
            Art::ChosenTiles | Art::FixedTiles(_) => "classic",
            Art::Picture | Art::Journey | Art::Numbers => "random",
        };
        let map = Self { code, level: None, title: String::new(), look: look.to_owned() };
        family.has(Feature::Matches).then_some(map)
    }

    pub fn of_level(level: Level) -> Self {
        let code = Code { mode: Mode::CUSTOM, seed: 0 };
        Self { code, level: Some(level.plan), title: level.name, look: level.tiles }
    }

    pub fn code(&self) -> Code {
        self.code
    }

    /// Another deal of the same.
    pub fn with_seed(mut self, seed: u32) -> Self {
        self.code.seed = seed;
        self
    }

    /// `None` for a sliding race.
    pub fn plan(&self) -> Option<Plan> {
        self.level.clone().or_else(|| self.code.mode.plan())
    }

    /// A seat's game before its first step.
    pub fn record(&self, items: Option<ItemSet>, handicap: Handicap) -> Record {
        let Code { mode, seed } = self.code;
        let setup = match self.plan() {
            Some(plan) => Setup::custom(plan.for_versus(items, handicap), seed),
            None => {
                let scramble = slide::scramble(mode.variant().size, seed);
                Setup::Slide(slide::head_start(&scramble, handicap))
            }
        };
        Record {
            code: self.code,
            title: self.title.clone(),
            look: self.look.clone(),
            setup,
            steps: Vec::new(),
        }
    }
}

impl TryFrom<Unchecked> for Map {
    type Error = &'static str;

    fn try_from(map: Unchecked) -> Result<Self, Self::Error> {
        let is_playable = match map.level {
            Some(_) => map.code.mode == Mode::CUSTOM,
            None => Self::of(map.code).is_some(),
        };
        if !is_playable {
            return Err("no match is played on this code");
        }
        let (title, look) = (text::excerpt(&map.title), text::excerpt(&map.look));
        Ok(Self { code: map.code, level: map.level, title, look })
    }
}
