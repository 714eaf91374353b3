//! The window. No other module names Slint.
//!
//! A callback has the app do one thing, and the views then show its state.

mod callbacks;
mod canvas;
mod deed;
mod desktop;
mod dialogs;
mod double_click;
mod file_dialog;
mod focus;
mod fonts;
mod format;
mod image_cache;
mod keys;
mod logoff;
mod pixels;
mod placement;
mod requirements;
mod rows;
mod screens;
mod sliding;
mod specials;
mod surface;
mod ticker;

mod versus;
mod views;
mod window;
mod workshop;

pub use desktop::run;
pub use linkslide_ui as ui;
#[cfg(feature = "internals")]
pub use {
    callbacks::open, canvas::draw as draw_on_canvas, fonts::install as install_fonts,
    surface::is_large, window::Gui,
};
