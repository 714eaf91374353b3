//! The questions before a player gives up a match, or closes a room that others are in.

use super::RoomScreen;
use crate::app::dialogs::question::{Answer, QuestionDialog, Wording};
use crate::app::{Context, Go, Request};
use crate::i18n::{Message, msg};
use crate::room::{Input, Order, Presence};

impl RoomScreen {
    /// `None` if nobody would mind.
    pub(super) fn ask_to_leave(&self, cx: &Context<Self>, then: fn() -> Go) -> Option<Go> {
        Some(QuestionDialog::confirm(cx, self.cost_of_leaving()?, move |_, _| then()))
    }

    /// While the window waits for the disk, which may hang, no question would be seen.
    pub(super) fn ask_to_quit(&self, cx: &Context<Self>) -> Option<Go> {
        let wording = self.cost_of_leaving().filter(|_| self.would_lose() && cx.here.is_settled)?;
        Some(QuestionDialog::confirm(cx, wording, |room, cx| {
            room.tell(cx, Input::Leave);
            Go::ask(Request::Quit)
        }))
    }

    /// From the pause. Of two people at this screen, one does.
    pub fn ask_to_give_up(&self, cx: &Context<Self>) -> Option<Go> {
        let round = self.round().filter(|_| self.room().is_paused())?;
        let (mut people, buttons) = (round.people(), [msg!("Stay"), msg!("Give up")]);
        people.retain(|seat| !round.played.given_up.contains(seat));
        let mut wording = Wording::new(msg!("Give up the match?"), loss(), buttons).dangerous();
        let answers = [Answer::Yes, Answer::Other];
        if people.len() > 1 {
            let button = |(answer, &seat)| (answer, msg!("{} gives up", round.name(seat)));
            wording.buttons.splice(1.., answers.into_iter().zip(&people).map(button));
            (wording.main, wording.is_dangerous, wording.is_wide) = (Answer::No, false, true);
        }
        Some(Go::push(QuestionDialog::new(cx, wording, move |room, cx, answer| {
            let chosen = answers.into_iter().zip(people).find(|it| it.0 == answer);
            chosen.into_iter().for_each(|(_, seat)| room.order(cx, Order::GiveUp(seat)));
        })))
    }

    /// A match on one machine is saved instead.
    fn would_lose(&self) -> bool {
        self.room().client().is_at_risk() && !self.room().client().is_local()
    }

    fn cost_of_leaving(&self) -> Option<Wording> {
        let (lobby, is_host) = (self.lobby()?, self.room().is_host());
        let mut others = lobby.chairs.iter().filter(|chair| !chair.is_yours);
        let has_others = lobby.spectators > 0 || others.any(|it| it.presence != Presence::Gone);
        let end = (is_host && has_others).then(|| msg!("The room closes for everyone."));
        let (title, cost) = match end {
            _ if self.would_lose() => {
                (msg!("Give up the match?"), end.into_iter().fold(loss(), Message::and))
            }
            Some(end) => (msg!("Close the room?"), end),
            None if self.is_shared() && !is_host => {
                (msg!("Leave the room?"), msg!("Its code will let you back in."))
            }
            None => return None,
        };
        Some(Wording::new(title, cost, [msg!("Stay"), msg!("Leave")]).dangerous())
    }
}

pub(super) fn loss() -> Message {
    msg!("A match that is not decided counts as lost.")
}
