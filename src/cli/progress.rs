//! Long work in a terminal: it shows how far it is, and Ctrl+C lets it clear up before it ends.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::report::columns;
use crate::i18n::{Language, msg};
use crate::store::moving::Progress;

/// If a signal came meanwhile, the program ends by it once the work has returned.
pub fn show<T>(language: Language, work: impl FnOnce(Progress) -> T) -> T {
    let signal = Arc::new(AtomicUsize::new(0));
    #[cfg(unix)]
    for number in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register_usize(*number, signal.clone(), *number as usize).ok();
    }
    let (is_watched, shown, width) = (io::stderr().is_terminal(), Cell::new(None), Cell::new(0));
    let answer = work(&|done, all| {
        let percent = done * 100 / all.max(1);
        if is_watched && shown.replace(Some(percent)) != Some(percent) {
            let line = msg!("{}% done. Ctrl+C cancels.", percent).in_language(language);
            width.set(columns(&line));
            write!(io::stderr(), "\r{line}").ok();
        }
        signal.load(Ordering::Relaxed) == 0
    });
    if width.get() > 0 {
        write!(io::stderr(), "\r{}\r", " ".repeat(width.get())).ok();
    }
    #[cfg(unix)]
    if let number @ 1.. = signal.load(Ordering::Relaxed) {
        signal_hook::low_level::emulate_default_handler(number as i32).ok();
    }
    answer
}
