//! Going to the screens that show what is stored: Home, the map, leaderboards and the like.

use super::{App, Dialog, Home, Leaderboard, Period, Road, Screen, Trend, achievements, play};
use crate::game::trend::{self, Span};
use crate::game::{CHAPTER_LEVELS, CHAPTERS, Family, GameKind, Mode, modes};
use crate::i18n::msg;
use crate::session::Input;
use crate::store::leaderboard::Filter;
use crate::store::{Ranking, Store, leaderboard, progress, saves, statistics};

const LEADERBOARD_ROWS: u32 = 100;

pub fn go_home(app: &mut App) {
    read_home(app, |app, home| {
        play::leave_table(app);
        app.navigation.go_to(Screen::Home(home));
    });
}

/// Leaves the table for Home, and keeps the dialogs that are open.
pub(super) fn put_game_away(app: &mut App) {
    if app.table.is_some() {
        play::leave_table(app);
        app.navigation.screen = Screen::Home(Home::default());
        read_home(app, |app, home| app.navigation.screen = Screen::Home(home));
    }
}

fn read_home(app: &mut App, then: impl FnOnce(&mut App, Home) + Send + 'static) {
    let home = |store: &mut Store, me| {
        let levels = crate::game::progress::levels(&progress::reached(store, me)?);
        Ok(Home {
            saves: saves::list(store, me)?,
            bests: progress::bests(store, me)?,
            stars: levels.iter().map(|level| u32::from(level.stars)).sum(),
            daily_wins: progress::daily_wins(store, me)?,
            code_problem: None,
        })
    };
    app.read(home, then);
}

/// At the level that has just been played, or else at the furthest that is open.
pub fn open_level_map(app: &mut App) {
    app.read(
        |store, me| progress::reached(store, me),
        |app, reached| {
            let levels = crate::game::progress::levels(&reached);
            let played = app.table.as_ref().and_then(|it| it.session.mode().level());
            let furthest = levels.iter().rposition(|level| level.unlocked).unwrap_or(0);
            // The index of the level after it, if that is open.
            let place = played.map_or(furthest, |level| furthest.min(level.into()));
            let chapter = place / usize::from(CHAPTER_LEVELS);
            play::leave_table(app);
            app.navigation
                .go_to(Screen::Campaign(Road { levels, chapter }));
        },
    );
}

pub fn show_chapter(app: &mut App, chapter: usize) {
    if let Screen::Campaign(road) = &mut app.navigation.screen {
        road.chapter = chapter.min(CHAPTERS.len() - 1);
    }
}

pub fn open_help(app: &mut App) {
    let is_versus = matches!(
        app.navigation.screen,
        Screen::Versus | Screen::Rooms(_) | Screen::History(_) | Screen::Screening(_)
    );
    let mode = (!is_versus).then(|| mode_at_hand(app));
    app.navigation.open(Dialog::Help(mode));
}

pub fn open_achievements(app: &mut App) {
    achievements::read(app, visit);
}

/// Opens on the result that was just made, if there is one.
pub fn open_leaderboard(app: &mut App) {
    let mode = mode_at_hand(app);
    if mode.family().is_ranked() {
        let table = app.table.as_ref().filter(|it| it.session.mode() == mode);
        let clean = (table.and_then(|table| table.placing)).is_none_or(|placing| placing.clean);
        show_leaderboard(
            app,
            Filter::new(mode, Ranking::Usual, clean),
            Period::AllTime,
        );
    } else if matches!(app.navigation.screen, Screen::Statistics(..)) {
        show_leaderboard(
            app,
            Filter::new(Mode::CLASSIC, Ranking::Usual, true),
            Period::AllTime,
        );
    } else {
        show_statistics(app, mode, Span::Game);
        app.notices.say(msg!(
            "Games by your own rules have no leaderboard, so here are their statistics."
        ));
    }
}

pub fn show_leaderboard(app: &mut App, mut filter: Filter, period: Period) {
    filter.since = period.start(app.now.today());
    if filter.mode.game() == GameKind::Link {
        filter.ranking = Ranking::Usual;
    }
    app.read(
        move |store, me| {
            Ok((
                leaderboard::top(store, filter, me, LEADERBOARD_ROWS)?,
                leaderboard::podium(store, filter)?,
            ))
        },
        move |app, (rows, podium)| {
            let latest = (app.table.as_ref()).and_then(|table| Some(table.placing?.id));
            let selected = rows
                .iter()
                .position(|row| Some(row.entry.id) == latest)
                .unwrap_or(0);
            visit(
                app,
                Screen::Leaderboard(Leaderboard {
                    filter,
                    period,
                    rows,
                    podium,
                    selected,
                }),
            );
        },
    );
}

pub fn select_result(app: &mut App, row: usize) {
    if let Screen::Leaderboard(board) = &mut app.navigation.screen {
        board.selected = row.min(board.rows.len().saturating_sub(1));
    }
}

pub fn open_statistics(app: &mut App) {
    show_statistics(app, mode_at_hand(app), Span::Game);
}

pub fn show_statistics(app: &mut App, mode: Mode, span: Span) {
    app.read(
        move |store, me| {
            let points = trend::points(
                trend::measure(mode),
                &statistics::games(store, me, mode)?,
                span,
            );
            Ok((statistics::of(store, me, mode)?, points))
        },
        move |app, (figures, points)| {
            visit(
                app,
                Screen::Statistics(mode, figures, Trend { span, points }),
            )
        },
    );
}

/// The mode that the dialog or screen on top lets the player choose, if any.
pub fn mode_on_offer(app: &App) -> Option<Mode> {
    let choices = app.navigation.dialogs().iter().find_map(|it| match it {
        Dialog::Choices(family) => Some(app.options.usual_mode(family)),
        _ => None,
    });
    choices.or(match &app.navigation.screen {
        Screen::Leaderboard(board) => Some(board.filter.mode),
        Screen::Statistics(mode, ..) => Some(*mode),
        Screen::Gallery => Some(app.options.usual_sliding()),
        _ => None,
    })
}

/// Changes the [`mode_on_offer`].
pub fn choose_mode(app: &mut App, mode: Mode) {
    match &app.navigation.screen {
        Screen::Leaderboard(board) => show_leaderboard(
            app,
            Filter {
                mode,
                ..board.filter
            },
            board.period,
        ),
        Screen::Statistics(.., trend) => show_statistics(app, mode, trend.span),
        _ => app.change_settings(|settings| super::options::remember(settings, mode)),
    }
}

/// The table waits, paused, behind the screen.
fn visit(app: &mut App, screen: Screen) {
    play::send(app, Input::Away);
    app.navigation.go_to(screen);
}

/// The mode that the screen is about.
fn mode_at_hand(app: &App) -> Mode {
    let on_table = app.table.as_ref().map(|table| match table.session.mode() {
        mode if mode.lesson().is_some() => app.options.usual_sliding(),
        mode => mode,
    });
    match app.navigation.screen {
        Screen::Campaign(ref road) => Mode::campaign(road.chapter as u8 * CHAPTER_LEVELS + 1),
        Screen::Versus => {
            let course = (app.venue.as_ref()).and_then(|venue| venue.lobby()?.choice.course());
            course.map_or(Mode::versus(1), |course| course.code().mode)
        }
        _ => mode_on_offer(app).or(on_table).unwrap_or(Mode::CLASSIC),
    }
}

/// Those that the leaderboard or the statistics can show. One stands for all the sliding kinds.
pub fn families_on_offer(app: &App) -> Vec<&'static Family> {
    let at_hand = mode_on_offer(app).map(Mode::family);
    let is_offered = |family: &&'static Family| match app.navigation.screen {
        _ if modes::SLIDING[1..].contains(family) => false,
        Screen::Statistics(..) => family.on_home() == *family || at_hand == Some(family),
        _ => family.is_ranked() && (family.on_home() == *family || at_hand == Some(family)),
    };
    modes::FAMILIES.iter().copied().filter(is_offered).collect()
}
