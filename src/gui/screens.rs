//! What each callback of Home and the pages has the app do.

use std::rc::Rc;

use slint::ComponentHandle;

use super::deed::deed;
use super::ui;
use super::views::{byte, place};
use super::window::Gui;
use crate::app::{Period, Screen, answers, daily, pages, paste, pictures, start};
use crate::game::trend::Span;
use crate::game::{Axis, Mode, modes};
use crate::store::Ranking;
use crate::store::leaderboard::Filter;

pub fn connect(gui: &Rc<Gui>) {
    let home = gui.window.global::<ui::HomeView>();
    home.on_open(deed!(gui, |app, key| modes::named(&key)
        .into_iter()
        .for_each(|family| answers::open_card(app, family))));
    home.on_resume(deed!(gui, |app, row| start::continue_game(app, place(row))));
    home.on_play_simply(deed!(gui, |app, mode| mode
        .parse()
        .into_iter()
        .for_each(|mode| start::play_or_resume(app, mode))));
    home.on_play_code(deed!(gui, |app, typed| paste::play_typed(app, &typed)));

    let mode = gui.window.global::<ui::ModeView>();
    mode.on_choose_family(deed!(gui, |app, row| {
        if let Some(family) = pages::families_on_offer(app).get(place(row)) {
            pages::choose_mode(app, app.options.usual_mode(family));
        }
    }));
    mode.on_choose_kind(deed!(gui, |app, row| {
        if let Some(family) = modes::SLIDING.get(place(row)) {
            pages::choose_mode(app, app.options.usual_mode(family));
        }
    }));
    mode.on_choose(deed!(gui, |app, axis, value| {
        if let Some(mode) = pages::mode_on_offer(app)
            && let Some(&axis) = mode.family().axes.get(place(axis))
        {
            pages::choose_mode(app, mode.with(axis, byte(value)));
        }
    }));
    mode.on_play(deed!(gui, |app| {
        if let Some(mode) = pages::mode_on_offer(app) {
            start::play(app, mode);
        }
    }));

    let campaign = gui.window.global::<ui::CampaignView>();
    campaign.on_turn(deed!(gui, |app, chapter| pages::show_chapter(
        app,
        place(chapter)
    )));
    campaign.on_play(deed!(gui, |app, level| {
        start::play(app, Mode::campaign(byte(level)))
    }));

    let gallery = gui.window.global::<ui::GalleryView>();
    gallery.on_choose(deed!(gui, |app, key| {
        pictures::choose_picture(app, &key)
    }));
    gallery.on_resize(deed!(gui, |app, side| {
        let mode = app.options.usual_sliding();
        let square = (mode.with(Axis::Columns, byte(side))).with(Axis::Rows, byte(side));
        pages::choose_mode(app, square);
    }));

    let calendar = gui.window.global::<ui::DailyView>();
    calendar.on_play(deed!(gui, |app, deal| daily::play(app, place(deal))));
    calendar.on_turn(deed!(gui, |app, forward| daily::turn_month(app, forward)));
    calendar.on_choose(deed!(gui, |app, day| daily::choose_day(
        app,
        byte(day).into()
    )));

    gui.window
        .global::<ui::StatisticsView>()
        .on_choose_span(deed!(gui, |app, span| {
            if let Screen::Statistics(mode, ..) = app.navigation.screen {
                pages::show_statistics(
                    app,
                    mode,
                    [Span::Game, Span::Day, Span::Month][place(span).min(2)],
                );
            }
        }));

    let leaderboard = gui.window.global::<ui::LeaderboardView>();
    leaderboard.on_select(deed!(gui, |app, row| pages::select_result(app, place(row))));
    leaderboard.on_show(deed!(gui, |app, clean, by_moves, period| {
        if let Screen::Leaderboard(board) = &app.navigation.screen {
            let ranking = if by_moves {
                Ranking::Moves
            } else {
                Ranking::Usual
            };
            pages::show_leaderboard(
                app,
                Filter {
                    ranking,
                    clean,
                    ..board.filter
                },
                Period::ALL[place(period).min(2)],
            );
        }
    }));
}
