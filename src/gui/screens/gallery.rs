//! The pictures of the sliding puzzle.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::screens::gallery::GalleryScreen;
use crate::app::services::{NUMBERED, RANDOM};
use crate::art;
use crate::gui::mode_choice::show_modes;
use crate::gui::{Gui, View, ViewContext, byte, input, rows, ui};
use crate::i18n::msg;

impl View for GalleryScreen {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::GalleryView>();
        view.on_choose(input!(gui, |gallery, cx, key| gallery.choose_picture(cx, &key)));
        view.on_toggle_more(input!(gui, |gallery, cx| gallery.toggle_more(cx)));
        view.on_resize(input!(gui, |gallery, cx, side| gallery.choose_square(cx, byte(side))));
    }

    fn show(&self, context: ViewContext) {
        let (services, view) = (context.services, context.window.global::<ui::GalleryView>());
        let settings = &services.options.settings;
        show_modes(context, services.options.usual_sliding(), []);
        let item = |key: &str, name| ui::GalleryItem { key: key.into(), name };
        let (drawn, photos) = (art::pictures().iter(), services.user_images.photos.iter());
        let mut items = vec![item(RANDOM, context.say(&msg!("Surprise me")))];
        items.extend(drawn.map(|picture| item(picture.key, context.name(picture.name))));
        items.push(item(NUMBERED, context.say(&msg!("Numbered tiles"))));
        items.extend(photos.map(|photo| item(&photo.key, photo.name.as_str().into())));
        // The setting may name a photo of another profile's.
        let chosen = items.iter().find(|item| item.key == settings.picture);
        view.set_chosen(chosen.unwrap_or(&items[0]).key.clone());
        let own = Self::chosen_photo(services).filter(|photo| photo.is_mine);
        view.set_chosen_is_own(own.is_some());
        view.set_chosen_is_shared(own.is_some_and(|photo| photo.is_shared));
        view.set_pictures(rows::updated(view.get_pictures(), items));
        view.set_shows_more(services.options.shows_more_sliding());
        view.set_importing(context.imports.running > 0);
        view.set_columns(settings.slide_size.columns.into());
        view.set_rows(settings.slide_size.rows.into());
    }
}
