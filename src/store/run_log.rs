//! A file that is there while the window is open, so that the next start learns how it ended.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use super::folders::Folders;
use crate::formats::text;

/// Starts each line that tells of a crash.
pub const CRASH: &str = "Crash: ";

/// A run that did not end as it should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// From outside, as by a kill or a power cut.
    Interrupted,
    /// With its log.
    Crashed(String),
}

pub struct RunLog {
    path: PathBuf,
}

impl RunLog {
    /// For the holder of the window's lock, before [`Self::begin`]. A crash's log stays in the folder.
    pub fn last_ending(folders: &Folders) -> Option<Ending> {
        let log = text::read(&folders.run_log(), text::LIMIT).ok()?;
        if !log.lines().any(|line| line.starts_with(CRASH)) {
            return Some(Ending::Interrupted);
        }
        fs::rename(folders.run_log(), folders.crash_log()).ok();
        Some(Ending::Crashed(log))
    }

    /// With the file that a crash is to be written to.
    pub fn begin(folders: &Folders, window_system: &str) -> Option<(Self, File)> {
        let path = folders.run_log();
        let mut file = File::create(&path).ok()?;
        let heading =
            format!("Linkslide {} on {OS} {ARCH}, {window_system}\n", env!("CARGO_PKG_VERSION"));
        file.write_all(heading.as_bytes()).ok();
        Some((Self { path }, file))
    }

    pub fn end(self) {
        fs::remove_file(self.path).ok();
    }
}
