//! Sharing and removing one of the profile's own photos or tile sets.

use super::question::{QuestionDialog, Wording};
use crate::app::services::RANDOM;
use crate::app::{Context, Go, Screen, Services};
use crate::formats::settings::Settings;
use crate::i18n::{Message, msg};
use crate::images::Item;

pub fn toggle_sharing(services: &mut Services, item: Item) {
    services.say(if item.is_shared {
        msg!("{} is yours alone again.", &item.name)
    } else {
        msg!("Everyone at this computer can now play with {}.", &item.name)
    });
    services.change_album(move |album| album.share(&item.key, !item.is_shared));
}

pub fn ask_to_remove(
    cx: &Context<impl Screen>,
    title: Message,
    Item { key, name, .. }: Item,
) -> Go {
    let text = msg!("The game’s copy of {} will be removed. Your original is not touched.", name);
    QuestionDialog::confirm(cx, Wording::destructive(title, text, msg!("Remove")), |_, cx| {
        cx.change_settings(|settings| {
            if settings.picture == key {
                settings.picture = RANDOM.into();
            }
            for set in [&mut settings.tile_set, &mut settings.custom.tile_set] {
                if *set == key {
                    *set = Settings::default().tile_set;
                }
            }
        });
        cx.change_album(move |album| album.remove(&key));
    })
}
