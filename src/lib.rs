//! Linkslide: link-match and the sliding picture puzzle, for the desktop.
//!
//! This crate is a program. Its stable interfaces are its command line and its files.

mod album;
mod app;
mod art;
mod catalog;
mod cli;
mod gui;
mod link;
mod play;
mod settings;
mod slide;
mod sound;
mod store;
mod text;
mod words;

/// Runs the command line, which with no command opens the window.
pub fn main() -> std::process::ExitCode {
    cli::run(gui::run)
}

/// For this crate's own tests and benchmarks. It may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! reveal {
        ($($module:ident),*) => {$(
            pub mod $module {
                pub use crate::$module::*;
            }
        )*};
    }
    reveal!(
        album, app, art, catalog, cli, gui, link, play, settings, slide, sound, store, text, words
    );
}
