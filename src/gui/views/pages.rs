//! Home, the level map, the gallery and the calendar.

use std::rc::Rc;

use chrono::{Datelike, NaiveDate};
use slint::ComponentHandle;
use unicode_segmentation::UnicodeSegmentation;

use super::{Stage, int, modes};
use crate::app::{App, Calendar, Home, NUMBERED, RANDOM, Screen};
use crate::art;
use crate::game::{DAILY_MODES, Family};
use crate::gui::{Gui, deed, format, rows, ui};
use crate::i18n::{Message, msg};
use crate::images;
use crate::rules::link;
use crate::store::LevelProgress;

/// The most characters of a name on Home's button.
const SHORT_NAME: usize = 10;

pub fn connect(gui: &Rc<Gui>) {
    let home = gui.window.global::<ui::HomeView>();
    home.on_open(deed!(gui, |app, family| app.open_family(modes::family(family))));
    home.on_resume(deed!(gui, |app, family| app.resume(modes::family(family))));
    home.on_play_code(deed!(gui, |app, typed| app.play_typed_code(&typed)));

    let gallery = gui.window.global::<ui::GalleryView>();
    gallery.on_choose(deed!(gui, |app, key| app
        .change_settings(|settings| settings.picture = key.into())));
    gallery.on_resize(deed!(gui, |app, columns, rows| {
        app.change_settings(|settings| settings.slide_size = modes::slide_size(columns, rows));
    }));

    let daily = gui.window.global::<ui::DailyView>();
    daily.on_play(deed!(gui, |app, slide| app
        .play_daily(DAILY_MODES[usize::from(slide)])));
    daily.on_turn(deed!(gui, |app, forward| app.turn_month(forward)));
}

pub fn show(stage: Stage) {
    match &stage.app.screen {
        Screen::Home(home) => show_home(stage, home),
        Screen::Campaign(levels) => show_campaign(stage, levels),
        Screen::Gallery => show_gallery(stage),
        Screen::Daily(calendar) => show_daily(stage, calendar),
        _ => {}
    }
}

fn show_home(stage: Stage, home: &Home) {
    let view = stage.window.global::<ui::HomeView>();
    let modes = Family::ALL.map(|family| ui::ModeSummary {
        best: stage.say_if_any(best(stage.app, home, family).as_ref()),
        unfinished: home
            .saves
            .iter()
            .any(|save| save.code.mode.family() == family),
    });
    view.set_modes(rows::updated(view.get_modes(), modes));
    let latest = home
        .saves
        .first()
        .map(|save| format::game(save.code.mode, &save.title));
    view.set_latest(stage.say_if_any(latest.as_ref()));
    let name = &stage.app.profile.name;
    let short_name = match name.grapheme_indices(true).nth(SHORT_NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.clone(),
    };
    view.set_short_name(short_name.into());
    view.set_streak(int(home.streak));
    view.set_code_problem(stage.say_if_any(home.code_problem.as_ref()));
}

/// The best in the mode last set up, or else in any of its family.
fn best(app: &App, home: &Home, family: Family) -> Option<Message> {
    if family == Family::Campaign {
        return (home.stars > 0)
            .then(|| msg!("{} of {} stars", home.stars, 3 * link::CAMPAIGN_LEVELS));
    }
    let figures = home
        .bests
        .iter()
        .filter(|(mode, _)| mode.family() == family && family != Family::Custom);
    let figures = figures.filter_map(|(mode, best)| match mode.ranks_by_time() {
        true => Some((*mode, format::tenths(best.ms?))),
        false => Some((*mode, best.score?.to_string())),
    });
    let (mode, figure) = figures.max_by_key(|(mode, _)| *mode == app.usual_mode(family))?;
    Some(match format::variant(mode) {
        Some(variant) => msg!("Best {} ({})", figure, variant),
        None => msg!("Best {}", figure),
    })
}

fn show_campaign(stage: Stage, levels: &[LevelProgress]) {
    let view = stage.window.global::<ui::CampaignView>();
    let stops = levels.iter().zip(1..).map(|(progress, number)| {
        let level = link::campaign(number);
        ui::LevelStop {
            name: stage.name(&level.name),
            tiles: level.tiles.as_str().into(),
            unlocked: progress.unlocked,
            stars: progress.stars.into(),
            best: stage.say_if_any(progress.score.map(|score| msg!("Best {}", score)).as_ref()),
        }
    });
    view.set_levels(rows::updated(view.get_levels(), stops));
    view.set_current(int(levels
        .iter()
        .rposition(|level| level.unlocked)
        .unwrap_or(0)
        + 1));
    view.set_stars(levels.iter().map(|level| i32::from(level.stars)).sum());
}

fn show_gallery(stage: Stage) {
    let (app, view) = (stage.app, stage.window.global::<ui::GalleryView>());
    let item = |key: &str, name| ui::GalleryItem {
        key: key.into(),
        name,
    };
    let mut items = vec![item(RANDOM, stage.say(&msg!("Surprise me")))];
    items.extend(
        art::pictures()
            .iter()
            .map(|picture| item(picture.key, stage.name(picture.name))),
    );
    items.push(item(NUMBERED, stage.say(&msg!("Numbered tiles"))));
    items.extend(
        app.shelf
            .photos
            .iter()
            .map(|(photo, _)| item(&photo.key, photo.name.as_str().into())),
    );
    // The setting may name a photo of another profile's.
    let is_here = items.iter().any(|item| item.key == app.settings.picture);
    view.set_chosen(
        if is_here {
            &app.settings.picture
        } else {
            RANDOM
        }
        .into(),
    );
    view.set_chosen_is_own(is_here && images::is_own(&app.settings.picture));
    view.set_pictures(rows::updated(view.get_pictures(), items));
    view.set_importing(app.shelf.busy);
    view.set_columns(app.settings.slide_size.columns.into());
    view.set_rows(app.settings.slide_size.rows.into());
}

fn show_daily(stage: Stage, calendar: &Calendar) {
    let (view, today, first) = (
        stage.window.global::<ui::DailyView>(),
        stage.app.now.today(),
        calendar.month,
    );
    let day = |date: NaiveDate| ui::Day {
        day: int(date.day()),
        link_won: calendar.wins[0].contains(&date),
        slide_won: calendar.wins[1].contains(&date),
        today: date == today,
    };
    let blanks = (0..first.weekday().num_days_from_monday()).map(|_| ui::Day::default());
    let days = first
        .iter_days()
        .take_while(|date| date.month() == first.month());
    view.set_days(rows::updated(view.get_days(), blanks.chain(days.map(day))));
    view.set_year(first.year());
    view.set_month(int(first.month()));
    view.set_is_this_month(today.with_day(1) == Some(first));
    view.set_today(day(today));
    view.set_streak(int(calendar.streak(today)));
}
