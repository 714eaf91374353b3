//! Checking a profile's password, with a wait after too many wrong guesses. It runs on a worker.

use chrono::{DateTime, Utc};

use crate::i18n::{Message, msg};
use crate::store::{ProfileId, StoreHandle, password, profiles};

pub(super) enum Wrong {
    Password(Message),
    /// Seconds until the next guess.
    Wait(u32),
}

impl Wrong {
    pub fn guess() -> Self {
        Self::Password(msg!("That password is wrong."))
    }
}

impl From<Wrong> for Message {
    fn from(wrong: Wrong) -> Self {
        match wrong {
            Wrong::Password(why) => why,
            Wrong::Wait(seconds) => msg!("Too many wrong guesses. Try again in {} s.", seconds),
        }
    }
}

/// Passes if the profile has no password.
pub(super) fn check(
    store: &StoreHandle,
    id: ProfileId,
    typed: &str,
    now: DateTime<Utc>,
) -> Result<(), Wrong> {
    let lock = store.ask(move |store| {
        let hash = profiles::password_hash(store, id)?;
        Ok((hash, profiles::login_wait(store, id, now)?))
    });
    let (Some(hash), wait) = lock.map_err(Wrong::Password)? else {
        return Ok(());
    };
    if typed.is_empty() {
        return Err(Wrong::Password(msg!("Type the current password first.")));
    }
    if wait > 0 {
        return Err(Wrong::Wait(wait));
    }
    let is_right = password::verify(&hash, typed);
    // A full disk must not lock anyone out.
    store.ask(move |store| profiles::note_guess(store, id, is_right, now)).ok();
    if is_right { Ok(()) } else { Err(Wrong::guess()) }
}
