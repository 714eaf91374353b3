use std::path::PathBuf;

use super::*;
use crate::app::dialogs::transfer::TransferDialog;

/// At the question about Mia's password.
fn exporting() -> (Alone<TransferDialog>, PathBuf) {
    let mut path = PathBuf::new();
    let dialog = Alone::open(|services| {
        add_profile(services, "Mia", true);
        add_win(services, "numbers-1");
        path = services.folders.data.with_file_name("all.lsbackup");
        TransferDialog::export(None, path.clone(), false)
    });
    (dialog, path)
}

fn say_yes(dialog: &mut Alone<TransferDialog>, password: &str) -> Answers {
    dialog.input(|dialog, cx| dialog.answer(cx, true, [password.into(), String::new()]))
}

#[test]
fn an_export_waits_for_each_password_and_its_file_is_imported_elsewhere() {
    let (mut dialog, path) = exporting();
    assert!(
        say_yes(&mut dialog, "wrong").stays()
            && dialog.screen().problem.is_some()
            && !path.exists()
    );
    assert!(say_yes(&mut dialog, PASSWORD).pops());
    let mut elsewhere = Alone::open(|_| crate::app::dialogs::about::AboutDialog);
    let import = elsewhere.input(|_, _| Go::push(TransferDialog::import(path)));
    let elsewhere: Alone<TransferDialog> = elsewhere.follow(import);
    assert!(elsewhere.opening.requests().any(|it| matches!(it, Request::Imported(_))));
    let profiles = elsewhere.services.store.ask(|store| profiles::list(store)).unwrap();
    assert_eq!((profiles[0].name.as_str(), profiles[0].locked), ("Mia", true));
}

#[test]
fn a_file_that_is_no_backup_ends_the_import_with_a_problem() {
    let dialog = Alone::open(|services| {
        let path = services.folders.data.with_file_name("notes.lsbackup");
        std::fs::write(&path, "Buy milk.").unwrap();
        TransferDialog::import(path)
    });
    assert!(
        dialog.opening.pops()
            && dialog.opening.requests().any(|it| matches!(it, Request::Problem(_)))
    );
}

#[test]
fn quitting_asks_first_and_then_cancels() {
    let (mut dialog, path) = exporting();
    let asked = dialog.hear(&Request::Quit).unwrap();
    let stopped = answer(&mut dialog, &asked, "The backup is not finished", Answer::Yes);
    assert!(stopped.pops() && stopped.requests().any(|it| matches!(it, Request::Quit)));
    assert!(!path.exists() && dialog.hear(&Request::Quit).is_none());
}
