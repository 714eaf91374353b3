//! A program written for release 1 keeps working, once it has taken the changelog's steps.
//!
//! So each command line gives the same status, boards, moves, CSV and JSON fields. JSON may gain
//! fields, and there may be new game codes. Messages keep their language and their figures, but
//! their wording is free to change.
//!
//! `fixtures/release-1/README.md` says how that release's answers were taken down.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use linkslide::internals::game::Setup;
use serde::Deserialize;
use serde_json::Value;
use tempfile::TempDir;

pub const FIXTURES: &str = "tests/fixtures/release-1";

#[derive(Debug, Default, Deserialize)]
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
            .envs([("LINKSLIDE_DATA_DIR", "data"), ("LANGUAGE", "en"), ("LC_ALL", "C")])
            // Far from UTC, so that a local time in JSON or CSV would show.
            .env("TZ", self.zone.as_deref().unwrap_or("XXX+11"))
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .stdin(self.stdin.as_ref().map_or_else(Stdio::null, open))
            .output()
            .unwrap();
        let stdout = String::from_utf8_lossy(&output.stdout);
        let stderr = String::from_utf8_lossy(&output.stderr);
        let status = output.status.code();
        let is_same = self.is_answered_by(&stdout)
            && status == Some(self.status)
            && stderr.is_empty() != self.has_stderr;
        (!is_same).then(|| format!("{self:?}\nis now {status:?}, {stdout:?}, {stderr:?}\n"))
    }

    fn is_answered_by(&self, now: &str) -> bool {
        let Some(then) = self.stdout.as_deref() else {
            return !now.is_empty();
        };
        let has_flag = |flag| self.args.iter().any(|word| word == flag);
        let has_words = then.contains(char::is_alphabetic);
        if !has_words {
            now == then
        } else if has_flag("--csv") {
            let keeps =
                |(then, now): (&str, &str)| format!("{now},").starts_with(&format!("{then},"));
            now.lines().count() == then.lines().count() && then.lines().zip(now.lines()).all(keeps)
        } else if has_flag("--json") {
            let then = serde_json::from_str(then).unwrap();
            let is_one_line = now.ends_with('\n') && now.lines().count() == 1;
            is_one_line && serde_json::from_str(now).is_ok_and(|now| keeps_fields(&then, &now))
        } else {
            !now.is_empty() && is_chinese(now) == is_chinese(then) && figures(now) == figures(then)
        }
    }

    fn deals_a_later_code(&self) -> bool {
        let is_code = |word: &str| word.parse().is_ok_and(|code| Setup::of(code).is_ok());
        self.status != 0
            && matches!(&self.args[..], [deal, word] if deal == "deal" && is_code(word))
    }
}

fn keeps_fields(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            then.iter().all(|(name, then)| now.get(name).is_some_and(|now| keeps_fields(then, now)))
        }
        (Value::Array(then), Value::Array(now)) => {
            then.len() == now.len()
                && then.iter().zip(now).all(|(then, now)| keeps_fields(then, now))
        }
        _ => then == now,
    }
}

fn is_chinese(text: &str) -> bool {
    text.contains(|letter| ('一'..='鿿').contains(&letter))
}

fn figures(text: &str) -> Vec<&str> {
    let runs = text.split(|letter: char| !letter.is_ascii_digit());
    runs.filter(|run| !run.is_empty()).collect()
}

/// The changelog's step for a board in UTF-16 with no byte-order mark.
fn save_as_utf8(path: &Path) {
    let bytes = fs::read(path).unwrap();
    let (text, _) = encoding_rs::UTF_16LE.decode_without_bom_handling(&bytes);
    fs::write(path, &*text).unwrap();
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
    save_as_utf8(&copy.path().join("inputs/link-utf16-unmarked.txt"));
    let text = fs::read_to_string(copy.path().join("commands.json")).unwrap();
    let cases: Vec<Case> = serde_json::from_str(&text).unwrap();
    assert!(!cases.is_empty());
    // In order and in one folder, so the last ones read a database that has been written to.
    let differences: Vec<String> = cases
        .iter()
        // Windows takes no time zone from `TZ`.
        .filter(|case| cfg!(unix) || case.zone.is_none())
        .filter(|case| !case.deals_a_later_code())
        .filter_map(|case| case.difference(copy.path()))
        .collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn an_answer_may_gain_fields_and_change_its_wording_but_nothing_else() {
    let json = "{\"moves\":[{\"to\":1}]}\n";
    for (flag, then, now, is_same) in [
        ("--json", json, "{\"moves\":[{\"to\":1,\"by\":2}]}\n", true),
        ("--json", json, "{\"moves\":[{\"to\":2}]}\n", false),
        ("--json", json, "{\"moves\":[{\"at\":1}]}\n", false),
        ("--json", json, "{\"moves\":[]}\n", false),
        ("--csv", "won,ms\r\n", "won,ms,moves\r\n", true),
        ("--csv", "won,ms\r\n", "won,time\r\n", false),
        ("", ". 1 1\n", "1 1 .\n", false),
        ("", "Moves: 20.\n", "It takes 20 moves.\n", true),
        ("", "Moves: 20.\n", "Moves: 22.\n", false),
        ("", "Moves: 20.\n", "共 20 步。\n", false),
        ("", "No results.\n", "", false),
    ] {
        let case = Case { args: vec![flag.into()], stdout: Some(then.into()), ..Case::default() };
        assert_eq!(case.is_answered_by(now), is_same, "{then:?}, {now:?}");
    }
}
