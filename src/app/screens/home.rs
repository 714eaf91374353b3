//! Home: a card for each game, and the unfinished ones.

use chrono::NaiveDate;

use super::gallery::GalleryScreen;
use super::journey::Journey;
use super::level_list::LevelListScreen;
use super::level_map::LevelMapScreen;
use super::room::RoomScreen;
use super::room_list::RoomListScreen;
use crate::app::dialogs::code::CodeDialog;
use crate::app::dialogs::new_game::NewGameDialog;
use crate::app::dialogs::question::{Answer, QuestionDialog, Wording};
use crate::app::start::{self, StartedBy};
use crate::app::{Context, Go, Request, Screen};
use crate::game::progress::{Best, levels};
use crate::game::{Card, Family, Mode, Opens};
use crate::i18n::msg;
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
    pub journey: Journey,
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
        Self::read(cx, |_, _| Go::Stay);
    }

    fn hear(&mut self, cx: &mut Context<Self>, request: &Request) -> Option<Go> {
        match request {
            Request::Crashed(log) => {
                let log = log.clone();
                Some(Self::read(cx, |home, cx| home.tell_of_crash(cx, log)).into())
            }
            _ if !cx.here.is_on_top => None,
            Request::NewGame if cx.options.settings.simple_look => {
                Some(self.journey.play(cx, None).into())
            }
            Request::NothingToPaste => Some(Go::push(CodeDialog::after_empty_paste())),
            _ => None,
        }
    }

    fn back(&mut self, _: &mut Context<Self>) -> Go {
        Go::Stay
    }
}

impl HomeScreen {
    fn read(
        cx: &Context<Self>,
        then: impl FnOnce(&mut Self, &mut Context<Self>) -> Go + Send + 'static,
    ) {
        let (now, pace) = (cx.now.wall, cx.options.settings.pace);
        cx.read(move |store, me| {
            let reached = progress::reached(store, me)?;
            let home = Self {
                saves: saves::list(store, me)?,
                saved_match: saved_matches::latest(store, me)?,
                way_back: way_back::read(store, me, now),
                bests: progress::bests_at(store, me, pace)?,
                stars: levels(&reached).iter().map(|level| u32::from(level.stars)).sum(),
                daily_wins: progress::daily_wins(store, me)?,
                journey: Journey::default(),
            };
            Ok((home, reached))
        })
        .wait(|home, cx, (read, reached)| {
            *home = Self { journey: std::mem::take(&mut home.journey), ..read };
            home.journey.take(&reached);
            then(home, cx)
        });
    }

    /// The game waits for a click, since it may be what crashed.
    fn tell_of_crash(&self, cx: &Context<Self>, log: String) -> Go {
        let paragraphs = vec![
            msg!("Sorry. Your games and scores are saved."),
            msg!("A log of the fault would help to mend it. It holds no names or photos."),
        ];
        let mut wording = Wording::telling(msg!("Linkslide crashed last time"), paragraphs);
        let can_go_on = cx.here.is_on_top && !self.unfinished().is_empty();
        if can_go_on {
            wording.buttons = vec![(Answer::No, msg!("Close")), (Answer::Yes, msg!("Continue"))];
        }
        wording.buttons.insert(0, (Answer::Other, msg!("Copy the log")));
        Go::push(QuestionDialog::new(cx, wording, move |home, cx, answer| match answer {
            Answer::Yes if can_go_on => home.resume(cx, 0).into(),
            Answer::Other => {
                (cx.desktop.copy_text)(&log);
                let file = cx.folders.crash_log();
                cx.say(msg!("The log is copied. It is also in {}.", &file)).into()
            }
            _ => Go::Stay,
        }))
    }

    /// A card leads to the game itself, or to the choices that come before it.
    pub fn open_card(&self, cx: &mut Context<Self>, family: &'static Family) -> Go {
        let Card::Own { opens, .. } = family.card else {
            return Go::Stay;
        };
        match opens {
            Opens::Choices => Go::push(NewGameDialog::new(family)),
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
}
