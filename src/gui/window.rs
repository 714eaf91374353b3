//! The window with the app behind it.

use std::cell::RefCell;
use std::rc::Rc;

use slint::ComponentHandle;

use super::image_cache::ImageCache;
use super::ticker::Ticker;
use super::ui;
use super::views::Views;
use crate::app::{App, Host, Launch, run};

pub struct Gui {
    pub window: ui::AppWindow,
    pub app: RefCell<App>,
    pub(super) views: RefCell<Views>,
    /// Apart from the app, because the window calls on it while it draws.
    pub(super) images: Rc<RefCell<ImageCache>>,
    ticker: Ticker,
}

impl Gui {
    pub(super) fn new(window: ui::AppWindow, launch: Launch, host: Host) -> Self {
        Self {
            images: Rc::new(RefCell::new(ImageCache::new(host.wake.clone()))),
            ticker: Ticker::start(host.wake.clone()),
            views: RefCell::default(),
            app: RefCell::new(run::open(launch, host)),
            window,
        }
    }

    /// Has the app do something, and shows what came of it.
    pub fn act(&self, deed: impl FnOnce(&mut App) + 'static) {
        run::act(&mut self.app.borrow_mut(), deed);
        self.show();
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
        if app.refusal.is_some() {
            slint::quit_event_loop().ok();
        }
    }
}
