//! The statistics and the achievements.

use super::*;
use crate::app::mode_choice::ModeChoice;
use crate::app::screens::achievements::AchievementsScreen;
use crate::app::screens::statistics::StatisticsScreen;
use crate::game::trend::Span;

#[test]
fn statistics_follow_the_chosen_mode_and_span() {
    let mut page = Alone::open(|services| {
        add_win(services, "numbers-1");
        add_win(services, "numbers-2");
        StatisticsScreen::new(Mode::CLASSIC)
    });
    assert_eq!(page.screen().figures.games, 0);
    page.command(Command::Choose(ModeChoice::Family(code("numbers-1").mode.family())));
    assert_eq!((page.screen().figures.wins, page.screen().points.len()), (2, 2));
    page.input(|page, cx| page.choose_span(cx, Span::Day));
    assert_eq!(page.screen().points.len(), 1);
}

#[test]
fn achievements_are_those_of_the_profile_that_is_logged_in() {
    let mut page = Alone::open(|services| {
        add_win(services, "numbers-1");
        AchievementsScreen::default()
    });
    let earned = |page: &AchievementsScreen| page.all.iter().any(|it| it.progress.is_done());
    assert!(earned(page.screen()));
    page.services.profile = add_profile(&page.services, "Ann", false);
    page.refresh();
    assert!(!page.screen().all.is_empty() && !earned(page.screen()));
}
