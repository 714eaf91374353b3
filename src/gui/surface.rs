//! Draws a large window's frames on a canvas, before Slint would draw them slowly.
//!
//! Slint's window has no way to be given other pixels. So this has a buffer of its own for the
//! same window, and uses the window's own renderer, which then finds nothing left to draw.

use std::num::NonZeroU32;
use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use i_slint_core::lengths::{LogicalRect, LogicalSize};
use i_slint_core::renderer::{Renderer, RendererSealed};
use i_slint_core::window::WindowInner;
use i_slint_renderer_software::{RepaintBufferType, SoftwareRenderer};
use slint::winit_030::{EventResult, WinitWindowAccessor, winit};
use slint::{PhysicalSize, Window};

use super::canvas;

type Buffer = softbuffer::Surface<Arc<winit::window::Window>, Arc<winit::window::Window>>;

/// Up to here Slint keeps up with the display, and a second buffer is not worth its memory.
const SMALL: u32 = 1920 * 1200;

#[derive(Default)]
pub struct Surface {
    /// Of the last frame.
    size: PhysicalSize,
    buffer: Option<Buffer>,
    /// This display allows no second buffer.
    is_refused: bool,
}

pub fn is_large(size: PhysicalSize) -> bool {
    size.width.saturating_mul(size.height) > SMALL
}

impl Surface {
    /// Two buffers do only where the display is given just what has changed, since each lacks
    /// what was drawn on the other. Wayland is given all, as is an X server that shares no memory
    /// with us, and other systems have not been tried.
    pub fn where_possible(on_wayland: bool) -> Option<Self> {
        (cfg!(target_os = "linux") && !on_wayland).then(Self::default)
    }

    /// Answers a request to redraw. Whatever fails here is left to Slint.
    pub fn redraw(&mut self, window: &Window) -> EventResult {
        let size = window.size();
        // Slint draws the whole of a first frame at a new size, whatever was drawn before it.
        if std::mem::replace(&mut self.size, size) != size || !is_large(size) || self.is_refused {
            self.buffer = None;
            return EventResult::Propagate;
        }
        // Slint asks for frames until it has had one, so the last of a movement is passed on.
        match self.draw(window) {
            Some(()) if window.has_active_animations() => EventResult::PreventDefault,
            _ => EventResult::Propagate,
        }
    }

    fn draw(&mut self, window: &Window) -> Option<()> {
        let adapter = WindowInner::from_pub(window).window_adapter();
        let renderer = software(adapter.renderer())?;
        if self.buffer.is_none() {
            self.buffer = open(window);
            self.is_refused = self.buffer.is_none();
        }
        let mut pixels = self.buffer.as_mut()?.buffer_mut().ok()?;
        renderer.set_repaint_buffer_type(RepaintBufferType::ReusedBuffer);
        if pixels.age() == 0 {
            let size = self.size.to_logical(window.scale_factor());
            let whole = LogicalRect::from_size(LogicalSize::new(size.width, size.height));
            renderer.mark_dirty_region(whole.into());
        }
        let drawn = canvas::draw(renderer, &mut pixels, self.size.width as usize);
        let damage = drawn.iter().filter_map(|(at, size)| {
            Some(softbuffer::Rect {
                x: at.x.cast_unsigned(),
                y: at.y.cast_unsigned(),
                width: NonZeroU32::new(size.width)?,
                height: NonZeroU32::new(size.height)?,
            })
        });
        let damage: Vec<_> = damage.collect();
        if !damage.is_empty() {
            pixels.present_with_damage(&damage).ok()?;
        }
        Some(())
    }
}

fn open(window: &Window) -> Option<Buffer> {
    let asked = pin!(window.winit_window()).poll(&mut Context::from_waker(Waker::noop()));
    let (Poll::Ready(Ok(native)), size) = (asked, window.size()) else {
        return None;
    };
    let context = softbuffer::Context::new(native.clone()).ok()?;
    // Softbuffer tries MIT-SHM, and without it sends the whole buffer whatever has changed. It has
    // no other way to tell what it found. If these words change, Slint draws every frame.
    if !format!("{context:?}").contains("is_shm_available: true") {
        return None;
    }
    let mut buffer = Buffer::new(&context, native).ok()?;
    let (width, height) = (NonZeroU32::new(size.width)?, NonZeroU32::new(size.height)?);
    buffer.resize(width, height).ok()?;
    Some(buffer)
}

/// Of a winit window. Slint has no safe way to it.
fn software(renderer: &dyn Renderer) -> Option<&SoftwareRenderer> {
    (size_of_val(renderer) == size_of::<SoftwareRenderer>()).then(|| {
        // SAFETY: Cargo.toml pins Slint's version and builds this renderer alone, and the winit
        // backend hands it out unwrapped. The size guards against a build with another.
        unsafe { &*std::ptr::from_ref(renderer).cast::<SoftwareRenderer>() }
    })
}
