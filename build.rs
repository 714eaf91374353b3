//! Compiles the window, and embeds the art, the translations and the Windows icon.

#[path = "src/build/tile_sets.rs"]
mod tile_sets;
#[path = "src/build/translations.rs"]
mod translations;
#[path = "src/build/windows.rs"]
mod windows;

use std::env;
use std::error::Error;
use std::path::PathBuf;

use slint_build::{CompilerConfiguration, DefaultTranslationContext};

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let catalogues = root.join("assets/translations");
    tile_sets::generate(&root, &out_dir);
    translations::generate(&catalogues, &out_dir)?;
    windows::embed_resources();

    let configuration = CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations(catalogues)
        .with_default_translation_context(DefaultTranslationContext::None)
        // The UI tests find elements by it.
        .with_debug_info(env::var_os("CARGO_FEATURE_INTERNALS").is_some());
    slint_build::compile_with_config("ui/app-window.slint", configuration)?;
    Ok(())
}
