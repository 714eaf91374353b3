//! Puts our frames on the real window, in place of Slint's.

use std::num::NonZeroU32;
use std::pin::pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use i_slint_core::window::WindowInner;
use slint::Window;
use slint::platform::software_renderer::MinimalSoftwareWindow;
use slint::platform::{WindowAdapter, WindowEvent as SlintEvent};
use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::winit::window::Window as Native;
use softbuffer::SoftBufferError;

use super::pacing::Pacing;
use super::painter::Painter;
use super::scene::Area;

/// Slint asks for frames until about so long after a movement. Any later request with nothing new to
/// show is the desktop's, which has lost the window's pixels.
const AT_REST: Duration = Duration::from_millis(100);
/// For so long, a new window shows each picture as soon as it is painted.
const OPENING: Duration = Duration::from_millis(100);

pub struct Surface {
    /// Slint's winit backend cannot be told not to draw, but it can be given this empty window to
    /// draw. It goes on measuring text, at this window's scale.
    stand_in: Rc<MinimalSoftwareWindow>,
    open: Option<Open>,
}

struct Open {
    buffer: softbuffer::Surface<Arc<Native>, Arc<Native>>,
    painter: Painter,
    pacing: Rc<Pacing>,
    /// The desktop may have lost pixels that it was given.
    is_exposed: bool,
    opened: Instant,
    last_movement: Option<Instant>,
}

impl Surface {
    /// Before the window is shown.
    pub fn take_over(window: &Window) -> Self {
        let stand_in = MinimalSoftwareWindow::new(Default::default());
        let (real, empty): (_, Rc<dyn WindowAdapter>) =
            (WindowInner::from_pub(window).window_adapter(), stand_in.clone());
        real.renderer().set_window_adapter(&empty);
        slint::spawn_local(ask_for_pictures(real, empty)).ok();
        Self { stand_in, open: None }
    }

    /// Each of the window's events, before Slint has it.
    pub fn hear(&mut self, window: &Window, event: &WindowEvent) -> Result<(), SoftBufferError> {
        match_scale(&self.stand_in, window);
        if self.open.is_none() && *event == WindowEvent::RedrawRequested {
            self.open = native(window).map(Open::new).transpose()?;
        }
        let Some(open) = &mut self.open else {
            // On macOS, Slint's own requests for a frame pass winit by.
            window.with_winit_window(Native::request_redraw);
            return Ok(());
        };
        match event {
            WindowEvent::RedrawRequested if !open.pacing.is_waiting() => return open.draw(window),
            WindowEvent::KeyboardInput { .. }
            | WindowEvent::MouseInput { .. }
            | WindowEvent::Touch(_)
            | WindowEvent::Resized(_) => {
                open.pacing.hurry();
            }
            WindowEvent::Occluded(false) => {
                open.is_exposed = true;
                open.pacing.ask_for_frame();
            }
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => {
                open.pacing.follow_display()
            }
            _ => {}
        }
        Ok(())
    }
}

impl Open {
    fn new(native: Arc<Native>) -> Result<Self, SoftBufferError> {
        let pacing = Rc::new(Pacing::new(native.clone()));
        let asked = pacing.clone();
        Ok(Self {
            buffer: softbuffer::Surface::new(&softbuffer::Context::new(native.clone())?, native)?,
            painter: Painter::new(move || asked.ask_for_frame()),
            pacing,
            is_exposed: false,
            opened: Instant::now(),
            last_movement: None,
        })
    }

    fn draw(&mut self, window: &Window) -> Result<(), SoftBufferError> {
        let size = window.size();
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height))
        else {
            self.is_exposed = true;
            return Ok(());
        };
        let is_at_rest = self.last_movement.is_none_or(|it| it.elapsed() > AT_REST);
        let is_unasked = is_at_rest && !self.painter.is_stale();
        let is_exposed = std::mem::take(&mut self.is_exposed) || is_unasked;
        self.pacing.note_frame();
        if self.painter.record(window) || is_exposed {
            let native = self.buffer.window().clone();
            self.buffer.resize(width, height)?;
            let mut pixels = self.buffer.buffer_mut()?;
            let age = pixels.age();
            let changes = self.painter.paint(&mut pixels, age);
            native.pre_present_notify();
            // Behind another window, it may be uncovered at the very moment of a change.
            if is_exposed || !native.has_focus() {
                pixels.present()?;
            } else {
                pixels.present_with_damage(&Vec::from_iter(changes.iter().filter_map(rect)))?;
            }
        }
        if window.has_active_animations() {
            self.last_movement = Some(Instant::now());
            self.pacing.ask_for_frame();
        } else if self.opened.elapsed() < OPENING {
            self.pacing.hurry();
        }
        Ok(())
    }
}

/// As soon as the window is made, so that they are painted while the desktop puts a frame around it.
async fn ask_for_pictures(real: Rc<dyn WindowAdapter>, stand_in: Rc<dyn WindowAdapter>) {
    if real.window().winit_window().await.is_ok() {
        match_scale(stand_in.window(), real.window());
        Painter::new(|| {}).record(real.window());
    }
}

fn match_scale(stand_in: &Window, real: &Window) {
    let scale_factor = real.scale_factor();
    if stand_in.scale_factor() != scale_factor {
        stand_in.dispatch_event(SlintEvent::ScaleFactorChanged { scale_factor });
    }
}

fn native(window: &Window) -> Option<Arc<Native>> {
    match pin!(window.winit_window()).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(native) => native.ok(),
        Poll::Pending => None,
    }
}

fn rect(area: &Area) -> Option<softbuffer::Rect> {
    Some(softbuffer::Rect {
        x: area.min.x.cast_unsigned(),
        y: area.min.y.cast_unsigned(),
        width: NonZeroU32::new(area.width().cast_unsigned())?,
        height: NonZeroU32::new(area.height().cast_unsigned())?,
    })
}
