//! A match on one machine is saved move by move, and continued like any game.

use super::progress::Progress;
use super::{Connection, RoomScreen, leaving};
use crate::app::dialogs::question::{Answer, QuestionDialog, Wording};
use crate::app::{Context, Go};
use crate::game::versus::Unfinished;
use crate::i18n::{Message, msg};
use crate::room::{Choice, Input, Order, Room};
use crate::store::{Profile, ProfileId, SavedMatch, Sitting, Store, profiles, saved_matches};

/// With the second person at the screen, if there is one.
type Found = (SavedMatch, Option<Profile>);

impl RoomScreen {
    /// After every input. Until a person here has moved, there is nothing to lose.
    pub(super) fn save(&mut self, cx: &Context<Self>) {
        let (client, owner) = (self.connection.room.client(), self.people[0].id);
        let is_kept = client.is_local() && client.has_played();
        let Some(played) = client.played.as_ref().filter(|it| is_kept && !it.is_decided()) else {
            return;
        };
        let session = client.session().filter(|_| client.is_running());
        match self.progress.as_mut().filter(|it| it.is_of(played, session)) {
            Some(progress) => {
                if let Some((steps, ms)) = progress.catch_up(session) {
                    cx.store.match_steps(owner, progress.sitting, steps, ms);
                }
            }
            None => {
                let (sitting, other) = (Sitting::begin(), self.people.get(1).map(|it| it.id));
                let chosen = client.lobby.as_ref().and_then(|it| it.choice.map().cloned());
                if let Some(unfinished) = client.unfinished() {
                    cx.store.save_match(owner, sitting, SavedMatch { unfinished, chosen, other });
                }
                self.progress = Some(Progress::new(sitting, played, session));
            }
        }
    }

    /// Goes on with the profile's saved match, or else opens the lobby.
    pub(super) fn continue_saved(&self, cx: &Context<Self>) {
        cx.read(find).wait(|room, cx, found| match found {
            Some(found) => room.resume(cx, found),
            None => room.seat_as_last_time(cx),
        });
    }

    /// A profile has one saved match. To drop it is to lose it, or leaving would save a defeat.
    pub(super) fn start_in_place_of_saved(&self, cx: &Context<Self>) {
        cx.read(find).wait(|room, cx, found| {
            let Some(found) = found else {
                return room.order(cx, Order::Start).into();
            };
            let buttons = [msg!("Continue that match"), msg!("Give it up")];
            let wording =
                Wording::new(msg!("You have an unfinished match"), leaving::loss(), buttons);
            let wording = Wording { is_wide: true, ..wording.dangerous() };
            Go::push(QuestionDialog::new(cx, wording, |room, cx, answer| {
                if answer == Answer::No {
                    return room.resume(cx, found);
                }
                give_up(cx, found);
                room.order(cx, Order::Start);
            }))
        });
    }

    fn resume(&mut self, cx: &mut Context<Self>, (saved, other): Found) {
        self.shut_room(cx);
        let (choice, seed) =
            (saved.chosen.map_or(Choice::AnyMap, Choice::Map), cx.desktop.dice.seed());
        let is_between_rounds = saved.unfinished.round.is_none();
        let room = Room::resume(cx.read_clock(), saved.unfinished, choice, seed);
        self.connection = Connection { room, sockets: None };
        self.people = [cx.profile.clone()].into_iter().chain(other).collect();
        self.tell(cx, Input::Tick);
        if is_between_rounds {
            self.order(cx, Order::Start);
        }
        self.send_photo(cx);
    }
}

fn find(store: &mut Store, me: ProfileId) -> Result<Option<Found>, Message> {
    let Some((_, saved)) = saved_matches::latest(store, me)? else {
        return Ok(None);
    };
    let other = saved.other.map(|id| profiles::successor(store, id)).transpose()?;
    Ok(Some((saved, other.map(|it| it.unwrap_or_else(Profile::guest)))))
}

/// Whoever saved it has the first seat. A second person wins by that, but not against bots.
fn give_up(cx: &Context<RoomScreen>, (saved, other): Found) {
    let entrants = &saved.unfinished.played.lineup.entrants;
    let mut losers: Vec<_> = (0..entrants.len()).filter(|&it| entrants[it].bot.is_none()).collect();
    if losers.len() == entrants.len() {
        losers.truncate(1);
    }
    let played = Unfinished::cut_short(saved.unfinished, &losers, cx.now.wall);
    let seats: Vec<_> = (0..played.lineup.entrants.len()).collect();
    let people: Vec<_> = [cx.profile.clone()].into_iter().chain(other).collect();
    super::events::keep(cx, &people, &played, &seats);
}
