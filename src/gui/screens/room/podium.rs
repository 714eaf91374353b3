//! The places after a round, and who has won the match.

use slint::ComponentHandle;

use crate::app::live::LiveRound;
use crate::app::screens::room::RoomScreen;
use crate::explain::format;
use crate::game::GameKind;
use crate::game::versus::{self, Fate, Place, Story, Verdict};
use crate::gui::screens::match_view::team;
use crate::gui::{ViewContext, int, rows, ui};
use crate::i18n::{Message, msg};
use crate::room::{Presence, Unready};

pub fn show(context: ViewContext, round: &LiveRound, screen: &RoomScreen) {
    let (view, played, people) =
        (context.window.global::<ui::MatchView>(), round.played, round.people());
    let (ended, is_decided) = (&played.rounds[round.number], played.is_decided());
    let verdict = if is_decided { played.verdict() } else { ended.verdict(&played.lineup) };
    let mut places = ended.places.clone();
    places.sort_by_key(|it| verdict.places[it.seat]);
    let row = |place: &Place| ui::PlaceRow {
        place: int(verdict.places[place.seat]),
        name: context.say(&round.name(place.seat)),
        team: team(&played.lineup, place.seat),
        result: context.say(&result(round, place, verdict.has_left(place.seat))),
        wins: int(if played.lineup.rules.rounds > 1 { played.wins(place.seat) } else { 0 }),
        mine: people.contains(&place.seat),
    };
    view.set_places(rows::updated(view.get_places(), places.iter().map(row)));

    let has_won = |&seat: &usize| verdict.fates[seat] == Some(Fate::Won);
    view.set_heading(context.say(&heading(round, &verdict)));
    view.set_remark(context.say_if_any(remark(round, screen).as_ref()));
    let story = screen.story.as_ref().map(|it| story(round, it));
    view.set_story(context.say_if_any(story.as_ref()));
    view.set_can_review(screen.can_review());
    view.set_is_decided(is_decided);
    view.set_celebrates(is_decided && people.iter().any(has_won));
    view.set_can_go_on(screen.can_start());
    view.set_can_adjourn(screen.can_adjourn());
}

pub fn unready(why: Unready) -> Message {
    match why {
        Unready::TooFew => msg!("A match needs two players."),
        Unready::Bot => msg!("A bot cannot share a board."),
        Unready::OneTeam => msg!("Each team needs a player."),
    }
}

fn heading(round: &LiveRound, verdict: &Verdict) -> Message {
    let (lineup, number) = (&round.played.lineup, round.number + 1);
    let Some(winner) = verdict.winner() else {
        return match (verdict.fates.contains(&Some(Fate::Drew)), round.played.is_decided()) {
            (true, true) => msg!("It is a draw"),
            (true, false) => msg!("Round {} is a draw", number),
            (false, _) => msg!("The match was broken off"),
        };
    };
    let team = if lineup.entrants[winner].is_second_team { msg!("Moons") } else { msg!("Suns") };
    match (lineup.rules.teams, round.people() == [winner], round.played.is_decided()) {
        (true, _, true) => msg!("The {} win!", team),
        (true, _, false) => msg!("The {} win round {}", team, number),
        (false, true, true) => msg!("You win!"),
        (false, true, false) => msg!("You win round {}", number),
        (false, false, true) => msg!("{} wins!", round.name(winner)),
        (false, false, false) => msg!("{} wins round {}", round.name(winner), number),
    }
}

fn story(round: &LiveRound, story: &Story) -> Message {
    let most = |counts: &[u32], least: u32| {
        let (seat, &count) = counts.iter().enumerate().rev().max_by_key(|it| it.1)?;
        (count >= least).then(|| (versus::name(&round.played.lineup.entrants, seat), count))
    };
    let combo = most(&story.best_combos, 2).map(|(name, it)| msg!("Best combo: {}, {}", name, it));
    let attacks =
        most(&story.attacks, 1).map(|(name, it)| msg!("Attacks landed: {}, {}", name, it));
    let lead = msg!("Lead changes: {}", story.lead_changes);
    format::dotted([lead].into_iter().chain(combo).chain(attacks))
}

fn result(round: &LiveRound, place: &Place, has_left: bool) -> Message {
    match place {
        _ if has_left => msg!("Gone"),
        Place { cleared: true, .. } => format::time(round.session.mode(), place.ms).into(),
        _ if round.session.mode().game() == GameKind::Link => {
            msg!("Pairs left: {}", place.left / 2)
        }
        _ => msg!("Tiles left: {}", place.left),
    }
}

/// What comes next, or else how two rivals now stand.
fn remark(round: &LiveRound, screen: &RoomScreen) -> Option<Message> {
    if let Some(parting) = screen.room().client().parting {
        return Some(parting.into());
    }
    if !round.played.is_decided() {
        return screen.is_shared().then(|| msg!("The next round starts in a moment."));
    }
    if !screen.room().is_host() {
        return screen.is_ready().then(|| msg!("You have asked the host for a rematch."));
    }
    let chairs = screen.lobby()?.chairs.iter();
    let mut asking = chairs.map(|it| {
        it.is_ready && !it.is_yours && it.presence == Presence::Here && it.entrant.bot.is_none()
    });
    if let Some(seat) = asking.position(|it| it) {
        return Some(msg!("{} asks for a rematch.", round.name(seat)));
    }
    if let Some(why) = screen.lobby()?.unready() {
        return Some(unready(why));
    }
    let [_, rival] = round.played.lineup.entrants.as_slice() else {
        return None;
    };
    let score = screen.tally.against(rival)?;
    Some(msg!("All matches: {} {} : {} {}", round.name(0), score.wins, score.losses, round.name(1)))
}
