//! What release 1 printed for scripts, today's program prints too.
//!
//! `fixtures/release-1/README.md` says how that release's answers were taken down.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use serde::Deserialize;
use tempfile::TempDir;

pub const FIXTURES: &str = "tests/fixtures/release-1";

/// Words for people that have been bettered since, each as wide as before.
const REWORDED: [(&str, &str); 1] = [("棋局码", "分享码")];

/// Refused then, for a level that did not exist.
const VALID_SINCE: &str = "campaign-19-1";

/// Read then, by a guess at the byte order of UTF-16 with no mark.
const REFUSED_SINCE: &str = "inputs/link-utf16-unmarked.txt";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    args: Vec<String>,
    /// The file that standard input reads.
    stdin: Option<String>,
    /// `TZ`, for an answer with local times in it.
    zone: Option<String>,
    status: i32,
    /// `None` where any answer will do: the help, the version, or one solution of many.
    stdout: Option<String>,
    has_stderr: bool,
}

impl Case {
    fn difference(&self, folder: &Path) -> Option<String> {
        let open = |name| Stdio::from(File::open(folder.join(name)).unwrap());
        let output = Command::new(env!("CARGO_BIN_EXE_linkslide"))
            .args(&self.args)
            .current_dir(folder)
            .envs([
                ("LINKSLIDE_DATA_DIR", "data"),
                ("LANGUAGE", "en"),
                ("LC_ALL", "C"),
            ])
            // Far from UTC, so that a local time in JSON or CSV would show.
            .env("TZ", self.zone.as_deref().unwrap_or("XXX+11"))
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .stdin(self.stdin.as_ref().map_or_else(Stdio::null, open))
            .output()
            .unwrap();
        let stdout = String::from_utf8_lossy(&output.stdout);
        let stderr = String::from_utf8_lossy(&output.stderr);
        let is_same_answer = match &self.stdout {
            Some(expected) => reworded(expected) == reworded(&without_added_field(&stdout)),
            None => !stdout.is_empty(),
        };
        let status = output.status.code();
        let is_same =
            is_same_answer && status == Some(self.status) && stderr.is_empty() != self.has_stderr;
        (!is_same).then(|| format!("{self:?}\nis now {status:?}, {stdout:?}, {stderr:?}\n"))
    }
}

fn reworded(text: &str) -> String {
    (REWORDED.iter()).fold(text.to_owned(), |text, (old, new)| text.replace(old, new))
}

/// JSON may gain fields. `slide solve` has gained its last.
fn without_added_field(text: &str) -> String {
    let before = text.split_once(r#","notation":"#);
    before.map_or(text.to_owned(), |(before, _)| format!("{before}}}\n"))
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_folder(&from, &to);
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}

#[test]
fn every_command_line_of_release_1_gives_the_same_answer() {
    let copy = TempDir::new().unwrap();
    copy_folder(Path::new(FIXTURES), copy.path());
    let text = fs::read_to_string(copy.path().join("commands.json")).unwrap();
    let cases: Vec<Case> = serde_json::from_str(&text).unwrap();
    assert!(!cases.is_empty());
    // In order and in one folder, so the last ones read a database that has been written to.
    let differences: Vec<String> = (cases.iter())
        // Windows takes no time zone from `TZ`.
        .filter(|case| cfg!(unix) || case.zone.is_none())
        .filter(|case| case.args != ["deal", VALID_SINCE])
        .filter(|case| !case.args.iter().any(|word| word == REFUSED_SINCE))
        .filter_map(|case| case.difference(copy.path()))
        .collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
