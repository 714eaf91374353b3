//! The real window on a real desktop: its start, its clock, its sound, and every way out.

use std::cell::{Cell, LazyCell, RefCell};
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::rc::{Rc, Weak};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Instant;

use arboard::Clipboard;
use image::RgbaImage;
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::{CustomApplicationHandler, EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, PlatformError};

use super::drawing::Surface;
use super::requirements::{self, cannot_open};
use super::window::Gui;
use super::{compose, crash, events, file_dialog, handed, memory, placement, ui};
use crate::app::opening::{Launch, Target};
use crate::app::services::{Desktop, Waker};
use crate::app::shell::Shell;
use crate::art;
use crate::formats::settings::Window as Placement;
use crate::i18n::{Language, Message, msg};
use crate::net::DEFAULT_PORT;
use crate::rules::Dice;
use crate::session::Moment;
use crate::sound::Speaker;
use crate::store::run_log::RunLog;
use crate::store::{Opening, WindowLock, handover};
use slint::winit_030::winit::window::Icon;

/// The name of the desktop entry, by which a Linux desktop finds the window's icon.
pub const APP_ID: &str = "org.linkslide.Linkslide";

const ICON_SIDE: u32 = 96;

static ICON: LazyLock<Option<Icon>> = LazyLock::new(|| {
    Icon::from_rgba(art::icon(ICON_SIDE).take_demultiplied(), ICON_SIDE, ICON_SIDE).ok()
});

/// The one shutdown. Cmd+Q on macOS ends the process from inside the event loop.
#[derive(Clone, Default)]
struct Shutdown(Rc<Cell<Option<Running>>>);

type Running = (Weak<Gui>, Rc<Cell<Placement>>, Option<RunLog>);

impl Shutdown {
    fn run(&self) {
        if let Some((gui, placement, log)) = self.0.take()
            && let Some(gui) = gui.upgrade()
        {
            events::follow(&gui, &placement);
            let mut app = gui.app.borrow_mut();
            app.services.change_settings(|settings| settings.window = placement.get());
            app.shut_down();
            log.into_iter().for_each(RunLog::end);
        }
    }
}

impl CustomApplicationHandler for Shutdown {
    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        self.run();
        EventResult::Propagate
    }
}

/// It may end with a remark for the terminal.
pub fn run(launch: Launch) -> Result<Option<Message>, Message> {
    let on_wayland = requirements::check_system()?;
    memory::return_large_blocks();
    let shutdown = Shutdown::default();
    let toolkit = slint::BackendSelector::new()
        .with_winit_window_attributes_hook(|window| window.with_window_icon(ICON.clone()));
    let toolkit = toolkit.with_winit_custom_application_handler(shutdown.clone());
    let Some(lock) = take_lock(&launch).transpose() else {
        return Ok(Some(msg!("Linkslide is already open in another window, which takes over.")));
    };
    let on_x11 = cfg!(target_os = "linux") && !on_wayland;
    // SAFETY: the only thread that outlives the scope below is the clipboard's, which waits on its socket.
    let compose_table = on_x11.then(|| unsafe { compose::HiddenFromXlib::new() });
    // Meanwhile another core paints the icon and checks the database.
    let (started, early) = thread::scope(|scope| {
        let open = || {
            LazyLock::force(&ICON);
            lock.is_ok().then(|| Opening::new(&launch.folders))
        };
        let opening = thread::Builder::new().spawn_scoped(scope, open);
        let started = requirements::start_toolkit(toolkit, &launch);
        (started, opening.ok().and_then(|thread| thread.join().ok()?))
    });
    drop(compose_table);
    started?;
    slint::set_xdg_app_id(APP_ID).map_err(cannot_open)?;
    let _lock = lock.inspect_err(|reason| {
        // Windows shows every refusal in a message box.
        if !cfg!(windows) {
            show_refusal(reason, launch.language).ok();
        }
    })?;

    let folders = launch.folders.clone();
    let last_ending = RunLog::last_ending(&folders);
    let window = ui::AppWindow::new().map_err(cannot_open)?;
    let surface = Surface::take_over(window.window());
    let log = RunLog::begin(&folders, window_system(on_wayland)).map(|(log, file)| {
        crash::watch(file);
        log
    });
    window.global::<ui::Shell>().set_on_wayland(on_wayland);
    let desktop = desktop(&window);
    let gui = Gui::start(window, launch, desktop, early);
    if let Some(ending) = last_ending {
        gui.send(|shell: &mut Shell, cx| shell.tell_of_ending(cx, ending));
    }
    handed::watch(&gui, folders);
    let placement = Rc::new(Cell::new(gui.app.borrow().services.options.settings.window));
    placement::restore(&gui.window, placement.get());
    shutdown.0.set(Some((Rc::downgrade(&gui), placement.clone(), log)));

    let at_logoff = shutdown.clone();
    events::listen(&gui, placement, move || at_logoff.run(), surface);
    keep_input_method_from_passwords(&gui.window);
    if cfg!(windows) {
        keep_until_exit(&gui.window);
    }

    let ended = gui.window.run();
    shutdown.run();
    ended.map_err(cannot_open)?;
    let exit = gui.app.borrow().find::<Shell>().and_then(|it| it.exit.clone());
    exit.unwrap_or(Ok(())).map(|()| None)
}

/// `None` if another window has taken over. A game or a room that was asked for is not passed on.
fn take_lock(launch: &Launch) -> Result<Option<WindowLock>, Message> {
    match &launch.target {
        None => handover::lock_or_hand_over(&launch.folders, &[]),
        Some(Target::Files(files)) => handover::lock_or_hand_over(&launch.folders, files),
        Some(_) => WindowLock::take(&launch.folders).map(Some),
    }
}

fn window_system(on_wayland: bool) -> &'static str {
    match on_wayland {
        true => "Wayland",
        false if cfg!(target_os = "linux") => "X11",
        false => "native",
    }
}

/// Slint destroys a window that is dropped, or hidden when the event loop ends. That unhooks
/// AccessKit before the native menu, and AccessKit then panics.
fn keep_until_exit(window: &ui::AppWindow) {
    std::mem::forget(window.clone_strong());
}

/// Slint turns the input method on for every text field, whenever one gets the keyboard or a click.
fn keep_input_method_from_passwords(window: &ui::AppWindow) {
    let weak = window.as_weak();
    window.global::<ui::Shell>().on_password_focused(move || {
        if let Some(window) = weak.upgrade() {
            window.window().with_winit_window(|window| window.set_ime_allowed(false));
        }
    });
}

fn show_refusal(reason: &Message, language: Option<Language>) -> Result<(), PlatformError> {
    let window = ui::RefusalWindow::new()?;
    let language = language.unwrap_or_else(Language::of_system);
    slint::select_bundled_translation(language.tag()).ok();
    window.set_reason(reason.in_language(language).into());
    window.on_dismissed(|| drop(slint::quit_event_loop()));
    window.run()
}

fn desktop(window: &ui::AppWindow) -> Desktop {
    let (epoch, parent) = (Instant::now(), window.clone_strong());
    let speaker = Rc::new(RefCell::new(Speaker::default()));
    let band = speaker.clone();
    // On X11, what is copied is served for as long as this lives.
    let clipboard = Rc::new(LazyCell::new(|| RefCell::new(Clipboard::new().ok())));
    let pasting = clipboard.clone();
    Desktop {
        now: Box::new(move || Moment {
            steady: epoch.elapsed().as_millis() as u64,
            wall: chrono::Utc::now(),
        }),
        wake: waker(window),
        room_address: (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into(),
        dice: Dice::new(rand::random(), 0),
        play: Box::new(move |sound, volume| speaker.borrow_mut().play(sound, volume)),
        set_music: Box::new(move |music| band.borrow_mut().set_music(music)),
        file_dialog: Box::new(move |request, language| {
            file_dialog::prepare(parent.window(), request, language)
        }),
        copy_text: Box::new(move |text| {
            _ = clipboard.borrow_mut().as_mut().map(|it| it.set_text(text))
        }),
        copied_text: Box::new(move || {
            let text = pasting.borrow_mut().as_mut().and_then(|it| it.get_text().ok());
            text.unwrap_or_default()
        }),
        copied_picture,
        open_folder: |folder| open::that_detached(folder),
        program: program(),
    }
}

fn copied_picture() -> Option<RgbaImage> {
    let copied = Clipboard::new().ok()?.get_image().ok()?;
    RgbaImage::from_raw(copied.width as u32, copied.height as u32, copied.bytes.into_owned())
        .filter(|picture| !picture.is_empty())
}

/// As it was started: by Flatpak, by its bare name, or by a path, which must then do from any folder.
fn program() -> Vec<String> {
    if let Ok(id) = std::env::var("FLATPAK_ID") {
        return vec!["flatpak".into(), "run".into(), id];
    }
    let started = PathBuf::from(std::env::args_os().next().unwrap_or("linkslide".into()));
    let whole = std::path::absolute(&started).ok().filter(|_| started.components().count() > 1);
    vec![whole.unwrap_or(started).display().to_string()]
}

/// Keeps at most one wake in the event loop's queue.
fn waker(window: &ui::AppWindow) -> Waker {
    let (window, is_pending) = (window.as_weak(), Arc::new(AtomicBool::new(false)));
    Arc::new(move || {
        if !is_pending.swap(true, Ordering::AcqRel) {
            let is_pending = is_pending.clone();
            let wake = move |window: ui::AppWindow| {
                is_pending.store(false, Ordering::Release);
                window.global::<ui::Shell>().invoke_wake();
            };
            window.upgrade_in_event_loop(wake).ok();
        }
    })
}
