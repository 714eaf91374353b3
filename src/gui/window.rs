//! The window with the app behind it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, Image, Timer, TimerMode};

use super::image_cache::ImageCache;
use super::ticker::Ticker;
use super::views::Views;
use super::{crash, drawing, rows, ui};
use crate::app::opening::Launch;
use crate::app::services::Desktop;
use crate::app::shell::Shell;
use crate::app::{App, Command, Context, Go, Request, Screen};
use crate::store::Opening;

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
        desktop: Desktop,
        early: Option<Opening>,
    ) -> Self {
        Self {
            images: Rc::new(RefCell::new(ImageCache::new(desktop.wake.clone()))),
            ticker: Ticker::start(desktop.wake.clone()),
            views: RefCell::default(),
            camera: Timer::default(),
            app: RefCell::new(App::open(launch, desktop, early)),
            window,
        }
    }

    /// The one way in: gives the app an input, and shows what came of it.
    pub fn act(&self, input: impl FnOnce(&mut App)) {
        input(&mut self.app.borrow_mut());
        self.show();
    }

    pub fn send<S: Screen, G: Into<Go>>(
        &self,
        input: impl FnOnce(&mut S, &mut Context<S>) -> G + 'static,
    ) {
        self.act(|app| app.send(|screen, cx| input(screen, cx).into()));
    }

    pub fn command(&self, command: Command) {
        self.act(|app| app.command(command));
    }

    /// A command by the pointer, for the page that the window shows.
    pub fn point(&self, command: Command) {
        let page = self.views.borrow().page.clone();
        self.act(|app| app.point(page, command));
    }

    pub fn request(&self, request: Request) {
        self.act(|app| app.request(request));
    }

    pub fn open(&self, screen: impl Screen) {
        self.send(|_: &mut Shell, _| Go::push(screen));
    }

    /// Shows what time and the workers have brought.
    pub fn wake(&self) {
        self.act(App::catch_up);
    }

    /// Shows the workers' answers, and waits for the work that those give them in turn.
    #[cfg(feature = "internals")]
    pub fn settle(&self) {
        self.wake();
        self.app.borrow().services.wait_for_workers();
        self.images.borrow().wait_for_painter();
    }

    fn show(&self) {
        let (mut app, mut images) = (self.app.borrow_mut(), self.images.borrow_mut());
        self.ticker.wake_after(app.status().next_wake);
        if app.find::<Shell>().is_some_and(|shell| shell.exit.is_some()) {
            slint::quit_event_loop().ok();
        }
        images.collect();
        crash::note_screen(app.visible().last().map_or("", |it| it.slot()));
        if !app.is_waiting() {
            let (cues, mut views) = (app.services.notices.take_cues(), self.views.borrow_mut());
            views.show(&self.window, &app, &cues, &mut images);
            self.show_dialogs(views.dialogs.clone(), images.is_in_use());
        }
        self.window.global::<ui::Art>().set_revision(images.revision());
    }

    fn show_dialogs(&self, dialogs: Vec<ui::DialogKind>, has_drawn: bool) {
        let shell = self.window.global::<ui::Shell>();
        if dialogs.is_empty() {
            shell.set_still(Image::default());
        }
        // A dialog takes its screen's place, so a still of the screen is made to lie behind it.
        let needs_still = !dialogs.is_empty() && !shell.get_has_dialog() && has_drawn;
        shell.set_posing(needs_still);
        if !needs_still {
            self.camera.stop();
            return open_dialogs(&self.window, &dialogs);
        }
        // Slint cannot draw from within a menu item's callback.
        let window = self.window.as_weak();
        self.camera.start(TimerMode::SingleShot, Duration::ZERO, move || {
            let Some(window) = window.upgrade() else {
                return;
            };
            let (still, shell) = (drawing::snapshot(window.window()), window.global::<ui::Shell>());
            shell.set_still(Image::from_rgb8(still));
            shell.set_posing(false);
            open_dialogs(&window, &dialogs);
        });
    }
}

fn open_dialogs(window: &ui::AppWindow, kinds: &[ui::DialogKind]) {
    let dialogs = window.global::<ui::Dialogs>();
    dialogs.set_open(rows::updated(dialogs.get_open(), kinds.iter().copied()));
    window.global::<ui::Shell>().set_has_dialog(!kinds.is_empty());
}
