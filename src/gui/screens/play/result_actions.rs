//! The buttons of a result's card, but for the main one.

use slint::ComponentHandle;

use crate::app::screens::play::PlayScreen;
use crate::gui::ui::Command;
use crate::gui::{ViewContext, rows, ui};
use crate::i18n::{Message, msg};
use crate::rules::link::Pace;

/// The others lie behind *More*.
const IN_VIEW: usize = 2;

pub fn show(context: ViewContext, screen: &PlayScreen) {
    let view = context.window.global::<ui::ResultView>();
    let button = |(text, command): (Message, Command)| ui::ResultAction {
        text: context.say(&text),
        command,
        enabled: screen.live.stored.placing.is_some()
            || !matches!(command, Command::Review | Command::Watch),
    };
    let is_simple = context.services.options.settings.simple_look;
    let offers = offers(screen, is_simple);
    let mut actions = if is_simple { vec![(msg!("Home"), Command::Home)] } else { actions(screen) };
    let more = actions.split_off((IN_VIEW - offers.len()).min(actions.len()));
    view.set_offers(rows::updated(view.get_offers(), offers.into_iter().map(button)));
    view.set_actions(rows::updated(view.get_actions(), actions.into_iter().map(button)));
    view.set_more(rows::updated(view.get_more(), more.into_iter().map(button)));
}

fn offers(screen: &PlayScreen, is_simple: bool) -> Vec<(Message, Command)> {
    let time =
        if is_simple { msg!("30 seconds more") } else { msg!("30 seconds more, as practice") };
    let time = screen.offers_more_time().then_some((time, Command::MoreTime));
    let pace = screen.offered_pace().map(|pace| match pace {
        Pace::Untimed => msg!("Play with no clock"),
        Pace::Standard | Pace::Easygoing => msg!("Play with twice the time"),
    });
    time.into_iter().chain(pace.map(|text| (text, Command::EasierPace))).collect()
}

/// The likeliest first.
fn actions(screen: &PlayScreen) -> Vec<(Message, Command)> {
    let (mode, retry) = (screen.session.mode(), (msg!("Retry"), Command::NewGame));
    if screen.is_trial() {
        return Vec::new();
    }
    if mode.lesson().is_some() {
        return vec![(msg!("Why?"), Command::Reasons), (msg!("All lessons"), Command::Lessons)];
    }
    let mut actions =
        Vec::from_iter(screen.challenger().map(|_| (msg!("Copy my answer"), Command::Challenge)));
    if mode.level().is_some() && screen.session.race_result(0).is_none() {
        actions.extend(screen.following_level().map(|_| retry));
        actions.push((msg!("Map"), Command::LevelMap));
    }
    actions.push((msg!("Review"), Command::Review));
    let watch = (msg!("Watch"), Command::Watch);
    if mode.family().is_ranked() {
        let table = (msg!("Leaderboard"), Command::Leaderboard);
        actions.extend([table, watch, (msg!("Copy the code"), Command::CopyCode)]);
    } else {
        actions.extend([(msg!("Statistics"), Command::Statistics), watch]);
    }
    if screen.can_challenge() && screen.challenger().is_none() {
        actions.push((msg!("Challenge a friend"), Command::Challenge));
    }
    if screen.can_link() {
        actions.push((msg!("Copy a slidysim link"), Command::CopyLink));
    }
    actions
}
