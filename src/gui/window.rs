//! The window with the app behind it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, Image, Model, Timer, TimerMode};

use super::image_cache::ImageCache;
use super::ticker::Ticker;
use super::views::{self, Views};
use super::{rows, ui};
use crate::app::{App, Host, Launch, quitting, run};
use crate::store::Store;

pub struct Gui {
    pub window: ui::AppWindow,
    pub app: RefCell<App>,
    pub(super) views: RefCell<Views>,
    /// Apart from the app, because the window calls on it while it draws.
    pub(super) images: Rc<RefCell<ImageCache>>,
    ticker: Ticker,
    camera: Timer,
}

impl Gui {
    pub(super) fn new(
        window: ui::AppWindow,
        launch: Launch,
        host: Host,
        early: Option<Store>,
    ) -> Self {
        Self {
            images: Rc::new(RefCell::new(ImageCache::new(host.wake.clone()))),
            ticker: Ticker::start(host.tick.clone()),
            views: RefCell::default(),
            camera: Timer::default(),
            app: RefCell::new(run::open(launch, host, early)),
            window,
        }
    }

    /// Has the app do something, and shows what came of it.
    pub fn act(&self, deed: impl FnOnce(&mut App) + 'static) {
        run::act(&mut self.app.borrow_mut(), deed);
        self.show();
    }

    pub(super) fn ask_to_quit(&self) {
        quitting::request(&mut self.app.borrow_mut());
        self.wake();
    }

    /// Shows what time and the workers have brought.
    pub fn wake(&self) {
        run::catch_up(&mut self.app.borrow_mut());
        self.show();
    }

    /// Shows the workers' answers, and waits for the work that those give them in turn.
    #[cfg(feature = "internals")]
    pub fn settle(&self) {
        self.wake();
        run::wait_for_workers(&self.app.borrow());
        self.images.borrow().wait_for_painter();
    }

    fn show(&self) {
        let (mut app, mut images) = (self.app.borrow_mut(), self.images.borrow_mut());
        images.collect();
        let cues = app.notices.take_cues();
        (self.views.borrow_mut()).show(&self.window, &app, &cues, &mut images);
        (self.window.global::<ui::Art>()).set_revision(images.revision());
        self.ticker.wake_after(run::next_wake(&app));
        if app.has_quit || app.refusal.is_some() {
            slint::quit_event_loop().ok();
        }
        let (shell, dialogs) = (self.window.global::<ui::Shell>(), views::dialog_kinds(&app));
        if dialogs.is_empty() {
            shell.set_still(Image::default());
        }
        // A dialog takes its screen's place, so a still of the screen is made to lie behind it.
        let needs_still =
            !dialogs.is_empty() && shell.get_dialogs().row_count() == 0 && images.is_in_use();
        shell.set_posing(needs_still);
        if !needs_still {
            self.camera.stop();
            return shell.set_dialogs(rows::updated(shell.get_dialogs(), dialogs));
        }
        // Slint cannot draw from within a menu item's callback.
        let window = self.window.as_weak();
        self.camera
            .start(TimerMode::SingleShot, Duration::ZERO, move || {
                let Some(window) = window.upgrade() else {
                    return;
                };
                let (still, shell) = (
                    window.window().take_snapshot(),
                    window.global::<ui::Shell>(),
                );
                shell.set_still(still.map(Image::from_rgba8).unwrap_or_default());
                shell.set_posing(false);
                shell.set_dialogs(rows::updated(shell.get_dialogs(), dialogs.clone()));
            });
    }
}
