//! Who is logged in: at the start, after a switch, and after a merge.

use super::Shell;
use crate::app::dialogs::account::{AccountDialog, Form, Purpose};
use crate::app::dialogs::profiles::ProfilesDialog;
use crate::app::dialogs::question::{Answer, Manner, QuestionDialog, Wording};
use crate::app::opening::Target;
use crate::app::services::Options;
use crate::app::{Context, Go, Services, Topic, Worker};
use crate::i18n::{Message, msg};
use crate::store::{Profile, ProfileId, profiles};

impl Shell {
    /// Asks who is playing. Someone who is alone, or stays logged in, is only asked for a password.
    pub(super) fn recall_profile(cx: &Context<Self>) {
        cx.read(|store, _| {
            let remembered = profiles::get(store, profiles::remembered(store)?)?;
            Ok((remembered, profiles::stays(store)?, profiles::list(store)?.len()))
        })
        .wait(|shell, cx, (remembered, stays, count)| {
            cx.stays = stays;
            // The command line's wish goes straight to its board, but anyone may double-click a file.
            let is_in_haste =
                shell.target.as_ref().is_some_and(|it| !matches!(it, Target::Files(_)));
            if count > 1 && !stays && !is_in_haste {
                shell.is_greeting = true;
                Self::offer_backup_if_owed(cx);
                return Go::push(ProfilesDialog::greeting());
            }
            let profile = remembered.unwrap_or_else(Profile::guest);
            if profile.locked && !stays {
                shell.is_greeting = true;
                Self::offer_backup_if_owed(cx);
                return ask_for_password(profile);
            }
            log_in_as(cx, profile, |shell, cx| {
                let go = shell.go_to_target(cx);
                Self::offer_backup_if_owed(cx);
                go
            });
            Go::Stay
        });
    }

    /// A merge may have renamed, joined or deleted the profile, and changed any options.
    pub(super) fn reload_profile(&mut self, cx: &Context<Self>, notice: Option<Message>) -> Go {
        self.cancel_imports();
        let (path, language) = (cx.folders.settings(), cx.options.launch_language);
        let load = cx.run(Worker::Files, move || Options::load(path, language));
        load.wait(|_, cx, (options, problems)| {
            cx.notices.warn(Topic::Settings, problems);
            cx.read(|store, me| profiles::successor(store, me)).wait(|_, cx, profile| {
                cx.options = options;
                cx.forget_images();
                notice.into_iter().for_each(|notice| cx.say(notice));
                let mut profile = profile.unwrap_or_else(Profile::guest);
                // Its password has come with the backup, and so has not been typed here.
                let locked = (profile.locked && !cx.profile.locked)
                    .then(|| std::mem::replace(&mut profile, Profile::guest()));
                log_in_as(cx, profile, |_, _| Go::Stay);
                Go::Home.and(locked.map(ask_for_password).into())
            });
        });
        Go::Stay
    }

    pub(super) fn switch_to(
        &mut self,
        cx: &mut Context<Self>,
        profile: Profile,
        stays: bool,
    ) -> Go {
        self.cancel_imports();
        cx.forget_images();
        log_in_as(cx, profile, |_, _| Go::Stay);
        cx.stays = stays;
        cx.write(move |store, me| profiles::remember(store, me, stays));
        Go::Home
    }

    pub(super) fn show_spare_key(cx: &Context<Self>, name: String, key: String) -> Go {
        let text = msg!(
            "Write it down, or take a photo of it, and keep it safe. If {} forgets the password, this key opens the profile. It is shown only now.",
            name
        );
        let buttons = [msg!("Copy"), msg!("I have kept it")];
        let wording =
            Wording { is_wide: true, ..Wording::new(msg!("Spare key: {}", &key), text, buttons) };
        let question = QuestionDialog::new(cx, wording, move |_, cx, answer| {
            if answer == Answer::No {
                (cx.desktop.copy_text)(&key);
                cx.say(msg!("The spare key is copied."));
            }
        });
        Go::push(question.with_manner(Manner::Insistent))
    }

    pub(super) fn delete_profile(&mut self, cx: &mut Context<Self>) -> Go {
        let (id, now) = (cx.profile.id, cx.now.wall);
        // The profile's game is saved on the way home.
        cx.afterwards(move |_, cx| {
            cx.query(move |store, _| profiles::retire(store, id, now))
                .wait(|_, cx, done| cx.say(done.err().unwrap_or(msg!("The profile is deleted."))));
        });
        self.switch_to(cx, Profile::guest(), false)
    }
}

fn ask_for_password(profile: Profile) -> Go {
    Go::push(AccountDialog::new(Form::LogIn(profile), Purpose::LogIn))
}

/// Makes it the profile that plays, with its own options.
fn log_in_as(
    cx: &mut Context<Shell>,
    profile: Profile,
    then: impl FnOnce(&mut Shell, &mut Context<Shell>) -> Go + Send + 'static,
) {
    cx.profile = profile;
    if cx.profile.id == ProfileId::GUEST {
        cx.options.adopt(None);
        return cx.afterwards(then);
    }
    let load = cx.options.loading(cx.folders.own_settings(cx.profile.id));
    cx.run(Worker::Files, load).wait(|shell, cx, (file, settings, problems)| {
        cx.options.adopt(Some((file, settings)));
        if problems.is_some() {
            cx.notices.warn(Topic::Settings, problems);
        }
        then(shell, cx)
    });
}

/// What removes the profile's password, ready for a terminal.
pub fn reset_command(services: &Services, profile: &Profile) -> String {
    let folder =
        std::path::absolute(&services.folders.data).unwrap_or_default().display().to_string();
    let mut words = Vec::from_iter(services.desktop.program.iter().map(String::as_str));
    words.push("reset-password");
    if services.folders.are_chosen() {
        words.extend(["--data-dir", &folder]);
    }
    words.extend(profile.name.starts_with('-').then_some("--"));
    words.push(&profile.name);
    let quoted = |word: &str| {
        if word.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c)) {
            word.to_owned()
        } else if cfg!(windows) {
            format!("\"{}\"", word.replace('"', "\"\""))
        } else {
            format!("'{}'", word.replace('\'', r"'\''"))
        }
    };
    words.into_iter().map(quoted).collect::<Vec<_>>().join(" ")
}
