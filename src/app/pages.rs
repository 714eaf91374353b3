//! Going to the screens that show what is stored: Home, the map, leaderboards and the like.

use super::{App, Calendar, Dialog, Home, Leaderboard, Road, Screen, play};
use crate::game::{CHAPTER_LEVELS, CHAPTERS, DAILY_MODES, Family, GameKind, Mode, modes};
use crate::i18n::{Message, msg};
use crate::session::Input;
use crate::store::{ProfileId, Ranking, Store, leaderboard, progress, saves, statistics};

const LEADERBOARD_ROWS: u32 = 100;

pub fn go_home(app: &mut App) {
    read_home(app, |app, home| {
        play::leave_table(app);
        app.navigation.go_to(Screen::Home(home));
    });
}

pub(super) fn read_home(app: &mut App, then: impl FnOnce(&mut App, Home) + Send + 'static) {
    let home = |store: &mut Store, me| {
        let levels = crate::game::progress::levels(&progress::reached(store, me)?);
        Ok(Home {
            saves: saves::list(store, me)?,
            bests: progress::bests(store, me)?,
            stars: levels.iter().map(|level| u32::from(level.stars)).sum(),
            calendar: calendar(store, me)?,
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

pub fn open_about(app: &mut App) {
    let game = match app.navigation.screen {
        Screen::Home(_) | Screen::Daily(_) => Some(GameKind::Link),
        Screen::Versus | Screen::Rooms(_) | Screen::History(_) | Screen::Screening(_) => None,
        _ => Some(mode_at_hand(app).game()),
    };
    app.navigation.open(Dialog::About(game));
}

/// Opens on the result that was just made, if there is one.
pub fn open_leaderboard(app: &mut App) {
    let mode = mode_at_hand(app);
    if mode.family().is_ranked() {
        let table = app.table.as_ref().filter(|it| it.session.mode() == mode);
        let clean = (table.and_then(|table| table.placing)).is_none_or(|placing| placing.clean);
        show_leaderboard(app, mode, Ranking::Usual, clean);
    } else if matches!(app.navigation.screen, Screen::Statistics(..)) {
        show_leaderboard(app, Mode::CLASSIC, Ranking::Usual, true);
    } else {
        show_statistics(app, mode);
        app.notices.say(msg!(
            "Games by your own rules have no leaderboard, so here are their statistics."
        ));
    }
}

pub fn show_leaderboard(app: &mut App, mode: Mode, ranking: Ranking, clean: bool) {
    let ranking = match mode.game() {
        GameKind::Slide => ranking,
        GameKind::Link => Ranking::Usual,
    };
    app.read(
        move |store, me| leaderboard::top(store, mode, ranking, clean, me, LEADERBOARD_ROWS),
        move |app, rows| {
            let latest = (app.table.as_ref()).and_then(|table| Some(table.placing?.id));
            let selected = rows.iter().position(|row| Some(row.entry.id) == latest);
            let board = Leaderboard {
                mode,
                ranking,
                clean,
                selected: selected.unwrap_or(0),
                rows,
            };
            visit(app, Screen::Leaderboard(board));
        },
    );
}

pub fn select_result(app: &mut App, row: usize) {
    if let Screen::Leaderboard(board) = &mut app.navigation.screen {
        board.selected = row.min(board.rows.len().saturating_sub(1));
    }
}

pub fn open_statistics(app: &mut App) {
    show_statistics(app, mode_at_hand(app));
}

fn show_statistics(app: &mut App, mode: Mode) {
    app.read(
        move |store, me| statistics::of(store, me, mode),
        move |app, figures| visit(app, Screen::Statistics(mode, figures)),
    );
}

/// The mode that the dialog or screen on top lets the player choose, if any.
pub fn mode_on_offer(app: &App) -> Option<Mode> {
    let choices = app.navigation.dialogs().iter().find_map(|it| match it {
        Dialog::Choices(family) => Some(app.options.usual_mode(family)),
        _ => None,
    });
    choices.or(match &app.navigation.screen {
        Screen::Leaderboard(board) => Some(board.mode),
        Screen::Statistics(mode, _) => Some(*mode),
        Screen::Gallery => Some(app.options.usual_sliding()),
        _ => None,
    })
}

/// Changes the [`mode_on_offer`].
pub fn choose_mode(app: &mut App, mode: Mode) {
    match &app.navigation.screen {
        Screen::Leaderboard(board) => show_leaderboard(app, mode, board.ranking, board.clean),
        Screen::Statistics(..) => show_statistics(app, mode),
        _ => app.change_settings(|settings| super::options::remember(settings, mode)),
    }
}

pub fn open_daily(app: &mut App) {
    app.read(calendar, |app, calendar| {
        visit(app, Screen::Daily(calendar))
    });
}

pub fn turn_month(app: &mut App, forward: bool) {
    if let Screen::Daily(Calendar { months_back, .. }) = &mut app.navigation.screen {
        *months_back = months_back.saturating_add_signed(if forward { -1 } else { 1 });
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

fn calendar(store: &mut Store, me: ProfileId) -> Result<Calendar, Message> {
    let [link, slide] = DAILY_MODES.map(|mode| progress::daily_wins(store, me, mode));
    Ok(Calendar {
        months_back: 0,
        wins: [link?, slide?],
    })
}

/// Those that the leaderboard or the statistics can show. One stands for all the sliding kinds.
pub fn families_on_offer(app: &App) -> Vec<&'static Family> {
    let at_hand = mode_on_offer(app).map(Mode::family);
    let is_offered = |family: &&'static Family| match app.navigation.screen {
        _ if modes::SLIDING[1..].contains(family) => false,
        Screen::Statistics(..) => family.on_home() == *family || at_hand == Some(family),
        _ => family.is_ranked(),
    };
    modes::FAMILIES.iter().copied().filter(is_offered).collect()
}
