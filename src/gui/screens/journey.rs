//! The child's journey, and its choice of pictures.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::screens::home::HomeScreen;
use crate::app::screens::journey::{Journey, PicturesDialog, play_or_resume};
use crate::art;
use crate::game::journey::{self, STEPS};
use crate::game::modes;
use crate::gui::{Gui, View, ViewContext, byte, input, int, place, rows, ui};

pub fn connect(gui: &Rc<Gui>) {
    let view = gui.window.global::<ui::JourneyView>();
    view.on_play(input!(gui, |home: HomeScreen, cx, step| {
        home.journey.play(cx, Some(byte(step)).filter(|&it| it > 0))
    }));
    view.on_turn(input!(gui, |home: HomeScreen, _, scene| home.journey.turn_to(place(scene))));
    view.on_play_numbers(input!(gui, |_: HomeScreen, cx| {
        play_or_resume(cx, cx.options.usual_mode(&modes::NUMBERS))
    }));
}

pub fn show(context: ViewContext, journey: &Journey) {
    let view = context.window.global::<ui::JourneyView>();
    let shown = (1..=STEPS).filter(|&step| journey::scene(step) == journey.scene);
    let stickers = shown.map(|number| {
        let step = journey::step(number);
        ui::Sticker {
            step: number.into(),
            emblem: step.sticker.into(),
            name: context.name(step.sticker),
            across: f32::from(step.place.0) / 100.0,
            down: f32::from(step.place.1) / 100.0,
            is_earned: journey.won.contains(&number),
            is_next: journey.next() == Some(number),
            is_new: journey.newest == Some(number),
        }
    });
    view.set_stickers(rows::updated(view.get_stickers(), stickers));
    view.set_scene(int(journey.scene));
    view.set_last_open_scene(int(journey.last_open_scene()));
    view.set_earned(int(journey.won.len()));
    view.set_fills_scene(journey.newest.is_some_and(|it| it % journey::SCENE_STEPS == 0));
}

impl View for PicturesDialog {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::JourneyView>();
        view.on_choose_picture(input!(gui, |dialog, cx, key| dialog.choose(cx, &key)));
    }

    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::JourneyView>();
        let item = |key: &str, name| ui::GalleryItem { key: key.into(), name };
        let photos = context.services.user_images.photos.iter();
        let photos = photos.map(|photo| item(&photo.key, photo.name.as_str().into()));
        let drawn = art::pictures().iter().map(|it| item(it.key, context.name(it.name)));
        view.set_pictures(rows::updated(view.get_pictures(), photos.chain(drawn)));
    }
}
