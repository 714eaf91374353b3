//! A round of Versus: a board for each seat, and how each stands.

use slint::{ComponentHandle, Model};

use super::boards::Style;
use super::context::{ViewContext, cell, int};
use super::seats::Seats;
use super::{link, podium, table};
use crate::app::versus::{Bout, Venue};
use crate::app::{Cue, Look, look};
use crate::game::{GameKind, GameRef, versus};
use crate::gui::image_cache::ImageCache;
use crate::gui::{format, rows, ui};
use crate::i18n::{Message, msg};
use crate::rules::Cell;
use crate::rules::link::{Attack, Item};
use crate::session::{Contest, Person};

pub fn show(seats: &mut Seats, context: ViewContext, cues: &[Cue], images: &mut ImageCache) {
    let view = context.window.global::<ui::ArenaView>();
    let Some(bout) = context.app.bout() else {
        return seats.undress(images);
    };
    if seats.take(bout.arena.serial, bout.session) {
        view.set_own_boards(rows::fresh([]));
        view.set_other_boards(rows::fresh([]));
    }
    let venue = (context.app.venue.as_ref()).filter(|_| bout.session.viewer().is_none());
    let (key, look) = look::of_bout(context.app, &bout);
    seats.dress(&key, &look, bout.session, images);
    let (has_picture, people) = (matches!(look, Look::Picture(_)), bout.people());
    let style = |seat| Style {
        context,
        images,
        look: seats.look,
        is_large: people.contains(&seat),
        is_blind: hindrance(&bout, seat).is_some_and(|it| it.0 == Attack::Blindfold),
    };
    let is_in_view = context.app.bout_on_screen().is_some() && !is_paused(venue);
    for (number, (seat, board)) in bout
        .session
        .seats()
        .iter()
        .zip(&mut seats.boards)
        .enumerate()
    {
        match seat.game() {
            GameRef::Link(game) => {
                board.take_cues(style(number), game, number, cues);
                board.effects.keep(|_| is_in_view);
                board.show_link(style(number), game, seat.person().and_then(Person::link));
            }
            GameRef::Slide(game) => board.show_slide(style(number), game, has_picture, None),
        }
    }

    let others: Vec<_> = (0..seats.boards.len())
        .filter(|it| !people.contains(it))
        .collect();
    let board = |&seat: &usize| ui::SeatBoard {
        link: seats.boards[seat].link.clone(),
        slide: seats.boards[seat].slide.clone(),
    };
    let figures = |&seat: &usize| seat_figures(context, &bout, seat);
    let shown = view.get_people();
    let own = people.iter().enumerate().map(|(place, &seat)| {
        person_figures(
            style(seat),
            &bout,
            seat,
            shown.row_data(place).unwrap_or_default(),
        )
    });
    view.set_people(rows::updated(shown.clone(), own));
    view.set_own_seats(rows::updated(
        view.get_own_seats(),
        people.iter().map(figures),
    ));
    view.set_own_boards(rows::updated(
        view.get_own_boards(),
        people.iter().map(board),
    ));
    view.set_other_seats(rows::updated(
        view.get_other_seats(),
        others.iter().map(figures),
    ));
    view.set_other_boards(rows::updated(
        view.get_other_boards(),
        others.iter().map(board),
    ));
    show_round(context, &bout, venue);
}

fn show_round(context: ViewContext, bout: &Bout, venue: Option<&Venue>) {
    let (view, session) = (context.window.global::<ui::ArenaView>(), bout.session);
    let countdown = session.contest().and_then(Contest::countdown);
    view.set_is_slide(session.mode().game() == GameKind::Slide);
    view.set_phase(match () {
        () if bout.is_over() => ui::RoundPhase::Over,
        () if is_paused(venue) => ui::RoundPhase::Paused,
        () if countdown.is_some() => ui::RoundPhase::Countdown,
        () => ui::RoundPhase::Playing,
    });
    view.set_countdown(int(countdown.unwrap_or(0)));
    let title = format::course(session.mode(), &session.first().record().title);
    view.set_title(context.say(&title));
    let rules = bout.played.lineup.rules;
    let mut about = Vec::new();
    if rules.rounds > 1 {
        about.extend([msg!("Round {}", bout.round + 1), format::rounds(rules)]);
    }
    if venue.is_some() && bout.people().is_empty() {
        about.push(msg!("You are watching"));
    }
    view.set_round_name(context.say(&format::dotted(about)));
    view.set_alert(context.say_if_any(venue.and_then(|it| alert(bout, it)).as_ref()));
    view.set_can_skip(venue.is_some_and(|venue| venue.room.can_skip()));
    view.set_watching(venue.is_none());
    view.set_round(int(bout.round + 1));
    view.set_rounds(int(bout.played.rounds.len()));
    table::show_playback(context, session, session.match_time());
    if let Some(venue) = venue.filter(|_| bout.is_over()) {
        podium::show(context, bout, venue);
    }
}

fn alert(bout: &Bout, venue: &Venue) -> Option<Message> {
    let grace = bout.session.contest()?.grace_left();
    match (venue.room.time_to_return(), grace) {
        (Some(left), _) => Some(msg!("Reconnecting: {} s", left.div_ceil(1000))),
        _ if bout.is_over() => None,
        (None, Some(left)) => Some(msg!("The round ends in {} s", left.div_ceil(1000))),
        (None, None) => (venue.room.guest().parting).map(|_| msg!("You can finish alone")),
    }
}

fn seat_figures(context: ViewContext, bout: &Bout, seat: usize) -> ui::SeatFigures {
    let (session, lineup) = (bout.session, &bout.played.lineup);
    let (game, contest) = (session.seats()[seat].game(), session.contest());
    let aims_here =
        |person| contest.and_then(|it| it.aimed_at(person, session.seats())) == Some(seat);
    let is_live = !game.is_over() && !bout.is_over();
    let link = game.link().filter(|_| is_live);
    ui::SeatFigures {
        seat: int(seat),
        name: context.say(&bout.name(seat)),
        team: podium::team(lineup, seat),
        wins: int(match session.viewer() {
            None if lineup.rules.rounds > 1 => bout.played.wins(seat),
            _ => 0,
        }),
        left: int(versus::tiles_left(game)),
        combo: link.map_or(0, |game| game.combo(session.time(seat)).into()),
        ending: context.say_if_any(ending(context, bout, seat).as_ref()),
        hindrance: match hindrance(bout, seat) {
            Some((Attack::Freeze, _)) => ui::Hindrance::Freeze,
            Some(_) => ui::Hindrance::Blindfold,
            None => ui::Hindrance::None,
        },
        shielded: link.is_some_and(|game| game.items().is_shielded()),
        aimed_at: bout.people().into_iter().any(aims_here),
    }
}

fn ending(context: ViewContext, bout: &Bout, seat: usize) -> Option<Message> {
    let (session, game) = (bout.session, bout.session.seats()[seat].game());
    let lobby = context.app.venue.as_ref().and_then(Venue::lobby);
    let is_away = lobby.is_some_and(|lobby| lobby.is_away(seat)) && session.viewer().is_none();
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
    bout: &Bout,
    seat: usize,
    shown: ui::PersonFigures,
) -> ui::PersonFigures {
    let (person, time) = (bout.session.seats()[seat].person(), bout.session.time(seat));
    let Some(play) = person.and_then(Person::link) else {
        return ui::PersonFigures {
            clock: format::tenths(time).into(),
            peeking: person
                .and_then(Person::slide)
                .is_some_and(|play| play.peeking),
            items: rows::updated(shown.items, []),
            ..Default::default()
        };
    };
    let (game, before) = (&play.game, cell(shown.cursor_row, shown.cursor_column));
    let cursor = play.cursor.map_or(Cell::new(0, 0), |it| game.seen(it));
    if cursor != before {
        link::announce_cursor(style, play);
    }
    let (left, full) = (
        game.time_left(time).unwrap_or(0),
        game.time_full().unwrap_or(1),
    );
    let items = game.plan().rules.items.map_or(&[][..], |_| &Item::ALL);
    ui::PersonFigures {
        time_share: left as f32 / full as f32,
        clock: left.div_ceil(1000).to_string().into(),
        urgency: link::urgency(game, time),
        hindered_for: int(hindrance(bout, seat).map_or(0, |it| it.1.div_ceil(1000))),
        blow: style.context.say_if_any(bout.blow(seat)),
        items: rows::updated(
            shown.items,
            items.iter().map(|&item| game.held(item).into()),
        ),
        cursor_row: cursor.row.into(),
        cursor_column: cursor.column.into(),
        peeking: false,
    }
}

/// With the time that it has left.
fn hindrance(bout: &Bout, seat: usize) -> Option<(Attack, u64)> {
    let game = bout.session.seats()[seat].game();
    let game = game.link().filter(|_| !game.is_over() && !bout.is_over())?;
    game.items().hindrance(bout.session.time(seat))
}

fn is_paused(venue: Option<&Venue>) -> bool {
    venue.is_some_and(|venue| venue.room.is_paused())
}
