//! What the play screen puts on the clipboard.

use super::PlayScreen;
use crate::app::Context;
use crate::formats::board::notation;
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

    pub fn copy_code(&self, cx: &mut Context<Self>) {
        (cx.desktop.copy_text)(&self.session.first().record().code.to_string());
        cx.say(msg!("The game code is copied. Whoever pastes it gets the same deal."));
    }
}
