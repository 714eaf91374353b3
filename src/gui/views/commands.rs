//! What each menu item, key and plain button does.

use std::rc::Rc;

use slint::ComponentHandle;

use super::modes;
use crate::app::{AccountPage, App, Errand, Input};
use crate::gui::ui::{self, Command};
use crate::gui::{Gui, deed};
use crate::rules::Direction;
use crate::rules::link::Tool;

pub fn connect(gui: &Rc<Gui>) {
    let shell = gui.window.global::<ui::Shell>();
    shell.set_version(env!("CARGO_PKG_VERSION").into());
    shell.on_run(deed!(gui, |app, command| run(app, command)));
    shell.on_play(deed!(gui, |app, key| app.play(modes::from_key(app, &key))));
    shell.on_wake(deed!(gui, |_app| {}));
}

fn run(app: &mut App, command: Command) {
    match command {
        Command::NewGame => app.new_game(),
        Command::Restart => app.restart(),
        Command::Pause => app.toggle_pause(),
        Command::Home => app.go_home(),
        Command::Leaderboard => app.open_leaderboard(None),
        Command::Statistics => app.open_statistics(None),
        Command::Daily => app.open_daily(),
        Command::Options => app.open_options(),
        Command::Profiles => app.open_account(AccountPage::List),
        Command::About => app.open_about(),
        Command::Quit => drop(slint::quit_event_loop()),

        Command::Refresh => app.input(Input::Use(Tool::Refresh)),
        Command::Bomb => app.input(Input::Use(Tool::Bomb)),
        Command::Hint => app.input(Input::Use(Tool::Hint)),
        Command::Undo => app.input(Input::Undo),
        Command::Redo => app.input(Input::Redo),
        Command::Solve => app.input(Input::Solve),
        Command::Rewind => app.input(Input::Rewind),
        Command::ToggleLight => app.input(Input::ToggleLight),
        Command::Select => app.input(Input::Select),
        Command::AnyKey => app.input(Input::AnyKey),
        Command::Up => app.input(Input::Arrow(Direction::Up)),
        Command::Down => app.input(Input::Arrow(Direction::Down)),
        Command::Left => app.input(Input::Arrow(Direction::Left)),
        Command::Right => app.input(Input::Arrow(Direction::Right)),

        Command::Escape => app.escape(),
        Command::Confirm => app.confirm(),
        Command::KeepPlaying => app.keep_playing(),
        Command::ContinueLatest => app.continue_latest(),
        Command::NextLevel => app
            .following_level()
            .into_iter()
            .for_each(|mode| app.play(mode)),
        Command::ToggleMute => app.change_settings(|settings| settings.muted = !settings.muted),
        Command::DismissWarning => drop(app.warnings.pop_first()),

        Command::Watch => app.watch_result(),
        Command::Race => app.race_result(),
        Command::Export => app.export_result(),
        Command::OpenFile => app.run_errand(Errand::Open),
        Command::OpenLevel => app.run_errand(Errand::Level),
        Command::AddPhoto => app.run_errand(Errand::Photo),
        Command::AddTileSet => app.run_errand(Errand::TileSet),
        Command::RemovePhoto => app.ask_to_remove_photo(),
        Command::RemoveTileSet => app.ask_to_remove_tile_set(),
    }
}
