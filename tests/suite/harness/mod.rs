//! The real window on Slint's testing backend, and a player who sits before it.
//!
//! A [`Fixture`] is a data folder and a clock. Opening the game on it gives a [`Player`], who finds
//! things by their accessible names and acts through pointer and key events.

mod boards;
mod drawing;
pub mod effects;
mod fixture;
pub mod households;
mod input;
mod kill;
mod matches;
mod query;
mod touch;
pub mod tour;

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use i_slint_backend_testing::{
    ElementHandle, TestingBackend, TestingBackendOptions, mock_elapsed_time,
};
use i_slint_core::window::WindowInner;
use i_slint_core::{OPERATING_SYSTEM_OVERRIDE, OperatingSystemType};
use linkslide::internals::app::live::LiveRound;
use linkslide::internals::app::opening::{Launch, Target};
use linkslide::internals::app::screens::match_replay::MatchReplayScreen;
use linkslide::internals::app::screens::room::RoomScreen;
use linkslide::internals::app::services::Desktop;
use linkslide::internals::app::{App, Request};
use linkslide::internals::gui::{self, Gui, ui};
use linkslide::internals::i18n::Language;
use linkslide::internals::rules::{Dice, Millis};
use linkslide::internals::sound::{Piece, Sound};
use linkslide::internals::store::Opening;
use slint::platform::Clipboard::DefaultClipboard;
use slint::platform::WindowEvent;
use slint::{ComponentHandle, LogicalSize};

pub use fixture::{Fixture, PASSWORD};
pub use kill::killed_after;

/// The size at which the window opens.
pub const WINDOW: (u32, u32) = (1100, 760);
/// Time passes in steps shorter than anything that the game does by itself.
const STEP: Millis = 250;
/// Only a hung worker takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

thread_local!(static MUSIC: Cell<Option<(Piece, u8)>> = const { Cell::new(None) });

pub struct Player {
    gui: Open,
    pub fixture: Fixture,
    language: Language,
    sounds: Rc<RefCell<Vec<(Sound, u8)>>>,
    woken: Arc<AtomicBool>,
    is_hurried: Cell<bool>,
    board_area: RefCell<Option<ElementHandle>>,
}

/// Slint keeps a window alive until it is hidden.
struct Open(Rc<Gui>);

impl Deref for Open {
    type Target = Gui;

    fn deref(&self) -> &Gui {
        &self.0
    }
}

impl Drop for Open {
    fn drop(&mut self) {
        self.window.hide().ok();
    }
}

impl Player {
    /// On Home, with a new data folder.
    pub fn new() -> Self {
        Fixture::new().open()
    }

    /// At the board of a game code, with a new data folder.
    pub fn at(code: &str) -> Self {
        Fixture::new().play(code)
    }

    fn launch(fixture: Fixture, target: Option<Target>) -> Self {
        // The keys and menus are Linux's on every system, unless a test has asked for another's.
        let system = OPERATING_SYSTEM_OVERRIDE.get().or(Some(OperatingSystemType::Linux));
        OPERATING_SYSTEM_OVERRIDE.set(system);
        let backend = TestingBackend::new(TestingBackendOptions {
            mock_time: true,
            threading: false,
            renderer_name: Some("software".into()),
        });
        // A thread's later windows share its first one's platform.
        slint::platform::set_platform(Box::new(backend)).ok();
        gui::install_fonts();

        let (sounds, woken) = (Rc::new(RefCell::new(Vec::new())), Arc::new(AtomicBool::new(false)));
        let (clock, heard, bell) = (fixture.clock.clone(), sounds.clone(), woken.clone());
        let choose_file = fixture.choose_file;
        let window = ui::AppWindow::new().unwrap();
        // The game and its text fields share one clipboard, as on a desktop.
        let copying = WindowInner::from_pub(window.window()).context().clone();
        let pasting = copying.clone();
        let desktop = Desktop {
            copy_text: Box::new(move |text| {
                copying.platform().set_clipboard_text(text, DefaultClipboard)
            }),
            copied_text: Box::new(move || {
                pasting.platform().clipboard_text(DefaultClipboard).unwrap_or_default()
            }),
            now: Box::new(move || clock.get()),
            wake: Arc::new(move || bell.store(true, Ordering::SeqCst)),
            play: Box::new(move |sound, volume| heard.borrow_mut().push((sound, volume))),
            set_music: Box::new(|music| MUSIC.set(music)),
            copied_picture: fixture.copied_picture,
            open_folder: |_| Err(std::io::ErrorKind::NotFound.into()),
            program: vec!["linkslide".into()],
            room_address: ([127, 0, 0, 1], 0).into(),
            dice: Dice::new(fixture.starts.replace(fixture.starts.get() + 1), 0),
            file_dialog: Box::new(move |request, language| {
                let request = request.clone();
                Box::new(move || choose_file(&request, language))
            }),
        };
        let launch =
            Launch { folders: fixture.folders(), language: Some(fixture.language), target };
        let early = Some(Opening::new(&launch.folders));
        let player = Self {
            gui: Open(Gui::start(window, launch, desktop, early)),
            language: fixture.language,
            fixture,
            sounds,
            woken,
            is_hurried: Cell::new(false),
            board_area: RefCell::default(),
        };
        player.resize(WINDOW.0, WINDOW.1, 1);
        player.window().show().unwrap();
        player.send(WindowEvent::WindowActiveChanged(true));
        player.app(|app| app.services.is_shown = true);
        player
    }

    pub fn quit(self) -> Fixture {
        self.settle();
        self.gui.act(App::shut_down);
        self.fixture
    }

    /// The store has what it was told so far, and no screen gets to close.
    pub fn kill(self) -> Fixture {
        self.settle();
        self.gui.app.borrow().services.store.close();
        self.fixture
    }

    pub fn window(&self) -> &ui::AppWindow {
        &self.gui.window
    }

    /// For what the desktop tells the game, which no event of the testing backend can.
    pub fn app<T>(&self, input: impl FnOnce(&mut App) -> T) -> T {
        self.gui.wake();
        let answer = input(&mut self.gui.app.borrow_mut());
        self.gui.wake();
        self.settle();
        answer
    }

    /// The round of Versus that the page shows.
    pub fn round<T>(&self, read: impl FnOnce(LiveRound) -> T) -> Option<T> {
        self.app(|app| {
            let page = app.page().screen();
            let watched = page.downcast_ref().map(MatchReplayScreen::round);
            watched.or_else(|| page.downcast_ref::<RoomScreen>()?.round()).map(read)
        })
    }

    pub fn copied(&self) -> String {
        self.app(|app| (app.services.desktop.copied_text)())
    }

    pub fn paste(&self, text: &str) {
        self.app(|app| (app.services.desktop.copy_text)(text));
        self.press_control("v");
        self.wait(1);
    }

    pub fn lose_focus(&self) {
        self.app(|app| app.request(Request::FocusLost));
    }

    /// How soon the timer thread is to wake the window.
    pub fn next_wake(&self) -> Option<Millis> {
        self.app(|app| app.status().next_wake)
    }

    pub fn resize(&self, width: u32, height: u32, scale: u32) {
        let window = self.window().window();
        // The backend takes its size in physical pixels, whatever the scale.
        window.set_size(slint::PhysicalSize::new(width * scale, height * scale));
        self.send(WindowEvent::ScaleFactorChanged { scale_factor: scale as f32 });
        self.send(WindowEvent::Resized { size: LogicalSize::new(width as f32, height as f32) });
    }

    /// Sets the text size, in percent, and gives the window a size to go with it.
    pub fn zoom(&self, text_size: u8, (width, height): (u32, u32)) {
        self.app(|app| app.services.options.settings.text_size = text_size);
        self.resize(width, height, 1);
        self.wait(1);
    }

    /// Lets time pass with the game awake.
    pub fn wait(&self, ms: Millis) {
        self.pass_awake(ms);
        self.settle();
    }

    fn pass_awake(&self, mut ms: Millis) {
        while ms > 0 {
            let step = ms.min(STEP);
            ms -= step;
            self.fixture.pass(step, step);
            self.gui.wake();
            mock_elapsed_time(Duration::from_millis(step));
        }
    }

    /// Waits, with the clock still, for the words that a background proof will bring.
    #[track_caller]
    pub fn wait_for(&self, words: &str) {
        let start = Instant::now();
        while !self.sees(words) && start.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(20));
            self.settle();
        }
        self.expect(words);
    }

    /// Acts without waiting for any search or write in between.
    pub fn hurry(&self, inputs: impl FnOnce()) {
        let was_hurried = self.is_hurried.replace(true);
        inputs();
        self.is_hurried.set(was_hurried);
        self.settle();
    }

    pub fn music(&self) -> Option<(Piece, u8)> {
        MUSIC.get()
    }

    /// The sounds since the last call, each with its volume.
    pub fn heard(&self) -> Vec<(Sound, u8)> {
        self.sounds.take()
    }

    fn settle(&self) {
        // An answer may give the workers more to do.
        while !self.is_hurried.get() {
            self.gui.settle();
            if !self.woken.swap(false, Ordering::SeqCst) {
                break;
            }
        }
        mock_elapsed_time(Duration::ZERO);
    }

    fn send(&self, event: WindowEvent) {
        self.window().window().dispatch_event(event);
    }
}
