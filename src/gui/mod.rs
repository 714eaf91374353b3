//! The window. No other module names Slint.
//!
//! A callback has the [`App`] do one thing, and the views then show its state. Nothing is ever
//! read back from the window.

mod desktop;
mod easel;
mod format;
mod pixels;
mod requirements;
mod rows;
mod ticker;
mod views;

/// What `ui/app-window.slint` compiles to.
pub mod ui {
    slint::include_modules!();
}

use std::cell::RefCell;
use std::rc::Rc;

use slint::ComponentHandle;

pub use desktop::run;

use crate::app::{App, Host};
use crate::cli::Launch;
use easel::Easel;
use ticker::Ticker;
use views::Views;

pub struct Gui {
    pub window: ui::AppWindow,
    app: RefCell<App>,
    views: RefCell<Views>,
    /// Apart from the app, because the window calls on it while it draws.
    easel: Rc<RefCell<Easel>>,
    ticker: Ticker,
}

impl Gui {
    pub fn new(window: ui::AppWindow, launch: Launch, host: Host) -> Rc<Self> {
        let gui = Rc::new(Self {
            easel: Easel::set_up(&window, host.wake.clone()),
            ticker: Ticker::start(host.wake.clone()),
            views: RefCell::default(),
            app: RefCell::new(App::new(launch, host)),
            window,
        });
        views::connect(&gui);
        gui.act(|_| {});
        gui
    }

    /// Has the app do something, and shows what came of it.
    pub fn act(&self, deed: impl FnOnce(&mut App)) {
        let (mut app, mut easel) = (self.app.borrow_mut(), self.easel.borrow_mut());
        app.act(deed);
        easel.collect();
        (self.views.borrow_mut()).show(&self.window, &mut app, &mut easel);
        self.window
            .global::<ui::Art>()
            .set_revision(easel.revision());
        self.ticker.wake_after(app.next_wake());
    }

    /// Waits for the workers and the painter, and shows their answers.
    #[cfg(feature = "internals")]
    pub fn settle(&self) {
        self.app.borrow_mut().wait_for_workers();
        self.easel.borrow().wait_for_painter();
        self.act(|_| {});
    }
}

/// A Slint callback that has the app do something: `deed!(gui, |app, name| app.rename(name))`.
macro_rules! deed {
    ($gui:expr, |$app:ident $(, $argument:ident)*| $body:expr) => {{
        let gui = std::rc::Rc::downgrade($gui);
        move |$($argument),*| {
            if let Some(gui) = gui.upgrade() {
                gui.act(|$app| $body);
            }
        }
    }};
}
use deed;
