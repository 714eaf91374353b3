//! A round of Versus, played or watched: a board for each seat, and how each stands.

use slint::{ComponentHandle, Model};

use super::play;
use crate::app::live::{LiveRound, look};
use crate::app::screens::room::RoomScreen;
use crate::app::services::Look;
use crate::explain::format;
use crate::game::versus::{self, Lineup};
use crate::game::{GameKind, GameRef};
use crate::gui::boards::{Style, link};
use crate::gui::{ImageCache, Seats, ViewContext, cell, int, rows, ui};
use crate::i18n::{Message, msg};
use crate::rules::Cell;
use crate::rules::link::{Attack, Item};
use crate::session::{Contest, Person};

pub fn scenery(context: ViewContext, round: &LiveRound) -> Option<String> {
    let settings = &context.services.options.settings;
    let (_, look) = look::of_round(round, settings);
    look::scenery_of_boards((round.session.mode(), 0), &look, settings).map(String::from)
}

/// 1 or 2, or 0 where there are no teams.
pub fn team(lineup: &Lineup, seat: usize) -> i32 {
    i32::from(lineup.rules.teams) * (1 + int(lineup.side(seat)))
}

/// A round that is watched has no room.
pub fn draw(
    context: ViewContext,
    round: LiveRound,
    screen: Option<&RoomScreen>,
    seats: &mut Seats,
    images: &mut ImageCache,
) {
    let view = context.window.global::<ui::MatchView>();
    if seats.take(round.live, round.session.seats().len()) {
        view.set_own_boards(rows::fresh([]));
        view.set_other_boards(rows::fresh([]));
    }
    let (key, look) = look::of_round(&round, &context.services.options.settings);
    seats.dress(&key, &look, round.session.first().game(), images);
    let (has_picture, people) = (matches!(look, Look::Picture(_)), round.people());
    let style = |seat| Style {
        context,
        images,
        look: seats.look,
        is_large: people.contains(&seat),
        is_blind: hindrance(&round, seat).is_some_and(|it| it.0 == Attack::Blindfold),
        is_scored: false,
        is_played: false,
    };
    let is_in_view = !context.has_dialog && !is_paused(screen);
    for (number, (seat, board)) in round.session.seats().iter().zip(&mut seats.boards).enumerate() {
        match seat.game() {
            GameRef::Link(game) => {
                board.take_cues(style(number), game, number);
                board.effects.keep(|_| is_in_view);
                board.show_link(style(number), game, seat.person().and_then(Person::link));
            }
            GameRef::Slide(game) => {
                board.show_slide(style(number), game, has_picture, &Default::default())
            }
        }
    }

    let others: Vec<_> = (0..seats.boards.len()).filter(|it| !people.contains(it)).collect();
    let board = |&seat: &usize| ui::SeatBoard {
        link: seats.boards[seat].link.clone(),
        slide: seats.boards[seat].slide.clone(),
    };
    let figures = |&seat: &usize| seat_figures(context, &round, screen, seat);
    let shown = view.get_people();
    let own = people.iter().enumerate().map(|(place, &seat)| {
        person_figures(style(seat), &round, seat, shown.row_data(place).unwrap_or_default())
    });
    view.set_people(rows::updated(shown.clone(), own));
    view.set_own_seats(rows::updated(view.get_own_seats(), people.iter().map(figures)));
    view.set_own_boards(rows::updated(view.get_own_boards(), people.iter().map(board)));
    view.set_other_seats(rows::updated(view.get_other_seats(), others.iter().map(figures)));
    view.set_other_boards(rows::updated(view.get_other_boards(), others.iter().map(board)));
    show_round(context, &round, screen);
}

fn show_round(context: ViewContext, round: &LiveRound, screen: Option<&RoomScreen>) {
    let (view, session) = (context.window.global::<ui::MatchView>(), round.session);
    let countdown = session.contest().and_then(Contest::countdown);
    view.set_is_slide(session.mode().game() == GameKind::Slide);
    view.set_phase(match () {
        () if round.is_over() => ui::RoundPhase::Over,
        () if is_paused(screen) => ui::RoundPhase::Paused,
        () if countdown.is_some() => ui::RoundPhase::Countdown,
        () => ui::RoundPhase::Playing,
    });
    view.set_countdown(int(countdown.unwrap_or(0)));
    let title = format::map_name(session.mode(), &session.first().record().title);
    view.set_title(context.say(&title));
    let rules = round.played.lineup.rules;
    let mut about = Vec::new();
    if rules.rounds > 1 {
        about.extend([msg!("Round {}", round.number + 1), format::rounds(rules)]);
    }
    if screen.is_some() && round.people().is_empty() {
        about.push(msg!("You are watching"));
    }
    view.set_round_name(context.say(&format::dotted(about)));
    view.set_alert(context.say_if_any(screen.and_then(|it| alert(round, it)).as_ref()));
    view.set_watching(screen.is_none());
    view.set_round(int(round.number + 1));
    view.set_rounds(int(round.played.rounds.len()));
    play::show_playback(context, session, session.match_time());
}

fn alert(round: &LiveRound, screen: &RoomScreen) -> Option<Message> {
    let grace = round.session.contest()?.grace_left();
    match (screen.room().time_to_return(), grace) {
        (Some(left), _) => Some(msg!("Reconnecting: {} s", left.div_ceil(1000))),
        _ if round.is_over() => None,
        (None, Some(left)) => Some(msg!("The round ends in {} s", left.div_ceil(1000))),
        (None, None) => None,
    }
}

fn seat_figures(
    context: ViewContext,
    round: &LiveRound,
    screen: Option<&RoomScreen>,
    seat: usize,
) -> ui::SeatFigures {
    let (session, lineup) = (round.session, &round.played.lineup);
    let (game, contest) = (session.seats()[seat].game(), session.contest());
    let aims_here =
        |person| contest.and_then(|it| it.aimed_at(person, session.seats())) == Some(seat);
    let is_live = !game.is_over() && !round.is_over();
    let link = game.link().filter(|_| is_live);
    // Those with as much left share a place, so that it does not flicker.
    let rank = |seat: usize| {
        let (game, has_left) = (session.seats()[seat].game(), contest.map(|it| it.has_left(seat)));
        (has_left, versus::tiles_left(game), game.outcome().won.then(|| game.outcome().ms))
    };
    ui::SeatFigures {
        seat: int(seat),
        name: context.say(&round.name(seat)),
        team: team(lineup, seat),
        wins: int(match session.viewer() {
            None if lineup.rules.rounds > 1 => round.played.wins(seat),
            _ => 0,
        }),
        face: versus::face(&lineup.entrants, seat).unwrap_or_default().into(),
        place: int(1 + (0..lineup.entrants.len()).filter(|&it| rank(it) < rank(seat)).count()),
        left: int(versus::tiles_left(game) / if game.link().is_some() { 2 } else { 1 }),
        has_won: game.outcome().won,
        combo: link.map_or(0, |game| game.combo(session.time(seat)).into()),
        ending: context.say_if_any(ending(round, screen, seat).as_ref()),
        hindrance: match hindrance(round, seat) {
            Some((Attack::Freeze, _)) => ui::Hindrance::Freeze,
            Some(_) => ui::Hindrance::Blindfold,
            None => ui::Hindrance::None,
        },
        shielded: link.is_some_and(|game| game.items().is_shielded()),
        aimed_at: round.people().into_iter().any(aims_here),
    }
}

fn ending(round: &LiveRound, screen: Option<&RoomScreen>, seat: usize) -> Option<Message> {
    let (session, game) = (round.session, round.session.seats()[seat].game());
    let lobby = screen.and_then(RoomScreen::lobby);
    let is_away = lobby.is_some_and(|lobby| lobby.is_away(seat));
    match game.outcome() {
        outcome if outcome.won => Some(msg!("Done in {}", format::tenths(outcome.ms))),
        _ if game.is_over() => Some(msg!("Time is up")),
        _ if session.contest().is_some_and(|it| it.has_left(seat)) => Some(msg!("Gone")),
        _ => is_away.then(|| msg!("Reconnecting…")),
    }
}

/// `shown` is what the window has of this person.
fn person_figures(
    style: Style,
    round: &LiveRound,
    seat: usize,
    shown: ui::PersonFigures,
) -> ui::PersonFigures {
    let (person, time) = (round.session.seats()[seat].person(), round.session.time(seat));
    let Some(play) = person.and_then(Person::link) else {
        return ui::PersonFigures {
            clock: format::tenths(time).into(),
            peeking: person.and_then(Person::slide).is_some_and(|play| play.peeking),
            items: rows::updated(shown.items, []),
            ..Default::default()
        };
    };
    let (game, before) = (&play.game, cell(shown.cursor_row, shown.cursor_column));
    let cursor = play.cursor.map_or(Cell::new(0, 0), |it| game.seen(it));
    if cursor != before {
        link::announce_cursor(style, play);
    }
    let (left, full) = (game.time_left(time).unwrap_or(0), game.time_full().unwrap_or(1));
    let items = game.plan().rules.items.map_or(&[][..], |_| &Item::ALL);
    ui::PersonFigures {
        time_share: left as f32 / full as f32,
        clock: left.div_ceil(1000).to_string().into(),
        urgency: link::urgency(game, time),
        hindered_for: int(hindrance(round, seat).map_or(0, |it| it.1.div_ceil(1000))),
        blow: style.context.say_if_any(round.attack_on(seat)),
        items: rows::updated(shown.items, items.iter().map(|&item| game.held(item).into())),
        cursor_row: cursor.row.into(),
        cursor_column: cursor.column.into(),
        peeking: false,
    }
}

/// With the time that it has left.
fn hindrance(round: &LiveRound, seat: usize) -> Option<(Attack, u64)> {
    let game = round.session.seats()[seat].game();
    let game = game.link().filter(|_| !game.is_over() && !round.is_over())?;
    game.items().hindrance(round.session.time(seat))
}

fn is_paused(screen: Option<&RoomScreen>) -> bool {
    screen.is_some_and(|screen| screen.room().is_paused())
}
