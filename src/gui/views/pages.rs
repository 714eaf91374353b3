//! The level map and the gallery.

use slint::ComponentHandle;

use super::context::{ViewContext, int};
use crate::app::{NUMBERED, RANDOM, Road, Screen, pictures};
use crate::art;
use crate::game::{CHAPTER_LEVELS, CHAPTERS, campaign};
use crate::gui::{rows, ui};
use crate::i18n::msg;

pub fn show(context: ViewContext) {
    match &context.app.navigation.screen {
        Screen::Campaign(road) => show_campaign(context, road),
        Screen::Gallery => show_gallery(context),

        _ => {}
    }
}

fn show_campaign(context: ViewContext, Road { levels, chapter }: &Road) {
    let view = context.window.global::<ui::CampaignView>();
    let length = usize::from(CHAPTER_LEVELS);
    let shown = (levels.iter().zip(1..)).skip(chapter * length).take(length);
    let stops = shown.clone().map(|(progress, number)| {
        let level = campaign(number);
        ui::LevelStop {
            number: number.into(),
            name: context.name(&level.name),
            tiles: level.tiles.as_str().into(),
            unlocked: progress.unlocked,
            stars: progress.stars.into(),
            best: context.say_if_any(progress.score.map(|score| msg!("Best {}", score)).as_ref()),
        }
    });
    view.set_levels(rows::updated(view.get_levels(), stops));
    let furthest = levels.iter().rposition(|level| level.unlocked).unwrap_or(0);
    view.set_current(int(furthest + 1));
    view.set_has_current(furthest / length == *chapter);
    view.set_stars(shown.map(|(level, _)| i32::from(level.stars)).sum());
    view.set_chapter(int(*chapter));
    view.set_chapters(int(CHAPTERS.len()));
    view.set_title(context.say(&msg!(
        "Chapter {}: {}",
        chapter + 1,
        (CHAPTERS[*chapter].name)()
    )));
}

fn show_gallery(context: ViewContext) {
    let (app, view) = (context.app, context.window.global::<ui::GalleryView>());
    let item = |key: &str, name| ui::GalleryItem {
        key: key.into(),
        name,
    };
    let mut items = vec![item(RANDOM, context.say(&msg!("Surprise me")))];
    items.extend(
        art::pictures()
            .iter()
            .map(|picture| item(picture.key, context.name(picture.name))),
    );
    items.push(item(NUMBERED, context.say(&msg!("Numbered tiles"))));
    items.extend(
        app.user_images
            .photos
            .iter()
            .map(|(photo, _)| item(&photo.key, photo.name.as_str().into())),
    );
    // The setting may name a photo of another profile's.
    let is_here = items
        .iter()
        .any(|item| item.key == app.options.settings.picture);
    view.set_chosen(
        if is_here {
            &app.options.settings.picture
        } else {
            RANDOM
        }
        .into(),
    );
    let own = pictures::chosen_photo(app).filter(|photo| photo.is_mine);
    view.set_chosen_is_own(own.is_some());
    view.set_chosen_is_shared(own.is_some_and(|photo| photo.is_shared));
    view.set_pictures(rows::updated(view.get_pictures(), items));
    view.set_importing(app.imports.is_busy());
    view.set_columns(app.options.settings.slide_size.columns.into());
    view.set_rows(app.options.settings.slide_size.rows.into());
}
