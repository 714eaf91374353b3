//! Home, and its list of unfinished games.

use chrono::Datelike;
use slint::ComponentHandle;
use unicode_segmentation::UnicodeSegmentation;

use super::context::{ViewContext, int};
use crate::app::{App, Home, Screen};
use crate::game::{Axis, CAMPAIGN_LEVELS, Card, Code, Family, Opens, modes, progress};
use crate::gui::{format, rows, ui};
use crate::i18n::{Message, msg};

/// The most characters of a name on Home's button.
const SHORT_NAME: usize = 6;

pub fn show(context: ViewContext) {
    let (app, view) = (context.app, context.window.global::<ui::HomeView>());
    let Screen::Home(home) = &app.navigation.screen else {
        return;
    };
    let mut cards: Vec<_> = modes::FAMILIES
        .iter()
        .filter_map(|family| card(context, home, family))
        .collect();
    cards.sort_by_key(|card| card.is_game);
    view.set_link_cards(int(cards.iter().filter(|card| !card.is_game).count()));
    view.set_cards(rows::updated(view.get_cards(), cards));
    let saves = home.saves.iter().map(|save| ui::Fact {
        label: context.say(&format::deal(save.code, &save.title)),
        value: format::seconds(save.ms).into(),
    });
    view.set_saves(rows::updated(view.get_saves(), saves));
    view.set_short_name(short_name(&app.profile.name).into());
    let today = app.now.today();
    let won = Code::dailies(today).map(|code| home.daily_wins.contains(&(code.mode, today)));
    view.set_dailies_won(rows::updated(view.get_dailies_won(), won));
    view.set_day(int(today.day()));
    view.set_streak(int(progress::streak(&home.daily_wins, today)));
    view.set_code_problem(context.say_if_any(home.code_problem.as_ref()));
}

/// A Chinese character takes the room of two letters.
fn short_name(name: &str) -> String {
    let room = if name.is_ascii() {
        2 * SHORT_NAME - 1
    } else {
        SHORT_NAME
    };
    match name.grapheme_indices(true).nth(room) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.into(),
    }
}

fn card(context: ViewContext, home: &Home, family: &'static Family) -> Option<ui::HomeCard> {
    let Card::Own {
        blurb,
        tiles,
        wash,
        opens,
    } = family.card
    else {
        return None;
    };
    Some(ui::HomeCard {
        key: family.key.into(),
        name: context.say(&if let Opens::Lobby = opens {
            msg!("Versus")
        } else {
            (family.name)()
        }),
        blurb: context.say(&blurb()),
        best: context.say_if_any(best(context.app, home, family).as_ref()),
        set: tiles.into(),
        wash: wash.into(),
        is_game: matches!(opens, Opens::Gallery | Opens::Lobby),
    })
}

/// The best in the mode last set up, or else in any of its family.
fn best(app: &App, home: &Home, family: &'static Family) -> Option<Message> {
    if family.axes.contains(&Axis::Level) {
        return (home.stars > 0)
            .then(|| msg!("{} of {} stars", home.stars, 3 * u32::from(CAMPAIGN_LEVELS)));
    }
    let figures = home
        .bests
        .iter()
        .filter(|(mode, _)| mode.family() == family && family.is_ranked());
    let figures = figures.filter_map(|&(mode, best)| Some((mode, format::best(mode, best)?)));
    let (mode, figure) = figures.max_by_key(|(mode, _)| *mode == app.options.usual_mode(family))?;
    // A card is too narrow for more than one word of the variant.
    let first = family.axes.first().filter(|&&axis| axis != Axis::Map);
    Some(match first {
        Some(Axis::Columns) => msg!("Best {} ({})", figure, format::size(mode.variant().size)),
        Some(&axis) => msg!("Best {} ({})", figure, format::choice(axis, mode.variant())),
        None => msg!("Best {}", figure),
    })
}
