//! Home in the simple look: the child's journey, and its choice of pictures.

use crate::app::start::{self, StartedBy};
use crate::app::{Context, Go, Screen};
use crate::game::journey::{self, STEPS};
use crate::game::progress::Reached;
use crate::game::{GameKind, Mode};
use crate::store::saves;

#[derive(Default)]
pub struct Journey {
    /// The steps that have been won.
    pub won: Vec<u8>,
    /// The one that has been won since the child last looked.
    pub newest: Option<u8>,
    /// The one that is shown.
    pub scene: usize,
    /// Whether `won` has been read at all.
    is_known: bool,
}

impl Journey {
    /// It turns to the scene of a new sticker, and otherwise to that of the next step.
    pub(super) fn take(&mut self, reached: &[(Mode, Reached)]) {
        let won = reached.iter().filter(|it| it.1.won).filter_map(|it| it.0.step());
        let before = std::mem::replace(&mut self.won, won.collect());
        let new: Vec<_> = self.won.iter().filter(|it| !before.contains(it)).collect();
        // Several at once have come with another profile, or with a backup.
        let is_earned = self.is_known && new.len() == 1 && self.won.len() == before.len() + 1;
        self.newest = is_earned.then(|| *new[0]);
        if !self.is_known || !new.is_empty() || self.won.len() != before.len() {
            self.scene = journey::scene(self.newest.or(self.next()).unwrap_or(STEPS));
        }
        self.is_known = true;
    }

    /// The first step that has not been won.
    pub fn next(&self) -> Option<u8> {
        (1..=STEPS).find(|step| !self.won.contains(step))
    }

    pub fn last_open_scene(&self) -> usize {
        journey::scene(self.next().unwrap_or(STEPS))
    }

    pub fn turn_to(&mut self, scene: usize) {
        (self.scene, self.newest) = (scene.min(self.last_open_scene()), None);
    }

    /// Without a step, the next one, or at the journey's end any of the scene's.
    pub fn play(&self, cx: &mut Context<impl Screen>, step: Option<u8>) {
        let is_open = |step: &u8| self.won.contains(step);
        let any = || {
            let first = self.scene as u8 * journey::SCENE_STEPS + 1;
            first + cx.desktop.dice.below(journey::SCENE_STEPS.into()) as u8
        };
        let step = step.filter(is_open).or(self.next()).unwrap_or_else(any);
        play_or_resume(cx, Mode::of_step(step));
    }
}

/// A child cannot read the question whether to replace a game, so that game goes on.
pub fn play_or_resume(cx: &Context<impl Screen>, mode: Mode) {
    cx.read(|store, me| saves::list(store, me)).wait(move |_, cx, saves| {
        match saves.into_iter().find(|it| it.code.mode == mode && it.has_steps) {
            Some(save) => start::resume(cx, save, StartedBy::Shortcut),
            None if mode.game() == GameKind::Slide => Go::push(PicturesDialog { mode }),
            None => start::deal(cx, mode, StartedBy::GoingOn).into(),
        }
    });
}

/// One touch of a picture starts the puzzle.
pub struct PicturesDialog {
    mode: Mode,
}

impl Screen for PicturesDialog {
    const IS_DIALOG: bool = true;

    fn open(&mut self, cx: &mut Context<Self>) -> Go {
        cx.list_images().into()
    }
}

impl PicturesDialog {
    pub fn choose(&self, cx: &mut Context<Self>, key: &str) {
        cx.change_settings(|settings| settings.picture = key.into());
        start::deal(cx, self.mode, StartedBy::GoingOn);
    }
}
