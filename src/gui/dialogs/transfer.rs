//! A backup's questions, and its progress.

use slint::ComponentHandle;

use super::question::show_wording;
use crate::app::dialogs::question::{Answer, Wording};
use crate::app::dialogs::transfer::{Ask, TransferDialog};
use crate::formats::text::excerpt;
use crate::gui::{View, ViewContext, ui};
use crate::i18n::{Message, msg};
use crate::store::moving::{Change, Lock, Question};

impl View for TransferDialog {
    fn show(&self, context: ViewContext) {
        let (view, ask) = (context.window.global::<ui::QuestionView>(), self.asks.front());
        let mut wording = ask.map_or_else(|| progress(self), question);
        (wording.focused, wording.is_wide) = (Answer::No, true);
        show_wording(context, &wording);
        let field = |(place, label): (usize, Message)| ui::PasswordField {
            label: context.say(&label),
            problem: context
                .say_if_any(self.problem.as_ref().filter(|it| it.0 == place).map(|it| &it.1)),
        };
        let mut fields = ask.into_iter().flat_map(password_fields).enumerate().map(field);
        view.set_first_field(fields.next().unwrap_or_default());
        view.set_second_field(fields.next().unwrap_or_default());
        view.set_share(if ask.is_none() { self.share } else { -1.0 });
        view.set_closable(!self.is_past_cancelling);
    }
}

fn progress(transfer: &TransferDialog) -> Wording {
    let cancel = (!transfer.is_past_cancelling).then(|| (Answer::No, msg!("Cancel")));
    Wording {
        title: if transfer.is_import {
            msg!("Importing the backup…")
        } else {
            msg!("Writing the backup…")
        },
        paragraphs: Vec::new(),
        buttons: Vec::from_iter(cancel),
        main: Answer::Yes,
        is_dangerous: false,
        focused: Answer::No,
        is_wide: true,
        deletes: false,
    }
}

fn password_fields(ask: &Ask) -> Vec<Message> {
    let Ask::Import(Question::SamePerson { here, there, .. }) = ask else {
        return ask.locks().iter().map(|_| msg!("Password")).collect();
    };
    let fields =
        [(&here.1, msg!("Password on this computer")), (&there.1, msg!("Password in the backup"))];
    let locked = fields.into_iter().filter(|it| *it.0 != Lock::None);
    locked.map(|it| it.1).collect()
}

fn question(ask: &Ask) -> Wording {
    match ask {
        Ask::Unlock(profile) => Wording::new(
            msg!("{} has a password", excerpt(&profile.name)),
            msg!(
                "A backup holds a profile’s photos and games. Type the password to take this one along."
            ),
            [msg!("Leave it out"), msg!("Take it along")],
        ),
        Ask::Import(Question::SamePerson { name, .. }) => Wording::new(
            msg!("Is this the same {}?", excerpt(name)),
            msg!(
                "This computer and the backup each have a profile of that name. If they are one person, they become one profile with all the games and photos of both."
            ),
            [msg!("Two people"), msg!("The same person")],
        ),
        Ask::Import(Question::Consent { name, change, .. }) => consent(excerpt(name), *change),
    }
}

fn consent(name: String, change: Change) -> Wording {
    match change {
        Change::Deletion => Wording::new(
            msg!("{} was deleted on the other computer", name),
            msg!("If it is deleted here too, it can be brought back for 30 days."),
            [msg!("Keep it here"), msg!("Delete it here too")],
        )
        .dangerous(),
        Change::Password => Wording::new(
            msg!("{} has another password in the backup", name),
            msg!(
                "It was changed or removed on the other computer. To do the same here, type the one that it has now."
            ),
            [msg!("Keep this password"), msg!("Take the change")],
        ),
        Change::Join => Wording::new(
            msg!("{} was joined to another profile", name),
            msg!(
                "That was done on the other computer. To do the same here, type the password that it has now."
            ),
            [msg!("Keep it apart"), msg!("Join them")],
        ),
    }
}
