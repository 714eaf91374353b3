//! A profile's forms: logging in, making one, and looking after it.

use super::grown_up;
use super::passwords::{self, Wrong};
use super::question::{QuestionDialog, Wording};
use crate::app::{Callback, Context, Go, Request, Screen, Services, Status, Worker};
use crate::formats::settings::Preset;
use crate::i18n::{Message, msg};
use crate::images::Album;
use crate::rules::Millis;
use crate::store::{Portrait, Profile, ProfileId, StoreHandle, options, password, profiles};

pub struct AccountDialog {
    pub form: Form,
    pub refusal: Option<Refusal>,
    /// A password is being hashed or checked.
    pub is_busy: bool,
    purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    LogIn(Profile),
    /// A deleted profile that has a password.
    BringBack(Profile),
    NewProfile,
    EditProfile,
}

/// What becomes of a profile that has been chosen, unlocked or made.
#[derive(Clone, Default)]
pub enum Purpose {
    #[default]
    LogIn,
    /// It sits down beside the player, and takes nobody's place.
    SecondPlayer(Callback<Profile>),
}

/// Why a form was refused, by the field to say it beside.
#[derive(Debug)]
pub enum Refusal {
    Name(Message),
    Password(Message),
    /// With the new password, or with its repetition.
    Repetition(Message),
    /// After too many wrong guesses, the monotonic clock's reading at which the next is allowed.
    WaitUntil(Millis),
}

/// As it was typed. Empty is none.
#[derive(Clone)]
pub struct NewPassword {
    pub typed: String,
    pub again: String,
}

#[derive(Clone)]
pub struct NewProfile {
    pub name: String,
    pub preset: Preset,
    pub portrait: Portrait,
    pub password: NewPassword,
    pub stays: bool,
    pub takes_guest_results: bool,
}

impl Purpose {
    pub(in crate::app) fn let_in(&self, profile: Profile, stays: bool) -> Go {
        match self {
            Self::LogIn => Go::ask(Request::LogIn(profile, stays)),
            Self::SecondPlayer(room) => room.send(profile).into(),
        }
    }
}

impl Screen for AccountDialog {
    const IS_DIALOG: bool = true;

    fn status(&self, services: &Services, status: &mut Status) {
        status.holds_input = true;
        status.next_wake = self.wait(services.now.steady).map(|ms| (ms - 1) % 1000 + 1);
    }

    fn hear(&mut self, _: &mut Context<Self>, request: &Request) -> Option<Go> {
        matches!(request, Request::Profiles).then(|| Go::Pop.and(Go::ask(Request::Profiles)))
    }
}

impl AccountDialog {
    pub fn new(form: Form, purpose: Purpose) -> Self {
        Self { form, refusal: None, is_busy: false, purpose }
    }

    /// The time until the next guess, if there is a wait.
    pub fn wait(&self, now: Millis) -> Option<Millis> {
        match self.refusal {
            Some(Refusal::WaitUntil(end)) if end > now => Some(end - now),
            _ => None,
        }
    }

    pub fn log_in(&mut self, cx: &Context<Self>, typed: String, stays: bool) {
        let (Form::LogIn(profile) | Form::BringBack(profile)) = self.form.clone() else {
            return;
        };
        // The Enter that opened the dialog may still be held, and must spend no guess.
        if typed.is_empty() {
            return;
        }
        let (check, is_deleted) =
            (checker(cx, profile.id, typed), self.form != Form::LogIn(profile.clone()));
        let work = move |store: &StoreHandle| {
            check(store)?;
            if !is_deleted {
                return Ok(profile);
            }
            let back = store.ask(move |store| profiles::bring_back(store, profile.id));
            back.map_err(Refusal::Password)
        };
        self.submit(cx, is_deleted, work, move |form, _, it| form.purpose.let_in(it, stays));
    }

    pub fn create(&mut self, cx: &mut Context<Self>, new: NewProfile) -> Go {
        let has_password = !new.password.typed.is_empty();
        let create = |_: &mut Self, cx: &mut Context<Self>| {
            // Guest's game must be saved, and closed, before it can change hands.
            let puts_away = new.takes_guest_results.then(|| Go::ask(Request::PutGamesAway));
            cx.afterwards(|form, cx| form.create_now(cx, new));
            Go::from(puts_away)
        };
        if has_password { grown_up::guard(cx, create) } else { create(self, cx) }
    }

    fn create_now(&mut self, cx: &mut Context<Self>, new: NewProfile) {
        let (folders, portrait, takes_over) =
            (cx.folders.clone(), new.portrait, new.takes_guest_results);
        let work = move |store: &StoreHandle| {
            let name = store.ask(move |store| profiles::check_name(store, &new.name, None));
            let name = name.map_err(Refusal::Name)?;
            let (hash, key) = lock_unless_empty(&new.password)?.unzip();
            let profile = store.ask(move |store| {
                let profile = profiles::create(store, &name, hash, takes_over)?;
                profiles::set_portrait(store, profile.id, portrait)?;
                Ok(Profile { portrait, ..profile })
            });
            let profile = profile.map_err(Refusal::Name)?;
            let album = |id| Album::new(folders.album(id));
            let moved = takes_over.then(|| album(ProfileId::GUEST).give_to(&album(profile.id)));
            let id = profile.id;
            let set_up = store.ask(move |store| options::set_up(store, id, new.preset));
            Ok((profile, key, moved.unwrap_or(Ok(())).and(set_up)))
        };
        self.submit(cx, true, work, move |form, cx, (profile, key, done)| {
            cx.notices.say_if_failed(done);
            show_key(&profile, key).and(form.purpose.let_in(profile, new.stays))
        });
    }

    pub fn rename(&mut self, cx: &Context<Self>, name: String) {
        let id = cx.profile.id;
        self.change(cx, msg!("The name is changed."), move |store| {
            let renamed = store.ask(move |store| profiles::rename(store, id, &name));
            renamed.map(|()| None).map_err(Refusal::Name)
        });
    }

    /// An empty new password removes the lock.
    pub fn change_password(&self, cx: &mut Context<Self>, current: String, new: NewPassword) -> Go {
        grown_up::guard(cx, |form, cx| form.set_password(cx, current, new))
    }

    fn set_password(&mut self, cx: &Context<Self>, current: String, new: NewPassword) {
        let (id, check) = (cx.profile.id, checker(cx, cx.profile.id, current));
        let notice = if new.typed.is_empty() {
            msg!("This profile now has no password.")
        } else {
            msg!("The password is set.")
        };
        self.change(cx, notice, move |store| {
            check(store)?;
            let (hash, key) = lock_unless_empty(&new)?.unzip();
            let set = store.ask(move |store| profiles::set_password(store, id, hash));
            set.map(|()| key).map_err(Refusal::Password)
        });
    }

    pub fn choose_portrait(&self, cx: &mut Context<Self>, portrait: Portrait) {
        cx.profile.portrait = portrait;
        cx.write(move |store, me| profiles::set_portrait(store, me, portrait));
    }

    pub fn mark_as_child(&self, cx: &mut Context<Self>, is_child: bool) -> Go {
        grown_up::guard(cx, move |_, cx| cx.change_settings(|settings| settings.child = is_child))
    }

    pub fn stay_logged_in(&self, cx: &mut Context<Self>, stays: bool) {
        cx.stays = stays;
        cx.write(move |store, me| profiles::remember(store, me, stays));
    }

    /// A login is remembered, so whoever sits down must know the password to delete it all.
    pub fn delete(&mut self, cx: &Context<Self>, current: String) {
        self.submit(cx, false, checker(cx, cx.profile.id, current), |_, cx, ()| {
            let text = msg!(
                "{} will be deleted with its results, saved games and photos. For 30 days, it can be brought back from the list of profiles.",
                &cx.profile.name
            );
            let wording = Wording::destructive(msg!("Delete this profile?"), text, msg!("Delete"));
            QuestionDialog::confirm(cx, wording, |_, _| Go::ask(Request::DeleteProfile))
        });
    }

    /// Of the profile that is logged in. The work gives the spare key, if it has made one.
    fn change(
        &mut self,
        cx: &Context<Self>,
        notice: Message,
        work: impl FnOnce(&StoreHandle) -> Result<Option<String>, Refusal> + Send + 'static,
    ) {
        self.submit(cx, true, work, |_, cx, key| {
            cx.read(|store, me| profiles::get(store, me)).wait(|_, cx, profile| {
                profile.into_iter().for_each(|profile| cx.profile = profile);
                cx.say(notice);
                Go::Pop.and(show_key(&cx.profile, key))
            });
            Go::Stay
        });
    }

    /// Does the slow work on a worker, one piece at a time. Closing the form calls off a mere check.
    /// What `writes` is waited for, since the window must then learn of it.
    fn submit<T: Send + 'static>(
        &mut self,
        cx: &Context<Self>,
        writes: bool,
        work: impl FnOnce(&StoreHandle) -> Result<T, Refusal> + Send + 'static,
        then: impl FnOnce(&mut Self, &mut Context<Self>, T) -> Go + Send + 'static,
    ) {
        if std::mem::replace(&mut self.is_busy, true) {
            return;
        }
        self.refusal = None;
        let store = cx.store.clone();
        let task = cx.run(Worker::Files, move || work(&store));
        let then = |form: &mut Self, cx: &mut Context<Self>, answer| {
            form.is_busy = false;
            match answer {
                Ok(answer) => return then(form, cx, answer),
                Err(refusal) => form.refusal = Some(refusal),
            }
            Go::Stay
        };
        if writes { task.wait(then) } else { task.then(then) }
    }
}

/// The work of checking a password.
fn checker(
    services: &Services,
    id: ProfileId,
    typed: String,
) -> impl FnOnce(&StoreHandle) -> Result<(), Refusal> + Send + use<> {
    let now = services.now;
    move |store| {
        passwords::check(store, id, &typed, now.wall).map_err(|wrong| match wrong {
            Wrong::Password(why) => Refusal::Password(why),
            Wrong::Wait(seconds) => Refusal::WaitUntil(now.steady + Millis::from(seconds) * 1000),
        })
    }
}

fn show_key(profile: &Profile, key: Option<String>) -> Go {
    key.map(|key| Go::ask(Request::SpareKey { name: profile.name.clone(), key })).into()
}

/// What is stored, and the spare key.
fn lock_unless_empty(
    NewPassword { typed, again }: &NewPassword,
) -> Result<Option<(String, String)>, Refusal> {
    if typed != again {
        return Err(Refusal::Repetition(msg!("Type the same password twice.")));
    }
    let hash = (!typed.is_empty()).then(|| password::lock(typed));
    hash.transpose().map_err(Refusal::Repetition)
}
