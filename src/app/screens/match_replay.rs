//! A finished match that is being watched, a round at a time.

use super::play::{SeatInMatch, watching};
use crate::app::live::{Live, LiveRound, LiveScreen};
use crate::app::{Command, Context, Go, Request, Screen, Services, Status, Worker};
use crate::art::Scene;
use crate::game::versus::{Match, Recorded};
use crate::i18n::msg;
use crate::images;
use crate::session::{Input, Seat, Session};

pub struct MatchReplayScreen {
    played: Match,
    /// The one that Review opens at.
    own_seat: usize,
    /// Counted from 0.
    round: usize,
    session: Session,
    live: Live,
    photo: Option<Scene>,
}

impl MatchReplayScreen {
    /// The match must have been verified, and have this round. A file does not say whose it is.
    pub fn watch(
        services: &mut Services,
        played: Match,
        own_seat: Option<usize>,
        round: usize,
    ) -> Go {
        let entrants = &played.lineup.entrants;
        let people = (0..entrants.len()).filter(|&seat| entrants[seat].bot.is_none());
        let named = people.min_by_key(|&seat| entrants[seat].name != services.profile.name);
        let own_seat = own_seat.filter(|&seat| seat < entrants.len()).or(named).unwrap_or(0);
        let seats = 0..played.lineup.entrants.len();
        let seats = seats.map(|seat| Seat::for_recording(played.replay(round, seat)?));
        let mut seats: Vec<Seat> = match seats.collect() {
            Ok(seats) => seats,
            Err(problem) => return Go::problem(problem),
        };
        let (session, _) = Session::start(services.read_clock(), seats.remove(0), seats, 0);
        Go::push(Self {
            live: Live::new(LiveRound::names(&played)),
            played,
            own_seat,
            round,
            session,
            photo: None,
        })
    }

    pub fn round(&self) -> LiveRound<'_> {
        LiveRound {
            session: &self.session,
            live: &self.live,
            played: &self.played,
            number: self.round,
            photo: self.photo.as_ref(),
        }
    }

    pub fn show_round(&self, cx: &mut Context<Self>, round: usize) -> Option<Go> {
        let is_other = round < self.played.rounds.len() && round != self.round;
        is_other.then(|| Self::watch(cx, self.played.clone(), Some(self.own_seat), round))
    }
}

impl Screen for MatchReplayScreen {
    fn status(&self, _: &Services, status: &mut Status) {
        status.is_versus = true;
        status.next_wake = self.session.next_wake();
    }

    fn open(&mut self, cx: &mut Context<Self>) -> Go {
        let map = &self.played.rounds[self.round].map;
        if images::is_own(&map.look) {
            let (album, key) = (cx.album(), map.look.clone());
            cx.run(Worker::Albums, move || album.photo(&key).ok())
                .then(|replay, _, photo| replay.photo = photo.map(|it| Scene::Photo(it.into())));
        }
        Go::ask(Request::Seen(Box::new(self.session.first().record().unplayed())))
    }

    fn keep_up(&mut self, cx: &mut Context<Self>) -> Go {
        let is_seen = cx.here.is_on_top && cx.here.is_settled;
        self.send(cx, Input::OnScreen(is_seen)).into()
    }

    fn command(&mut self, cx: &mut Context<Self>, command: Command) -> Go {
        match command {
            Command::Control(control) => self.send(cx, Input::Control(control)).into(),
            Command::Export => {
                Go::ask(Request::export(Recorded::Match(Box::new(self.played.clone()))))
            }
            Command::Review if cx.here.all.is_binding => {
                cx.say(msg!("Leave the match or the room first.")).into()
            }
            Command::Review => {
                let (played, round, seat) = (self.played.clone(), self.round, self.own_seat);
                watching::review_seat(cx, SeatInMatch { played, round, seat })
            }
            _ => Go::Stay,
        }
    }
}

impl LiveScreen for MatchReplayScreen {
    fn live(&mut self) -> Option<(&mut Live, &Session)> {
        Some((&mut self.live, &self.session))
    }

    fn own_session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }
}
