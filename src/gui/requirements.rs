//! What the window needs of the system, checked so that a lack is one plain sentence.

use std::{panic, process};

use super::fonts;
use crate::app::opening::Launch;
use crate::i18n::{Language, Message, msg};

/// The display and the libraries that are loaded at run time. Tells whether it is Wayland.
#[cfg(target_os = "linux")]
pub fn check_system() -> Result<bool, Message> {
    /// A library, and the Debian package that has it.
    type Need = (&'static str, &'static str);
    const ALWAYS: [Need; 2] =
        [("libfontconfig.so.1", "libfontconfig1"), ("libxkbcommon.so.0", "libxkbcommon0")];
    const WAYLAND: [Need; 1] = [("libwayland-client.so.0", "libwayland-client0")];
    const X11: [Need; 5] = [
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ];

    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if is_set("DISPLAY") && !is_set("WAYLAND_SOCKET") && !has_compositor() {
        // SAFETY: the program has no other thread yet.
        unsafe { std::env::remove_var("WAYLAND_DISPLAY") };
    }
    let on_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    let display: &[Need] = if on_wayland {
        &WAYLAND
    } else if is_set("DISPLAY") {
        &X11
    } else {
        return Err(msg!(
            "Linkslide cannot open its window because there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set."
        ));
    };
    for &(library, package) in ALWAYS.iter().chain(display) {
        // SAFETY: these are the system libraries that the toolkit is about to load anyway.
        match unsafe { libloading::Library::new(library) } {
            // Left loaded, the toolkit gets it for nothing.
            Ok(loaded) => std::mem::forget(loaded),
            Err(_) => {
                return Err(msg!(
                    "Linkslide needs the system library {}, which on Debian and Ubuntu is in the package {}.",
                    library,
                    package
                ));
            }
        }
    }
    Ok(on_wayland)
}

/// `WAYLAND_DISPLAY` may be left over from a session that has ended.
#[cfg(target_os = "linux")]
fn has_compositor() -> bool {
    let folder = std::path::PathBuf::from(std::env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    std::env::var_os("WAYLAND_DISPLAY")
        .is_some_and(|name| std::os::unix::net::UnixStream::connect(folder.join(name)).is_ok())
}

#[cfg(not(target_os = "linux"))]
pub fn check_system() -> Result<bool, Message> {
    Ok(false)
}

/// Starts the toolkit, with the program's own typeface.
pub fn start_toolkit(toolkit: slint::BackendSelector, launch: &Launch) -> Result<(), Message> {
    let language = launch.language;
    #[cfg(target_os = "linux")]
    let cache = launch.folders.cache();
    // It panics where fontconfig has no font at all, and asking first would slow every start.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let reason = match panic.payload_as_str().unwrap_or_default() {
            #[cfg(target_os = "linux")]
            words if words.ends_with("NoMatch") => start_again_with_a_font(&cache),
            words => cannot_open(words),
        };
        let language = language.unwrap_or_else(Language::of_system);
        eprintln!("{}", reason.in_language(language));
        process::exit(2);
    }));
    let started = toolkit.select().map(|()| fonts::install());
    panic::set_hook(usual_hook);
    started.map_err(cannot_open)
}

/// Gives fontconfig our font as the only one. It returns only if that fails.
#[cfg(target_os = "linux")]
fn start_again_with_a_font(cache: &std::path::Path) -> Message {
    use std::os::unix::process::CommandExt;
    use std::{env, io};

    use crate::formats::text::{io_cause, write_atomically};

    const CONFIGURATION: &str = r#"<fontconfig><dir prefix="relative">.</dir>
<cachedir prefix="xdg">fontconfig</cachedir></fontconfig>"#;
    let start_again = || -> io::Result<io::Error> {
        let folder = std::path::absolute(cache.join("font"))?;
        let configuration = folder.join("fonts.conf");
        if env::var_os("FONTCONFIG_FILE").is_some_and(|tried| tried == configuration) {
            return Err(io::ErrorKind::NotFound.into());
        }
        write_atomically(&folder.join("regular.ttf"), fonts::REGULAR)?;
        write_atomically(&configuration, CONFIGURATION.as_bytes())?;
        let mut program = process::Command::new(env::current_exe()?);
        program.args(env::args_os().skip(1));
        Ok(program.env("FONTCONFIG_FILE", configuration).exec())
    };
    let (Ok(error) | Err(error)) = start_again();
    msg!(
        "This system has no font, and Linkslide cannot put its own in {}: {}.",
        cache,
        io_cause(&error)
    )
}

pub fn cannot_open(error: impl ToString) -> Message {
    // The toolkit's own words name its source files, and end with the cause.
    let words = error.to_string();
    let cause = words.lines().next().and_then(|line| line.rsplit(": ").next());
    msg!("Linkslide cannot open its window on this display ({}).", cause.unwrap_or_default())
}
