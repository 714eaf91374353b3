//! Home: a card for each game, the unfinished ones, and the field for a code.

use chrono::NaiveDate;

use super::gallery::GalleryScreen;
use super::level_list::LevelListScreen;
use super::level_map::LevelMapScreen;
use super::room::RoomScreen;
use super::room_list::RoomListScreen;
use crate::app::dialogs::new_game::NewGameDialog;
use crate::app::opening::{Pasted, recognise};
use crate::app::start::{self, StartedBy};
use crate::app::{Context, Go, Request, Screen};
use crate::game::progress::{Best, levels};
use crate::game::{Card, Code, Family, Mode, Opens};
use crate::i18n::{Message, msg};
use crate::store::{
    SaveSummary, SavedMatch, Sitting, WayBack, progress, saved_matches, saves, way_back,
};

#[derive(Default)]
pub struct HomeScreen {
    /// The latest first.
    pub saves: Vec<SaveSummary>,
    saved_match: Option<(Sitting, SavedMatch)>,
    way_back: Option<WayBack>,
    pub bests: Vec<(Mode, Best)>,
    pub stars: u32,
    pub daily_wins: Vec<(Mode, NaiveDate)>,
    pub code_problem: Option<Message>,
}

pub enum Unfinished<'a> {
    Game(&'a SaveSummary),
    Match(&'a SavedMatch),
    Room(&'a WayBack),
}

/// Shows all of Home's unfinished games.
pub struct SavesDialog;

impl Screen for SavesDialog {
    const IS_DIALOG: bool = true;
}

impl Screen for HomeScreen {
    fn refresh(&mut self, cx: &mut Context<Self>) {
        let (now, pace) = (cx.now.wall, cx.options.settings.pace);
        cx.read(move |store, me| {
            let levels = levels(&progress::reached(store, me)?);
            Ok(Self {
                saves: saves::list(store, me)?,
                saved_match: saved_matches::latest(store, me)?,
                way_back: way_back::read(store, me, now),
                bests: progress::bests_at(store, me, pace)?,
                stars: levels.iter().map(|level| u32::from(level.stars)).sum(),
                daily_wins: progress::daily_wins(store, me)?,
                code_problem: None,
            })
        })
        .wait(|home, _, read| *home = read);
    }

    fn back(&mut self, _: &mut Context<Self>) -> Go {
        Go::Stay
    }
}

impl HomeScreen {
    /// A card leads to the game itself, or to the choices that come before it.
    pub fn open_card(&self, cx: &mut Context<Self>, family: &'static Family) -> Go {
        let Card::Own { opens, .. } = family.card else {
            return Go::Stay;
        };
        match opens {
            Opens::Game => start::deal(cx, cx.options.usual_mode(family), StartedBy::Choice).into(),
            Opens::Choices => Go::push(NewGameDialog { family }),
            Opens::LevelMap => Go::push(LevelMapScreen::after(None)),
            Opens::Gallery => Go::push(GalleryScreen),
            Opens::Lobby => Go::push(RoomScreen::private(cx)),
            Opens::LevelList => Go::push(LevelListScreen::default()),
        }
    }

    /// The latest first.
    pub fn unfinished(&self) -> Vec<Unfinished<'_>> {
        let mut all: Vec<_> = self.saves.iter().map(Unfinished::Game).collect();
        if let Some((sitting, saved)) = &self.saved_match {
            let later = self.saves.iter().take_while(|save| sitting.is_before(save));
            all.insert(later.count(), Unfinished::Match(saved));
        }
        self.way_back.iter().map(Unfinished::Room).chain(all).collect()
    }

    /// By its place among [`Self::unfinished`].
    pub fn resume(&self, cx: &mut Context<Self>, place: usize) -> Option<Go> {
        Some(match *self.unfinished().get(place)? {
            Unfinished::Game(save) => start::resume(cx, save.clone(), StartedBy::GoingOn),
            Unfinished::Match(_) => Go::push(RoomScreen::continued(cx)),
            Unfinished::Room(way) => Go::push(RoomListScreen::returning(cx, way)),
        })
    }

    /// For a child who cannot read the question: goes on with the mode's game, or else deals one.
    pub fn play_or_resume(&self, cx: &mut Context<Self>, mode: Mode) -> Go {
        let is_usual = |it: &&SaveSummary| it.code.mode == mode && it.code.daily_date().is_none();
        match self.saves.iter().find(is_usual).filter(|it| it.has_steps) {
            Some(save) => start::resume(cx, save.clone(), StartedBy::Shortcut),
            None => start::deal(cx, mode, StartedBy::GoingOn).into(),
        }
    }

    /// Opens what the field holds, or leaves the reason why not beside it.
    pub fn play_typed(&mut self, typed: &str) -> Go {
        self.code_problem = match recognise(typed) {
            Ok(Pasted::Unknown) if typed.trim().contains(' ') || !typed.is_ascii() => {
                Some(msg!("There is no game code, level or scramble in this text."))
            }
            // One word in this field was meant for a code.
            Ok(Pasted::Unknown) => typed.parse::<Code>().err().map(Message::from),
            Ok(pasted) => {
                self.code_problem = None;
                return Go::ask(Request::Pasted(pasted));
            }
            Err(why) => Some(why),
        };
        Go::Stay
    }
}
