//! The achievements, each with how far it has got.

use super::leaderboard::TABLES;
use crate::app::{Context, Screen};
use crate::game::achievements::{self, Achievement};
use crate::store::career;

#[derive(Default)]
pub struct AchievementsScreen {
    pub all: Vec<Achievement>,
}

impl Screen for AchievementsScreen {
    fn slot(&self) -> &'static str {
        TABLES
    }

    fn refresh(&mut self, cx: &mut Context<Self>) {
        let career = cx.read(|store, me| career::of(store, me));
        career.wait(|page, _, career| page.all = achievements::of(&career));
    }
}
