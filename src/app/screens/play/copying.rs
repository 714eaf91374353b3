//! What the play screen puts on the clipboard.

use super::{PlayScreen, Role};
use crate::app::dialogs::grown_up;
use crate::app::{Context, Go};
use crate::explain::{challenges, slidysim};
use crate::formats::board::notation;
use crate::game::Replay;
use crate::game::challenge::{Answered, Challenge};
use crate::i18n::msg;

impl PlayScreen {
    pub(super) fn can_copy(&self) -> bool {
        let is_sliding = self.session.first().game().slide().is_some();
        is_sliding && self.shows_board() || self.session.mode().family().is_ranked()
    }

    /// A sliding position that is in view, or of a solved game each scramble with its moves.
    /// Otherwise the game's code.
    pub fn copy(&self, cx: &mut Context<Self>) {
        if !(cx.here.is_on_top && self.can_copy()) {
            return;
        }
        let Some(game) = self.session.first().game().slide().filter(|_| self.shows_board()) else {
            return self.copy_code(cx);
        };
        if game.is_veiled() {
            return cx.say(msg!("Not while you are blindfolded."));
        }
        // A lesson may end before the goal, and its moves are then no solution.
        if game.is_finished() && game.board().is_solved() {
            let solves = game.routes().map(|(scramble, route)| {
                format!("{}\n{}", notation::position(scramble), notation::moves(&route))
            });
            (cx.desktop.copy_text)(&solves.collect::<Vec<_>>().join("\n\n"));
            cx.say(msg!("The scramble and its solution are copied."));
        } else {
            (cx.desktop.copy_text)(&notation::position(game.board()));
            cx.say(msg!("The position is copied."));
        }
    }

    /// Whether it shows a finished game that a friend could race.
    pub fn can_challenge(&self) -> bool {
        let is_done = self.role == Role::Watched || self.role == Role::Own && !self.is_in_play();
        is_done && self.from_match.is_none() && Challenge::suits(self.session.mode())
    }

    /// The friend's game, if this is a race against one.
    pub fn challenger(&self) -> Option<&Replay> {
        self.session.seats()[1..].iter().find_map(|seat| seat.replay().filter(|it| it.is_challenge))
    }

    /// With a few words before it, for whoever reads the chat.
    pub fn copy_challenge(&mut self, cx: &mut Context<Self>) -> Go {
        if !self.can_challenge() {
            return Go::Stay;
        }
        let seat = self.session.first();
        let replay = seat.replay().cloned().unwrap_or_else(|| Replay {
            profile: cx.profile.name.clone(),
            finished_at: cx.now.wall,
            outcome: seat.game().outcome(),
            record: seat.record().clone(),
            is_challenge: false,
        });
        let challenge = Challenge { replay, answered: self.challenger().map(Answered::of) };
        grown_up::guard(cx, move |_, cx| match challenge.to_line() {
            Ok(line) => {
                let words = challenges::summary(&challenge).in_language(cx.options.language());
                (cx.desktop.copy_text)(&format!("{words} {line}"));
                cx.say(msg!(
                    "The line is copied. Send it to your friend, who pastes it into Linkslide."
                ));
            }
            Err(why) => cx.say(why),
        })
    }

    /// Whether it shows a game that could be a link to slidysim.
    pub fn can_link(&self) -> bool {
        let is_one_board = self.session.first().game().slide().is_some_and(|it| it.boards() == 1);
        is_one_board && self.can_challenge()
    }

    pub fn copy_link(&self, cx: &mut Context<Self>) {
        let seat = self.session.first();
        match seat.replay().map_or(seat.record(), |it| &it.record).timed_solution() {
            Some(timed) => {
                (cx.desktop.copy_text)(&timed.to_link());
                cx.say(msg!("The link is copied. It opens in slidysim, and in Linkslide."));
            }
            None => cx.say(slidysim::unsuitable()),
        }
    }

    pub fn copy_code(&self, cx: &mut Context<Self>) {
        (cx.desktop.copy_text)(&self.session.first().record().code.to_string());
        cx.say(msg!("The game code is copied. Whoever pastes it gets the same deal."));
    }
}
