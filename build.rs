//! Embeds the art, the translations and the Windows icon, and tunes the linking.

#[path = "src/build/linux.rs"]
mod linux;
#[path = "src/build/tile_sets.rs"]
mod tile_sets;
#[path = "src/build/translations.rs"]
mod translations;
#[path = "src/build/windows.rs"]
mod windows;

use std::env;
use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let catalogues = PathBuf::from(env::var("DEP_LINKSLIDE_UI_TRANSLATIONS")?);
    tile_sets::generate(&root, &out_dir);
    translations::generate(&catalogues, &out_dir)?;
    windows::embed_resources();
    linux::pack_relocations();
    Ok(())
}
