//! Turns the translation files that Slint bundles into the table that `src/i18n` includes.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;

/// Writes `catalogues.rs`: English, then each `<tag>/LC_MESSAGES/linkslide-ui.po` by its tag.
pub fn generate(folder: &Path, out_dir: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut catalogues = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path().join("LC_MESSAGES/linkslide-ui.po");
        if path.exists() {
            catalogues.insert(entry.file_name().display().to_string(), translations(&path)?);
        }
    }
    let mut code = String::from("static CATALOGUES: &[Catalogue] = &[(\"en\", &[]),\n");
    for (tag, translations) in catalogues {
        code += &format!("({tag:?}, &{translations:?}),\n");
    }
    Ok(fs::write(out_dir.join("catalogues.rs"), code + "];\n")?)
}

/// Sorted by their English.
fn translations(path: &Path) -> Result<Vec<(String, String)>, Box<dyn Error>> {
    let file = rspolib::pofile(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let entries =
        file.entries.into_iter().filter(|entry| !entry.obsolete && entry.msgctxt.is_none());
    let mut pairs: Vec<_> = entries
        .filter_map(|entry| Some((entry.msgid, entry.msgstr.filter(|text| !text.is_empty())?)))
        .collect();
    pairs.sort();
    Ok(pairs)
}
