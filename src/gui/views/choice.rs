//! Dialogs that are some words and a row of answers: those of a backup, and of quitting.

use slint::ComponentHandle;

use super::context::{ViewContext, int};
use crate::app::Dialog;
use crate::app::transfer::{Ask, Transfer};
use crate::formats::text::excerpt;
use crate::gui::rows;
use crate::gui::ui::{self, Answer, Emphasis};
use crate::i18n::{Message, msg};
use crate::store::moving::{Change, Lock, Question};

struct Wording {
    title: Message,
    text: Option<Message>,
    /// The names of the password fields.
    fields: Vec<Message>,
    buttons: Vec<(Answer, Message, Emphasis)>,
}

/// Only the top one is written, or its buttons would be made anew at every change below it.
pub fn show(context: ViewContext) {
    let mut dialogs = context.app.navigation.dialogs().iter().rev();
    let top = dialogs.find_map(|dialog| match dialog {
        Dialog::Transfer(transfer) => Some((of_transfer(transfer), Some(transfer))),
        Dialog::QuitDuringTransfer => Some((quit_during_transfer(), None)),
        Dialog::Unsaved { cause, is_again } => Some((unsaved(cause, *is_again), None)),
        _ => None,
    });
    let Some((wording, transfer)) = top else {
        return;
    };
    let view = context.window.global::<ui::ChoiceView>();
    view.set_title(context.say(&wording.title));
    view.set_text(context.say_if_any(wording.text.as_ref()));
    let problem = transfer.and_then(|it| it.problem.as_ref());
    let field = |(place, label): (usize, &Message)| ui::PasswordField {
        label: context.say(label),
        problem: context.say_if_any(problem.filter(|it| it.0 == place).map(|it| &it.1)),
    };
    let mut fields = wording.fields.iter().enumerate().map(field);
    view.set_first_field(fields.next().unwrap_or_default());
    view.set_second_field(fields.next().unwrap_or_default());
    let buttons = wording.buttons.iter();
    let buttons = buttons.map(|(answer, text, emphasis)| ui::ChoiceButton {
        answer: *answer,
        text: context.say(text),
        emphasis: *emphasis,
    });
    view.set_buttons(rows::updated(view.get_buttons(), buttons));
    let working = transfer.filter(|it| it.asks.is_empty());
    view.set_share(working.map_or(-1.0, |it| it.share));
    view.set_step(transfer.map_or(-1, |it| int(it.asks.len())));
    view.set_closable(!transfer.is_some_and(|it| it.is_past_cancelling));
}

fn of_transfer(transfer: &Transfer) -> Wording {
    match transfer.asks.front() {
        Some(ask @ Ask::Unlock(profile)) => question(
            ask,
            msg!("{} has a password", excerpt(&profile.name)),
            msg!(
                "A backup holds a profile’s photos and games. Type the password to take this one along."
            ),
            [msg!("Leave it out"), msg!("Take it along")],
        ),
        Some(ask @ Ask::Import(Question::SamePerson { name, here, there })) => {
            let fields = [
                (&here.1, msg!("Password on this computer")),
                (&there.1, msg!("Password in the backup")),
            ];
            let fields = fields.into_iter().filter(|it| *it.0 != Lock::None);
            Wording {
                fields: fields.map(|it| it.1).collect(),
                ..question(
                    ask,
                    msg!("Is this the same {}?", excerpt(name)),
                    msg!(
                        "This computer and the backup each have a profile of that name. If they are one person, they become one profile with all the games and photos of both."
                    ),
                    [msg!("Two people"), msg!("The same person")],
                )
            }
        }
        Some(ask @ Ask::Import(Question::Consent { name, change, .. })) => {
            consent(ask, excerpt(name), *change)
        }
        None => Wording {
            title: if transfer.is_import {
                msg!("Importing the backup…")
            } else {
                msg!("Writing the backup…")
            },
            text: None,
            fields: Vec::new(),
            buttons: Vec::from_iter(
                (!transfer.is_past_cancelling)
                    .then(|| (Answer::No, msg!("Cancel"), Emphasis::Safe)),
            ),
        },
    }
}

fn consent(ask: &Ask, name: String, change: Change) -> Wording {
    match change {
        Change::Deletion => {
            let mut wording = question(
                ask,
                msg!("{} was deleted on the other computer", name),
                msg!("If it is deleted here too, it can be brought back for 30 days."),
                [msg!("Keep it here"), msg!("Delete it here too")],
            );
            wording.buttons[1].2 = Emphasis::Dangerous;
            wording
        }
        Change::Password => question(
            ask,
            msg!("{} has another password in the backup", name),
            msg!(
                "It was changed or removed on the other computer. To do the same here, type the one that it has now."
            ),
            [msg!("Keep this password"), msg!("Take the change")],
        ),
        Change::Join => question(
            ask,
            msg!("{} was joined to another profile", name),
            msg!(
                "That was done on the other computer. To do the same here, type the password that it has now."
            ),
            [msg!("Keep it apart"), msg!("Join them")],
        ),
    }
}

fn question(ask: &Ask, title: Message, text: Message, [no, yes]: [Message; 2]) -> Wording {
    Wording {
        title,
        text: Some(text),
        fields: ask.locks().iter().map(|_| msg!("Password")).collect(),
        buttons: vec![
            (Answer::No, no, Emphasis::Safe),
            (Answer::Yes, yes, Emphasis::Primary),
        ],
    }
}

fn quit_during_transfer() -> Wording {
    Wording {
        title: msg!("The backup is not finished"),
        text: Some(msg!("If you quit now, it has to be done again.")),
        fields: Vec::new(),
        buttons: vec![
            (Answer::No, msg!("Wait for it"), Emphasis::Safe),
            (Answer::Yes, msg!("Stop it and quit"), Emphasis::Dangerous),
        ],
    }
}

fn unsaved(cause: &Message, is_again: bool) -> Wording {
    Wording {
        title: if is_again {
            msg!("Your games are still not saved")
        } else {
            msg!("Your games are not saved yet")
        },
        text: Some(msg!(
            "What you have played could not be written: {}. Put that right and try again, or save a backup on another disk and import it later.",
            cause.clone()
        )),
        fields: Vec::new(),
        buttons: vec![
            (Answer::No, msg!("Quit without saving"), Emphasis::Plain),
            (Answer::Other, msg!("Save elsewhere…"), Emphasis::Primary),
            (Answer::Yes, msg!("Try again"), Emphasis::Safe),
        ],
    }
}
