//! Playing in a process of its own, which is then killed.

use std::io::{self, BufRead, BufReader};
use std::process::{self, Command, Stdio};
use std::{env, thread};

use super::{Fixture, Player};

const FOLDER: &str = "LINKSLIDE_TEST_KILLED_IN";
const READY: &str = "ready to be killed: ";

/// Gives the folder as the kill left it, and a line that `play` noted. The child runs this same
/// test up to here, so it must be the first thing that the test does.
pub fn killed_after(play: impl FnOnce(Fixture) -> (Player, String)) -> (Fixture, String) {
    if let Some(folder) = env::var_os(FOLDER) {
        let (_player, note) = play(Fixture::in_folder(folder.into()));
        println!("\n{READY}{note}");
        // The input ends only if the parent is gone.
        io::stdin().read_line(&mut String::new()).ok();
        process::abort();
    }
    let fixture = Fixture::new();
    let mut child = Command::new(env::current_exe().unwrap())
        .args([thread::current().name().unwrap(), "--exact", "--nocapture"])
        .env(FOLDER, fixture.path(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let note = lines.find_map(|line| Some(line.ok()?.strip_prefix(READY)?.to_owned()));
    child.kill().unwrap();
    child.wait().unwrap();
    (fixture, note.expect("the child plays to its end"))
}
