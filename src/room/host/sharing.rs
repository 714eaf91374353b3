//! What the host does for a shared board.

use super::Host;
use crate::game::together::{MOST_TOGETHER, SharedGame};
use crate::game::{GameKind, Record};
use crate::room::lobby::Sharing;
use crate::room::members::OWN;
use crate::room::message::{Ticket, ToClient, ToHost};
use crate::room::table::Table;
use crate::rules::Millis;

impl Host {
    /// Bots have no place at one board. Those from other machines for whom there is none will watch.
    pub(super) fn share(&mut self, sharing: Option<Sharing>) {
        self.sharing = sharing;
        if sharing.is_some() {
            self.chairs.retain(|(entrant, owner)| entrant.bot.is_none() || *owner != Some(OWN));
            self.chairs.sort_by_key(|it| it.1 != Some(OWN));
            self.chairs.truncate(MOST_TOGETHER);
        }
    }

    pub(super) fn lay_table(&mut self, record: &Record, played: Millis) {
        if self.referee.is_some() || self.table.as_ref().is_some_and(|it| !it.is_over()) {
            return;
        }
        self.adjourn();
        let is_ready = self.lobby(OWN).unready().is_none();
        let Some((shared, sharing)) =
            SharedGame::new(record).zip(self.sharing).filter(|_| is_ready)
        else {
            return;
        };
        let seats = self
            .chairs
            .iter()
            .filter_map(|(entrant, owner)| Some(((*owner)?, entrant.name.clone())));
        let in_turns = sharing.in_turns || record.code.mode.game() == GameKind::Slide;
        let (id, now) = (self.dice.below(u32::MAX as usize) as u32, self.now.steady);
        let table = Table::new(id, now, (shared, played), seats.collect(), in_turns);
        for ticket in self.members.tickets() {
            self.members.send(ticket, table.story(now, ticket));
        }
        self.members.list.iter_mut().for_each(|it| it.is_ready = false);
        self.table = Some(table);
    }

    /// What is for another board, or for another machine's seat, is passed over.
    pub(super) fn hear_at_table(&mut self, ticket: Ticket, message: ToHost) {
        let Some(table) = &mut self.table else {
            return;
        };
        match message {
            ToHost::Reach { table: id, seat, seen, reach }
                if id == table.id && table.is_seat_of(seat, ticket) =>
            {
                table.reach(self.now.steady, seat, seen, reach);
            }
            ToHost::Hold { seat, cell } if table.is_seat_of(seat, ticket) => {
                self.members.send_to_all(ToClient::Hold { seat, cell }, Some(ticket));
            }
            _ => {}
        }
        self.tell_table();
    }

    pub(super) fn tell_table(&mut self) {
        let tickets = self.members.tickets();
        let is_there = |ticket| tickets.contains(&ticket) && !self.members.is_away(ticket);
        if let Some(news) = self.table.as_mut().and_then(|it| it.news(is_there)) {
            self.members.send_to_all(news, None);
        }
    }
}
