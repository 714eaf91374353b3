//! The desktop's file dialog.

use std::cell::Cell;

use slint::winit_030::WinitWindowAccessor;

use crate::app::opening::{FileRequest, Given};
use crate::app::services::{Chosen, FileDialog};
use crate::explain::network::System;
use crate::formats::level::Level;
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
    let name = request.file_name();
    let filters = filters(request, System::THIS).into_iter();
    let dialog = filters.fold(dialog, |dialog, (kind, extensions)| {
        dialog.add_filter(kind.in_language(language), &extensions)
    });
    let (dialog, show): (_, fn(_) -> _) = match (request, name) {
        (FileRequest::TileSet, _) => (dialog, rfd::FileDialog::pick_folder),
        (_, Some(name)) => (dialog.set_file_name(name), rfd::FileDialog::save_file),
        (_, None) => (dialog, rfd::FileDialog::pick_file),
    };
    Box::new(move || match (show(dialog), HAS_FAILED.take()) {
        (Some(path), _) => Chosen::Path(path),
        (None, true) => Chosen::NoDialog,
        (None, false) => Chosen::Cancelled,
    })
}

fn filters(request: &FileRequest, system: System) -> Vec<(Message, Vec<String>)> {
    let (kind, extensions) = match request {
        FileRequest::TileSet => return Vec::new(),
        FileRequest::Open => {
            let own = [Replay::EXTENSION, moving::EXTENSION];
            let all = [&PHOTOS[..], &Level::EXTENSIONS, &own, &Given::EXTENSIONS].concat();
            (msg!("Levels, boards, replays and photos"), all)
        }
        FileRequest::Photo => (msg!("Photos"), PHOTOS.into()),
        FileRequest::Level | FileRequest::ExportLevel { .. } => {
            (msg!("Levels"), Level::EXTENSIONS.into())
        }
        FileRequest::ExportSession { .. } => ("CSV".into(), vec!["csv"]),
        FileRequest::ImportBackup | FileRequest::ExportBackup { .. } => {
            (msg!("Backups"), vec![moving::EXTENSION])
        }
        FileRequest::Export(_) => (msg!("Replays"), vec![Replay::EXTENSION]),
    };
    let mut extensions: Vec<String> = extensions.into_iter().map(str::to_owned).collect();
    let anything = (msg!("All files"), vec!["*".to_owned()]);
    match system {
        // There rfd makes one list of all filters, in which `*` is only an extension. A file that
        // is not in it could not be chosen at all, not even to be told what is wrong with it.
        System::Mac if request.file_name().is_none() => Vec::new(),
        System::Mac => vec![(kind, extensions)],
        System::Windows => vec![(kind, extensions), anything],
        // Its dialogs match by letter case.
        System::Linux => {
            extensions.extend(extensions.clone().iter().map(|it| it.to_uppercase()));
            vec![(kind, extensions), anything]
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_gets_filters_that_its_dialog_understands() {
        let export = FileRequest::ExportLevel { name: "Quay".into(), text: String::new() };
        let of = |request, system| -> Vec<_> {
            filters(request, system).into_iter().map(|it| it.1.join(" ")).collect()
        };
        assert_eq!(of(&FileRequest::ImportBackup, System::Linux), ["lsbackup LSBACKUP", "*"]);
        assert_eq!(of(&FileRequest::ImportBackup, System::Windows), ["lsbackup", "*"]);
        assert_eq!(of(&FileRequest::ImportBackup, System::Mac), [""; 0]);
        // The first is what a name with no extension is given.
        assert_eq!(of(&export, System::Mac), ["lslevel toml"]);
        assert_eq!(export.file_name().unwrap(), "level-Quay.lslevel");
    }
}
