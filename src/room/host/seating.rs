//! The lobby as each machine is told it, with the handicaps of an even match.

use super::Host;
use crate::game::versus::even::{self, Speeds};
use crate::room::lobby::{Chair, Lobby, Presence};
use crate::room::members::OWN;
use crate::room::message::{Ticket, ToClient};
use crate::rules::Handicap;

impl Host {
    pub(super) fn lobby(&self, reader: Ticket) -> Lobby {
        let mut own_speeds = self.own_speeds.iter().copied();
        let chairs = self.chairs.iter().map(|(entrant, owner)| {
            let member = self.members.list.iter().find(|it| Some(it.ticket) == *owner);
            Chair {
                entrant: entrant.clone(),
                presence: match *owner {
                    Some(ticket) if self.members.is_away(ticket) => Presence::Away,
                    Some(_) => Presence::Here,
                    None => Presence::Gone,
                },
                is_yours: *owner == Some(reader),
                is_ready: entrant.bot.is_some() || member.is_none_or(|it| it.is_ready),
                speeds: match (entrant.bot, member) {
                    (Some(bot), _) => Speeds::of_bot(bot),
                    (None, Some(member)) => member.speeds,
                    (None, None) if *owner == Some(OWN) => own_speeds.next().unwrap_or_default(),
                    (None, None) => Speeds::default(),
                },
            }
        });
        let mut chairs: Vec<_> = chairs.collect();
        let speeds: Vec<_> = chairs.iter().map(|it| it.speeds).collect();
        let even = even::handicaps(&speeds, self.choice.map(), self.rules.items);
        for (Chair { entrant, .. }, even) in chairs.iter_mut().zip(even) {
            let by_hand = entrant.handicap.step().map_or(Handicap::None, |_| entrant.handicap);
            entrant.handicap = if self.rules.is_even { even } else { by_hand };
        }
        Lobby {
            choice: self.choice.clone(),
            rules: self.rules,
            chairs,
            sharing: self.sharing,
            most_chairs: self.chair_limit(),
            spectators: self.spectators().len(),
            is_playing: self.is_playing(),
        }
    }

    /// Whether two people play at one screen.
    pub(super) fn has_split_screen(&self) -> bool {
        self.chairs.iter().filter(|it| it.0.bot.is_none() && it.1 == Some(OWN)).count() > 1
    }

    pub(super) fn tell_lobby(&mut self) {
        let lobby = Some(self.lobby(OWN));
        if self.told != lobby {
            self.told = lobby;
            for ticket in self.members.tickets() {
                self.members.send(ticket, ToClient::Lobby(Box::new(self.lobby(ticket))));
            }
        }
    }
}
