//! Logging in and out, and looking after a profile.

use chrono::{DateTime, Utc};

use super::{App, Dialog, Lane, Question, Shelf, guest};
use crate::i18n::{Message, msg};
use crate::images::Album;
use crate::store::{Profile, ProfileId, StoreHandle, password};

/// The state of the profile dialog.
pub struct Account {
    pub page: AccountPage,
    pub profiles: Vec<Profile>,
    pub guest_results: u64,
    pub name_problem: Option<Message>,
    pub password_problem: Option<Message>,
    /// A password is being hashed or checked.
    pub busy: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AccountPage {
    List,
    LogIn(Profile),
    Create,
    Manage,
}

/// Why a form was refused, by the field to say it beside.
enum Refusal {
    Name(Message),
    Password(Message),
}

impl App {
    pub(super) fn recall_profile(&mut self) {
        let remembered = self.read(|store, _| {
            let id = store.remembered()?;
            store.profile(id)
        });
        self.profile = remembered.unwrap_or_else(guest);
    }

    pub fn open_account(&mut self, page: AccountPage) {
        self.dialog = Some(Dialog::Account(Account {
            page,
            profiles: self.read(|store, _| store.profiles()),
            guest_results: self.read(|store, _| store.count_results(ProfileId::GUEST)),
            name_problem: None,
            password_problem: None,
            busy: false,
        }));
    }

    pub fn choose_profile(&mut self, row: usize) {
        let Some(profile) = self
            .account()
            .and_then(|account| account.profiles.get(row).cloned())
        else {
            return;
        };
        if profile.id == self.profile.id {
            self.dialog = None;
        } else if profile.locked {
            self.open_account(AccountPage::LogIn(profile));
        } else {
            self.switch_to(profile);
        }
    }

    pub fn play_as_guest(&mut self) {
        if self.profile.id == ProfileId::GUEST {
            self.dialog = None;
        } else {
            self.switch_to(guest());
        }
    }

    pub fn log_in(&mut self, typed: String) {
        // The Enter that opened the dialog may still be held, and must spend no guess.
        if typed.is_empty() {
            return;
        }
        let Some(Account {
            page: AccountPage::LogIn(profile),
            ..
        }) = self.account()
        else {
            return;
        };
        let (profile, now) = (profile.clone(), self.now.wall);
        let check = move |keeper: &StoreHandle| {
            check_password(keeper, profile.id, &typed, now).map(|()| profile)
        };
        self.submit(check, |app, profile| {
            let page = AccountPage::LogIn(profile.clone());
            if app.account().is_some_and(|account| account.page == page) {
                app.switch_to(profile);
            }
        });
    }

    pub fn create_profile(&mut self, name: String, typed: String, take_guest_results: bool) {
        let folders = self.folders.clone();
        // Guest's game must be saved, and off the table, before it can change hands.
        if take_guest_results && self.table.is_some() {
            let dialog = self.dialog.take();
            self.go_home();
            self.dialog = dialog;
        }
        let create = move |keeper: &StoreHandle| {
            let name = keeper
                .ask(move |store| store.check_name(&name, None))
                .map_err(Refusal::Name)?;
            let hash = hash_unless_empty(&typed)?;
            let profile = keeper
                .ask(move |store| store.create_profile(&name, hash, take_guest_results))
                .map_err(Refusal::Name)?;
            let album = |id| Album::new(folders.album(id));
            let moved =
                take_guest_results.then(|| album(ProfileId::GUEST).give_to(&album(profile.id)));
            Ok((profile, moved.and_then(Result::err)))
        };
        self.submit(create, |app, (profile, trouble)| {
            app.switch_to(profile);
            trouble.into_iter().for_each(|trouble| app.say(trouble));
        });
    }

    pub fn rename_profile(&mut self, name: String) {
        let id = self.profile.id;
        let rename = move |keeper: &StoreHandle| {
            keeper
                .ask(move |store| store.rename(id, &name))
                .map_err(Refusal::Name)
        };
        self.submit(rename, |app, ()| {
            app.profile_changed(msg!("The name is changed."))
        });
    }

    /// An empty new password removes the lock.
    pub fn change_password(&mut self, current: String, new: String) {
        let (id, now) = (self.profile.id, self.now.wall);
        let notice = match new.is_empty() {
            true => msg!("This profile now has no password."),
            false => msg!("The password is set."),
        };
        let change = move |keeper: &StoreHandle| {
            check_password(keeper, id, &current, now)?;
            let hash = hash_unless_empty(&new)?;
            keeper
                .ask(move |store| store.set_password(id, hash))
                .map_err(Refusal::Password)
        };
        self.submit(change, move |app, ()| app.profile_changed(notice));
    }

    /// A login is remembered, so whoever sits down must know the password to delete it all.
    pub fn ask_to_delete_profile(&mut self, current: String) {
        let (id, now) = (self.profile.id, self.now.wall);
        let check = move |keeper: &StoreHandle| check_password(keeper, id, &current, now);
        self.submit(check, |app, ()| {
            if app.account().is_some() && app.profile.id != ProfileId::GUEST {
                app.dialog = Some(Dialog::Confirm(Question::DeleteProfile));
            }
        });
    }

    pub(super) fn delete_profile(&mut self) {
        let (id, album, keeper) = (self.profile.id, self.album(), self.keeper.clone());
        self.switch_to(guest());
        let delete = move || {
            keeper
                .ask(move |store| store.delete_profile(id))
                .and_then(|()| album.erase())
        };
        self.jobs.run(Lane::Files, delete, |app, deleted| {
            app.say(deleted.err().unwrap_or(msg!("The profile is deleted.")));
        });
    }

    fn switch_to(&mut self, profile: Profile) {
        self.leave_table();
        let (id, keeper) = (profile.id, self.keeper.clone());
        self.profile = profile;
        self.shelf = Shelf {
            edition: self.shelf.edition + 1,
            ..Shelf::default()
        };
        let remember = move || keeper.ask(move |store| store.remember(id));
        self.jobs.run(Lane::Files, remember, |app, remembered| {
            remembered
                .err()
                .into_iter()
                .for_each(|trouble| app.say(trouble));
        });
        self.go_home();
    }

    fn profile_changed(&mut self, notice: Message) {
        if let Some(profile) = self.read(|store, me| store.profile(me)) {
            self.profile = profile;
        }
        if self.account().is_some() {
            self.open_account(AccountPage::List);
        }
        self.say(notice);
    }

    /// Does a form's slow work on a worker, one form at a time.
    fn submit<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&StoreHandle) -> Result<T, Refusal> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let Some(account) = self.account().filter(|account| !account.busy) else {
            return;
        };
        (account.busy, account.name_problem, account.password_problem) = (true, None, None);
        let keeper = self.keeper.clone();
        self.jobs.run(
            Lane::Files,
            move || work(&keeper),
            |app, answer| {
                if let Some(account) = app.account() {
                    account.busy = false;
                }
                match (answer, app.account()) {
                    (Ok(answer), _) => then(app, answer),
                    (Err(Refusal::Name(why)), Some(account)) => account.name_problem = Some(why),
                    (Err(Refusal::Password(why)), Some(account)) => {
                        account.password_problem = Some(why)
                    }
                    (Err(_), None) => {}
                }
            },
        );
    }

    fn account(&mut self) -> Option<&mut Account> {
        match &mut self.dialog {
            Some(Dialog::Account(account)) => Some(account),
            _ => None,
        }
    }
}

fn hash_unless_empty(typed: &str) -> Result<Option<String>, Refusal> {
    let hash = (!typed.is_empty()).then(|| password::hash(typed));
    hash.transpose().map_err(Refusal::Password)
}

/// Passes if the profile has no password.
fn check_password(
    keeper: &StoreHandle,
    id: ProfileId,
    typed: &str,
    now: DateTime<Utc>,
) -> Result<(), Refusal> {
    let lock = keeper.ask(move |store| Ok((store.password_hash(id)?, store.login_wait(id, now)?)));
    let (Some(hash), wait) = lock.map_err(Refusal::Password)? else {
        return Ok(());
    };
    if typed.is_empty() {
        return Err(Refusal::Password(msg!("Type the current password first.")));
    }
    if wait > 0 {
        return Err(Refusal::Password(msg!(
            "Too many wrong guesses. Try again in {} s.",
            wait
        )));
    }
    let is_right = password::verify(&hash, typed);
    // A full disk must not lock anyone out.
    keeper
        .ask(move |store| store.note_guess(id, is_right, now))
        .ok();
    match is_right {
        true => Ok(()),
        false => Err(Refusal::Password(msg!("That password is wrong."))),
    }
}
