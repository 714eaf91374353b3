//! What Ctrl+V and Home's code field do with a text.

use super::file_request::{Done, typed_path};
use super::files::{finish_import, position, show, use_path};
use super::{App, FileRequest, Given, Occasion, Screen, Worker, replays, start};
use crate::art;
use crate::formats::level::line;
use crate::formats::text;
use crate::game::Code;
use crate::i18n::{Message, msg};

/// Opens a level's line, a board, a picture, or the files whose paths or addresses are on the clipboard.
pub fn paste(app: &mut App, pasted: &str) {
    if pasted.len() as u64 > text::LIMIT {
        return app.notices.say(msg!(
            "The clipboard holds too much text for a board or a level."
        ));
    }
    match line::read(pasted, &art::tile_set_keys()) {
        Some(Ok(level)) => return show(app, Done::Level(level)),
        Some(Err(why)) => return app.navigation.show_problem(why.into()),
        None => {}
    }
    let paths = pasted.lines().map(typed_path);
    let paths: Vec<_> = paths.filter(|path| path.is_absolute()).collect();
    if paths.is_empty() {
        match Given::read(pasted) {
            Ok(given) => show(app, Done::Board(given)),
            Err(why) if Given::resembles(pasted) => app.navigation.show_problem(why),
            Err(_) => paste_picture(app),
        }
    }
    (paths.into_iter()).for_each(|path| use_path(app, FileRequest::Open, path));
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
                "There is no picture, file or scramble to paste. Copy one first."
            )),
        });
}

/// Plays a pasted game code, level's line or scramble, or leaves the reason why not beside the field.
pub fn play_typed(app: &mut App, typed: &str) {
    let is_numbers = typed.contains(char::is_numeric)
        && !typed.contains(char::is_alphabetic)
        && typed.trim().contains([' ', ',', '/']);
    let level = line::read(typed, &art::tile_set_keys());
    let played = match (typed.parse::<Code>(), level) {
        (_, Some(level)) => level
            .map(|it| start::play_level(app, it, Occasion::Chosen))
            .map_err(Message::from),
        (Ok(code), _) if code.mode.family().is_ranked() => {
            start::open_code(app, code, Occasion::Chosen);
            Ok(())
        }
        (Ok(code), _) => Err((code.mode.family().code_advice)()),
        _ if Given::resembles(typed) || is_numbers => {
            Given::scramble(typed).map(|given| replays::open_given(app, given))
        }
        (Err(problem), _) => Err(problem.into()),
    };
    if let Screen::Home(home) = &mut app.navigation.screen {
        home.code_problem = played.err();
    }
}
