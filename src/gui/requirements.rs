//! What the window needs of the system, checked so that a lack is one plain sentence.

use std::{panic, process};

use slint::fontique_011::fontique::{FallbackKey, GenericFamily, QueryStatus, Script, SourceCache};

use crate::i18n::{Language, Message, msg};

/// The display and the libraries that are loaded at run time.
#[cfg(target_os = "linux")]
pub fn check_system() -> Result<(), Message> {
    /// A library, and the Debian package that has it.
    type Need = (&'static str, &'static str);
    const ALWAYS: [Need; 2] = [
        ("libfontconfig.so.1", "libfontconfig1"),
        ("libxkbcommon.so.0", "libxkbcommon0"),
    ];
    const WAYLAND: [Need; 1] = [("libwayland-client.so.0", "libwayland-client0")];
    const X11: [Need; 5] = [
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ];

    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let display: &[Need] = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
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
    Ok(())
}

#[cfg(not(target_os = "linux"))]
pub fn check_system() -> Result<(), Message> {
    Ok(())
}

/// Starts the toolkit, and checks that it has a font.
pub fn start_toolkit(language: Option<Language>) -> Result<(), Message> {
    let no_font = || {
        msg!("Linkslide found no font: please install one, such as the package fonts-dejavu-core.")
    };
    // It panics where fontconfig has no font at all, and asking first would slow every start.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let reason = match panic.payload_as_str().unwrap_or_default() {
            words if words.ends_with("NoMatch") => no_font(),
            words => cannot_open(words),
        };
        eprintln!(
            "{}",
            reason.in_language(language.unwrap_or_else(Language::of_system))
        );
        process::exit(2);
    }));
    let started = slint::BackendSelector::new().select();
    panic::set_hook(usual_hook);
    started.map_err(cannot_open)?;
    can_draw('A', *b"Latn").then_some(()).ok_or_else(no_font)
}

pub fn cannot_open(error: impl ToString) -> Message {
    // The toolkit's own words name its source files, and end with the cause.
    let words = error.to_string();
    let cause = words
        .lines()
        .next()
        .and_then(|line| line.rsplit(": ").next());
    msg!(
        "Linkslide cannot open its window on this display ({}).",
        cause.unwrap_or_default()
    )
}

/// Without such a font, Chinese text is drawn blank.
pub fn has_chinese_font() -> bool {
    can_draw('连', *b"Hani")
}

fn can_draw(character: char, script: [u8; 4]) -> bool {
    let (mut fonts, mut sources) = (
        slint::fontique_011::shared_collection(),
        SourceCache::default(),
    );
    let mut query = fonts.query(&mut sources);
    query.set_families([GenericFamily::SansSerif, GenericFamily::SystemUi]);
    query.set_fallbacks(FallbackKey::new(Script::from_bytes(script), None));
    let mut found = false;
    query.matches_with(|font| {
        found = (font.charmap().and_then(|map| map.map(character))).is_some_and(|glyph| glyph != 0);
        if found {
            QueryStatus::Stop
        } else {
            QueryStatus::Continue
        }
    });
    found
}
