//! The player's rating, the ladder of bots, and what an even match is told of their speed.

use super::RoomScreen;
use crate::app::{Context, Go, Screen};
use crate::game::versus::bots::LADDER;
use crate::game::versus::{Entrant, MatchRules};
use crate::room::{Input, Order};
use crate::rules::Handicap;
use crate::store::form;

/// Shows the room's [`RoomScreen::standing`].
pub struct LadderDialog;

impl Screen for LadderDialog {
    const IS_DIALOG: bool = true;
}

impl RoomScreen {
    pub(super) fn read_standing(&self, cx: &Context<Self>) {
        let standing = cx.query(|store, me| form::standing(store, me));
        standing.then(|room, _, standing| room.standing = standing.unwrap_or_default());
    }

    pub(super) fn measure_speeds(&self, cx: &Context<Self>) {
        let people: Vec<_> = self.people.iter().map(|it| it.id).collect();
        let speeds =
            cx.query(move |store, _| people.iter().map(|&it| form::speeds(store, it)).collect());
        speeds.then(|room, cx, speeds| room.tell(cx, Input::Speeds(speeds.unwrap_or_default())));
    }

    pub fn can_climb(&self) -> bool {
        self.can_arrange()
            && !self.is_shared()
            && self.lobby().is_some_and(|it| it.sharing.is_none())
    }

    /// Starts a match against that bot alone, with no help, so that it counts.
    pub fn climb(&mut self, cx: &mut Context<Self>, rung: usize) -> Go {
        let Some(bot) = LADDER.get(rung).filter(|_| self.can_climb()) else {
            return Go::Stay;
        };
        for place in (1..self.lobby().map_or(0, |it| it.chairs.len())).rev() {
            self.remove(cx, place);
        }
        self.change_rules(cx, |it| *it = MatchRules { teams: false, is_even: false, ..*it });
        self.change_chair(cx, 0, |it| it.handicap = Handicap::None);
        self.order(cx, Order::Add(Entrant::bot(bot.number)));
        self.start(cx);
        Go::Front
    }
}
