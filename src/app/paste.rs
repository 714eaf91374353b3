//! What Ctrl+V and Home's code field do with a text.

use super::file_request::Done;
use super::files::{finish_import, position, show, use_path};
use super::notices::Topic;
use super::recognise::{Pasted, recognise};
use super::{App, Dialog, FileRequest, Occasion, Play, Question, Screen, Worker, daily, start};
use crate::game::Code;
use crate::i18n::{Message, msg};

/// Opens what the clipboard's text holds, or else the clipboard's picture.
pub fn paste(app: &mut App, text: &str) {
    if let Some(why) = hindrance(app) {
        return app.notices.say(why);
    }
    match recognise(text) {
        Ok(Pasted::Unknown) => paste_picture(app),
        Ok(pasted) => open(app, pasted),
        // A dialog would hide a board whose clock cannot stop.
        Err(why) if !app.can_roam() => app.notices.say(why),
        Err(why) => app.navigation.show_problem(why),
    }
}

/// Opens what the field holds, or leaves the reason why not beside it.
pub fn play_typed(app: &mut App, typed: &str) {
    let problem = match recognise(typed) {
        Ok(Pasted::Unknown) if typed.trim().contains(' ') || !typed.is_ascii() => Some(msg!(
            "There is no game code, level or scramble in this text."
        )),
        // One word in this field was meant for a code.
        Ok(Pasted::Unknown) => typed.parse::<Code>().err().map(Message::from),
        Ok(pasted) => {
            open(app, pasted);
            None
        }
        Err(why) => Some(why),
    };
    if let Screen::Home(home) = &mut app.navigation.screen {
        home.code_problem = problem;
    }
}

/// What going to another screen would lose. A game and a draft are on the disk already.
fn hindrance(app: &App) -> Option<Message> {
    let holds_input = |dialog: &Dialog| match dialog {
        // The question is about what was pasted before, and gives way to the next.
        Dialog::Confirm(Question::Replace(..)) => false,
        Dialog::Confirm(_) | Dialog::Form(_) | Dialog::Crop(_) => true,
        Dialog::RenameLevel | Dialog::Path { .. } | Dialog::Transfer(_) => true,
        _ => false,
    };
    if app.navigation.dialogs().iter().any(holds_input) {
        return Some(msg!(
            "Finish or close this dialog first, and then paste again."
        ));
    }
    let is_editing = matches!(app.navigation.screen, Screen::Editor);
    (is_editing && app.notices.warns_of(Topic::Draft))
        .then(|| msg!("Nothing was pasted, since leaving would lose your draft."))
}

fn open(app: &mut App, pasted: Pasted) {
    match pasted {
        Pasted::Files(paths) => {
            (paths.into_iter()).for_each(|path| use_path(app, FileRequest::Open, path));
        }
        // These go where such a file would: a level may join the list, or become a room's map.
        Pasted::Play(Play::Level(level)) => show(app, Done::Level(level)),
        Pasted::Play(Play::Given(given)) => show(app, Done::Board(given)),
        _ if !app.can_roam() => app.notices.say(msg!("Leave the match or the room first.")),
        Pasted::Play(Play::Code(code)) => start::open_code(app, code, Occasion::Chosen),
        Pasted::Play(Play::Daily(date)) => daily::open_at(app, Some(date)),
        Pasted::Play(Play::Room(_)) | Pasted::Unknown => {}
    }
}

fn paste_picture(app: &mut App) {
    let (album, copied, owner) = (app.album(), app.host.copied_picture, app.profile.id);
    let name = msg!("Pasted picture").in_language(app.options.language());
    let add = move || copied().map(|picture| album.add_photo(name, picture));
    let asked_at = position(app);
    app.workers
        .run(Worker::Imports, add, move |app, added| match added {
            Some(added) if app.profile.id == owner => {
                finish_import(app, added.map(Done::Photo), asked_at)
            }
            Some(_) => {}
            None => app.notices.say(msg!(
                "There is no game code, level, board, picture or file to paste. Copy one first."
            )),
        });
}
