//! The desktop's file dialog.

use std::cell::Cell;

use slint::winit_030::WinitWindowAccessor;

use crate::app::opening::{FileRequest, Given};
use crate::app::services::{Chosen, FileDialog};
use crate::game::Replay;
use crate::i18n::{Language, Message, msg};
use crate::store::moving;

const PHOTOS: [&str; 6] = ["jpg", "jpeg", "png", "webp", "gif", "bmp"];

thread_local! {
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

/// A missing dialog answers like a cancelled one. Only rfd's log tells them apart.
struct FailureWatch;

impl log::Log for FailureWatch {
    fn enabled(&self, about: &log::Metadata) -> bool {
        about.level() == log::Level::Error && about.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            HAS_FAILED.set(true);
        }
    }

    fn flush(&self) {}
}

pub fn prepare(parent: &slint::Window, request: &FileRequest, language: Language) -> FileDialog {
    log::set_logger(&FailureWatch).ok();
    log::set_max_level(log::LevelFilter::Error);
    let dialog = parent.with_winit_window(|parent| rfd::FileDialog::new().set_parent(parent));
    let dialog = dialog.unwrap_or_default();
    let only = |name: Message, extensions: &[&str]| {
        // Some dialogs match extensions by their letter case.
        let cased = extensions.iter().flat_map(|&lower| [lower.to_owned(), lower.to_uppercase()]);
        dialog
            .clone()
            .add_filter(name.in_language(language), &cased.collect::<Vec<_>>())
            .add_filter(msg!("All files").in_language(language), &["*"])
    };
    let save = |name: Message, extension: &str| -> (_, fn(_) -> _) {
        let dialog = only(name, &[extension]);
        (dialog.set_file_name(request.file_name().unwrap_or_default()), rfd::FileDialog::save_file)
    };
    let (dialog, show): (_, fn(_) -> _) = match request {
        FileRequest::Open => {
            let others = ["toml", Replay::EXTENSION, moving::EXTENSION];
            let all = [&PHOTOS[..], &others, &Given::EXTENSIONS].concat();
            let name = msg!("Levels, boards, replays and photos");
            (only(name, &all), rfd::FileDialog::pick_file)
        }
        FileRequest::Photo => (only(msg!("Photos"), &PHOTOS), rfd::FileDialog::pick_file),
        FileRequest::Level => (only(msg!("Levels"), &["toml"]), rfd::FileDialog::pick_file),
        FileRequest::TileSet => (dialog, rfd::FileDialog::pick_folder),
        FileRequest::ExportLevel { .. } => save(msg!("Levels"), "toml"),
        FileRequest::ExportSession { .. } => save("CSV".into(), "csv"),
        FileRequest::ImportBackup => {
            (only(msg!("Backups"), &[moving::EXTENSION]), rfd::FileDialog::pick_file)
        }
        FileRequest::ExportBackup { .. } => save(msg!("Backups"), moving::EXTENSION),
        FileRequest::Export(_) => save(msg!("Replays"), Replay::EXTENSION),
    };
    Box::new(move || match (show(dialog), HAS_FAILED.take()) {
        (Some(path), _) => Chosen::Path(path),
        (None, true) => Chosen::NoDialog,
        (None, false) => Chosen::Cancelled,
    })
}
