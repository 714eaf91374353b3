//! The real window and renderer, drawing into memory under a clock that the benchmark turns.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use linkslide::internals::app::dialogs::question::{Answer, QuestionDialog};
use linkslide::internals::app::opening::{Launch, Target};
use linkslide::internals::app::services::{Chosen, Desktop};
use linkslide::internals::gui::{self, Gui, Painter, ui};
use linkslide::internals::rules::Dice;
use linkslide::internals::session::Moment;
use linkslide::internals::store::Folders;
use slint::platform::software_renderer::MinimalSoftwareWindow;
use slint::platform::{Platform, WindowAdapter};
use slint::{ComponentHandle, PhysicalSize, PlatformError};

use crate::measure::{share, timed};

const FRAME_MS: u64 = 16;
const COPIES: usize = 51;

thread_local! {
    static NOW_MS: Cell<u64> = const { Cell::new(0) };
    static SURFACE: Rc<MinimalSoftwareWindow> = MinimalSoftwareWindow::new(Default::default());
}

struct InMemory;

impl Platform for InMemory {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(SURFACE.with(Rc::clone))
    }

    fn duration_since_start(&self) -> Duration {
        Duration::from_millis(NOW_MS.get())
    }
}

/// What a window system gives to draw on.
#[derive(Clone, Copy, Debug)]
pub enum Buffers {
    /// X11 and Windows.
    One,
    /// Wayland.
    Two,
    /// macOS.
    NewEachTime,
}

pub struct Screen {
    pub gui: Rc<Gui>,
    pub buffers: Buffers,
    painter: Painter,
    /// The next to be drawn on comes first.
    pixels: [Vec<u32>; 2],
    wakes: Receiver<()>,
    opened: Instant,
}

impl Screen {
    pub fn with(work: impl FnOnce(&mut Self) + Send) {
        Self::on_own_thread(None, None, work);
    }

    /// For a screen that is to keep real time, by [`Self::live_frame`].
    pub fn live(target: Target, work: impl FnOnce(&mut Self) + Send) {
        Self::on_own_thread(None, Some(target), work);
    }

    pub fn in_folder(folder: &Path, work: impl FnOnce(&mut Self) + Send) {
        Self::on_own_thread(Some(folder), None, work);
    }

    /// Slint takes one platform for each thread.
    fn on_own_thread(
        folder: Option<&Path>,
        target: Option<Target>,
        work: impl FnOnce(&mut Self) + Send,
    ) {
        let scratch = tempfile::tempdir().expect("a temporary folder");
        std::thread::scope(|scope| {
            scope.spawn(|| work(&mut Self::open(folder.unwrap_or(scratch.path()), target)));
        });
    }

    fn open(folder: &Path, target: Option<Target>) -> Self {
        slint::platform::set_platform(Box::new(InMemory)).expect("a thread with no platform");
        gui::install_fonts();
        let launch = Launch {
            folders: Folders::find(Some(folder.into())).expect("folders"),
            language: None,
            target,
        };
        let (wall, (bell, wakes)) = (chrono::Utc::now(), mpsc::sync_channel(1));
        let wake = Arc::new(move || _ = bell.try_send(()));
        let desktop = Desktop {
            copy_text: Box::new(|_| {}),
            copied_text: Box::new(String::new),
            now: Box::new(move || Moment { steady: NOW_MS.get(), wall }),
            dice: Dice::new(1, 0),
            room_address: ([127, 0, 0, 1], 0).into(),
            wake,
            play: Box::new(|_, _| {}),
            set_music: Box::new(|_| {}),
            copied_picture: || None,
            open_folder: |_| Ok(()),
            program: vec!["linkslide".into()],
            file_dialog: Box::new(|_, _| Box::new(|| Chosen::Cancelled)),
        };
        let gui = Gui::start(ui::AppWindow::new().expect("a window"), launch, desktop, None);
        gui.window.show().expect("a window that shows");
        gui.act(|app| app.services.is_shown = true);
        gui.act(|app| app.services.change_settings(|settings| settings.rules_seen = true));
        Self {
            gui,
            buffers: Buffers::One,
            painter: Painter::new(|| {}),
            pixels: Default::default(),
            wakes,
            opened: Instant::now(),
        }
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        SURFACE.with(|surface| surface.set_size(PhysicalSize::new(width, height)));
    }

    /// Lets a frame's time pass, and draws what has changed. Says whether anything had.
    pub fn frame(&mut self) -> bool {
        NOW_MS.set(NOW_MS.get() + FRAME_MS);
        let alarm = {
            let app = self.gui.app.borrow();
            app.status().next_wake.map(|delay| app.services.now.steady + delay)
        };
        if alarm.is_some_and(|due| due <= NOW_MS.get()) {
            self.gui.wake();
        }
        self.draw()
    }

    /// Draws the frame that comes so much later.
    pub fn skip(&mut self, ms: u64) {
        NOW_MS.set(NOW_MS.get() + ms);
        self.frame();
    }

    /// Waits to be woken or for the next frame's time, as the real window does, and draws.
    pub fn live_frame(&mut self) {
        let is_woken = self.wakes.recv_timeout(Duration::from_millis(FRAME_MS)).is_ok();
        NOW_MS.set(self.opened.elapsed().as_millis() as u64);
        if is_woken {
            self.gui.wake();
        }
        self.draw();
    }

    fn draw(&mut self) -> bool {
        slint::platform::update_timers_and_animations();
        let window = self.gui.window.window();
        if !self.painter.is_stale() || !self.painter.record(window) {
            return false;
        }
        let length = (window.size().width * window.size().height) as usize;
        let age = match self.buffers {
            Buffers::One => 1,
            Buffers::Two => {
                self.pixels.swap(0, 1);
                2
            }
            Buffers::NewEachTime => {
                self.pixels[0] = vec![0; length];
                0
            }
        };
        self.pixels[0].resize(length, 0);
        self.painter.paint(&mut self.pixels[0], age);
        true
    }

    /// The median milliseconds of a plain copy of the frame.
    pub fn copy_time(&self) -> f64 {
        let mut other = self.pixels[0].clone();
        let mut copy = || std::hint::black_box(&mut other).copy_from_slice(&self.pixels[0]);
        share(&Vec::from_iter((0..COPIES).map(|_| timed(&mut copy).1)), 0.5)
    }

    /// To the question that the last input brings, if it brings one.
    pub fn say_yes(&mut self) {
        self.settle();
        self.gui.send(|question: &mut QuestionDialog, _| question.answer(Answer::Yes));
        self.settle();
    }

    /// Draws until the workers have nothing more to show.
    pub fn settle(&mut self) {
        for _ in 0..6 {
            self.frame();
            self.gui.settle();
        }
        self.frame();
    }
}
