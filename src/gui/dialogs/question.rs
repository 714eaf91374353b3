//! Some words and a row of answers. A backup's dialog is shown by the same component.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::dialogs::question::{Answer, Manner, QuestionDialog, Wording};
use crate::app::dialogs::transfer::TransferDialog;
use crate::gui::{Gui, View, ViewContext, callback, rows, ui};

impl View for QuestionDialog {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::QuestionView>();
        view.on_answer(callback!(gui, |gui, answer, first, second| {
            let answer = match answer {
                ui::Answer::No => Answer::No,
                ui::Answer::Other => Answer::Other,
                ui::Answer::Yes => Answer::Yes,
            };
            if gui
                .app
                .borrow()
                .visible()
                .last()
                .is_some_and(|top| top.screen().is::<TransferDialog>())
            {
                let typed = [first, second].map(String::from);
                gui.send(move |it: &mut TransferDialog, cx| {
                    it.answer(cx, answer == Answer::Yes, typed)
                });
            } else {
                gui.send(move |it: &mut Self, cx| cx.here.is_on_top.then(|| it.answer(answer)));
            }
        }));
    }

    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::QuestionView>();
        show_wording(context, &self.wording);
        view.set_first_field(Default::default());
        view.set_second_field(Default::default());
        view.set_share(-1.0);
        view.set_closable(self.manner != Manner::Insistent);
    }
}

pub fn show_wording(context: ViewContext, wording: &Wording) {
    let view = context.window.global::<ui::QuestionView>();
    view.set_title(context.say(&wording.title));
    let paragraphs = wording.paragraphs.iter().map(|it| context.say(it));
    view.set_paragraphs(rows::updated(view.get_paragraphs(), paragraphs));
    view.set_wide(wording.is_wide);
    let buttons = wording.buttons.iter().map(|(answer, text)| ui::AnswerButton {
        answer: match answer {
            Answer::No => ui::Answer::No,
            Answer::Other => ui::Answer::Other,
            Answer::Yes => ui::Answer::Yes,
        },
        text: context.say(text),
        primary: *answer == wording.main && !wording.is_dangerous,
        dangerous: *answer == wording.main && wording.is_dangerous,
        focused: *answer == wording.focused,
    });
    view.set_buttons(rows::updated(view.get_buttons(), buttons));
}
