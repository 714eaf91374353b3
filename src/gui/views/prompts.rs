//! Dialogs that ask a question, ask for a path, or tell of a problem.

use std::rc::Rc;

use slint::{ComponentHandle, SharedString};

use super::Stage;
use crate::app::{Dialog, Errand, Question};
use crate::gui::{Gui, deed, format, ui};

pub fn connect(gui: &Rc<Gui>) {
    let view = gui.window.global::<ui::PromptView>();
    view.on_submit_path(deed!(gui, |app, typed| app.submit_path(&typed)));
}

pub fn show(stage: Stage) {
    let view = stage.window.global::<ui::PromptView>();
    match &stage.app.dialog {
        Some(Dialog::Confirm(question)) => {
            let (question, subject) = wording(stage, question);
            view.set_question(question);
            view.set_subject(subject);
        }
        Some(Dialog::Path { errand, problem }) => {
            view.set_errand(match errand {
                Errand::Open => ui::Errand::Open,
                Errand::Photo => ui::Errand::Photo,
                Errand::Level => ui::Errand::Level,
                Errand::TileSet => ui::Errand::TileSet,
                Errand::Export(_) => ui::Errand::Export,
            });
            let offer = errand
                .file_name()
                .map(|name| std::env::home_dir().unwrap_or_default().join(name));
            view.set_subject(offer.unwrap_or_default().display().to_string().into());
            view.set_problem(stage.say_if_any(problem.as_ref()));
        }
        Some(Dialog::Custom { problem, .. }) => {
            view.set_problem(stage.say_if_any(problem.as_ref()))
        }
        Some(Dialog::Problem(problem)) => view.set_problem(stage.say(problem)),
        _ => {}
    }
}

fn wording(stage: Stage, question: &Question) -> (ui::Question, SharedString) {
    match question {
        Question::Replace(start) => {
            let family = format::family(start.record.code.mode.family());
            (ui::Question::Replace, stage.say(&family))
        }
        Question::DeleteProfile => (
            ui::Question::DeleteProfile,
            stage.app.profile.name.as_str().into(),
        ),
        Question::RemovePhoto(photo) => (ui::Question::RemovePhoto, photo.name.as_str().into()),
        Question::RemoveTileSet(set) => (ui::Question::RemoveTileSet, set.name.as_str().into()),
        Question::RestoreBackup(backup) => (
            ui::Question::RestoreBackup,
            format::date(backup.made).into(),
        ),
    }
}
