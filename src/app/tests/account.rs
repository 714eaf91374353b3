//! The list of profiles, and its forms.

use super::*;
use crate::app::dialogs::account::{
    AccountDialog, Form, NewPassword, NewProfile, Purpose, Refusal,
};
use crate::app::dialogs::profiles::ProfilesDialog;
use crate::store::Portrait;

fn form(prepare: impl FnOnce(&mut Services) -> Form) -> Alone<AccountDialog> {
    Alone::open(|services| AccountDialog::new(prepare(services), Purpose::LogIn))
}

fn editing_mia() -> Alone<AccountDialog> {
    form(|services| {
        services.profile = add_profile(services, "Mia", true);
        Form::EditProfile
    })
}

fn logs_in(answers: &Answers) -> Option<&str> {
    answers.requests().find_map(|request| match request {
        Request::LogIn(profile, _) => Some(profile.name.as_str()),
        _ => None,
    })
}

fn new_password(typed: &str, again: &str) -> NewPassword {
    NewPassword { typed: typed.into(), again: again.into() }
}

#[test]
fn the_list_lets_in_whoever_has_no_password_and_asks_the_others() {
    let mut list = Alone::open(|services| {
        add_profile(services, "Ann", false);
        add_profile(services, "Mia", true);
        ProfilesDialog::default()
    });
    let [ann, mia, guest] = [0, 1, 2].map(|row| list.input(|list, cx| list.choose(cx, row, false)));
    assert_eq!((logs_in(&ann), logs_in(&mia)), (Some("Ann"), None));
    assert!(matches!(mia.pushed::<AccountDialog>().unwrap().form, Form::LogIn(_)));
    assert!(guest.pops());
}

#[test]
fn wrong_guesses_are_slowed_and_an_empty_one_is_none() {
    let mut form = form(|services| Form::LogIn(add_profile(services, "Mia", true)));
    let guess = |form: &mut Alone<AccountDialog>, typed: &str| {
        form.input(|it, cx| it.log_in(cx, typed.into(), false))
    };
    assert!(guess(&mut form, "").stays() && form.screen().refusal.is_none());
    while form.screen().wait(0).is_none() {
        assert!(guess(&mut form, "wrong").stays());
    }
    assert!(guess(&mut form, PASSWORD).stays());
    form.wait(form.screen().wait(0).unwrap());
    assert_eq!(logs_in(&guess(&mut form, PASSWORD)), Some("Mia"));
}

#[test]
fn a_new_profile_needs_a_name_and_the_same_password_twice() {
    let mut form = form(|_| Form::NewProfile);
    let create = |form: &mut Alone<AccountDialog>, name: &str, password| {
        let new = NewProfile {
            preset: Default::default(),
            name: name.into(),
            portrait: Portrait::GUEST,
            password,
            stays: false,
            takes_guest_results: true,
        };
        form.input(|form, cx| form.create(cx, new))
    };
    create(&mut form, " ", new_password("", ""));
    assert!(matches!(form.screen().refusal, Some(Refusal::Name(_))));
    create(&mut form, "Ann", new_password("one", "other"));
    assert!(matches!(form.screen().refusal, Some(Refusal::Repetition(_))));
    let made = create(&mut form, "Ann", new_password("", ""));
    assert!(matches!(made.requests().next(), Some(Request::PutGamesAway)));
    assert_eq!(logs_in(&made), Some("Ann"));
}

#[test]
fn a_change_reaches_the_profile_that_is_logged_in() {
    let mut form = editing_mia();
    assert!(form.input(|form, cx| form.rename(cx, "Maya".into())).pops());
    assert!(
        form.input(|it, cx| it.change_password(cx, "wrong".into(), new_password("", ""))).stays()
    );
    assert!(form.services.profile.locked);
    assert!(
        form.input(|it, cx| it.change_password(cx, PASSWORD.into(), new_password("", ""))).pops()
    );
    assert_eq!(
        (form.services.profile.name.as_str(), form.services.profile.locked),
        ("Maya", false)
    );
}

#[test]
fn deleting_takes_the_password_and_then_a_yes() {
    let mut form = editing_mia();
    assert!(form.input(|form, cx| form.delete(cx, "wrong".into())).stays());
    let asked = form.input(|form, cx| form.delete(cx, PASSWORD.into()));
    let done = answer(&mut form, &asked, "Delete this profile?", Answer::Yes);
    assert!(matches!(done.requests().next(), Some(Request::DeleteProfile)));
}
