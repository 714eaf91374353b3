//! The window. No other module names Slint.
//!
//! A callback gives one input to a screen, and the views then show the screens that can be seen.

mod boards;
mod cards;
mod commands;
mod compose;
mod context;
mod crash;
mod desktop;
mod dialogs;
mod double_click;
mod drawing;
mod events;
mod file_dialog;
#[cfg(target_os = "macos")]
mod finder;
mod focus;
mod fonts;
mod handed;
mod image_cache;
mod keys;
mod logoff;
mod memory;
mod mode_choice;
mod option_rows;
mod painting;
mod pixels;
mod placement;
mod requirements;
mod rows;
mod screens;
mod shell;
mod specials;
mod start;
mod ticker;
mod view;
mod views;
mod window;

use boards::Seats;
use context::{ViewContext, byte, cell, direction, index_of, int, place, portrait};
pub use desktop::run;
use image_cache::ImageCache;
pub use linkslide_ui as ui;
use view::{Component, View, callback, input};
pub use window::Gui;
#[cfg(feature = "internals")]
pub use {
    desktop::APP_ID, drawing::Painter, drawing::snapshot, fonts::install as install_fonts,
    memory::return_large_blocks,
};
