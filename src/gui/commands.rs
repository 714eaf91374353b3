//! Where each menu item, key and plain button leads.

use std::rc::Rc;
use std::time::Duration;

use i_slint_core::lengths::LogicalLength;
use i_slint_core::window::WindowInner;
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{CloseRequestResponse, ComponentHandle, LogicalPosition, Timer};

use super::ui;
use super::view::callback;
use super::window::Gui;
use crate::app::dialogs::about::AboutDialog;
use crate::app::dialogs::code::CodeDialog;
use crate::app::dialogs::help::HelpDialog;
use crate::app::dialogs::lessons::LessonsDialog;
use crate::app::dialogs::options::{OptionsDialog, OptionsTab};
use crate::app::dialogs::sliding_options::SlidingOptionsDialog;
use crate::app::opening::FileRequest;
use crate::app::screens::achievements::AchievementsScreen;
use crate::app::screens::family::FamilyScreen;
use crate::app::screens::gallery::GalleryScreen;
use crate::app::screens::home::SavesDialog;
use crate::app::screens::play::PlayScreen;
use crate::app::shell::Shell;
use crate::app::{Command, Request};
use crate::rules::Direction;
use crate::rules::link::Tool;
use crate::session::Intent;

/// Half the height of Slint's menu bar.
const MENU_BAR_MIDDLE: f32 = 20.0;

pub fn connect(gui: &Rc<Gui>) {
    let shell = gui.window.global::<ui::Shell>();
    shell.set_version(env!("CARGO_PKG_VERSION").into());
    shell.on_run(callback!(gui, |gui, command| run(&gui, command)));
    shell.on_wake(callback!(gui, |gui| gui.wake()));
    shell.on_set_clipboard(callback!(gui, |gui, text| {
        gui.send(move |_: &mut Shell, cx| (cx.desktop.copy_text)(&text))
    }));
    // A menu that drops down has no window above it to take a size from.
    shell.on_menu_text_changed(callback!(gui, |gui| {
        let size = LogicalLength::new(gui.window.global::<ui::Theme>().get_menu_text());
        WindowInner::from_pub(gui.window.window())
            .context()
            .set_platform_default_font_size(Some(size))
    }));
    let quit = callback!(gui, |gui| run(&gui, ui::Command::Quit));
    gui.window.window().on_close_requested(move || {
        quit();
        CloseRequestResponse::KeepWindowShown
    });
    shell.on_open_menu(callback!(gui, |gui, x| {
        // After the key that asked for it has been dealt with.
        Timer::single_shot(Duration::ZERO, move || open_menu(gui.window.window(), x))
    }));
}

fn run(gui: &Gui, command: ui::Command) {
    use ui::Command as C;
    let intend = |intent| gui.command(Command::Intent(intent));
    let ask_for = |file| gui.request(Request::AskForFile(file));
    match command {
        C::Quit => gui.act(|app| app.quit()),
        C::Escape => gui.act(|app| app.back()),
        C::Yes => gui.command(Command::Yes),
        C::Restart => gui.command(Command::Restart),
        C::Pause => gui.command(Command::Pause),
        C::Undo => gui.command(Command::Undo),
        C::Redo => gui.command(Command::Redo),
        C::Watch => gui.command(Command::Watch),
        C::Review => gui.command(Command::Review),
        C::Race => gui.command(Command::Race),
        C::Export => gui.command(Command::Export),

        C::Refresh => intend(Intent::Use(Tool::Refresh)),
        C::Bomb => intend(Intent::Use(Tool::Bomb)),
        C::Hint => intend(Intent::Use(Tool::Hint)),
        C::Solve => intend(Intent::Solve),
        C::Rewind => intend(Intent::Rewind),
        C::ToggleLight => intend(Intent::ToggleLight),
        C::Select => intend(Intent::Select),
        C::AnyKey => intend(Intent::AnyKey),
        C::Up => intend(Intent::Arrow(Direction::Up)),
        C::Down => intend(Intent::Arrow(Direction::Down)),
        C::Left => intend(Intent::Arrow(Direction::Left)),
        C::Right => intend(Intent::Arrow(Direction::Right)),

        C::NewGame => gui.request(Request::NewGame),
        C::Home => gui.request(Request::Home),
        C::Daily => gui.request(Request::Daily),
        C::Leaderboard => gui.request(Request::Leaderboard),
        C::Profiles => gui.request(Request::Profiles),
        C::Paste => gui.request(Request::Paste),
        C::OpenFile => ask_for(FileRequest::Open),
        C::OpenLevel => ask_for(FileRequest::Level),
        C::AddPhoto => ask_for(FileRequest::Photo),
        C::AddTileSet => ask_for(FileRequest::TileSet),
        C::ImportBackup => ask_for(FileRequest::ImportBackup),

        C::About => gui.open(AboutDialog),
        C::Achievements => gui.open(AchievementsScreen::default()),
        C::Family => gui.open(FamilyScreen::default()),
        C::TypeCode => gui.open(CodeDialog::default()),
        C::Help => gui.open(HelpDialog::default()),
        C::Lessons => gui.open(LessonsDialog::default()),
        C::Options => gui.open(OptionsDialog { tab: OptionsTab::General }),
        C::Saves => gui.open(SavesDialog),
        C::SlidingOptions => gui.open(SlidingOptionsDialog),

        C::Statistics => gui.send(|it: &mut Shell, cx| it.open_statistics(cx)),
        C::ExportEverything => gui.send(|it: &mut Shell, cx| it.export_backup(cx, false)),
        C::ExportProfile => gui.send(|it: &mut Shell, cx| it.export_backup(cx, true)),
        C::BringInBackup => gui.send(|it: &mut Shell, cx| it.bring_in_backup(cx)),
        C::Rankings => gui.send(|it: &mut Shell, cx| it.open_rankings(cx)),
        C::OpenDataFolder => gui.send(|it: &mut Shell, cx| it.open_data_folder(cx)),
        C::CancelImport => gui.send(|it: &mut Shell, _| it.cancel_imports()),
        C::DismissWarning => gui.send(|_: &mut Shell, cx| cx.notices.dismiss_warning()),
        C::ToggleMute => gui.send(|_: &mut Shell, cx| cx.change_settings(|it| it.muted ^= true)),
        C::NextLevel => gui.send(|it: &mut PlayScreen, cx| it.next_level(cx)),
        C::LevelMap => gui.send(|it: &mut PlayScreen, _| it.to_level_map()),
        C::Copy => gui.send(|it: &mut PlayScreen, cx| it.copy(cx)),
        C::CopyCode => gui.send(|it: &mut PlayScreen, cx| it.copy_code(cx)),
        C::CopyLink => gui.send(|it: &mut PlayScreen, cx| it.copy_link(cx)),
        C::Reasons => gui.send(|it: &mut PlayScreen, _| it.show_reasons()),
        C::Challenge => gui.send(|it: &mut PlayScreen, cx| it.copy_challenge(cx)),
        C::MoreTime => gui.send(|it: &mut PlayScreen, cx| it.take_more_time(cx)),
        C::EasierPace => gui.send(|it: &mut PlayScreen, cx| it.take_easier_pace(cx)),
        C::CropPhoto => gui.send(|it: &mut GalleryScreen, cx| it.crop_photo(cx)),
        C::SharePhoto => gui.send(|it: &mut GalleryScreen, cx| it.share_photo(cx)),
        C::RemovePhoto => gui.send(|it: &mut GalleryScreen, cx| it.remove_photo(cx)),
        C::ShareTileSet => gui.send(|it: &mut OptionsDialog, cx| it.share_tile_set(cx)),
        C::RemoveTileSet => gui.send(|it: &mut OptionsDialog, cx| it.remove_tile_set(cx)),
    }
}

/// Slint's own menu bar opens for nothing but a click.
fn open_menu(window: &slint::Window, x: f32) {
    let (position, button) = (LogicalPosition::new(x, MENU_BAR_MIDDLE), PointerEventButton::Left);
    let text: slint::SharedString = Key::DownArrow.into();
    for event in [
        WindowEvent::PointerPressed { position, button },
        WindowEvent::PointerReleased { position, button },
        WindowEvent::PointerExited,
        WindowEvent::KeyPressed { text: text.clone() },
        WindowEvent::KeyReleased { text },
    ] {
        window.dispatch_event(event);
    }
}
