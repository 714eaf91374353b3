//! One cell as it is written: `7`, `7/ice`, `/stone` or `.`. In JSON a plain cell is a number.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::marks::Mark;

/// Counted from 1.
pub type Kind = u16;

pub const EMPTY: Kind = 0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word {
    pub kind: Kind,
    pub mark: Option<Mark>,
}

impl Word {
    pub const STONE: Self = Self { kind: EMPTY, mark: Some(Mark::Stone) };

    pub fn plain(kind: Kind) -> Self {
        Self { kind, mark: None }
    }

    /// A stone is no tile, and every other mark is a tile's.
    pub fn is_sound(self) -> bool {
        self.mark.is_none_or(|mark| (mark == Mark::Stone) == (self.kind == EMPTY))
    }

    pub fn is_marked_tile(self) -> bool {
        self.kind != EMPTY && self.mark.is_some()
    }

    pub(super) fn blocks(self) -> bool {
        self != Self::default()
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.kind, self.mark) {
            (EMPTY, None) => f.write_str("."),
            (EMPTY, Some(mark)) => write!(f, "/{mark}"),
            (kind, None) => write!(f, "{kind}"),
            (kind, Some(mark)) => write!(f, "{kind}/{mark}"),
        }
    }
}

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.mark {
            None => serializer.serialize_u16(self.kind),
            Some(_) => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Reader)
    }
}

struct Reader;

impl de::Visitor<'_> for Reader {
    type Value = Word;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a kind's number, or a marked tile such as 7/ice")
    }

    fn visit_u64<E: de::Error>(self, kind: u64) -> Result<Word, E> {
        let word = kind.try_into().map(Word::plain);
        word.map_err(|_| E::invalid_value(de::Unexpected::Unsigned(kind), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Word, E> {
        let word = text.split_once('/').and_then(|(kind, mark)| {
            let kind = if kind.is_empty() { EMPTY } else { kind.parse().ok()? };
            Some(Word { kind, mark: Some(Mark::parse(mark)?) }).filter(|word| word.is_sound())
        });
        word.ok_or_else(|| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}
