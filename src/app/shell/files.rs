//! Asking for a file, having it read or written, pasting, and showing what came of it.

use std::path::PathBuf;

use super::Shell;
use crate::app::dialogs::crop::CropDialog;
use crate::app::dialogs::grown_up;
use crate::app::dialogs::options::{OptionsDialog, OptionsTab};
use crate::app::dialogs::path::PathDialog;
use crate::app::dialogs::question::{QuestionDialog, Wording};
use crate::app::dialogs::transfer::TransferDialog;
use crate::app::opening::{FileRequest, Given, Opened, Pasted, Target, recognise};
use crate::app::screens::daily::DailyScreen;
use crate::app::screens::gallery::GalleryScreen;
use crate::app::screens::match_replay::MatchReplayScreen;
use crate::app::screens::play::watching;
use crate::app::screens::room_list::RoomListScreen;
use crate::app::services::Chosen;
use crate::app::start::{self, StartedBy};
use crate::app::{Command, Context, Go, Request, Worker};
use crate::formats::text;
use crate::game::versus::Recorded;
use crate::i18n::{Message, msg};

impl Shell {
    /// What leaves the game, or brings other people's profiles into it, is for a grown-up.
    pub(super) fn ask_for_file(&mut self, cx: &mut Context<Self>, request: FileRequest) -> Go {
        if request.file_name().is_some() || matches!(request, FileRequest::ImportBackup) {
            return grown_up::guard(cx, |shell, cx| shell.choose_file(cx, request));
        }
        self.choose_file(cx, request)
    }

    /// With the desktop's file dialog, or else with a field of our own.
    pub(super) fn choose_file(&mut self, cx: &Context<Self>, request: FileRequest) -> Go {
        // The window stays alive behind the dialog, and may be asked for a second.
        if !std::mem::replace(&mut self.is_choosing_file, true) {
            let dialog = (cx.desktop.file_dialog)(&request, cx.options.language());
            cx.run(Worker::FileDialog, dialog).then(|shell, cx, chosen| {
                shell.is_choosing_file = false;
                match chosen {
                    Chosen::Path(path) => shell.use_file(cx, request, path, false),
                    Chosen::NoDialog => Go::push(PathDialog { request, problem: None }),
                    Chosen::Cancelled => Go::Stay,
                }
            });
        }
        Go::ask(Request::Away)
    }

    pub(super) fn use_file(
        &mut self,
        cx: &Context<Self>,
        request: FileRequest,
        path: PathBuf,
        is_typed: bool,
    ) -> Go {
        let album = cx.album();
        if request.file_name().is_some() {
            let export = move || request.carry_out(path, is_typed, &album, &|_, _| true);
            cx.run(Worker::Files, export).then(|_, _, done| pass_on(done));
        } else if !is_typed || self.imports.running == 0 {
            let (token, wanted) = (self.imports.token.weak(), self.imports.token.weak());
            let shell = cx.callback(move |shell, _, progress| {
                shell.imports.progress = token.is_alive().then_some(progress);
            });
            let report = move |done, all| {
                shell.send((done, all));
                wanted.is_alive()
            };
            self.import(cx, move || Some(request.carry_out(path, is_typed, &album, &report)));
        }
        Go::ask(Request::Away)
    }

    /// Opens what the clipboard's text holds, or else the clipboard's picture.
    pub(super) fn paste(&mut self, cx: &mut Context<Self>) -> Go {
        if cx.here.all.holds_input {
            return cx.say(msg!("Finish or close this dialog first, and then paste again.")).into();
        }
        match recognise(&(cx.desktop.copied_text)()) {
            Ok(pasted) => self.open_pasted(cx, pasted),
            // A dialog would hide a board whose clock cannot stop.
            Err(why) if cx.here.all.is_binding => cx.say(why).into(),
            Err(why) => Go::problem(why),
        }
    }

    pub(super) fn open_pasted(&mut self, cx: &mut Context<Self>, pasted: Pasted) -> Go {
        match pasted {
            Pasted::Files(paths) => paths.into_iter().fold(Go::Stay, |go, path| {
                go.and(self.use_file(cx, FileRequest::Open, path, false))
            }),
            // It goes where such a file would: it may join the list, or become a room's map.
            Pasted::Play(Target::Level(level)) => pass_on(Ok(Opened::Level(level))),
            Pasted::Play(_) if cx.here.all.is_binding => leave_first(cx),
            Pasted::Play(target) => go_to(cx, target, StartedBy::Choice),
            Pasted::Unknown => {
                let (album, copied) = (cx.album(), cx.desktop.copied_picture);
                let name = msg!("Pasted picture").in_language(cx.options.language());
                self.import(cx, move || Some(album.add_photo(name, copied()?).map(Opened::Photo)));
                Go::Stay
            }
        }
    }

    pub(super) fn go_to_target(&mut self, cx: &mut Context<Self>) -> Go {
        let target = self.target.take();
        target.map(|it| go_to(cx, it, StartedBy::Shortcut)).into()
    }

    /// What no other screen has had a use for.
    pub(super) fn show_opened(cx: &mut Context<Self>, opened: Opened) -> Go {
        match opened {
            Opened::Exported(path) => {
                cx.say(msg!("It is saved as {}.", text::file_name(&path))).into()
            }
            Opened::Transfer(FileRequest::ExportBackup { only, quits_after, .. }, path) => {
                Go::push(TransferDialog::export(only, path, quits_after))
            }
            Opened::Photo(item) | Opened::TileSet(item, _) if cx.here.all.is_binding => {
                cx.list_images();
                cx.say(msg!("{} is added.", item.name)).into()
            }
            _ if cx.here.all.is_binding => leave_first(cx),
            Opened::Level(level) => start::level(cx, level, StartedBy::Choice).into(),
            Opened::Board(given) => go_to(cx, Target::Given(given), StartedBy::Choice),
            Opened::Backup(path) => ask_to_import(cx, path),
            // The backup may have got further in the game that is open.
            Opened::Transfer(_, path) => {
                Go::ask(Request::PutGamesAway).and(Go::push(TransferDialog::import(path)))
            }
            Opened::Record(Recorded::Game(replay)) => {
                watching::use_replay(cx, Command::Watch, *replay)
            }
            Opened::Record(Recorded::Match(played)) => {
                MatchReplayScreen::watch(cx, *played, None, 0)
            }
            Opened::Photo(photo) => {
                cx.change_settings(|settings| settings.picture.clone_from(&photo.key));
                CropDialog::load(cx, photo);
                Go::push(GalleryScreen)
            }
            Opened::TileSet(set, notes) => {
                cx.change_settings(|settings| settings.tile_set = set.key);
                let added = msg!("The tile set {} is added.", set.name);
                cx.say(notes.into_iter().take(3).fold(added, Message::and));
                Go::push(OptionsDialog { tab: OptionsTab::Tiles })
            }
        }
    }

    /// The work gives `None` where the clipboard has no picture either.
    fn import(
        &mut self,
        cx: &Context<Self>,
        work: impl FnOnce() -> Option<Result<Opened, Message>> + Send + 'static,
    ) {
        self.imports.running += 1;
        cx.run(Worker::Imports, work).tied_to(self.imports.token.weak()).then(|shell, _, done| {
            shell.imports.running -= 1;
            shell.imports.progress = None;
            done.map_or(Go::ask(Request::NothingToPaste), pass_on)
        });
    }
}

/// To the screens from the top down, since one of them may have a use for it.
fn pass_on(done: Result<Opened, Message>) -> Go {
    done.map_or_else(Go::problem, |opened| Go::ask(Request::Opened(opened)))
}

fn go_to(cx: &mut Context<Shell>, target: Target, by: StartedBy) -> Go {
    match target {
        Target::Code(code) => start::code(cx, code, by).into(),
        Target::Level(level) => start::level(cx, level, by).into(),
        Target::Given(Given::Board(setup)) => start::board(cx, setup).into(),
        Target::Given(Given::Solved(setup, moves)) => watching::watch_solution(cx, setup, &moves),
        Target::Challenge(challenge) => super::challenges::open(cx, *challenge, by).into(),
        Target::Files(files) => cx.afterwards(|shell, _| shell.take_files(files)).into(),
        Target::Daily(date) => Go::push(DailyScreen::at(cx, Some(date))),
        Target::Room(invitation) => Go::push(RoomListScreen::invited(invitation)),
    }
}

fn leave_first(cx: &mut Context<Shell>) -> Go {
    cx.say(msg!("Leave the match or the room first.")).into()
}

fn ask_to_import(cx: &Context<Shell>, path: PathBuf) -> Go {
    let text = msg!(
        "The profiles, results, photos and levels in {} will be added to those here.",
        text::file_name(&path)
    );
    let wording = Wording::new(msg!("Import this backup?"), text, [msg!("Cancel"), msg!("Import")]);
    QuestionDialog::confirm(cx, wording, |_, cx| {
        grown_up::guard(cx, |shell, cx| shell.use_file(cx, FileRequest::ImportBackup, path, false))
    })
}
