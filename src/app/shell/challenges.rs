//! What a pasted challenge leads to: a race, or the verdict of one that the player began.

use crate::app::dialogs::question::{QuestionDialog, Wording};
use crate::app::screens::play::watching;
use crate::app::start::{self, StartedBy};
use crate::app::{Command, Context, Go, Screen};
use crate::explain::{challenges as words, format};
use crate::game::challenge::Challenge;
use crate::game::{Outcome, Replay};
use crate::i18n::{Message, msg};
use crate::session::RaceResult;
use crate::store::challenges::{self, Race, Score};
use crate::store::{ProfileId, Store};

/// Whose the line is, to the one who has pasted it.
enum Origin {
    Friend,
    Own,
    /// It answers the player's own challenge, and has been counted.
    Answer(Score),
}

/// It must have been verified.
pub(super) fn open(cx: &mut Context<impl Screen>, challenge: Challenge, by: StartedBy) {
    let pasted = challenge.clone();
    cx.query(move |store, me| origin(store, me, &pasted)).wait(move |_, cx, origin| {
        let (summary, name) =
            (words::summary(&challenge), format::player(&challenge.replay.profile));
        let is_challenge = matches!(origin, Ok(Origin::Friend));
        let replay = Replay { is_challenge, ..challenge.replay };
        let (wording, command) = match origin {
            Err(why) => return Go::problem(why),
            Ok(Origin::Answer(score)) => {
                let buttons = [msg!("Close"), msg!("Watch")];
                let mut wording = Wording::new(msg!("{} has answered", name), summary, buttons);
                wording.paragraphs.push(words::tally(&replay.profile, score));
                (wording, Command::Watch)
            }
            Ok(_) if by == StartedBy::Shortcut => return start::race(cx, replay).into(),
            Ok(origin) => {
                let title = match origin {
                    Origin::Own => msg!("This is your own game"),
                    _ => msg!("{} challenges you", name),
                };
                let mut wording = Wording::new(title, summary, [msg!("Not now"), msg!("Race")]);
                wording
                    .paragraphs
                    .push(msg!("You get the same board, with that game playing beside yours."));
                (wording, Command::Race)
            }
        };
        QuestionDialog::confirm(cx, wording, move |_, cx| watching::use_replay(cx, command, replay))
    });
}

fn origin(store: &mut Store, me: ProfileId, challenge: &Challenge) -> Result<Origin, Message> {
    let Replay { profile, outcome, record, .. } = &challenge.replay;
    let is_own = |outcome: Outcome| challenges::is_own(store, me, record.code, outcome);
    if is_own(*outcome)? {
        return Ok(Origin::Own);
    }
    match challenge.answered.as_ref().map(|it| it.outcome()) {
        Some(raced) if is_own(raced)? => {
            let order = RaceResult::compare(record.code.mode, raced, *outcome).0;
            let race = Race { code: record.code, raced, friend: profile.clone(), order };
            challenges::settle(store, me, race).map(Origin::Answer)
        }
        _ => Ok(Origin::Friend),
    }
}
