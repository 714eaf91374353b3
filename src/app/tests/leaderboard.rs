use super::*;
use crate::app::mode_choice::ModeChoice;
use crate::app::opening::FileRequest;
use crate::app::screens::leaderboard::{LeaderboardScreen, Period};
use crate::game::modes;
use crate::store::Ranking;

fn with_two_wins() -> Alone<LeaderboardScreen> {
    Alone::open(|services| {
        add_win(services, "numbers-1");
        add_win(services, "numbers-2");
        LeaderboardScreen::new(code("numbers-1").mode, true, Default::default())
    })
}

#[test]
fn the_selected_row_is_watched_raced_or_exported_and_is_still_selected_on_the_way_back() {
    let mut board = with_two_wins();
    board.input(|board, _| board.select(9));
    let selected = board.screen().rows[1].entry.code;
    for command in [Command::Watch, Command::Race] {
        assert_eq!(opened_game(&board.command(command)).code, selected);
    }
    let export = board.command(Command::Export);
    assert!(export.requests().any(|it| matches!(it, Request::AskForFile(FileRequest::Export(_)))));
    board.refresh();
    assert_eq!(board.screen().selected, 1);
}

#[test]
fn it_shows_only_the_mode_and_the_period_that_are_chosen() {
    let mut board = with_two_wins();
    board.wait(24 * 3_600_000);
    for (period, rows) in [(Period::Today, 0), (Period::Week, 2)] {
        board.input(|board, cx| board.show_only(cx, true, Ranking::Usual, period));
        assert_eq!(board.screen().rows.len(), rows);
    }
    board.command(Command::Choose(ModeChoice::Family(&modes::CLASSIC)));
    assert!(board.screen().rows.is_empty() && board.command(Command::Watch).stays());
}
