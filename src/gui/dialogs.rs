//! What each callback of the dialogs has the app do.

use std::rc::Rc;

use slint::{ComponentHandle, SharedString};

use super::deed::deed;
use super::ui;
use super::views::{self, byte, place};
use super::window::Gui;
use crate::app::account::{self, NewPassword};
use crate::app::{
    Dialog, FormKind, OptionsTab, answers, cropping, files, login, pictures, quitting, start,
    transfer,
};
use crate::game::Mode;
use crate::store::Portrait;

pub fn connect(gui: &Rc<Gui>) {
    profiles(gui);
    let options = gui.window.global::<ui::OptionsView>();
    options.on_set(deed!(gui, |app, setting, value| views::set_option(
        app, setting, value
    )));
    options.on_show_tab(deed!(gui, |app, tab| {
        use OptionsTab::{Data, General, Scenery, Tiles};
        pictures::show_options_tab(app, [General, Tiles, Scenery, Data][place(tab).min(3)])
    }));
    gui.window
        .global::<ui::CustomView>()
        .on_play(deed!(gui, |app| start::play(app, Mode::CUSTOM)));
    gui.window
        .global::<ui::PromptView>()
        .on_submit_path(deed!(gui, |app, typed| files::submit_path(app, &typed)));

    let choice = gui.window.global::<ui::ChoiceView>();
    choice.on_answer(deed!(gui, |app, answer, first, second| {
        let is_yes = answer == ui::Answer::Yes;
        match (app.navigation.top(), answer) {
            (Some(Dialog::Transfer(_)), _) => {
                transfer::steps::answer(app, is_yes, [first.into(), second.into()]);
            }
            (Some(Dialog::Unsaved { .. }), ui::Answer::Yes) => quitting::quit_if_saved(app),
            (Some(Dialog::Unsaved { .. }), ui::Answer::Other) => quitting::save_elsewhere(app),
            (Some(Dialog::Unsaved { .. }), ui::Answer::No) => quitting::quit_anyway(app),
            (Some(Dialog::QuitDuringTransfer), ui::Answer::Yes) => {
                quitting::stop_transfer_and_quit(app)
            }
            (Some(Dialog::QuitDuringTransfer), _) => answers::escape(app),
            _ => {}
        }
    }));

    let crop = gui.window.global::<ui::CropView>();
    crop.on_move(deed!(gui, |app, x, y| cropping::adjust(app, |it| it
        .crop
        .middle =
        [x, y])));
    crop.on_zoom(deed!(gui, |app, closeness| cropping::adjust(app, |it| {
        it.crop.closeness = closeness
    })));
    crop.on_reshape(deed!(gui, |app, shape| cropping::adjust(app, |it| it
        .crop
        .reshape(it.shapes[place(shape) % it.shapes.len()]))));
    crop.on_accept(deed!(gui, |app| cropping::accept(app)));
}

fn profiles(gui: &Rc<Gui>) {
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
    view.on_bring_back(deed!(gui, |app, row| account::bring_back(app, place(row))));
    view.on_log_in(deed!(gui, |app, typed, stays| account::log_in(
        app,
        typed.into(),
        stays
    )));
    view.on_create(deed!(gui, |app, name, look, typed, again, stays, take| {
        account::create_profile(
            app,
            (name.into(), portrait(&look)),
            password(&typed, &again),
            stays,
            take,
        )
    }));
    view.on_rename(deed!(gui, |app, name| account::rename_profile(
        app,
        name.into()
    )));
    view.on_choose_portrait(deed!(gui, |app, look| account::set_portrait(
        app,
        portrait(&look)
    )));
    view.on_stay(deed!(gui, |app, stays| login::stay_logged_in(app, stays)));
    view.on_change_password(deed!(gui, |app, current, typed, again| {
        account::change_password(app, current.into(), password(&typed, &again))
    }));
    view.on_delete(deed!(gui, |app, current| account::ask_to_delete_profile(
        app,
        current.into()
    )));
}

fn portrait(look: &ui::Portrait) -> Portrait {
    Portrait {
        avatar: byte(look.avatar),
        colour: byte(look.colour),
    }
}

fn password(typed: &SharedString, again: &SharedString) -> NewPassword {
    NewPassword {
        typed: typed.into(),
        again: again.into(),
    }
}
