//! `room host` and `room join`, as processes on loopback.

use std::io::{BufRead, BufReader, Lines, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStdout};

use serde_json::{Value, json};

use crate::commands::Shell;

/// It is ended when dropped, so that a failed test leaves no room open.
struct Process(Child, Lines<BufReader<ChildStdout>>);

impl Process {
    fn start(shell: &Shell, line: &str) -> Self {
        let mut child = shell.command(line).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    /// With its address.
    fn host(shell: &Shell, options: &str) -> (Self, String) {
        let line = format!("room host --listen 127.0.0.1:0 --code 012345 --json {options}");
        let mut host = Self::start(shell, &line);
        let first = host.event().unwrap();
        let address = first["listening"].as_str().unwrap().to_owned();
        assert_eq!(first, json!({"listening": address, "code": "012345"}));
        (host, address)
    }

    fn bot(shell: &Shell, address: &str, name: &str, pace: u32) -> Self {
        let options = format!("--code 012345 --name {name} --bot 3 --pace {pace} --json");
        Self::start(shell, &format!("room join {address} {options}"))
    }

    fn event(&mut self) -> Option<Value> {
        Some(serde_json::from_str(&self.1.next()?.unwrap()).unwrap())
    }

    /// The exit status, and each round's standings.
    fn finish(mut self) -> (i32, Vec<Value>) {
        let events = std::iter::from_fn(|| self.event());
        let standings = events.filter_map(|it| it.get("standings").cloned()).collect();
        (self.0.wait().unwrap().code().unwrap(), standings)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[test]
fn a_host_and_its_bots_print_the_same_standings_whatever_a_stranger_sends() {
    let shell = Shell::new();
    let (host, address) = Process::host(&shell, "--seats 3 --items --game versus-01-7");
    let bots = [("Ann", 5), ("波", 20), ("Cy", 30)]
        .map(|(name, pace)| Process::bot(&shell, &address, name, pace));
    for noise in [&b"GET / HTTP/1.1\r\n\r\n"[..], b"\0\0\0\x02{}", b""] {
        TcpStream::connect(&address).unwrap().write_all(noise).unwrap();
    }
    let (status, standings) = host.finish();
    assert_eq!((status, standings.len()), (0, 1));
    let first = &standings[0][0];
    assert_eq!(
        (&first["place"], &first["cleared"], &first["left"]),
        (&json!(1), &json!(true), &json!(0))
    );
    assert!(standings[0].to_string().contains("波"));
    for bot in bots {
        assert_eq!(bot.finish(), (0, standings.clone()));
    }
    assert!(!shell.folders().data.exists());
}

#[test]
fn bots_end_a_race_alike_when_the_host_is_killed() {
    let shell = Shell::new();
    let (host, address) = Process::host(&shell, "--game slide-3x3-5");
    let mut bots = ["Ann", "Bo"].map(|name| Process::bot(&shell, &address, name, 10));
    for bot in &mut bots {
        while bot.event().unwrap().get("round").is_none() {}
    }
    drop(host);
    let [ann, bo] = bots.map(Process::finish);
    assert_eq!((ann.0, ann.1.len()), (1, 1));
    assert_eq!(ann, bo);
}

#[test]
fn what_cannot_be_done_exits_2_with_its_cause() {
    let shell = Shell::new();
    let (_host, open) = Process::host(&shell, "--seats 2");
    let shut = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let host = "room host --listen 127.0.0.1:0";
    for (line, cause) in [
        (format!("room join {open} --code 999999 --bot 1"), "That code is wrong"),
        (format!("room join {shut} --code 012345 --bot 1"), "No room answers"),
        (format!("room join {open} --code 12345 --bot 1"), "six digits"),
        (format!("room join {open} --code 012345 --bot 6"), "from 1 to 5"),
        (format!("room join {open} --code 012345 --pace 5"), "--bot"),
        ("room join 127.0.1 --code 012345 --bot 1".into(), "is not an address"),
        (format!("room host --listen {open}"), "another program uses that port"),
        ("room host --listen 127.0.0.1:99999".into(), "an address and a port"),
        (format!("{host} --seats 7"), "from 2 to 6"),
        (format!("{host} --seats 2 --bots 3"), "from 0 to 2"),
        (format!("{host} --rounds 0"), "from 1 to 99"),
        (format!("{host} --game stages-easy-1"), "a Versus, Classic or sliding code"),
        (format!("{host} --game versus-25-1"), "a map from 1 to 24"),
    ] {
        let ran = shell.run(&line, "");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{line}");
        assert!(ran.err.contains(cause), "{line}: {}", ran.err);
    }
}

#[test]
fn a_released_match_verifies_and_a_changed_one_does_not() {
    let (shell, text) = (Shell::new(), include_str!("../../fixtures/match-1.linkslide"));
    let (status, verdict) = shell.json("replay verify - --json", text);
    assert_eq!((status, &verdict["valid"]), (0, &json!(true)));
    assert_eq!(verdict["winner"], "Tiger");
    assert_eq!(
        verdict["rounds"][2]["standings"][1],
        json!({"name": "小明", "place": 2, "cleared": true, "left": 0, "ms": 26251, "bot": true})
    );
    for handicapped in [
        include_str!("../../fixtures/match-1-handicap.linkslide"),
        include_str!("../../fixtures/match-1-slide.linkslide"),
    ] {
        assert_eq!(shell.run("replay verify -", handicapped).status, 0);
    }

    for (version, cause) in [("1.5", "expected u64"), ("2", "Please update")] {
        let ran = shell.run("replay verify -", text.replacen(":1,", &format!(":{version},"), 1));
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }

    let mut changed: Value = serde_json::from_str(text).unwrap();
    changed["rounds"][0]["places"].as_array_mut().unwrap().swap(0, 1);
    let ran = shell.run("replay verify -", changed.to_string());
    assert_eq!(ran.status, 1);
    assert!(ran.err.contains("The places of round 1"), "{}", ran.err);
}
