//! Putting the window where it was left, within a screen that exists.

use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::dpi::PhysicalPosition;
use slint::winit_030::winit::monitor::MonitorHandle;
use slint::{ComponentHandle, LogicalSize};

use super::ui;
use crate::formats::settings::Window as Placement;

/// What the screens are laid out for, in logical pixels, with room for a title bar and a panel.
const SMALLEST_SCREEN: (f32, f32) = (800.0, 600.0);
const SMALLEST_WINDOW: (f32, f32) = (800.0, 540.0);

/// Before the window is shown.
pub fn restore(window: &ui::AppWindow, placement: Placement) {
    let window = window.window();
    window.set_size(size(placement));
    if let Some((x, y)) = placement.position {
        window.set_position(slint::PhysicalPosition::new(x, y));
    }
}

/// Once the window is there. Only then are the screens known, and window managers forget a state
/// that is asked for sooner.
pub fn settle(app_window: &ui::AppWindow, placement: Placement) {
    let window = app_window.window();
    // The native menu bar took its height out of the window, a little more each run.
    if cfg!(windows) {
        window.set_size(size(placement));
    }
    let overflows = window.with_winit_window(|native| {
        let corner = native.outer_position().ok();
        let under = |screen: &MonitorHandle| corner.is_some_and(|it| holds(screen, it));
        let screen = native
            .available_monitors()
            .find(under)
            .or_else(|| native.current_monitor())
            .or_else(|| native.available_monitors().next())
            .filter(|screen| screen.size().width > 0)?;
        let (room, outer) = (screen.size(), native.outer_size());
        if let Some(corner) = corner {
            let within = |at: i32, start: i32, room: u32, own: u32| {
                at.clamp(start, start.saturating_add_unsigned(room.saturating_sub(own)))
            };
            let x = within(corner.x, screen.position().x, room.width, outer.width);
            let y = within(corner.y, screen.position().y, room.height, outer.height);
            if (x, y) != (corner.x, corner.y) {
                native.set_outer_position(PhysicalPosition::new(x, y));
            }
        }
        let logical = room.to_logical::<f32>(native.scale_factor());
        let zoom = (logical.width / SMALLEST_SCREEN.0).min(logical.height / SMALLEST_SCREEN.1);

        // Slint's menu bar does not shrink, so the rest must shrink a little more.
        let zoom = if zoom < 1.0 { zoom * 0.9 } else { 1.0 };
        app_window.global::<ui::Theme>().set_least_zoom(zoom);
        Some(outer.width > room.width || outer.height > room.height)
    });
    window.set_maximized(placement.maximized || overflows.flatten().unwrap_or(false));
    window.set_fullscreen(placement.full_screen);
    make_room_for_text(app_window);
}

/// Maximises a window that is too small for the text size.
pub fn make_room_for_text(app_window: &ui::AppWindow) {
    let (window, text) = (app_window.window(), app_window.global::<ui::Theme>().get_text_size());
    let size = window.size().to_logical(window.scale_factor());
    if text > 1.0
        && (size.width < SMALLEST_WINDOW.0 * text || size.height < SMALLEST_WINDOW.1 * text)
    {
        window.set_maximized(true);
    }
}

/// The size and position are those of the window while it is neither maximised nor full screen.
pub fn follow(window: &slint::Window, placement: &mut Placement) {
    window.with_winit_window(|window| {
        let size = window.inner_size().to_logical::<f32>(window.scale_factor());
        if size.width < 1.0 || window.is_minimized() == Some(true) {
            return;
        }
        placement.full_screen = window.fullscreen().is_some();
        if !placement.full_screen {
            placement.maximized = window.is_maximized();
        }
        if !placement.full_screen && !placement.maximized {
            placement.width = size.width.round() as u32;
            placement.height = size.height.round() as u32;
            placement.position = window.outer_position().ok().map(Into::into);
        }
    });
}

fn size(placement: Placement) -> LogicalSize {
    LogicalSize::new(placement.width as f32, placement.height as f32)
}

fn holds(screen: &MonitorHandle, point: PhysicalPosition<i32>) -> bool {
    let (corner, size) = (screen.position(), screen.size());
    let spans =
        |start: i32, length, at| (start..start.saturating_add_unsigned(length)).contains(&at);
    spans(corner.x, size.width, point.x) && spans(corner.y, size.height, point.y)
}
