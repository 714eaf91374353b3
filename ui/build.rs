//! Compiles the window, with its translations and the list of its dialogs.

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{env, fs, io};

use slint_build::{CompilerConfiguration, DefaultTranslationContext};

fn main() -> Result<(), Box<dyn Error>> {
    let (folder, out) = (env::var("CARGO_MANIFEST_DIR")?, env::var("OUT_DIR")?);
    let (folder, out) = (PathBuf::from(folder), PathBuf::from(out));
    let (catalogues, dialogs) = (folder.join("translations"), folder.join("dialogs"));
    println!("cargo::metadata=translations={}", catalogues.display());
    println!("cargo::rerun-if-changed={}", catalogues.display());
    println!("cargo::rerun-if-changed={}", dialogs.display());
    list_dialogs(&dialogs, &out)?;
    let configuration = CompilerConfiguration::new()
        .with_style("fluent".into())
        .with_include_paths(vec![folder])
        .with_library_paths([("dialogs".into(), out)].into())
        .with_bundled_translations(catalogues)
        .with_default_translation_context(DefaultTranslationContext::None)
        .with_debug_info(env::var_os("CARGO_FEATURE_DEBUG_INFO").is_some());
    slint_build::compile_with_config("app-window.slint", configuration)?;
    Ok(())
}

/// Writes `globals.slint`, which exports the folder's globals, and `any.slint`, whose component
/// shows any of its dialogs by kind: `CropDialog` is `DialogKind.Crop`.
fn list_dialogs(folder: &Path, out: &Path) -> io::Result<()> {
    let mut files = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.path().extension().is_some_and(|it| it == "slint"));
    files.sort_by_key(fs::DirEntry::file_name);
    let [mut exports, mut imports, mut kinds, mut cases] = [const { String::new() }; 4];
    for file in files {
        let from = format!("from \"dialogs/{}\";\n", file.file_name().display());
        for line in fs::read_to_string(file.path())?.lines() {
            match line.split(' ').take(3).collect::<Vec<_>>()[..] {
                ["export", "global", name] => exports += &format!("export {{ {name} }} {from}"),
                ["export", "component", name] if name.ends_with("Dialog") => {
                    let kind = name.trim_end_matches("Dialog");
                    imports += &format!("import {{ {name} }} {from}");
                    kinds += &format!("{kind}, ");
                    cases += &format!(
                        "if kind == DialogKind.{kind}: {name} {{ on-top: root.on-top; }}\n"
                    );
                }
                _ => {}
            }
        }
    }
    let globals = format!(
        "{exports}
        export enum DialogKind {{ {kinds} }}
        // The last is on top.
        export global Dialogs {{ in property <[DialogKind]> open; }}"
    );
    let any = format!(
        "{imports}
        import {{ DialogKind }} from \"globals.slint\";
        export component AnyDialog inherits Rectangle {{
            in property <DialogKind> kind;
            in property <bool> on-top;
            {cases}
        }}"
    );
    for (name, text) in [("globals.slint", globals), ("any.slint", any)] {
        let mut file = fs::File::create(out.join(name))?;
        file.write_all(text.as_bytes())?;
        // Cargo watches it too, and would build again if it were newer than this build's start.
        file.set_modified(UNIX_EPOCH)?;
    }
    Ok(())
}
