use super::*;
use crate::app::dialogs::path::PathDialog;
use crate::app::opening::{FileRequest, Opened};
use crate::app::screens::family::FamilyScreen;
use crate::app::shell::Shell;

fn shell() -> Alone<Shell> {
    Alone::open(|_| Shell::default())
}

fn paste(shell: &mut Alone<Shell>, text: &str) -> Answers {
    shell.world.clipboard.replace(text.into());
    shell.hear(&Request::Paste).unwrap()
}

#[test]
fn a_pasted_code_is_played_unless_that_would_lose_something() {
    let mut shell = shell();
    assert_eq!(opened_game(&paste(&mut shell, "try classic-7!")).code, code("classic-7"));
    assert!(paste(&mut shell, "").requests().any(|it| matches!(it, Request::NothingToPaste)));
    assert!(shell.hear(&Request::NothingToPaste).unwrap().stays());
    shell.here.all.is_binding = true;
    assert!(paste(&mut shell, "classic-7").stays() && paste(&mut shell, "1 2/2 0").stays());
    shell.here.all.holds_input = true;
    assert!(paste(&mut shell, "classic-7").stays());
    let notices = shell.notices();
    let causes = ["There is no game code", "Leave the match", "appears twice", "Finish or close"];
    assert!(
        notices.len() == 4 && notices.iter().zip(causes).all(|(it, cause)| it.contains(cause)),
        "{notices:?}"
    );
}

#[test]
fn with_no_file_dialog_it_asks_for_a_path() {
    let asked = shell().hear(&Request::AskForFile(FileRequest::Photo)).unwrap();
    assert!(asked.pushed::<PathDialog>().is_some());
}

#[test]
fn a_file_is_offered_to_the_screens_unless_its_import_is_cancelled() {
    let mut shell = shell();
    let path = shell.world.folder.path().join("mine.txt");
    std::fs::write(&path, "a b\na b\n").unwrap();
    let request = Request::UseFile { request: FileRequest::Open, path, is_typed: false };
    let is_offered =
        |it: Answers| it.requests().any(|it| matches!(it, Request::Opened(Opened::Board(_))));
    assert!(is_offered(shell.hear(&request).unwrap()));
    assert!(!is_offered(shell.input(|shell, cx| {
        drop(shell.hear(cx, &request));
        shell.cancel_imports();
    })));
    assert_eq!(shell.screen().imports.running, 0);
}

#[test]
fn a_mode_with_no_leaderboard_gets_the_familys_page() {
    let mut shell = shell();
    shell.here.all.mode = Some(Mode::CUSTOM);
    let opened = shell.hear(&Request::Leaderboard).unwrap();
    assert!(opened.pushed::<FamilyScreen>().is_some());
}

#[test]
fn it_quits_once_the_store_has_all() {
    let mut shell = shell();
    assert_eq!(shell.screen().exit, None);
    assert!(shell.hear(&Request::Quit).unwrap().stays());
    assert_eq!(shell.screen().exit, Some(Ok(())));
}
