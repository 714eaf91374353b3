//! What each of the window's callbacks has the app do.

use std::rc::Rc;
use std::time::Duration;

use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, Timer};

use super::deed::deed;
use super::ui::{self, Command};
use super::views::{self, byte, cell, place};
use super::window::Gui;
use super::{versus, workshop};
use crate::app::{
    App, Dialog, FileRequest, FormKind, Host, Launch, Screen, account, answers, backups, files,
    pages, pictures, play, replays, review, sliding, start,
};
use crate::game::{Axis, DAILY_MODES, Mode, modes};
use crate::rules::link::Tool;
use crate::rules::{Cell, Direction};
use crate::session::{Control, Input, Intent};
use crate::store::Ranking;

/// Half the height of Slint's menu bar.
const MENU_BAR_MIDDLE: f32 = 20.0;

/// Opens the app behind a window, and shows its first screen.
pub fn open(window: ui::AppWindow, launch: Launch, host: Host) -> Rc<Gui> {
    let gui = Rc::new(Gui::new(window, launch, host));
    shell(&gui);
    pictures(&gui);
    table(&gui);
    screens(&gui);
    dialogs(&gui);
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
    shell.on_run(move |command| match command {
        // It must not wait its turn behind a disk that hangs.
        Command::Quit => drop(slint::quit_event_loop()),
        _ => act(command),
    });
    shell.on_paste(deed!(gui, |app, pasted| files::paste(app, &pasted)));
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

fn screens(gui: &Rc<Gui>) {
    let home = gui.window.global::<ui::HomeView>();
    // The one card that is no family's is the Daily's.
    home.on_open(deed!(gui, |app, key| match modes::named(&key) {
        Some(family) => answers::open_card(app, family),
        None => pages::open_daily(app),
    }));
    home.on_resume(deed!(gui, |app, key| {
        start::continue_latest(app, modes::named(&key))
    }));
    home.on_play_code(deed!(gui, |app, typed| files::play_typed(app, &typed)));

    let mode = gui.window.global::<ui::ModeView>();
    mode.on_choose_family(deed!(gui, |app, row| {
        if let Some(family) = pages::families_on_offer(app).get(place(row)) {
            pages::choose_mode(app, app.options.usual_mode(family));
        }
    }));
    mode.on_choose_kind(deed!(gui, |app, row| {
        if let Some(family) = modes::SLIDING.get(place(row)) {
            pages::choose_mode(app, app.options.usual_mode(family));
        }
    }));
    mode.on_choose(deed!(gui, |app, axis, value| {
        if let Some(mode) = pages::mode_on_offer(app)
            && let Some(&axis) = mode.family().axes.get(place(axis))
        {
            pages::choose_mode(app, mode.with(axis, byte(value)));
        }
    }));
    mode.on_play(deed!(gui, |app| {
        if let Some(mode) = pages::mode_on_offer(app) {
            start::play(app, mode);
        }
    }));

    let campaign = gui.window.global::<ui::CampaignView>();
    campaign.on_turn(deed!(gui, |app, chapter| pages::show_chapter(
        app,
        place(chapter)
    )));
    campaign.on_play(deed!(gui, |app, level| {
        start::play(app, Mode::campaign(byte(level)))
    }));

    let gallery = gui.window.global::<ui::GalleryView>();
    gallery.on_choose(deed!(gui, |app, key| {
        app.change_settings(|settings| settings.picture = key.into())
    }));
    gallery.on_resize(deed!(gui, |app, side| {
        let mode = app.options.usual_sliding();
        let square = (mode.with(Axis::Columns, byte(side))).with(Axis::Rows, byte(side));
        pages::choose_mode(app, square);
    }));

    let daily = gui.window.global::<ui::DailyView>();
    daily.on_play(deed!(gui, |app, slide| {
        start::play_daily(app, DAILY_MODES[usize::from(slide)])
    }));
    daily.on_turn(deed!(gui, |app, forward| pages::turn_month(app, forward)));

    let leaderboard = gui.window.global::<ui::LeaderboardView>();
    leaderboard.on_select(deed!(gui, |app, row| pages::select_result(app, place(row))));
    leaderboard.on_show(deed!(gui, |app, clean, by_moves| {
        if let Screen::Leaderboard(board) = &app.navigation.screen {
            let ranking = if by_moves {
                Ranking::Moves
            } else {
                Ranking::Usual
            };
            pages::show_leaderboard(app, board.mode, ranking, clean);
        }
    }));
}

fn dialogs(gui: &Rc<Gui>) {
    let view = gui.window.global::<ui::AccountView>();
    view.on_new_profile(deed!(gui, |app| account::open_form(
        app,
        FormKind::NewProfile
    )));
    view.on_edit_profile(deed!(gui, |app| account::open_form(
        app,
        FormKind::EditProfile
    )));
    view.on_choose(deed!(gui, |app, row| account::choose_profile(
        app,
        place(row)
    )));
    view.on_log_in(deed!(gui, |app, typed| account::log_in(app, typed.into())));
    view.on_create(deed!(gui, |app, name, password, take| {
        account::create_profile(app, name.into(), password.into(), take)
    }));
    view.on_rename(deed!(gui, |app, name| account::rename_profile(
        app,
        name.into()
    )));
    view.on_change_password(deed!(gui, |app, current, new| {
        account::change_password(app, current.into(), new.into())
    }));
    view.on_delete(deed!(gui, |app, current| {
        account::ask_to_delete_profile(app, current.into())
    }));

    (gui.window.global::<ui::OptionsView>()).on_set(deed!(gui, |app, setting, value| {
        views::set_option(app, setting, value)
    }));
    let custom = gui.window.global::<ui::CustomView>();
    custom.on_play(deed!(gui, |app| start::play(app, Mode::CUSTOM)));

    (gui.window.global::<ui::PromptView>())
        .on_submit_path(deed!(gui, |app, typed| files::submit_path(app, &typed)));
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
        Command::Options => pictures::open_options(app),
        Command::Profiles => account::open_profiles(app),
        Command::About => pages::open_about(app),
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
        Command::ContinueLatest => start::continue_latest(app, None),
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
