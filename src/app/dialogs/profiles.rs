//! The list of profiles: who is playing, or who sits down beside them.

use chrono::{DateTime, Utc};

use super::account::{AccountDialog, Form, Purpose};
use crate::app::{Callback, Context, Go, Screen};
use crate::i18n::msg;
use crate::store::{Profile, ProfileId, profiles, results};

#[derive(Default)]
pub struct ProfilesDialog {
    pub profiles: Vec<Profile>,
    pub guest_results: u64,
    /// The deleted ones that can be brought back, each until that moment.
    pub retired: Vec<(Profile, DateTime<Utc>)>,
    pub purpose: Purpose,
    /// The game has just opened, and nobody has said who they are.
    pub is_greeting: bool,
}

impl Screen for ProfilesDialog {
    const IS_DIALOG: bool = true;

    fn refresh(&mut self, cx: &mut Context<Self>) {
        cx.read(|store, _| {
            let guest_results = results::count(store, ProfileId::GUEST)?;
            Ok((profiles::list(store)?, guest_results, profiles::retired(store)?))
        })
        .wait(|list, cx, read| {
            (list.profiles, list.guest_results, list.retired) = read;
            if list.is_seating() {
                list.profiles.retain(|profile| profile.id != cx.profile.id);
                (list.guest_results, list.retired) = (0, Vec::new());
            }
        });
    }
}

impl ProfilesDialog {
    pub fn greeting() -> Self {
        Self { is_greeting: true, ..Self::default() }
    }

    pub fn seating(seat: Callback<Profile>) -> Self {
        Self { purpose: Purpose::SecondPlayer(seat), ..Self::default() }
    }

    pub fn is_seating(&self) -> bool {
        matches!(self.purpose, Purpose::SecondPlayer(_))
    }

    pub fn open_form(&self, form: Form) -> Go {
        Go::push(AccountDialog::new(form, self.purpose.clone()))
    }

    /// A row past the list's end is Guest's.
    pub fn choose(&self, cx: &Context<Self>, row: usize, stays: bool) -> Go {
        let profile = self.profiles.get(row).cloned().unwrap_or_else(Profile::guest);
        if profile.id == cx.profile.id && !self.is_seating() && !self.is_greeting {
            Go::Pop
        } else if profile.locked {
            self.open_form(Form::LogIn(profile))
        } else {
            self.purpose.let_in(profile, stays)
        }
    }

    pub fn bring_back(&self, cx: &Context<Self>, row: usize) -> Option<Go> {
        let profile = self.retired.get(row)?.0.clone();
        if profile.locked {
            return Some(self.open_form(Form::BringBack(profile)));
        }
        let task = cx.query(move |store, _| profiles::bring_back(store, profile.id));
        task.wait(|list, cx, done| {
            cx.say(done.err().unwrap_or(msg!("The profile is back.")));
            list.refresh(cx);
        });
        None
    }
}
