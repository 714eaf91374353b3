//! Home, the level map, the gallery and the calendar.

use chrono::{Datelike, Months, NaiveDate};
use slint::ComponentHandle;
use unicode_segmentation::UnicodeSegmentation;

use super::context::{ViewContext, int};
use crate::app::{App, Calendar, Home, NUMBERED, RANDOM, Road, Screen};
use crate::art;
use crate::game::{
    Axis, CAMPAIGN_LEVELS, CHAPTER_LEVELS, CHAPTERS, Card, CardPicture, DAILY_MODES, Family,
    Measure, Opens, campaign, modes,
};
use crate::gui::{format, rows, ui};
use crate::i18n::{Message, msg};
use crate::images;

/// The most characters of a name on Home's button.
const SHORT_NAME: usize = 10;

pub fn show(context: ViewContext) {
    match &context.app.navigation.screen {
        Screen::Home(home) => show_home(context, home),
        Screen::Campaign(road) => show_campaign(context, road),
        Screen::Gallery => show_gallery(context),
        Screen::Daily(calendar) => show_daily(context, calendar),
        _ => {}
    }
}

fn show_home(context: ViewContext, home: &Home) {
    let view = context.window.global::<ui::HomeView>();
    let cards = modes::FAMILIES.iter().flat_map(|&family| {
        // The Daily follows the last of the games that it deals.
        let daily = (DAILY_MODES[1].family() == family).then(|| daily_card(context));
        card(context, home, family).into_iter().chain(daily)
    });
    view.set_cards(rows::updated(view.get_cards(), cards));
    let latest = home
        .saves
        .first()
        .map(|save| format::game(save.code.mode, &save.title));
    view.set_latest(context.say_if_any(latest.as_ref()));
    let name = &context.app.profile.name;
    let short_name = match name.grapheme_indices(true).nth(SHORT_NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.clone(),
    };
    view.set_short_name(short_name.into());
    view.set_streak(int(home.calendar.streak(context.app.now.today())));
    view.set_code_problem(context.say_if_any(home.code_problem.as_ref()));
}

fn card(context: ViewContext, home: &Home, family: &'static Family) -> Option<ui::HomeCard> {
    let Card::Own {
        blurb,
        picture,
        wash,
        ..
    } = family.card
    else {
        return None;
    };
    let (set, [first, second]) = match picture {
        CardPicture::Tiles(set) | CardPicture::Duel(set) => (set, ["", ""]),
        CardPicture::Pictures(pictures) => ("", pictures),
    };
    let is_duel = matches!(picture, CardPicture::Duel(_));
    Some(ui::HomeCard {
        key: family.key.into(),
        name: context.say(&if is_duel {
            msg!("Versus")
        } else {
            (family.name)()
        }),
        blurb: context.say(&blurb()),
        best: context.say_if_any(best(context.app, home, family).as_ref()),
        set: set.into(),
        first_picture: first.into(),
        second_picture: second.into(),
        wash: wash.into(),
        is_duel,
        unfinished: (home.saves.iter()).any(|save| save.code.mode.family().on_home() == family),
    })
}

fn daily_card(context: ViewContext) -> ui::HomeCard {
    ui::HomeCard {
        key: "daily".into(),
        name: context.say(&msg!("Daily")),
        blurb: context.say(&msg!("One deal for everyone")),
        set: "weather".into(),
        wash: 8,
        ..Default::default()
    }
}

/// The best in the mode last set up, or else in any of its family.
fn best(app: &App, home: &Home, family: &'static Family) -> Option<Message> {
    if matches!(
        family.card,
        Card::Own {
            opens: Opens::LevelMap,
            ..
        }
    ) {
        return (home.stars > 0)
            .then(|| msg!("{} of {} stars", home.stars, 3 * u32::from(CAMPAIGN_LEVELS)));
    }
    let figures = home
        .bests
        .iter()
        .filter(|(mode, _)| mode.family() == family && family.is_ranked());
    let figures = figures.filter_map(|(mode, best)| match mode.measure() {
        Measure::Time => Some((*mode, format::tenths(best.ms?))),
        Measure::Moves => Some((*mode, best.moves?.to_string())),
        Measure::Score => Some((*mode, best.score?.to_string())),
    });
    let (mode, figure) = figures.max_by_key(|(mode, _)| *mode == app.options.usual_mode(family))?;
    // A duel's card is too narrow to name the map.
    let is_named = !mode.family().axes.contains(&Axis::Map);
    Some(match format::variant(mode).filter(|_| is_named) {
        Some(variant) => msg!("Best {} ({})", figure, variant),
        None => msg!("Best {}", figure),
    })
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
    view.set_chosen_is_own(is_here && images::is_own(&app.options.settings.picture));
    view.set_pictures(rows::updated(view.get_pictures(), items));
    view.set_importing(app.imports.is_busy());
    view.set_columns(app.options.settings.slide_size.columns.into());
    view.set_rows(app.options.settings.slide_size.rows.into());
}

fn show_daily(context: ViewContext, calendar: &Calendar) {
    let (view, today) = (
        context.window.global::<ui::DailyView>(),
        context.app.now.today(),
    );
    let month = today.checked_sub_months(Months::new(calendar.months_back));
    let first = month.and_then(|day| day.with_day(1)).unwrap_or(today);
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
