//! Gives the Windows program its icon, and the name and version that Explorer shows.

use std::env;

use winresource::WindowsResource;

/// Made from `icon.svg` by `packaging/windows-icon`.
const ICON: &str = "assets/icon.ico";

pub fn embed_resources() {
    // `cfg!(windows)` would tell of the machine that builds, not of the one that runs.
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    println!("cargo::rerun-if-changed={ICON}");
    let embedded = WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Linkslide")
        .set("FileDescription", "Linkslide")
        .set("LegalCopyright", "The Linkslide authors")
        .compile();
    // The game plays as well without, so a missing resource compiler does not stop the build.
    if let Err(error) = embedded {
        println!("cargo::warning=linkslide.exe will have no icon: {error}");
    }
}
