//! The campaign's levels, a chapter at a time.

use crate::app::{Context, Screen, Services, Status};
use crate::game::progress::{LevelProgress, levels};
use crate::game::{CHAPTER_LEVELS, CHAPTERS, Mode};
use crate::store::progress;

pub struct LevelMapScreen {
    pub levels: Vec<LevelProgress>,
    /// The levels that have one, from 1.
    pub medals: Vec<u8>,
    /// The one that is shown, counted from 0.
    pub chapter: usize,
    /// The level that has just been played, from 1, until the map has been read.
    played: Option<u8>,
}

impl Screen for LevelMapScreen {
    fn status(&self, _: &Services, status: &mut Status) {
        status.mode = Some(Mode::campaign(self.chapter as u8 * CHAPTER_LEVELS + 1));
    }

    /// It keeps its chapter, unless a further level has opened meanwhile.
    fn refresh(&mut self, cx: &mut Context<Self>) {
        let reached =
            cx.read(|store, me| Ok((progress::reached(store, me)?, progress::medals(store, me)?)));
        reached.wait(|map, _, (reached, medals)| {
            let before = (!map.levels.is_empty()).then(|| map.furthest());
            (map.levels, map.medals) = (levels(&reached), medals);
            if before != Some(map.furthest()) {
                // As a place counted from 0, a level's number is that of the level after it.
                let next = map.played.take().map_or(usize::MAX, usize::from);
                map.chapter = next.min(map.furthest()) / usize::from(CHAPTER_LEVELS);
            }
        });
    }
}

impl LevelMapScreen {
    /// At the level after this one, or else at the furthest.
    pub fn after(played: Option<u8>) -> Self {
        Self { levels: Vec::new(), medals: Vec::new(), chapter: 0, played }
    }

    /// The place of the level after the last that is won, from 0.
    pub fn furthest(&self) -> usize {
        let last = self.levels.iter().rposition(|it| it.stars > 0);
        last.map_or(0, |last| (last + 1).min(self.levels.len() - 1))
    }

    pub fn show_chapter(&mut self, chapter: usize) {
        self.chapter = chapter.min(CHAPTERS.len() - 1);
    }
}
