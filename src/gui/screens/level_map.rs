//! The campaign's levels, a chapter at a time.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::screens::level_map::LevelMapScreen;
use crate::app::start::{self, StartedBy};
use crate::game::{CHAPTER_LEVELS, CHAPTERS, Mode, campaign};
use crate::gui::{Gui, View, ViewContext, byte, input, int, place, rows, ui};
use crate::i18n::msg;

impl View for LevelMapScreen {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::LevelMapView>();
        view.on_turn(input!(gui, |map, _, chapter| map.show_chapter(place(chapter))));
        view.on_play(input!(gui, |_, cx, level| start::deal(
            cx,
            Mode::campaign(byte(level)),
            StartedBy::Choice
        )));
    }

    fn show(&self, context: ViewContext) {
        let chapter = self.chapter;
        let view = context.window.global::<ui::LevelMapView>();
        let length = usize::from(CHAPTER_LEVELS);
        let shown = self.levels.iter().zip(1..).skip(chapter * length).take(length);
        let stops = shown.map(|(progress, number)| {
            let level = campaign(number);
            ui::LevelStop {
                number: number.into(),
                name: context.name(&level.name),
                tiles: level.tiles.as_str().into(),
                unlocked: progress.unlocked,
                stars_to_open: int(progress.stars_to_open.unwrap_or(0)),
                has_medal: self.medals.contains(&number),
                stars: progress.stars.into(),
                best: context
                    .say_if_any(progress.score.map(|score| msg!("Best {}", score)).as_ref()),
            }
        });
        view.set_levels(rows::updated(view.get_levels(), stops));
        let furthest = self.furthest();
        view.set_current(int(furthest + 1));
        view.set_has_current(furthest / length == chapter);
        view.set_stars(self.levels.iter().map(|level| i32::from(level.stars)).sum());
        view.set_most_stars(int(3 * self.levels.len()));
        view.set_chapter(int(chapter));
        view.set_chapters(int(CHAPTERS.len()));
        view.set_title(context.say(&msg!(
            "Chapter {}: {}",
            chapter + 1,
            (CHAPTERS[chapter].name)()
        )));
    }

    fn scenery(&self, _: ViewContext) -> Option<String> {
        Some(CHAPTERS[self.chapter].scenery.into())
    }
}
