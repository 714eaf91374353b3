//! What names a profile, a result or a match, in the database and in its backups alike.

/// Never reused, so a new profile cannot come upon an old one's photos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProfileId(pub(super) i64);

impl ProfileId {
    pub const GUEST: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ResultId(pub(super) i64);

/// One profile's copy of a match. It stays the same from round to round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MatchId(pub(super) i64);
