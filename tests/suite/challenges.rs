//! A challenge there and back, between two data folders.

use serde_json::Value;

use crate::commands::Shell;
use crate::harness::{Fixture, Player};

fn named(name: &'static str) -> Fixture {
    let fixture = Fixture::new();
    fixture.add_profile(name, false);
    fixture
}

/// Ann's folder, and her line.
fn challenge(code: &str) -> (Fixture, String) {
    let ann = named("Ann").play(code);
    ann.play_well(usize::MAX, 900);
    ann.wait(1000);
    ann.go(&["More", "Challenge a friend"]);
    let line = ann.copied();
    (ann.quit(), line)
}

#[test]
fn the_friend_races_it_and_both_keep_the_tally_once() {
    let (ann, line) = challenge("relax-14x6-3");
    let bo = named("Bo").open();
    bo.paste(&format!("Beat this! {line} :)"));
    assert_eq!(bo.place(), "Ann challenges you");
    bo.click("Race");
    bo.play_well(3, 100);
    let bo = bo.kill().open();
    bo.go(&["Continue", "Resume"]);
    bo.win();
    bo.wait_for("All challenges: you 1 : 0 Ann");
    bo.click("Copy my answer");
    let answer = bo.copied();
    assert!(answer.contains("Bo wins the race"), "{answer}");
    bo.paste(&line);
    bo.click("Race");
    bo.play_well(usize::MAX, 2000);
    bo.wait(1000);
    bo.wait_for("All challenges: you 1 : 0 Ann");
    drop(bo);

    let ann = ann.open();
    for _ in 0..2 {
        ann.paste(&answer);
        assert_eq!(ann.place(), "Bo has answered");
        ann.expect("All challenges: you 0 : 1 Bo");
        ann.click("Close");
    }
    ann.paste(&line);
    assert_eq!(ann.place(), "This is your own game");
    drop(ann);

    let onlooker = named("Cy").open();
    onlooker.paste(&answer);
    assert_eq!(onlooker.place(), "Bo challenges you");
}

#[test]
fn one_that_is_cut_short_says_so_and_starts_nothing() {
    let (_, line) = challenge("slide-3x3-5");
    let bo = Player::new();
    bo.paste(&line[..line.len() - 9]);
    bo.expect("damaged or cut short");
    bo.click("OK");
    assert_eq!(bo.place(), "Home");
}

#[test]
fn the_commands_print_it_and_check_it_with_chat_text_around() {
    let (shell, (_, copied)) = (Shell::new(), challenge("numbers-3"));
    let line = shell.run("replay export - --as challenge", &copied).out;
    assert!(line.starts_with("challenge1:") && copied.ends_with(line.trim()), "{line}");
    for (arguments, input) in
        [("-".into(), format!("看：{line}!")), (line.trim().to_owned(), String::new())]
    {
        let ran = shell.run(&format!("replay verify {arguments} --json"), &input);
        let result: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!((&result["valid"], &result["profile"]), (&true.into(), &"Ann".into()));
    }
    let ran = shell.run("replay verify -", &line[..40]);
    assert!(ran.status == 2 && ran.err.contains("cut short"), "{ran:?}");
    assert_eq!(shell.run("replay export - --as poem", &line).status, 2);
}
