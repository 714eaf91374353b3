//! Home, and its list of unfinished games.

use std::rc::Rc;

use chrono::Datelike;
use slint::ComponentHandle;
use unicode_segmentation::UnicodeSegmentation;

use super::journey;
use crate::app::Services;
use crate::app::screens::home::{HomeScreen, Unfinished};
use crate::explain::{format, rooms};
use crate::game::journey::SCENES;
use crate::game::{Axis, CAMPAIGN_LEVELS, Card, Code, Family, Opens, modes, progress};
use crate::gui::{Gui, View, ViewContext, input, int, place, rows, ui};
use crate::i18n::{Message, msg};
use crate::net;

/// The most characters of a name on Home's button.
const SHORT_NAME: usize = 6;

impl View for HomeScreen {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::HomeView>();
        view.on_open(
            input!(gui, |home, cx, key| modes::named(&key).map(|it| home.open_card(cx, it)))
        );
        view.on_resume(input!(gui, |home, cx, row| home.resume(cx, place(row))));
        journey::connect(gui);
    }

    fn show(&self, context: ViewContext) {
        let (services, view) = (context.services, context.window.global::<ui::HomeView>());
        let mut cards: Vec<_> =
            modes::FAMILIES.iter().filter_map(|family| card(context, self, family)).collect();
        cards.sort_by_key(|card| card.is_game);
        view.set_link_cards(int(cards.iter().filter(|card| !card.is_game).count()));
        view.set_cards(rows::updated(view.get_cards(), cards));
        let saves = self.unfinished().into_iter().map(|it| unfinished(context, it));
        view.set_saves(rows::updated(view.get_saves(), saves));
        view.set_short_name(short_name(&services.profile.name).into());
        let today = services.now.today();
        let won = Code::dailies(today).map(|code| self.daily_wins.contains(&(code.mode, today)));
        view.set_dailies_won(rows::updated(view.get_dailies_won(), won));
        view.set_day(int(today.day()));
        view.set_streak(int(progress::streak(&self.daily_wins, today)));
        journey::show(context, &self.journey);
    }

    fn scenery(&self, context: ViewContext) -> Option<String> {
        let is_simple = context.services.options.settings.simple_look;
        is_simple.then(|| SCENES[self.journey.scene].into())
    }
}

fn unfinished(context: ViewContext, unfinished: Unfinished) -> ui::Fact {
    let (label, value) = match unfinished {
        Unfinished::Game(save) => (format::deal(save.code, &save.title), format::seconds(save.ms)),
        Unfinished::Match(saved) => {
            let (played, round) = (&saved.unfinished.played, saved.unfinished.round.as_ref());
            let rivals = rooms::rivals(&played.lineup.entrants, 0);
            (msg!("Match against {}", rivals), format::seconds(round.map_or(0, |it| it.ms)))
        }
        Unfinished::Room(way) => (msg!("Back to the room"), net::to_read_out(way.address)),
    };
    ui::Fact { label: context.say(&label), value: value.into() }
}

/// A Chinese character takes the room of two letters.
fn short_name(name: &str) -> String {
    let room = if name.is_ascii() { 2 * SHORT_NAME - 1 } else { SHORT_NAME };
    match name.grapheme_indices(true).nth(room) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.into(),
    }
}

fn card(context: ViewContext, home: &HomeScreen, family: &'static Family) -> Option<ui::HomeCard> {
    let Card::Own { title, blurb, tiles, wash, opens } = family.card else {
        return None;
    };
    Some(ui::HomeCard {
        key: family.key.into(),
        name: context.say(&title()),
        blurb: context.say(&blurb()),
        best: context.say_if_any(best(context.services, home, family).as_ref()),
        set: tiles.into(),
        wash: wash.into(),
        is_game: matches!(opens, Opens::Gallery | Opens::Lobby),
    })
}

/// The best in the mode last set up, or else in any other behind the card.
fn best(services: &Services, home: &HomeScreen, family: &'static Family) -> Option<Message> {
    if family.axes.contains(&Axis::Level) {
        return (home.stars > 0)
            .then(|| msg!("{} of {} stars", home.stars, 3 * u32::from(CAMPAIGN_LEVELS)));
    }
    let is_behind = |it: &Family| it.is_ranked() && modes::behind(family).any(|one| one == it);
    let figures = home.bests.iter().filter(|(mode, _)| is_behind(mode.family()));
    let figures =
        figures.filter_map(|&(mode, best)| Some((mode, format::best_in_brief(mode, best, None)?)));
    let (mode, figure) = figures.max_by_key(|(mode, _)| {
        (*mode == services.options.usual_mode(family), mode.family() == family)
    })?;
    // A card is too narrow for more than one word of the variant.
    let first = family.axes.first().filter(|&&axis| axis != Axis::Map);
    Some(match first {
        _ if mode.family() != family => msg!("Best {} ({})", figure, (mode.family().name)()),
        Some(Axis::Columns) => msg!("Best {} ({})", figure, format::size(mode.variant().size)),
        Some(&axis) => msg!("Best {} ({})", figure, format::choice(axis, mode.variant())),
        None => msg!("Best {}", figure),
    })
}
