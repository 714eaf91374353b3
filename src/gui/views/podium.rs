//! The places after a round, and who has won the match.

use slint::ComponentHandle;

use super::context::{ViewContext, int};
use crate::app::versus::{Bout, Venue};
use crate::game::versus::{Lineup, Place};
use crate::gui::{format, rows, ui};
use crate::i18n::{Message, msg};
use crate::room::Unready;

pub fn show(context: ViewContext, bout: &Bout, venue: &Venue) {
    let (view, played, people) = (
        context.window.global::<ui::ArenaView>(),
        bout.played,
        bout.people(),
    );
    let (round, is_decided) = (&played.rounds[bout.round], played.is_decided());
    let mut places = round.places.clone();
    if is_decided {
        let order = played.order();
        places.sort_by_key(|place| order.iter().position(|&seat| seat == place.seat));
    }
    let row = |place: &Place| ui::PlaceRow {
        name: context.say(&bout.name(place.seat)),
        team: team(&played.lineup, place.seat),
        result: context.say(&result(bout, place)),
        wins: int(if played.lineup.rules.rounds > 1 {
            played.wins(place.seat)
        } else {
            0
        }),
        mine: people.contains(&place.seat),
    };
    view.set_places(rows::updated(view.get_places(), places.iter().map(row)));

    let winner = places[0].seat;
    let has_won = |&seat: &usize| played.lineup.side(seat) == played.lineup.side(winner);
    view.set_heading(context.say(&match round.is_void {
        true => msg!("The match was broken off"),
        false => heading(bout, winner),
    }));
    view.set_remark(context.say_if_any(remark(bout, venue).as_ref()));
    view.set_is_decided(is_decided);
    view.set_celebrates(is_decided && people.iter().any(has_won));
    view.set_can_go_on(venue.can_start());
    view.set_can_adjourn(venue.can_adjourn());
}

/// 1 or 2, or 0 where there are no teams.
pub fn team(lineup: &Lineup, seat: usize) -> i32 {
    i32::from(lineup.rules.teams) * (1 + int(lineup.side(seat)))
}

pub fn unready(why: Unready) -> Message {
    match why {
        Unready::TooFew => msg!("A match needs two players."),
        Unready::OneTeam => msg!("Each team needs a player."),
    }
}

fn heading(bout: &Bout, winner: usize) -> Message {
    let (lineup, round) = (&bout.played.lineup, bout.round + 1);
    let team = match lineup.entrants[winner].is_second_team {
        false => msg!("Suns"),
        true => msg!("Moons"),
    };
    match (
        lineup.rules.teams,
        bout.people() == [winner],
        bout.played.is_decided(),
    ) {
        (true, _, true) => msg!("The {} win!", team),
        (true, _, false) => msg!("The {} win round {}", team, round),
        (false, true, true) => msg!("You win!"),
        (false, true, false) => msg!("You win round {}", round),
        (false, false, true) => msg!("{} wins!", bout.name(winner)),
        (false, false, false) => msg!("{} wins round {}", bout.name(winner), round),
    }
}

fn result(bout: &Bout, place: &Place) -> Message {
    match place {
        Place { cleared: true, .. } => format::time(bout.session.mode(), place.ms).into(),
        Place { has_left: true, .. } => msg!("Gone"),
        _ => msg!("{} left", place.left),
    }
}

/// What comes next, or else how two rivals now stand.
fn remark(bout: &Bout, venue: &Venue) -> Option<Message> {
    if let Some(parting) = venue.room.guest().parting {
        return Some(parting.into());
    }
    if !bout.played.is_decided() {
        return (venue.is_shared()).then(|| msg!("The next round starts in a moment."));
    }
    if !venue.room.is_host() {
        return Some(msg!("The host can start a rematch."));
    }
    if let Some(why) = venue.lobby()?.unready() {
        return Some(unready(why));
    }
    let [_, rival] = bout.played.lineup.entrants.as_slice() else {
        return None;
    };
    let score = venue.tally.against(rival)?;
    Some(msg!(
        "All matches: {} {} : {} {}",
        bout.name(0),
        score.wins,
        score.losses,
        bout.name(1)
    ))
}
