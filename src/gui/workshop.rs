//! What each callback of the workshop and the editor has the app do.

use std::rc::Rc;

use slint::ComponentHandle;

use super::deed::deed;
use super::ui::{self, EditorCommand, EditorSetting, ShelfCommand};
use super::views::{BRUSHES, SYMMETRIES, allowance, byte, cell, place};
use super::window::Gui;
use crate::app::workshop::{Editor, editing, shelving};
use crate::app::{App, Dialog, answers, files};
use crate::art;
use crate::formats::level::Sketch;
use crate::rules::Direction;
use crate::rules::link::{Goal, Gravity};

pub fn connect(gui: &Rc<Gui>) {
    let shelf = gui.window.global::<ui::ShelfView>();
    shelf.on_run(deed!(gui, |app, command| run(app, command)));
    shelf.on_select(deed!(gui, |app, row| shelving::select(app, place(row))));
    shelf.on_start_from(deed!(gui, |app, row| shelving::start_from(app, place(row))));
    shelf.on_rename(deed!(gui, |app, name| shelving::rename_chosen(app, &name)));

    let view = gui.window.global::<ui::EditorView>();
    view.on_run(deed!(gui, |app, command| match command {
        EditorCommand::Rules => app.navigation.open(Dialog::LevelRules),
        EditorCommand::AcceptProposal => editing::accept_proposal(app),
        EditorCommand::Save => shelving::save(app),
    }));
    view.on_set(deed!(gui, |app, setting, value| editing::edit(
        app,
        |editor| set(editor, setting, value)
    )));
    view.on_rename(deed!(gui, |app, name| editing::edit(app, |editor| {
        editor.draft.sketch.name = name.into()
    })));
    view.on_press(deed!(gui, |app, row, column, erases| {
        editing::edit(app, |editor| {
            editor.cursor = None;
            editor.press(cell(row, column), erases);
        })
    }));
    view.on_drag(deed!(gui, |app, row, column| editing::edit(
        app,
        |editor| editor.drag(cell(row, column))
    )));
    view.on_move(deed!(gui, |app, right, down, paints| {
        let direction = match (right, down) {
            (1, _) => Some(Direction::Right),
            (-1, _) => Some(Direction::Left),
            (_, 1) => Some(Direction::Down),
            (_, -1) => Some(Direction::Up),
            _ => None,
        };
        editing::move_cursor(app, direction, paints)
    }));
}

fn run(app: &mut App, command: ShelfCommand) {
    match command {
        ShelfCommand::NewLevel => app.navigation.open(Dialog::Templates),
        ShelfCommand::ResumeDraft => shelving::resume_draft(app),
        ShelfCommand::QuickGame => answers::open_quick_game(app),
        ShelfCommand::Play => shelving::play_chosen(app),
        ShelfCommand::Edit => shelving::edit_chosen(app),
        ShelfCommand::Rename => app.navigation.open(Dialog::RenameLevel),
        ShelfCommand::Copy => shelving::copy_chosen(app),
        ShelfCommand::Export => {
            (shelving::export_request(app).into_iter()).for_each(|it| files::ask_for(app, it))
        }
        ShelfCommand::ShowDeleted => shelving::open_deleted(app),
        ShelfCommand::BringBack => shelving::bring_back_chosen(app),
        ShelfCommand::Delete => shelving::ask_to_delete(app),
    }
}

fn set(editor: &mut Editor, setting: EditorSetting, value: i32) {
    match setting {
        EditorSetting::Brush => pick(&mut editor.brush, &BRUSHES, value),
        EditorSetting::Symmetry => pick(&mut editor.symmetry, &SYMMETRIES, value),
        _ => editor.change(|sketch| set_rule(sketch, setting, value)),
    }
}

fn set_rule(sketch: &mut Sketch, setting: EditorSetting, value: i32) {
    let (size, count) = (sketch.shape.size(), value.try_into().unwrap_or(0));
    match setting {
        EditorSetting::Brush | EditorSetting::Symmetry => {}
        EditorSetting::Columns => sketch.shape.resize(byte(value), size.rows),
        EditorSetting::Rows => sketch.shape.resize(size.columns, byte(value)),
        EditorSetting::Kinds => sketch.kinds = Some(byte(value)),
        EditorSetting::TileSet => pick(&mut sketch.tiles, &art::tile_set_keys(), value),
        EditorSetting::Gravity => pick(&mut sketch.gravity, &Gravity::ALL, value),
        EditorSetting::Goal => pick(&mut sketch.goal, &Goal::ALL, value),
        // The seconds that are left score, so the stars of another clock would not fit.
        EditorSetting::Seconds => {
            (sketch.seconds, sketch.stars) = ((value > 0).then_some(value.unsigned_abs()), None)
        }
        EditorSetting::Hints => sketch.tools[0] = allowance(value),
        EditorSetting::Bombs => sketch.tools[1] = allowance(value),
        EditorSetting::Refreshes => sketch.tools[2] = allowance(value),
        EditorSetting::Ice => sketch.scatter.ice = count,
        EditorSetting::Locks => sketch.scatter.locks = count,
        EditorSetting::Fuses => sketch.scatter.fuses = count,
        EditorSetting::Veils => sketch.scatter.veils = count,
        EditorSetting::Gifts => sketch.scatter.gifts = count,
    }
}

fn pick<T: Copy, U: From<T>>(target: &mut U, list: &[T], index: i32) {
    if let Some(&picked) = usize::try_from(index).ok().and_then(|it| list.get(it)) {
        *target = picked.into();
    }
}
