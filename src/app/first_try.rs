//! The question before a player gives up the first try at a daily deal. Any other deal is one of
//! countless, and is given up without a word.

use super::dialogs::question::{Answer, Manner, QuestionDialog, Wording};
use super::screen::{Context, Go, Screen};
use crate::explain::format;
use crate::game::{Code, Record};
use crate::i18n::msg;
use crate::store::dailies::{self, Sight};

/// Goes on to a game, but asks first if seeing it would cost such a try. `then` is told which.
pub fn guard<S: Screen, F>(cx: &Context<S>, game: Record, is_own_try: bool, then: F)
where
    F: FnOnce(&mut Context<S>, Option<Code>) -> Go + Clone + Send + Sync + 'static,
{
    let sight = Sight { game, is_own_try, running: cx.here.all.running, today: cx.now.today() };
    let at_stake = cx.read(move |store, me| dailies::at_stake(store, me, &sight));
    at_stake.wait(|_, cx, daily| match daily {
        Some(code) => ask(cx, code, move |_, cx| then(cx, daily)),
        None => then(cx, None),
    });
}

pub fn ask<S: Screen, F>(cx: &Context<S>, daily: Code, then: F) -> Go
where
    F: FnOnce(&mut S, &mut Context<S>) -> Go + Clone + Send + Sync + 'static,
{
    let text = msg!(
        "Only your first try at {} takes a clean place. After this, the deal is practice for you.",
        format::deal(daily, "")
    );
    let buttons = [msg!("Keep my first try"), msg!("Go on")];
    let wording = Wording::new(msg!("Give up your first try?"), text, buttons).dangerous();
    let question = QuestionDialog::new(cx, wording, |screen, cx, answer| {
        (answer == Answer::Yes).then(|| then(screen, cx))
    });
    Go::push(question.about_game(cx, Manner::AboutHelp))
}
