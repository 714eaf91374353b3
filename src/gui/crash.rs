//! Writes the cause of a crash to the run's log. Nothing that a player typed or named gets there.

use std::fs::File;
use std::io::Write;
use std::panic::{self, PanicHookInfo};
use std::sync::{Mutex, OnceLock};
use std::thread;

use crate::store::run_log::CRASH;

static LOG: OnceLock<File> = OnceLock::new();
/// The kind of screen that is on top.
static SCREEN: Mutex<&str> = Mutex::new("none");

pub fn watch(log: File) {
    LOG.set(log).ok();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        write(format_args!("{}", account(panic)));
        usual_hook(panic);
    }));
    watch_faults();
}

pub fn note_screen(name: &'static str) {
    if let Ok(mut screen) = SCREEN.lock() {
        *screen = name;
    }
}

/// It neither allocates nor waits, and so may be called from a signal's handler.
fn write(cause: std::fmt::Arguments) {
    let screen = SCREEN.try_lock().map_or("unknown", |it| *it);
    if let Some(mut log) = LOG.get() {
        writeln!(log, "{CRASH}{cause}\nScreen: {screen}").ok();
    }
}

fn account(panic: &PanicHookInfo) -> String {
    // Words that were put together as the program ran may quote a name or a path.
    let words = panic.payload().downcast_ref::<&'static str>().unwrap_or(&"(words left out)");
    let place = panic.location().map(|it| format!("{}:{}", within_crate(it.file()), it.line()));
    let thread = thread::current();
    let thread = thread.name().unwrap_or("unnamed");
    format!("panic at {}, on the thread {thread}: {words}", place.unwrap_or_default())
}

/// The folders above a crate's own may name whoever built the program.
fn within_crate(file: &str) -> String {
    let parts: Vec<_> = file.split(['/', '\\']).collect();
    let start = match parts.iter().rposition(|part| *part == "src") {
        Some(sources) if parts.contains(&"registry") || parts.contains(&"rustc") => {
            sources.saturating_sub(1)
        }
        Some(0) => 0,
        _ => parts.len() - 1,
    };
    parts[start..].join("/")
}

#[cfg(unix)]
fn watch_faults() {
    use libc::{SA_ONSTACK, SA_RESETHAND, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, c_int};

    extern "C" fn hear(signal: c_int) {
        write(format_args!("signal {signal}"));
        // SAFETY: it may be called from a handler. The default action is back, and ends the program.
        unsafe { libc::raise(signal) };
    }

    for signal in [SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV] {
        // SAFETY: zeros are an empty `sigaction`, and the handler only writes to an open file.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = hear as extern "C" fn(c_int) as usize;
            // Rust gives each thread a second stack, for when the first has overflowed.
            action.sa_flags = SA_ONSTACK | SA_RESETHAND;
            libc::sigaction(signal, &action, std::ptr::null_mut());
        }
    }
}

#[cfg(windows)]
fn watch_faults() {
    use windows_sys::Win32::System::Diagnostics::Debug::{
        EXCEPTION_CONTINUE_SEARCH, EXCEPTION_POINTERS, SetUnhandledExceptionFilter,
    };

    unsafe extern "system" fn hear(fault: *const EXCEPTION_POINTERS) -> i32 {
        // SAFETY: Windows gives both pointers, for the length of this call.
        let code = unsafe { (*(*fault).ExceptionRecord).ExceptionCode };
        write(format_args!("exception {code:#010x}"));
        EXCEPTION_CONTINUE_SEARCH
    }

    // SAFETY: the filter only writes to an open file.
    unsafe { SetUnhandledExceptionFilter(Some(hear)) };
}

#[cfg(test)]
mod tests {
    use std::process::Command;
    use std::{env, fs};

    use super::*;

    #[test]
    fn a_source_file_is_named_without_the_builders_folders() {
        for (file, named) in [
            ("src/gui/crash.rs", "src/gui/crash.rs"),
            ("/home/mei/.cargo/registry/src/index/winit-0.30.1/src/a.rs", "winit-0.30.1/src/a.rs"),
            (r"C:\Users\Mei\.cargo\registry\src\index\zip-9.0.0\src\a.rs", "zip-9.0.0/src/a.rs"),
            ("/rustc/598076/library/core/src/option.rs", "core/src/option.rs"),
            ("/home/mei/src/game/target/release/build/out/app-window.rs", "app-window.rs"),
        ] {
            assert_eq!(within_crate(file), named);
        }
    }

    /// The hook is the whole process's, so the test runs itself again to panic.
    #[test]
    fn a_panic_is_logged_without_what_it_quotes() {
        if let Some(path) = env::var_os("LINKSLIDE_TEST_LOG") {
            watch(File::create(path).unwrap());
            note_screen("PlayScreen");
            thread::spawn(|| panic!("a seat is missing")).join().ok();
            let name = String::from("Grandma Mei");
            panic!("no profile is called {name}");
        }
        let log = tempfile::NamedTempFile::new().unwrap();
        let mut again = Command::new(env::current_exe().unwrap());
        again.arg("a_panic_is_logged").env("LINKSLIDE_TEST_LOG", log.path()).output().unwrap();
        let log = fs::read_to_string(log).unwrap();
        assert_eq!(log.matches("Crash: panic at src/gui/crash.rs:").count(), 2, "{log}");
        assert!(
            log.contains("a seat is missing\nScreen: PlayScreen") && !log.contains("Mei"),
            "{log}"
        );
    }
}
