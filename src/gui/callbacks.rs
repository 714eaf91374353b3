//! What each of the window's callbacks has the app do.

use std::rc::Rc;
use std::time::Duration;

use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{CloseRequestResponse, ComponentHandle, LogicalPosition, Timer};

use super::deed::deed;
use super::ui::{self, Command};
use super::views::cell;
use super::window::Gui;
use super::{rows, versus, workshop};
use crate::app::{
    App, Dialog, FileRequest, Host, Launch, OptionsTab, account, answers, backups, cropping, daily,
    files, pages, paste, pictures, play, replays, review, sliding, start,
};

use crate::rules::link::Tool;
use crate::rules::{Cell, Direction};
use crate::session::{Control, Input, Intent};
use crate::store::Store;

/// Half the height of Slint's menu bar.
const MENU_BAR_MIDDLE: f32 = 20.0;

/// Opens the app behind a window, and shows its first screen.
pub fn open(window: ui::AppWindow, launch: Launch, host: Host, early: Option<Store>) -> Rc<Gui> {
    let gui = Rc::new(Gui::new(window, launch, host, early));
    shell(&gui);
    pictures(&gui);
    table(&gui);
    super::screens::connect(&gui);
    super::dialogs::connect(&gui);
    super::sliding::connect(&gui);
    versus::connect(&gui);
    workshop::connect(&gui);
    gui.wake();
    gui
}

fn shell(gui: &Rc<Gui>) {
    let shell = gui.window.global::<ui::Shell>();
    shell.set_version(env!("CARGO_PKG_VERSION").into());
    let act = deed!(gui, |app, command| run(app, command));
    let weak = Rc::downgrade(gui);
    shell.on_run(move |command| match command {
        Command::Quit => weak.upgrade().iter().for_each(|gui| gui.ask_to_quit()),
        _ => act(command),
    });
    let weak = Rc::downgrade(gui);
    gui.window.window().on_close_requested(move || {
        weak.upgrade().iter().for_each(|gui| gui.ask_to_quit());
        CloseRequestResponse::KeepWindowShown
    });
    shell.on_paste(deed!(gui, |app, pasted| paste::paste(app, &pasted)));
    let weak = Rc::downgrade(gui);
    shell.on_wake(move || weak.upgrade().iter().for_each(|gui| gui.wake()));
    let window = gui.window.as_weak();
    shell.on_open_menu(move |x| {
        let window = window.clone();
        // After the key that asked for it has been dealt with.
        Timer::single_shot(Duration::ZERO, move || {
            (window.upgrade().iter()).for_each(|window| open_menu(window.window(), x));
        });
    });
}

/// Slint's own menu bar opens for nothing but a click.
fn open_menu(window: &slint::Window, x: f32) {
    let (position, button) = (
        LogicalPosition::new(x, MENU_BAR_MIDDLE),
        PointerEventButton::Left,
    );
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

fn pictures(gui: &Rc<Gui>) {
    macro_rules! painting {
        ($method:ident: $($argument:ident),* $(; $revision:pat_param)?) => {{
            let images = gui.images.clone();
            move |$($argument,)* $($revision)?| {
                images.borrow_mut().$method($($argument),*).unwrap_or_default()
            }
        }};
    }
    let (art, boards) = (
        gui.window.global::<ui::Art>(),
        gui.window.global::<ui::BoardArt>(),
    );
    art.on_backdrop(painting!(backdrop: set, width, height, mat, dark; _));
    art.set_avatars(rows::fresh(crate::art::AVATARS.map(Into::into)));
    art.on_emblem(painting!(emblem: name, side, is_faded));
    art.on_postcard(painting!(postcard: set, width, height, dark; _));
    art.on_uncropped(painting!(uncropped: width, height; _));
    art.on_thumbnail(painting!(thumbnail: key, side; _));
    art.on_sample(painting!(sample: set, kind, special, width, dark; _));
    boards.set_tile_aspect(crate::art::TILE_ASPECT);
    boards.on_tile(painting!(tile: look, size, kind, mark, special, width, height, dark));
    boards.on_piece(painting!(piece: look, size, number, width, height; _));
    boards.on_preview(painting!(preview: look, width, height; _));
}

fn table(gui: &Rc<Gui>) {
    use play::intend;
    let view = gui.window.global::<ui::TableView>();
    let pointing = |intent: fn(Cell) -> Intent| {
        let weak = Rc::downgrade(gui);
        move |row, column| {
            let Some(gui) = weak.upgrade() else { return };
            let serial = gui.app.borrow().table.as_ref().map(|table| table.serial);
            if let Some(serial) = serial {
                gui.act(move |app| play::point(app, serial, intent(cell(row, column))));
            }
        }
    };
    view.on_click(pointing(Intent::Click));
    view.on_hover(pointing(Intent::Hover));
    view.on_peek(deed!(gui, |app, held| intend(app, Intent::Peek(held))));
    view.on_seek(deed!(gui, |app, share| {
        play::send(app, Input::Control(Control::Seek(share)))
    }));
    view.on_control(deed!(gui, |app, control| {
        let control = match control {
            ui::Control::PlayOrPause => Control::PlayOrPause,
            ui::Control::StepBack => Control::StepBack,
            ui::Control::StepForward => Control::StepForward,
            ui::Control::NextSpeed => Control::NextSpeed,
        };
        play::send(app, Input::Control(control));
    }));

    let link = gui.window.global::<ui::LinkView>();
    link.on_highlight(deed!(gui, |app, row, column| {
        intend(app, Intent::Highlight(cell(row, column)))
    }));
    let weak = Rc::downgrade(gui);
    link.on_flash_ended(move |id| {
        if let Some(gui) = weak.upgrade() {
            gui.views.borrow_mut().end_flash(id);
            gui.wake();
        }
    });
}

/// What each menu item, key and plain button does.
fn run(app: &mut App, command: Command) {
    match command {
        Command::NewGame => answers::new_game(app),
        Command::Restart => start::restart(app),
        Command::Pause => play::toggle_pause(app),
        Command::Home => answers::go_home(app),
        Command::Leaderboard => pages::open_leaderboard(app),
        Command::Statistics => pages::open_statistics(app),
        Command::Options => pictures::open_options(app, OptionsTab::General),
        Command::Achievements => pages::open_achievements(app),
        Command::Daily => daily::open(app),
        Command::Saves => app.navigation.open(Dialog::Saves),
        Command::Help => pages::open_help(app),
        Command::ExportEverything => files::export_backup(app, false),
        Command::ExportProfile => files::export_backup(app, true),
        Command::ImportBackup => files::ask_for(app, FileRequest::ImportBackup),
        Command::OpenDataFolder => backups::open_data_folder(app),
        Command::CropPhoto => cropping::open(app, pictures::chosen_photo(app).cloned()),
        Command::SharePhoto => pictures::toggle_sharing(app, pictures::chosen_photo(app).cloned()),
        Command::ShareTileSet => {
            pictures::toggle_sharing(app, pictures::chosen_tile_set(app).map(|it| it.0.clone()))
        }
        Command::Profiles => account::open_profiles(app),
        Command::About => app.navigation.open(Dialog::About),
        Command::RestoreBackup => backups::ask_to_restore(app),
        Command::Quit => {}

        Command::Refresh => play::intend(app, Intent::Use(Tool::Refresh)),
        Command::Bomb => play::intend(app, Intent::Use(Tool::Bomb)),
        Command::Hint => play::intend(app, Intent::Use(Tool::Hint)),
        Command::Undo => answers::undo(app),
        Command::Redo => answers::redo(app),
        Command::LevelMap => pages::open_level_map(app),
        Command::Solve => play::intend(app, Intent::Solve),
        Command::Rewind => play::intend(app, Intent::Rewind),
        Command::ToggleLight => play::intend(app, Intent::ToggleLight),
        Command::Select => play::intend(app, Intent::Select),
        Command::AnyKey => play::intend(app, Intent::AnyKey),
        Command::Up => play::intend(app, Intent::Arrow(Direction::Up)),
        Command::Down => play::intend(app, Intent::Arrow(Direction::Down)),
        Command::Left => play::intend(app, Intent::Arrow(Direction::Left)),
        Command::Right => play::intend(app, Intent::Arrow(Direction::Right)),

        Command::Escape => answers::escape(app),
        Command::Yes => answers::yes(app),
        Command::No => answers::no(app),

        Command::NextLevel => {
            if let Some(mode) = start::following_level(app) {
                start::play(app, mode);
            }
        }
        Command::ToggleMute => app.change_settings(|settings| settings.muted = !settings.muted),
        Command::DismissWarning => app.notices.dismiss_warning(),
        Command::CancelImport => app.imports.cancel(),

        Command::Watch => replays::watch_result(app),
        Command::Review => review::open(app),
        Command::Copy => sliding::copy(app),
        Command::Lessons => sliding::open_lessons(app),
        Command::SlidingOptions => app.navigation.open(Dialog::SlidingOptions),
        Command::Race => replays::race_result(app),
        Command::Export => files::export_result(app),
        Command::OpenFile => files::ask_for(app, FileRequest::Open),
        Command::OpenLevel => files::ask_for(app, FileRequest::Level),
        Command::AddPhoto => files::ask_for(app, FileRequest::Photo),
        Command::AddTileSet => files::ask_for(app, FileRequest::TileSet),
        Command::RemovePhoto => pictures::ask_to_remove_photo(app),
        Command::RemoveTileSet => pictures::ask_to_remove_tile_set(app),
    }
}
