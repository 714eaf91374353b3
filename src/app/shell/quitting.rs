//! Quitting, which asks first if it would lose something.

use super::Shell;
use crate::app::dialogs::question::{Answer, Manner, QuestionDialog, Wording};
use crate::app::opening::FileRequest;
use crate::app::{Context, Go};
use crate::i18n::{Message, msg};

impl Shell {
    /// Asked again while the store has not answered, it quits at once: the disk may hang.
    pub(super) fn quit(&mut self, cx: &Context<Self>) {
        if self.is_asking_to_quit {
            self.exit = Some(Ok(()));
        } else {
            self.quit_if_saved(cx, false);
        }
    }

    fn quit_if_saved(&mut self, cx: &Context<Self>, is_again: bool) {
        self.is_asking_to_quit = true;
        let checked = cx.callback(move |shell, cx, unsaved: Option<Message>| {
            shell.is_asking_to_quit = false;
            shell.exit = unsaved.is_none().then_some(Ok(()));
            unsaved.map(|cause| ask_about_unsaved(cx, cause, is_again))
        });
        cx.store.check_saved(move |unsaved| checked.send(unsaved));
    }
}

fn ask_about_unsaved(cx: &Context<Shell>, cause: Message, is_again: bool) -> Go {
    let title = if is_again {
        msg!("Your games are still not saved")
    } else {
        msg!("Your games are not saved yet")
    };
    let text = msg!(
        "What you have played could not be written: {}. Put that right and try again, or save a backup on another disk and import it later.",
        cause
    );
    let mut wording = Wording::new(title, text, [msg!("Quit without saving"), msg!("Try again")]);
    wording.buttons.insert(1, (Answer::Other, msg!("Save elsewhere…")));
    (wording.main, wording.is_wide) = (Answer::Other, true);
    let question = QuestionDialog::new(cx, wording, |shell, cx, answer| match answer {
        Answer::No => shell.end(Ok(())),
        Answer::Yes => shell.quit_if_saved(cx, true).into(),
        Answer::Other => {
            let request = FileRequest::ExportBackup {
                only: None,
                name: cx.now.today().to_string(),
                quits_after: true,
            };
            shell.choose_file(cx, request)
        }
    });
    Go::push(question.with_manner(Manner::StaysOpen))
}
