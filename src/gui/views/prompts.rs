//! Dialogs that ask a question, ask for a path, or tell of something.

use slint::{ComponentHandle, SharedString};

use super::context::ViewContext;
use crate::app::{Dialog, FileRequest, Occasion, Question};
use crate::formats::text;

use crate::gui::{format, ui};
use crate::i18n::{Message, msg};

pub fn show(context: ViewContext, dialog: &Dialog) {
    let view = context.window.global::<ui::PromptView>();
    match dialog {
        Dialog::Confirm(question) => {
            let (question, subject) = wording(context, question);
            view.set_question(question);
            view.set_subject(subject);
        }
        Dialog::Path { request, problem } => {
            view.set_request(match request {
                FileRequest::Open | FileRequest::ImportBackup => ui::FileRequest::Open,
                FileRequest::Photo => ui::FileRequest::Photo,
                FileRequest::Level => ui::FileRequest::Level,
                FileRequest::TileSet => ui::FileRequest::TileSet,
                FileRequest::Export(_)
                | FileRequest::ExportLevel { .. }
                | FileRequest::ExportBackup { .. } => ui::FileRequest::Export,
            });
            let home = || std::env::home_dir().unwrap_or_default();
            let offer = request.file_name().map(|name| home().join(name));
            view.set_offered_path(offer.unwrap_or_default().display().to_string().into());
            view.set_path_problem(context.say_if_any(problem.as_ref()));
        }
        Dialog::Problems(problems) => {
            let all = problems.iter().cloned().reduce(Message::and);
            view.set_problem(context.say_if_any(all.as_ref()));
        }
        _ => {}
    }
}

fn wording(context: ViewContext, question: &Question) -> (ui::Question, SharedString) {
    match question {
        Question::Replace(start, save) => {
            let game = context.say(&format::deal(save.code, &save.title));
            match start.occasion {
                Occasion::Restart => (ui::Question::Restart, game),
                _ => (ui::Question::Replace, game),
            }
        }
        Question::Leave(stake) => {
            let loss = stake
                .has_match
                .then(|| msg!("A match that is not decided counts as lost."));
            let end = stake
                .has_guests
                .then(|| msg!("The room closes for everyone."));
            let cost = loss.into_iter().chain(end).reduce(Message::and);
            let question = match (stake.has_match, stake.has_guests) {
                (true, _) => ui::Question::GiveUp,
                (false, true) => ui::Question::CloseRoom,
                (false, false) => ui::Question::LeaveRoom,
            };
            (
                question,
                context.say(&cost.unwrap_or(msg!("Its code will let you back in."))),
            )
        }
        Question::ImportBackup(path) => (
            ui::Question::ImportBackup,
            context.say(&text::file_name(path)),
        ),
        Question::NewSession => (ui::Question::NewSession, SharedString::new()),
        Question::DeleteLevel(name, _) => (ui::Question::DeleteLevel, name.into()),
        Question::DropDraft(name, _) => (ui::Question::DropDraft, text::excerpt(name).into()),
        Question::DeleteProfile => (
            ui::Question::DeleteProfile,
            context.app.profile.name.as_str().into(),
        ),
        Question::RemovePhoto(photo) => (ui::Question::RemovePhoto, photo.name.as_str().into()),
        Question::RemoveTileSet(set) => (ui::Question::RemoveTileSet, set.name.as_str().into()),
        Question::RestoreBackup { backup, is_offer } => match is_offer {
            true => (ui::Question::OfferBackup, format::date(backup.made).into()),
            false => (
                ui::Question::RestoreBackup,
                format::date(backup.made).into(),
            ),
        },
    }
}
