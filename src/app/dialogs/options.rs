//! The options. Their values are the settings themselves, which a service keeps.

use super::own_images;
use crate::app::services::OwnSet;
use crate::app::{Context, Go, Screen, Services};
use crate::i18n::msg;
use crate::images::Item;

pub struct OptionsDialog {
    pub tab: OptionsTab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionsTab {
    General,
    Sound,
    Tiles,
    Scenery,
    Data,
}

impl Screen for OptionsDialog {
    const IS_DIALOG: bool = true;

    fn open(&mut self, cx: &mut Context<Self>) -> Go {
        cx.list_images().into()
    }
}

impl OptionsDialog {
    pub fn chosen_tile_set(services: &Services) -> Option<&(Item, OwnSet)> {
        services.user_images.tile_set(&services.options.settings.tile_set)
    }

    pub fn share_tile_set(&self, cx: &mut Context<Self>) {
        if let Some(set) = Self::chosen_tile_set(cx).map(|it| it.0.clone()) {
            own_images::toggle_sharing(cx, set);
        }
    }

    pub fn remove_tile_set(&self, cx: &mut Context<Self>) -> Option<Go> {
        let set = Self::chosen_tile_set(cx)?.0.clone();
        Some(own_images::ask_to_remove(cx, msg!("Remove this tile set?"), set))
    }
}
