//! What pictures and their files are called.

use std::path::Path;

use crate::formats::text::{clean, excerpt};

pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    clean(&name.to_string_lossy())
}

pub fn picture_name(path: &Path) -> String {
    excerpt(&path.file_stem().unwrap_or_default().to_string_lossy())
}
