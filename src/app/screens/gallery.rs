//! Choosing a sliding puzzle: its picture, its size and its kind.

use crate::app::dialogs::crop::CropDialog;
use crate::app::dialogs::own_images;
use crate::app::services::remember;
use crate::app::start;
use crate::app::{Command, Context, Go, Request, Screen, Services, Status};
use crate::formats::settings::{Panel, Settings};
use crate::game::{Axis, modes};
use crate::i18n::msg;
use crate::images::Item;

/// All that is chosen here is kept in the settings.
pub struct GalleryScreen;

impl Screen for GalleryScreen {
    fn status(&self, services: &Services, status: &mut Status) {
        status.mode = Some(services.options.usual_sliding());
    }

    fn open(&mut self, cx: &mut Context<Self>) -> Go {
        cx.list_images().into()
    }

    fn command(&mut self, cx: &mut Context<Self>, command: Command) -> Go {
        start::choose_or_deal(cx, cx.options.usual_sliding(), command)
    }

    fn hear(&mut self, cx: &mut Context<Self>, request: &Request) -> Option<Go> {
        let is_taken = matches!(request, Request::NewGame) && cx.here.is_on_top;
        is_taken.then(|| self.command(cx, Command::Yes))
    }
}

impl GalleryScreen {
    pub fn chosen_photo(services: &Services) -> Option<&Item> {
        services.user_images.photo(&services.options.settings.picture)
    }

    /// A photo that was cropped for another shape of board brings that shape with it.
    pub fn choose_picture(&self, cx: &mut Context<Self>, key: &str) {
        let crop = cx.user_images.photo(key).and_then(|photo| photo.crop);
        cx.change_settings(|settings| {
            settings.picture = key.into();
            if let Some(crop) = crop.filter(|crop| !crop.suits(settings.slide_size)) {
                settings.slide_size = crop.shape();
            }
        });
    }

    pub fn choose_square(&self, cx: &mut Context<Self>, side: u8) {
        let mode = cx.options.usual_sliding();
        let square = mode.with(Axis::Columns, side).with(Axis::Rows, side);
        cx.change_settings(|settings| remember(settings, square));
    }

    pub fn toggle_more(&self, cx: &mut Context<Self>) {
        let more = !cx.options.shows_more_sliding();
        cx.change_settings(|Settings { sliding, .. }| {
            sliding.more = more;
            if !more {
                sliding.kind = modes::SLIDE.key;
                sliding.panel = Panel::Picture;
            }
        });
    }

    pub fn crop_photo(&self, cx: &mut Context<Self>) {
        if let Some(photo) = Self::chosen_photo(cx).cloned() {
            CropDialog::load(cx, photo);
        }
    }

    pub fn share_photo(&self, cx: &mut Context<Self>) {
        if let Some(photo) = Self::chosen_photo(cx).cloned() {
            own_images::toggle_sharing(cx, photo);
        }
    }

    pub fn remove_photo(&self, cx: &mut Context<Self>) -> Option<Go> {
        let (photo, title) = (Self::chosen_photo(cx)?.clone(), msg!("Remove this photo?"));
        Some(own_images::ask_to_remove(cx, title, photo))
    }
}
