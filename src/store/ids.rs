//! What names a profile, a result or a match, in the database and in its backups alike.

use std::sync::atomic::{AtomicI64, Ordering};

/// The stamps that a migration had to make up are all less.
pub(super) const FIRST_REAL_STAMP: i64 = 100_000_000_000_000;

/// The present microsecond, and never the same twice. It is a new id, which no other database has
/// given out, or the stamp of a change.
pub(super) fn stamp() -> i64 {
    static LAST: AtomicI64 = AtomicI64::new(0);
    LAST.fetch_max(chrono::Utc::now().timestamp_micros() - 1, Ordering::Relaxed);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

/// Never reused, so a new profile cannot come upon an old one's photos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ProfileId(pub(super) i64);

impl ProfileId {
    pub const GUEST: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ResultId(pub(super) i64);

/// One profile's copy of a match. It stays the same from round to round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MatchId(pub(super) i64);
