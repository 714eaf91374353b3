//! Keeps the second click of a double-click from whatever the first one put under the pointer.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use i_slint_core::window::WindowInner;
use slint::winit_030::winit::dpi::PhysicalPosition;
use slint::winit_030::winit::event::{MouseButton, TouchPhase, WindowEvent};
use slint::{ComponentHandle, Model, SharedString, Timer, TimerMode};

use super::ui;
use super::window::Gui;
use crate::app::screens::play::PlayScreen;
use crate::app::services::WeakToken;
use crate::session::DOUBLE_CLICK;

/// How far the hand may stray between the two, in logical pixels. Slint allows the same.
const REACH: f64 = 10.0;

/// What is on show. While this stays the same, so do the controls and their places.
#[derive(PartialEq)]
struct Scene {
    screen: ui::Screen,
    dialogs: Vec<ui::DialogKind>,
    question: SharedString,
    menus: usize,
    has_warning: bool,
    game: Option<(WeakToken, ui::Phase)>,
    /// On a result's card, and in the gallery.
    shows_more: [bool; 2],
    round: ui::RoundPhase,
    /// Whether the lobby's room is open, and its number of seats.
    lobby: (bool, usize),
}

struct Click {
    place: PhysicalPosition<f64>,
    scene: Scene,
}

#[derive(Default)]
pub struct DoubleClicks {
    pointer: PhysicalPosition<f64>,
    /// Kept for as long as a second one may follow.
    first: Rc<RefCell<Option<Click>>>,
    expiry: Timer,
    last_turn: Rc<Timer>,
    /// From a press that is dropped until its release.
    is_dropping: bool,
}

impl DoubleClicks {
    /// Hears every event, and tells whether the window must not.
    pub fn drops(&mut self, gui: &Gui, event: &WindowEvent) -> bool {
        match *event {
            WindowEvent::CursorMoved { position, .. } => self.pointer = position,
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                if state.is_pressed() {
                    self.press(gui, self.pointer);
                }
                return self.is_dropping;
            }
            // Slint ignores the rest of a touch whose start it has not heard.
            WindowEvent::Touch(touch) if touch.phase == TouchPhase::Started => {
                self.press(gui, touch.location);
                return self.is_dropping;
            }
            // Two clicks with anything else between them are not a double-click.
            WindowEvent::MouseInput { state, .. } if state.is_pressed() => drop(self.first.take()),
            WindowEvent::KeyboardInput { ref event, .. } if event.state.is_pressed() => {
                drop(self.first.take());
            }
            _ => {}
        }
        false
    }

    fn press(&mut self, gui: &Gui, place: PhysicalPosition<f64>) {
        let scene = Scene::of(gui);
        let reach = REACH * f64::from(gui.window.window().scale_factor());
        // A click would wait for the store, and then act on the screen that it brings.
        let is_changing = gui.app.borrow().is_waiting();
        self.is_dropping = self.first.borrow().as_ref().is_some_and(|first| {
            let is_near = (place.x - first.place.x).hypot(place.y - first.place.y) < reach;
            is_near && (is_changing || scene != first.scene)
        });
        if !self.is_dropping {
            self.first.replace(Some(Click { place, scene }));
            self.expire_later();
        }
    }

    /// Events carry no time, and a second click may wait in the queue while the new screen is
    /// drawn. So once the time is up, the event loop takes one more turn, which empties the queue.
    fn expire_later(&self) {
        self.last_turn.stop();
        let (first, last_turn) = (self.first.clone(), self.last_turn.clone());
        let time = Duration::from_millis(DOUBLE_CLICK);
        self.expiry.start(TimerMode::SingleShot, time, move || {
            let first = first.clone();
            last_turn.start(TimerMode::SingleShot, Duration::ZERO, move || {
                first.take();
            });
        });
    }
}

impl Scene {
    fn of(gui: &Gui) -> Self {
        let (app, window) = (gui.app.borrow(), &gui.window);
        let phase = window.global::<ui::PlayView>().get_phase();
        let lobby = window.global::<ui::RoomView>();
        Self {
            screen: window.global::<ui::Shell>().get_screen(),
            dialogs: gui.views.borrow().dialogs.clone(),
            question: window.global::<ui::QuestionView>().get_title(),
            menus: WindowInner::from_pub(window.window()).active_popups().len(),
            has_warning: app.services.notices.warning().is_some(),
            game: app.find::<PlayScreen>().map(|it| (it.live.token(), phase)),
            shows_more: [
                window.global::<ui::ResultView>().get_shows_more(),
                window.global::<ui::GalleryView>().get_shows_more(),
            ],
            round: match window.global::<ui::MatchView>().get_phase() {
                // No click ends the countdown, and one that comes as it ends is meant for a tile.
                ui::RoundPhase::Countdown => ui::RoundPhase::Playing,
                phase => phase,
            },
            lobby: (lobby.get_is_shared(), lobby.get_chairs().row_count()),
        }
    }
}
