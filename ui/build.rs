//! Compiles the window, with its translations.

use std::env;
use std::error::Error;
use std::path::PathBuf;

use slint_build::{CompilerConfiguration, DefaultTranslationContext};

fn main() -> Result<(), Box<dyn Error>> {
    let catalogues = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("translations");
    println!("cargo::metadata=translations={}", catalogues.display());
    println!("cargo::rerun-if-changed={}", catalogues.display());
    let configuration = CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_bundled_translations(catalogues)
        .with_default_translation_context(DefaultTranslationContext::None)
        .with_debug_info(env::var_os("CARGO_FEATURE_DEBUG_INFO").is_some());
    slint_build::compile_with_config("app-window.slint", configuration)?;
    Ok(())
}
