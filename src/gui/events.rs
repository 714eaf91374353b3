//! The real window's events, before Slint has them.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use slint::platform::WindowEvent as SlintEvent;
use slint::winit_030::winit::event::{ElementState, KeyEvent, WindowEvent};
use slint::winit_030::winit::keyboard::{Key, ModifiersState};
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, Timer, TimerMode};

use super::double_click::DoubleClicks;
use super::drawing::Surface;
use super::requirements::cannot_open;
use super::window::Gui;
use super::{focus, keys, logoff, placement, ui};
use crate::app::Request;
use crate::app::opening::FileRequest;
use crate::app::shell::Shell;
use crate::formats::settings::Window as Placement;

/// Window managers take the focus away for an instant as a window opens or is restored.
const FOCUS_GRACE: Duration = Duration::from_millis(150);
/// They also tell of a new size before they tell that the window is maximised.
const PLACEMENT_GRACE: Duration = Duration::from_millis(200);

pub fn follow(gui: &Gui, placement: &Cell<Placement>) {
    let mut latest = placement.get();
    // A window that is not on screen tells of no state.
    if gui.app.borrow().services.is_shown && gui.window.window().is_visible() {
        placement::follow(gui.window.window(), &mut latest);
        placement.set(latest);
    }
}

pub fn listen(
    gui: &Rc<Gui>,
    placement: Rc<Cell<Placement>>,
    shut_down: impl Fn() + Clone + 'static,
    mut surface: Surface,
) {
    let weak = Rc::downgrade(gui);
    let (focus_timer, placement_timer) = (Timer::default(), Timer::default());
    let mut modifiers = ModifiersState::empty();
    let mut double_clicks = DoubleClicks::default();
    let (mut has_appeared, mut has_had_focus) = (false, false);
    let listener = move |window: &slint::Window, event: &WindowEvent| {
        let Some(gui) = weak.upgrade() else {
            return EventResult::Propagate;
        };
        if let Err(error) = surface.hear(window, event) {
            gui.request(Request::Exit(Err(cannot_open(error))));
        }
        if double_clicks.drops(&gui, event) {
            return EventResult::PreventDefault;
        }
        let later = |timer: &Timer, delay, work: Box<dyn Fn(&Gui)>| {
            let weak = weak.clone();
            timer.start(TimerMode::SingleShot, delay, move || {
                weak.upgrade().iter().for_each(|gui| work(gui));
            });
        };
        match event {
            WindowEvent::RedrawRequested if !std::mem::replace(&mut has_appeared, true) => {
                placement::settle(&gui.window, placement.get());
                gui.send(|_: &mut Shell, cx| cx.is_shown = true);
                logoff::watch(window, shut_down.clone());
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                return take_key(&gui.window, event, modifiers);
            }
            WindowEvent::ModifiersChanged(now) => modifiers = now.state(),
            WindowEvent::Focused(true) => {
                has_had_focus = true;
                focus_timer.stop();
            }
            WindowEvent::Focused(false) if has_had_focus => {
                let lose_focus = |gui: &Gui| gui.request(Request::FocusLost);
                later(&focus_timer, FOCUS_GRACE, Box::new(lose_focus));
            }
            WindowEvent::DroppedFile(path) => {
                gui.request(Request::UseFile {
                    request: FileRequest::Open,
                    path: path.clone(),
                    is_typed: false,
                });
            }
            WindowEvent::CloseRequested => follow(&gui, &placement),
            WindowEvent::Resized(_) | WindowEvent::Moved(_) => {
                let placement = placement.clone();
                let note = move |gui: &Gui| follow(gui, &placement);
                later(&placement_timer, PLACEMENT_GRACE, Box::new(note));
            }
            _ => {}
        }
        EventResult::Propagate
    };
    gui.window.window().on_winit_window_event(listener);
}

fn take_key(window: &ui::AppWindow, event: &KeyEvent, modifiers: ModifiersState) -> EventResult {
    if event.state.is_pressed() {
        focus::recover(window);
    }
    let is_typing = focus::is_typing(window);
    let stand_in = keys::stand_in(&event.logical_key, event.physical_key, modifiers, is_typing)
        .or_else(|| keys::accent(&event.logical_key, event.text.as_deref()).filter(|_| is_typing));
    let meant = stand_in.as_deref().map_or(event.logical_key.as_ref(), Key::Character);
    // In a match, and wherever it is not Solve, W may be a key that moves.
    let is_steering = matches!(
        window.global::<ui::Shell>().get_screen(),
        ui::Screen::Match | ui::Screen::Together
    ) || window.global::<ui::SlideView>().get_keys().solve != "W";
    let is_text = is_typing && keys::is_text(&event.logical_key, modifiers);
    if event.repeat && !is_text && !keys::may_repeat(meant, modifiers, is_steering) {
        return EventResult::PreventDefault;
    }
    let Some(text) = stand_in else {
        return EventResult::Propagate;
    };
    window.window().dispatch_event(match event.state {
        ElementState::Pressed if event.repeat => SlintEvent::KeyPressRepeated { text },
        ElementState::Pressed => SlintEvent::KeyPressed { text },
        ElementState::Released => SlintEvent::KeyReleased { text },
    });
    EventResult::PreventDefault
}
