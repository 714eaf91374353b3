//! Linkslide: link-match and the sliding picture puzzle, for the desktop.
//!
//! This crate is a program. Its stable interfaces are its command line and its files.

mod app;
mod art;
mod cli;
mod explain;
mod formats;
mod game;
mod gui;
mod i18n;
mod images;
mod net;
mod room;
mod rules;
mod session;
mod sound;
mod store;

/// Runs the command line, which with no command opens the window.
pub fn main() -> std::process::ExitCode {
    // Whatever the game writes, from the database to an export, is for this user alone.
    #[cfg(unix)]
    // SAFETY: it takes a plain number, and cannot fail.
    unsafe {
        libc::umask(0o077);
    }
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
        app, art, cli, explain, formats, game, gui, i18n, images, net, room, rules, session, sound,
        store
    );
}
