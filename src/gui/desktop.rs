//! The real window on a real desktop: its events, its file dialogs, its clock and its sound.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use slint::winit_030::winit::event::{ElementState, KeyEvent, WindowEvent};
use slint::winit_030::winit::keyboard::{Key, ModifiersState, NamedKey};
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, LogicalSize, PlatformError, Timer};

use super::requirements::{self, cannot_open};
use super::{Gui, ui};
use crate::app::{App, Chosen, Errand, Host, Moment, Waker};
use crate::cli::Launch;
use crate::game::Replay;
use crate::i18n::{Language, Message, msg};
use crate::rules::Dice;
use crate::sound::Speaker;
use crate::store::WindowLock;

/// Window managers take the focus away for an instant as a window opens or is restored.
const FOCUS_GRACE: Duration = Duration::from_millis(150);
/// A missing file dialog answers like a cancelled one, but sooner than any person could.
const NO_DIALOG_WITHIN: Duration = Duration::from_millis(600);

pub fn run(launch: Launch) -> Result<(), Message> {
    requirements::check_system()?;
    requirements::start_toolkit(launch.language)?;
    slint::set_xdg_app_id("linkslide").map_err(cannot_open)?;
    let _lock = WindowLock::take(&launch.folders).inspect_err(|reason| {
        // Windows shows every refusal in a message box.
        if !cfg!(windows) {
            show_refusal(reason, launch.language).ok();
        }
    })?;

    let window = ui::AppWindow::new().map_err(cannot_open)?;
    let host = host(&window);
    let gui = Gui::new(window, launch, host);
    let remembered = gui.app.borrow().settings.window;
    let size = Rc::new(Cell::new(LogicalSize::new(
        remembered.width as f32,
        remembered.height as f32,
    )));
    gui.window.window().set_size(size.get());
    gui.window.window().set_maximized(remembered.maximized);
    listen(&gui, size.clone());
    if cfg!(windows) {
        keep_until_exit(&gui.window);
    }

    let ended = gui.window.run();
    let mut app = gui.app.borrow_mut();
    app.act(|app| {
        app.change_settings(|settings| {
            settings.window.width = size.get().width.round() as u32;
            settings.window.height = size.get().height.round() as u32;
            settings.window.maximized = gui.window.window().is_maximized();
        });
    });
    app.shut_down();
    ended.map_err(cannot_open)
}

/// Slint destroys a window that is dropped, or hidden when the event loop ends. That unhooks
/// AccessKit before the native menu, and AccessKit then panics.
fn keep_until_exit(window: &ui::AppWindow) {
    std::mem::forget(window.clone_strong());
    window.window().on_close_requested(|| {
        slint::quit_event_loop().ok();
        slint::CloseRequestResponse::KeepWindowShown
    });
}

fn show_refusal(reason: &Message, language: Option<Language>) -> Result<(), PlatformError> {
    let window = ui::RefusalWindow::new()?;
    let language = language.unwrap_or_else(Language::of_system);
    let language = if requirements::has_chinese_font() {
        language
    } else {
        Language::ENGLISH
    };
    slint::select_bundled_translation(language.tag()).ok();
    window.set_reason(reason.in_language(language).into());
    window.on_dismissed(|| drop(slint::quit_event_loop()));
    window.run()
}

fn host(window: &ui::AppWindow) -> Host {
    let (epoch, mut speaker) = (Instant::now(), Speaker::default());
    Host {
        now: Box::new(move || Moment {
            steady: epoch.elapsed().as_millis() as u64,
            wall: chrono::Utc::now(),
        }),
        wake: waker(window),
        dice: Dice::new(rand::random(), 0),
        play: Box::new(move |sound, volume| speaker.play(sound, volume)),
        choose_file,
    }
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
                redraw_at_once(window.window());
            };
            window.upgrade_in_event_loop(wake).ok();
        }
    })
}

/// On X11, Slint would wait for the next frame's time first.
fn redraw_at_once(window: &slint::Window) {
    window.with_winit_window(|window| window.request_redraw());
}

/// The remembered size may be from a larger screen.
fn fit_to_screen(window: &slint::Window) {
    window.with_winit_window(|window| {
        let (Some(screen), size) = (window.current_monitor(), window.inner_size()) else {
            return;
        };
        let screen = screen.size();
        if screen.width > 0 && (size.width > screen.width || size.height > screen.height) {
            window.set_maximized(true);
        }
    });
}

/// `size` follows the window while it is neither maximised nor full screen.
fn listen(gui: &Rc<Gui>, size: Rc<Cell<LogicalSize>>) {
    let opening_size = size.get();
    let (weak, focus_timer) = (Rc::downgrade(gui), Timer::default());
    let (mut modifiers, mut has_appeared, mut has_had_focus) =
        (ModifiersState::empty(), false, false);
    gui.window
        .window()
        .on_winit_window_event(move |window, event| {
            let Some(gui) = weak.upgrade() else {
                return EventResult::Propagate;
            };
            match event {
                WindowEvent::RedrawRequested if !has_appeared => {
                    has_appeared = true;
                    // The native menu bar took its height out of the window, a little more each run.
                    if cfg!(windows) && !window.is_maximized() {
                        window.set_size(opening_size);
                    }
                    fit_to_screen(window);
                    gui.act(App::appear);
                }
                WindowEvent::KeyboardInput { event, .. } if is_held_shortcut(event, modifiers) => {
                    return EventResult::PreventDefault;
                }
                WindowEvent::KeyboardInput { .. }
                | WindowEvent::MouseInput {
                    state: ElementState::Pressed,
                    ..
                } => {
                    redraw_at_once(window);
                }
                WindowEvent::ModifiersChanged(now) => modifiers = now.state(),
                WindowEvent::Focused(true) => {
                    has_had_focus = true;
                    focus_timer.stop();
                }
                WindowEvent::Focused(false) if has_had_focus => {
                    let lose_focus = super::deed!(&gui, |app| app.lose_focus());
                    focus_timer.start(slint::TimerMode::SingleShot, FOCUS_GRACE, lose_focus);
                }
                WindowEvent::DroppedFile(path) => {
                    gui.act(|app| app.use_path(Errand::Open, path.clone()))
                }
                WindowEvent::Resized(physical) => {
                    window.with_winit_window(|window| {
                        if !window.is_maximized()
                            && window.fullscreen().is_none()
                            && physical.width > 0
                        {
                            let logical = physical.to_logical::<f32>(window.scale_factor());
                            size.set(LogicalSize::new(logical.width, logical.height));
                        }
                    });
                }
                _ => {}
            }
            EventResult::Propagate
        });
}

/// Menu shortcuts would repeat while held, and spend every bomb. Undo and redo may.
fn is_held_shortcut(event: &KeyEvent, modifiers: ModifiersState) -> bool {
    use NamedKey::{F1, F2, F3, F4, F5, F11, Pause};
    let is_command = modifiers.control_key() || modifiers.super_key();
    event.repeat
        && match event.logical_key.as_ref() {
            Key::Named(key) => [F1, F2, F3, F4, F5, F11, Pause].contains(&key),
            Key::Character("z" | "Z" | "y" | "Y") => false,
            Key::Character(letter) => is_command || letter.eq_ignore_ascii_case("w"),
            _ => false,
        }
}

fn choose_file(errand: &Errand, language: Language) -> Chosen {
    const PHOTOS: [&str; 6] = ["jpg", "jpeg", "png", "webp", "gif", "bmp"];
    let only = |name: Message, extensions: &[&str]| {
        // Some dialogs match extensions by their letter case.
        let cased = extensions
            .iter()
            .flat_map(|&lower| [lower.to_owned(), lower.to_uppercase()]);
        rfd::FileDialog::new()
            .add_filter(name.in_language(language), &cased.collect::<Vec<_>>())
            .add_filter(msg!("All files").in_language(language), &["*"])
    };
    let asked = Instant::now();
    let path = match errand {
        Errand::Open => {
            let all = [&PHOTOS[..], &["toml", Replay::EXTENSION]].concat();
            only(msg!("Levels, replays and photos"), &all).pick_file()
        }
        Errand::Photo => only(msg!("Photos"), &PHOTOS).pick_file(),
        Errand::Level => only(msg!("Levels"), &["toml"]).pick_file(),
        Errand::TileSet => rfd::FileDialog::new().pick_folder(),
        Errand::Export(_) => only(msg!("Replays"), &[Replay::EXTENSION])
            .set_file_name(errand.file_name().unwrap_or_default())
            .save_file(),
    };
    match path {
        Some(path) => Chosen::Path(path),
        None if asked.elapsed() < NO_DIALOG_WITHIN => Chosen::NoDialog,
        None => Chosen::Cancelled,
    }
}
